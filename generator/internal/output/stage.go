package output

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"sync"

	"github.com/rogpeppe/go-internal/robustio"
)

// innerStage is the stage's name when it has to lie inside the output folder.
const innerStage = ownPrefix + "-stage"

// stage holds new and changed files, under their final names, until all are ready. It is
// made afresh and holds no links, so it can do without the system calls of an os.Root.
type stage struct {
	dir     string
	folders sync.Map // the folders made so far
}

// openStage makes an empty stage at dir. A rename is atomic only within one disk, so
// the stage is made in the output folder, and stays there if it cannot be moved to dir.
func openStage(dir string, out *os.Root) (*stage, error) {
	_ = os.RemoveAll(dir) // if it stays, the stage is not moved there
	if err := out.RemoveAll(innerStage); err != nil {
		return nil, err
	}
	if err := out.Mkdir(innerStage, 0o777); err != nil {
		return nil, err
	}
	if inner := filepath.Join(out.Name(), innerStage); os.Rename(inner, dir) != nil {
		dir = inner
	}
	return &stage{dir: dir}, nil
}

func (s *stage) write(name string, contents io.Reader) (fs.FileInfo, error) {
	if err := s.makeFolder(path.Dir(name)); err != nil {
		return nil, err
	}
	file, err := os.Create(filepath.Join(s.dir, name))
	if err != nil {
		return nil, err
	}
	_, err = io.Copy(file, contents)
	info, statErr := file.Stat()
	return info, errors.Join(err, statErr, file.Close())
}

func (s *stage) makeFolder(name string) error {
	if _, made := s.folders.Load(name); made || name == "." {
		return nil
	}
	if err := s.makeFolder(path.Dir(name)); err != nil {
		return err
	}
	if err := os.Mkdir(filepath.Join(s.dir, name), 0o777); err != nil && !errors.Is(err, fs.ErrExist) {
		return err
	}
	s.folders.Store(name, nil)
	return nil
}

// move puts a staged file or folder in its place. A Root cannot rename into another,
// so the caller must have seen that no link lies on the way to name.
// On Windows a virus scanner may hold a new file for a moment, so the rename is retried briefly.
func (s *stage) move(name string, to *os.Root) error {
	return robustio.Rename(filepath.Join(s.dir, name), filepath.Join(to.Name(), name))
}
