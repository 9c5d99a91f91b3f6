package lock

// Empty returns the lock of a site that has no boards yet.
func Empty() *Lock { return &Lock{entries: map[string]*Entry{}} }
