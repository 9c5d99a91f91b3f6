package grid

// A Notebook is room for the many short lists in a trace's steps, so that they cost few allocations.
type Notebook struct {
	Steps   []Step
	Reasons Pages[Reason]
	Marks   Pages[Mark]
	Units   Pages[Unit]
	Bytes   Pages[uint8]
}

// Emptied returns the same room, for a trace that may overwrite the last.
func (n *Notebook) Emptied() Notebook {
	return Notebook{n.Steps[:0], n.Reasons[:0], n.Marks[:0], n.Units[:0], n.Bytes[:0]}
}

// Pages cuts lists from one allocation, and starts a larger one when that is full.
type Pages[T any] []T

// Room returns an empty list that can take n items.
func (p *Pages[T]) Room(n int) []T {
	if len(*p)+n > cap(*p) {
		*p = make(Pages[T], 0, max(n, 2*cap(*p), 16))
	}
	start := len(*p)
	*p = (*p)[:start+n]
	return (*p)[start : start : start+n]
}

// Keep returns a list of the items.
func (p *Pages[T]) Keep(items ...T) []T { return append(p.Room(len(items)), items...) }
