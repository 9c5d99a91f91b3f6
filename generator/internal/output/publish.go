package output

import (
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"fleetpress/generator/internal/problem"
)

// Changes counts the files of one publication.
type Changes struct{ Written, Unchanged, Removed int }

// A move is one rename out of the stage: a file, or a whole folder that is new.
type move struct {
	name  string
	pages bool // it is or holds a page
	// evicts is set when the name passes from a file to a folder, or the other way.
	evicts bool
}

// Publication is the steps that bring a folder up to date.
type Publication struct {
	folder *Folder
	moves  []move
	stale  []string // files that an earlier build wrote and this one does not
}

// Prepare works out how to publish what has been written, and changes nothing. It
// fails if a file that no build wrote is in the way. The files named in last will
// land after all others, in that order.
func (f *Folder) Prepare(last ...string) (*Publication, error) {
	p := &Publication{folder: f}
	ours := maps.Clone(f.listed)
	for name := range f.listed {
		if f.files[name] {
			continue
		}
		if twin, renamed := f.twin(name); renamed {
			ours[twin] = true
		} else if info := f.look(name); info != nil && info.Mode().IsRegular() {
			p.stale = append(p.stale, name)
		}
	}
	slices.Sort(p.stale)

	mend := "move it elsewhere, or delete it"
	if len(f.listed) == 0 {
		mend += "; if the folder is an earlier build that has lost its " + manifestName + ", empty it"
	}
	var problems problem.List
	for _, m := range f.moves(last) {
		info := f.look(m.name)
		if info != nil && !f.isAllOurs(m.name, info, ours) {
			problems.Add(filepath.Join(f.root.Name(), m.name), 0, "is in the way, and fleetpress did not write it: %s", mend)
		}
		m.evicts = info != nil && (info.IsDir() || !f.files[m.name])
		p.moves = append(p.moves, m)
	}
	return p, problems.Err()
}

// twin finds the file of this build that is the same file as name. On a disk that
// ignores letter case, removing a page's old spelling would remove the page.
func (f *Folder) twin(name string) (string, bool) {
	other, claimed := f.claims.claims[fold(name)]
	return other.name, claimed && !other.folder && os.SameFile(f.look(name), f.look(other.name))
}

// isAllOurs reports whether name is a listed file, or a folder that holds no others.
func (f *Folder) isAllOurs(name string, info fs.FileInfo, ours map[string]bool) bool {
	if !info.IsDir() {
		return ours[name]
	}
	return nil == fs.WalkDir(f.root.FS(), name, func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !ours[name] {
			return fs.ErrExist
		}
		return err
	})
}

// moves orders the renames so that a visitor meets no page before what it uses:
// assets first, then pages from the deepest up, which puts boards before their lists.
func (f *Folder) moves(last []string) []move {
	hasPages := map[string]bool{}
	for _, file := range f.staged {
		name := file
		for !f.isFolder(path.Dir(name)) {
			name = path.Dir(name)
		}
		hasPages[name] = hasPages[name] || path.Ext(file) == ".html"
	}
	var moves []move
	for name, pages := range hasPages {
		moves = append(moves, move{name: name, pages: pages})
	}
	rank := func(m move) int {
		switch {
		case slices.Contains(last, m.name):
			return 3 + slices.Index(last, m.name)
		case !m.pages:
			return 0
		case !f.files[m.name]:
			return 1
		}
		return 2
	}
	slices.SortFunc(moves, func(a, b move) int {
		return cmp.Or(rank(a)-rank(b), strings.Count(b.name, "/")-strings.Count(a.name, "/"), strings.Compare(a.name, b.name))
	})
	return moves
}

// Publish brings the folder up to date. If it is cut short, every file is whole and
// the manifest lists both old and new, so the next build finishes the work.
func (p *Publication) Publish() (Changes, error) {
	f := p.folder
	changes := Changes{Written: len(f.staged), Unchanged: len(f.files) - len(f.staged), Removed: len(p.stale)}
	fail := func(name string, err error) (Changes, error) {
		return Changes{}, unwritable(filepath.Join(f.root.Name(), name), err)
	}
	both := maps.Clone(f.files)
	maps.Copy(both, f.listed)
	if err := f.writeManifest(both); err != nil {
		return fail(manifestName, err)
	}
	for _, m := range p.moves {
		if err := p.put(m); err != nil {
			return fail(m.name, err)
		}
	}
	for _, name := range p.stale {
		if err := p.remove(name); err != nil {
			return fail(name, err)
		}
	}
	p.prune()
	if err := f.writeManifest(f.files); err != nil {
		return fail(manifestName, err)
	}
	return changes, nil
}

func (p *Publication) put(m move) error {
	if m.evicts {
		if err := p.folder.root.RemoveAll(m.name); err != nil {
			return err
		}
		p.stale = slices.DeleteFunc(p.stale, func(name string) bool { return strings.HasPrefix(name+"/", m.name+"/") })
	}
	return p.folder.stage.move(m.name, p.folder.root)
}

func (p *Publication) remove(name string) error {
	if err := p.folder.root.Remove(name); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// prune removes the folders that have been emptied, by this build or by one that
// was killed before it got here.
func (p *Publication) prune() {
	f := p.folder
	for name := range f.listed {
		if f.files[name] {
			continue
		}
		for dir := path.Dir(name); dir != "." && !f.files[dir]; dir = path.Dir(dir) {
			if f.isFolder(dir) && f.root.Remove(dir) != nil {
				break // it holds something else
			}
		}
	}
}
