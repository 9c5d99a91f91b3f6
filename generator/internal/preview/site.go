package preview

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"hash/crc32"
	"io"
	"net/url"
	"reflect"
	"sync"

	"fleetpress/generator/internal/output"
)

// site is the outcome of one good build. It never changes once it is finished.
type site struct {
	version   string // empty until a build has succeeded
	base      string // the path that it is served under, such as "/puzzles/"
	files     map[string]file
	books     []Book
	booksOnly bool
}

type file struct {
	data   []byte
	inputs [sha256.Size]byte // if it is slow to make
}

// draft gathers a build's files. It shares those that are unchanged with the last
// site, so that a large site is not held twice.
type draft struct {
	last    *site
	mu      sync.Mutex
	files   map[string]file
	changed bool
}

// folder is the part of a draft that stands for public/ or for print/.
type folder struct {
	*draft
	prefix string
	claims output.Claims
}

func (f *folder) Copy(name, source string, contents *io.SectionReader) error {
	data := make([]byte, contents.Size())
	_, err := io.ReadFull(contents, data)
	return cmp.Or(err, f.add(name, source, file{data: data}))
}

func (f *folder) Make(wanted output.CachedFile) (checksum uint32, err error) {
	made := f.last.files[f.prefix+wanted.Name]
	if made.inputs != wanted.Inputs {
		data, err := wanted.Render()
		if err != nil {
			return 0, err
		}
		made = file{bytes.Clone(data), wanted.Inputs}
	}
	return crc32.ChecksumIEEE(made.data), f.add(wanted.Name, wanted.Source, made)
}

func (f *folder) add(name, source string, made file) error {
	kept, same := f.last.files[f.prefix+name]
	if same = same && bytes.Equal(kept.data, made.data); same {
		made.data = kept.data
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	f.files[f.prefix+name], f.changed = made, f.changed || !same
	return f.claims.Claim(name, source)
}

// finish keeps the last version if the new site is no different, so that no page reloads.
func (d *draft) finish(built Built) *site {
	base := "/"
	if parsed, err := url.Parse(built.URL); err == nil && parsed.Path != "" {
		base = parsed.Path
	}
	version := d.last.version
	if d.changed || len(d.files) != len(d.last.files) || base != d.last.base || !reflect.DeepEqual(built.Books, d.last.books) {
		version = rand.Text() // which also tells a page from an earlier run that it is out of date
	}
	return &site{version: version, base: base, files: d.files, books: built.Books, booksOnly: built.BooksOnly}
}

func escapePath(path string) string { return (&url.URL{Path: path}).EscapedPath() }
