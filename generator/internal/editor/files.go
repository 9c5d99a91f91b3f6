package editor

import (
	"bytes"
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"

	"github.com/rogpeppe/go-internal/robustio"

	"fleetpress/generator/internal/problem"
	"fleetpress/generator/internal/source"
)

// read returns one of the site's own files, or nil if it has none of that name.
func (s *site) read(name string) ([]byte, error) {
	files := source.Over(s.root.FS())
	if !files.IsOwn(name) {
		return nil, nil
	}
	return files.Undecoded(name)
}

// replace puts next in the place of a file that still holds was. Nil stands for no file. The
// new one takes its name only when it is whole on the disk, so a kill or a full disk tears nothing.
func (s *site) replace(name string, was, next []byte) error {
	draft := path.Join(path.Dir(name), ".fleetpress-"+rand.Text()+".tmp")
	if next != nil {
		defer func() { _ = s.root.Remove(draft) }() // it is gone if all went well
		if err := s.writeDraft(draft, name, next); err != nil {
			return unsaved(name, err)
		}
	}
	// Writing takes a while, so this is the time to look for another program's edit.
	if now, err := s.read(name); err != nil {
		return err
	} else if !bytes.Equal(now, was) {
		return errChanged
	}
	var err error
	if next == nil {
		err = s.root.Remove(name)
	} else {
		// On Windows a virus scanner may hold the draft for a moment, so the rename is retried briefly.
		err = robustio.Rename(filepath.Join(s.root.Name(), draft), filepath.Join(s.root.Name(), name))
	}
	if err != nil {
		return unsaved(name, err)
	}
	s.edited = true
	return nil
}

func (s *site) writeDraft(draft, name string, data []byte) error {
	mode := fs.FileMode(0o666)
	if old, err := s.root.Lstat(name); err == nil {
		switch mode = old.Mode().Perm(); {
		case !old.Mode().IsRegular():
			return errors.New("it is a link or a folder")
		case mode&0o200 == 0:
			return errors.New("it is read-only")
		}
	}
	if err := s.root.MkdirAll(path.Dir(name), 0o777); err != nil {
		return err
	}
	file, err := s.root.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	if _, err = file.Write(data); err == nil {
		err = file.Sync()
	}
	return errors.Join(err, file.Close())
}

func unsaved(name string, err error) error {
	return problem.At(name, 0, "could not be saved (%v), and stays as it was", problem.Cause(err))
}
