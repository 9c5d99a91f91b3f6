package words

import (
	"maps"
	"sync/atomic"
)

// cutSentences keeps what Sentence has returned, since the millions of hints in a large
// site are made from a few hundred sentences. Its map is replaced, and never changed.
type cutSentences = atomic.Pointer[map[cutKey]Sentence]

type cutKey struct {
	section, name string
	count         int
}

// Sentence returns the form for a count of the sentence whose key is section + name.
// It is always the same slice, by which a caller may know it. The table must have come straight from For.
func (t *Table) Sentence(section, name string, count int) Sentence {
	key := cutKey{section, name, count}
	for {
		known := t.cut.Load()
		if s, ok := (*known)[key]; ok {
			return s
		}
		more := maps.Clone(*known)
		more[key] = Cut(t.Say(t.Plural(section+name, count)))
		t.cut.CompareAndSwap(known, &more)
	}
}
