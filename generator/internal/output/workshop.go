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

// WorkshopName is the folder in a site where builds keep what is theirs alone.
// Nothing in it needs to be kept.
const WorkshopName = ownPrefix

// Workshop is a site's working folder, held by one process at a time.
type Workshop struct {
	site *os.Root
	// The system frees this lock when its process ends, however that comes about.
	mutex *flock.Flock
}

// EnterWorkshop takes the working folder of the site, or fails if another process has it.
func EnterWorkshop(site *os.Root) (*Workshop, error) {
	w := &Workshop{site: site}
	dir := w.Path("")
	if err := site.Mkdir(WorkshopName, 0o777); err != nil && !errors.Is(err, fs.ErrExist) {
		return nil, unwritable(dir, err)
	}
	const mutexName = "busy"
	if info, err := site.Lstat(WorkshopName); err != nil || !info.IsDir() || w.isOdd(mutexName) {
		return nil, fmt.Errorf("%s is not as fleetpress left it: delete it, and build again", dir)
	}
	w.mutex = flock.New(w.Path(mutexName), flock.SetPermissions(0o666))
	switch taken, err := w.mutex.TryLock(); {
	case err != nil:
		return nil, unwritable(dir, err)
	case !taken:
		return nil, errors.New("another fleetpress is already building this site: try again when it has finished")
	}
	if err := w.store(".gitignore", []byte("*\n")); err != nil {
		w.Leave()
		return nil, err
	}
	return w, nil
}

// Leave lets the next process in.
func (w *Workshop) Leave() { _ = w.mutex.Unlock() }

// Path returns the full path of something in the workshop.
func (w *Workshop) Path(name string) string { return filepath.Join(w.site.Name(), WorkshopName, name) }

// isOdd reports whether something other than an ordinary file has that name.
func (w *Workshop) isOdd(name string) bool {
	info, err := w.site.Lstat(path.Join(WorkshopName, name))
	return err == nil && !info.Mode().IsRegular()
}

// stored returns what store last kept under that name, or nil.
func (w *Workshop) stored(name string) []byte {
	if w.isOdd(name) {
		return nil
	}
	data, _ := w.site.ReadFile(path.Join(WorkshopName, name))
	return data
}

// store keeps data for the next build, which must be ready to find only a part of it.
func (w *Workshop) store(name string, data []byte) error {
	if string(w.stored(name)) == string(data) {
		return nil
	}
	file := path.Join(WorkshopName, name)
	err := w.site.RemoveAll(file) // so that a link is replaced, not followed
	if err == nil {
		err = w.site.WriteFile(file, data, 0o666)
	}
	if err != nil {
		return unwritable(w.Path(name), err)
	}
	return nil
}
