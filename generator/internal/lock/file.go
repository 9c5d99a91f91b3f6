package lock

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/rogpeppe/go-internal/robustio"

	"fleetpress/generator/internal/problem"
)

// Load reads the lock of the site at root. A site that has none has an empty one.
func Load(root *os.Root) (*Lock, error) {
	info, err := root.Lstat(File)
	if errors.Is(err, fs.ErrNotExist) {
		return Empty(), nil
	}
	if err == nil && !info.Mode().IsRegular() {
		return nil, problem.At(File, 0, "is a link or a folder: put the file itself in its place")
	}
	file, err := root.Open(File)
	if err != nil {
		return nil, fmt.Errorf("cannot read the lock: %w", err)
	}
	defer file.Close()
	return parse(file)
}

// Save writes the lock if it has changed. The new file is written as draft, a path
// within root, and takes the old one's place only once it is whole on the disk.
func (l *Lock) Save(root *os.Root, draft string) error {
	if !l.changed {
		return nil
	}
	err := writeSynced(root, draft, l.encode())
	if err == nil {
		// On Windows a virus scanner may hold the draft for a moment, so the rename is retried briefly.
		err = robustio.Rename(filepath.Join(root.Name(), draft), filepath.Join(root.Name(), File))
	}
	if err != nil {
		_ = root.Remove(draft) // the next save clears it away otherwise
		return fmt.Errorf("cannot write %s, which stays as it was: %w", File, err)
	}
	// This makes the rename outlast a power cut. Not every system can sync a folder.
	if folder, err := root.Open("."); err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
	l.changed = false
	return nil
}

func writeSynced(root *os.Root, name string, data []byte) error {
	if err := root.RemoveAll(name); err != nil {
		return err
	}
	// The lock gives away every answer, so its owner may have narrowed who can read it.
	mode := fs.FileMode(0o666)
	if old, err := root.Stat(File); err == nil {
		mode = old.Mode().Perm()
	}
	file, err := root.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	if _, err = file.Write(data); err == nil {
		err = file.Sync()
	}
	return errors.Join(err, file.Close())
}
