package preview

import (
	"bytes"
	"crypto/rand"
	"net/url"
	"reflect"
	"sync"
)

// site is the outcome of one good build. It never changes once it is finished.
type site struct {
	version string // empty until a build has succeeded
	base    string // the path that it is served under, such as "/puzzles/"
	files   map[string][]byte
	books   []Book
}

// draft gathers a build's files. It shares those that are unchanged with the last
// site, so that a large site is not held twice.
type draft struct {
	last    *site
	mu      sync.Mutex
	files   map[string][]byte
	changed bool
}

func newDraft(last *site) *draft { return &draft{last: last, files: map[string][]byte{}} }

func (d *draft) add(path string, data []byte) error {
	kept, same := d.last.files[path]
	if same = same && bytes.Equal(kept, data); !same {
		kept = bytes.Clone(data)
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	d.files[path] = kept
	d.changed = d.changed || !same
	return nil
}

// finish returns the last site itself if the new one is no different.
func (d *draft) finish(built Built) *site {
	base := "/"
	if parsed, err := url.Parse(built.URL); err == nil && parsed.Path != "" {
		base = parsed.Path
	}
	if !d.changed && len(d.files) == len(d.last.files) && base == d.last.base && reflect.DeepEqual(built.Books, d.last.books) {
		return d.last
	}
	// A random version also tells a page from an earlier run that it is out of date.
	return &site{version: rand.Text(), base: base, files: d.files, books: built.Books}
}

func escapePath(path string) string { return (&url.URL{Path: path}).EscapedPath() }
