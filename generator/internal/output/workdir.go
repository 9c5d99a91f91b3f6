package output

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"

	"github.com/gofrs/flock"
)

// WorkDirName is the folder in a site where builds keep what is theirs alone.
// Nothing in it needs to be kept.
const WorkDirName = ownPrefix

// WorkDir is a site's work directory, held by one process at a time.
type WorkDir struct {
	site *os.Root
	// The system frees this lock when its process ends, however that comes about.
	mutex *flock.Flock
	// readOnly is why nothing can be kept here, or nil.
	readOnly error
}

// OpenWorkDir takes the work directory of the site, or fails if another process has it.
// A site that may not be written needs none, since it can be built only into another folder.
func OpenWorkDir(site *os.Root) (*WorkDir, error) {
	w := &WorkDir{site: site}
	err := w.take()
	if isReadOnly(err) {
		w.readOnly = err
	} else if err != nil {
		w.Close()
		return nil, err
	}
	return w, nil
}

func (w *WorkDir) take() error {
	dir := w.Path("")
	if err := w.site.Mkdir(WorkDirName, 0o777); err != nil && !errors.Is(err, fs.ErrExist) {
		return unwritable(w.site.Name(), err)
	}
	const mutexName = "busy"
	if info, err := w.site.Lstat(WorkDirName); err != nil || !info.IsDir() || w.isOdd(mutexName) {
		return fmt.Errorf("%s is not as fleetpress left it: delete it, and build again", dir)
	}
	w.mutex = flock.New(w.Path(mutexName), flock.SetPermissions(0o666))
	switch taken, err := w.mutex.TryLock(); {
	case err != nil:
		return unwritable(dir, err)
	case !taken:
		return errors.New("another fleetpress is already building this site: try again when it has finished")
	}
	return w.Store(".gitignore", []byte("*\n"))
}

// ReadOnly returns why the directory could not be made or written, or nil.
func (w *WorkDir) ReadOnly() error { return w.readOnly }

// Close lets the next process in.
func (w *WorkDir) Close() {
	if w.mutex != nil {
		_ = w.mutex.Unlock()
	}
}

// Path returns the full path of something in the work directory.
func (w *WorkDir) Path(name string) string { return filepath.Join(w.site.Name(), WorkDirName, name) }

// isOdd reports whether something other than an ordinary file has that name.
func (w *WorkDir) isOdd(name string) bool {
	info, err := w.site.Lstat(path.Join(WorkDirName, name))
	return err == nil && !info.Mode().IsRegular()
}

// Stored returns what Store last kept under that name, or nil.
func (w *WorkDir) Stored(name string) []byte {
	if w.isOdd(name) {
		return nil
	}
	data, _ := w.site.ReadFile(path.Join(WorkDirName, name))
	return data
}

// Store keeps data for the next build, which must be ready to find only a part of it.
func (w *WorkDir) Store(name string, data []byte) error {
	if w.readOnly != nil || string(w.Stored(name)) == string(data) {
		return w.readOnly
	}
	file := path.Join(WorkDirName, name)
	err := w.site.RemoveAll(file) // so that a link is replaced, not followed
	if err == nil {
		err = w.site.WriteFile(file, data, 0o666)
	}
	if err != nil {
		return unwritable(w.Path(name), err)
	}
	return nil
}
