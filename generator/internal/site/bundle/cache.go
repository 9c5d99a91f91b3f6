package bundle

// Cache holds nothing, and goes with its last caller.
type Cache struct{}

// LoadCache goes with its last caller.
func LoadCache(string, []byte) *Cache { return nil }

// Bytes goes with its last caller.
func (*Cache) Bytes() []byte { return []byte("{}") }
