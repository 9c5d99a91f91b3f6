// Package source reads a site's files. A file in the site's folder shadows the
// built-in one of the same path, and nothing outside that folder can be reached,
// not even through a symbolic link.
package source

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"

	"fleetpress"
	"fleetpress/generator/internal/problem"
	"fleetpress/generator/internal/textfile"
)

// Limits on a single file, far above what a site needs.
const (
	MaxText = 16 << 20
	MaxFile = 256 << 20
)

// Files is a site's own files laid over the built-in ones. Paths use slashes and
// start at the site's folder, such as "content/faq.md".
type Files struct {
	own      fs.FS  // nil when there are only built-in files
	language string // of the built-in content/; "" for English
}

// Over returns the files of a site that is held in own, which may be nil.
func Over(own fs.FS) *Files { return &Files{own: own} }

// IsOwn reports whether the site has a file of its own by that name. An unchanged copy of a built-in
// page, layout or static file is not one: a clone of fleetpress has them all, and its English
// pages must not stand in the way of a translation.
func (f *Files) IsOwn(name string) bool {
	if f.own == nil {
		return false
	}
	info, err := fs.Lstat(f.own, name)
	if err != nil {
		return false
	}
	isReadable := info.Mode().IsRegular() && info.Size() <= MaxText
	return !isReadable || !f.isUnchangedCopy(name)
}

func (f *Files) isUnchangedCopy(name string) bool {
	builtin, err := fs.ReadFile(fleetpress.Builtin, name)
	if err != nil || path.Dir(name) == "." {
		return false
	}
	own, _ := fs.ReadFile(f.own, name) // one that cannot be read differs, and is reported when it is wanted
	ownText, ownErr := textfile.Decode(name, own)
	builtinText, _ := textfile.Decode(name, builtin)
	return bytes.Equal(own, builtin) || ownErr == nil && ownText != "" && ownText == builtinText
}

// Same reports whether two names lead to one file of the site's, by a link or in other letter case.
func (f *Files) Same(a, b string) bool {
	if f.own == nil {
		return false
	}
	first, _ := fs.Stat(f.own, a)
	second, _ := fs.Stat(f.own, b)
	return a == b || os.SameFile(first, second)
}

// Exists reports whether the site or the built-ins have a file by that name.
func (f *Files) Exists(name string) bool {
	_, err := fs.Stat(fleetpress.Builtin, name)
	return err == nil || f.IsOwn(name)
}

// Read returns a file's bytes.
func (f *Files) Read(name string) ([]byte, error) { return f.read(name, MaxFile) }

// Text returns a text file as UTF-8 with "\n" line ends, however it was saved.
func (f *Files) Text(name string) (string, error) {
	data, err := f.read(name, MaxText)
	if err != nil {
		return "", err
	}
	return textfile.Decode(name, data)
}

// Undecoded returns a text file as it was saved, for a reader that can do without the
// parts that are not UTF-8.
func (f *Files) Undecoded(name string) ([]byte, error) { return f.read(name, MaxText) }

// Stream hands a file's contents to use, without holding them in memory.
func (f *Files) Stream(name string, use func(*io.SectionReader) error) error {
	return f.stream(name, MaxFile, use)
}

func (f *Files) read(name string, limit int64) (data []byte, err error) {
	err = f.stream(name, limit, func(contents *io.SectionReader) error {
		data, err = ReadAll(name, contents)
		return err
	})
	return data, err
}

// ReadAll returns all the contents that Stream gave.
func ReadAll(name string, contents *io.SectionReader) ([]byte, error) {
	data := make([]byte, contents.Size())
	if _, err := io.ReadFull(contents, data); err != nil {
		return nil, unreadable(name, err)
	}
	return data, nil
}

func (f *Files) stream(name string, limit int64, use func(*io.SectionReader) error) error {
	if !fs.ValidPath(name) {
		return problem.At(name, 0, "is outside the site's folder: move the file into the site, and name it from there")
	}
	layer, within := f.locate(name)
	// Looking first keeps a named pipe from blocking the build for ever.
	info, err := fs.Stat(layer, within)
	switch {
	case (err != nil || info.IsDir()) && !f.IsOwn(name):
		return problem.At(name, 0, "there is no such file in the site's folder")
	case err != nil:
		return unreadable(name, err)
	case !info.Mode().IsRegular():
		return problem.At(name, 0, "is not an ordinary file: put a file in its place")
	case info.Size() > limit:
		return problem.At(name, 0, "is larger than the limit of %d MB: make it smaller", limit>>20)
	}
	file, err := layer.Open(within)
	if err != nil {
		return unreadable(name, err)
	}
	defer file.Close()
	return use(io.NewSectionReader(file.(io.ReaderAt), 0, info.Size())) // as files on a disk, embedded and in fstest all are
}

func unreadable(name string, err error) error {
	err = problem.Cause(err)
	if errors.Is(err, fs.ErrPermission) {
		return problem.At(name, 0, "cannot be read (%v): allow reading it", err)
	}
	return problem.At(name, 0, "cannot be read (%v): if it is a link that leads out of the site's folder, put a copy in its place", err)
}

// List returns the files under dir, own and built-in, in order and without litter.
func (f *Files) List(dir string) ([]string, error) {
	if err := f.checkCase(dir); err != nil {
		return nil, err
	}
	found := map[string]bool{}
	for _, layer := range []fs.FS{fleetpress.Builtin, f.own} {
		if layer == nil {
			continue
		}
		if err := walk(layer, dir, found); err != nil {
			return nil, err
		}
	}
	return slices.Sorted(maps.Keys(found)), nil
}

// checkCase refuses a folder such as Content/. Windows and macOS would take it for
// content/, and a build on Linux would then publish the site without it.
func (f *Files) checkCase(dir string) error {
	if f.own == nil || dir == "." {
		return nil
	}
	parent, wanted := path.Dir(dir), path.Base(dir)
	entries, _ := fs.ReadDir(f.own, parent) // if it cannot be read, the walk says so
	if !slices.ContainsFunc(entries, func(entry fs.DirEntry) bool { return entry.Name() == wanted }) {
		for _, entry := range entries {
			if entry.IsDir() && strings.EqualFold(entry.Name(), wanted) {
				return problem.At(path.Join(parent, entry.Name()), 0, "letter case matters in this folder's name: rename it `%s`", wanted)
			}
		}
	}
	return f.checkCase(parent)
}

func walk(layer fs.FS, dir string, found map[string]bool) error {
	return fs.WalkDir(layer, dir, func(name string, entry fs.DirEntry, err error) error {
		switch {
		case name == dir && errors.Is(err, fs.ErrNotExist):
			return nil
		case err != nil:
			return unreadable(name, err)
		case IsLitter(name) && entry.IsDir():
			return fs.SkipDir
		case !IsLitter(name) && !entry.IsDir():
			found[name] = true
		}
		return nil
	})
}

// IsLitter reports whether an editor or an operating system left the file behind.
func IsLitter(name string) bool {
	base := strings.ToLower(path.Base(name))
	if slices.Contains([]string{".well-known", ".htaccess", ".nojekyll"}, base) {
		return false // hidden, but meant for the web server
	}
	return strings.HasPrefix(base, ".") || strings.HasPrefix(base, "~$") || strings.HasSuffix(base, "~") ||
		strings.HasPrefix(base, "#") && strings.HasSuffix(base, "#") ||
		slices.Contains([]string{".bak", ".swp", ".tmp", ".orig"}, path.Ext(base)) ||
		slices.Contains([]string{"thumbs.db", "desktop.ini", "__macosx"}, base)
}
