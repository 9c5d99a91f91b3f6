package starter

import (
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"

	"fleetpress/generator/internal/problem"
)

type file struct {
	name string // from the site's folder, with slashes
	data []byte
}

// writeNew writes the files that dir does not have yet, and returns their names.
// No link can lead it out of dir.
func writeNew(dir string, files []file) ([]string, error) {
	dir = filepath.Clean(dir)
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return nil, unwritable(dir, err)
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, unwritable(dir, err)
	}
	defer root.Close()
	var written []string
	for _, f := range files {
		if _, err := root.Lstat(f.name); err == nil {
			continue
		}
		if err := create(root, f); err != nil {
			return written, unwritable(filepath.Join(dir, f.name), err)
		}
		written = append(written, f.name)
	}
	return written, nil
}

func create(root *os.Root, f file) error {
	if err := root.MkdirAll(path.Dir(f.name), 0o777); err != nil {
		return err
	}
	out, err := root.OpenFile(f.name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = out.Write(f.data)
	if err = errors.Join(err, out.Close()); err != nil {
		_ = root.Remove(f.name) // half a file would pass for the user's own next time
	}
	return err
}

func unwritable(name string, err error) error {
	return fmt.Errorf("%s cannot be written (%w): it needs an ordinary folder that you may write to", name, problem.Cause(err))
}

// describe names a folder in a message.
func describe(dir string) string {
	if filepath.Clean(dir) == "." {
		return "this folder"
	}
	return dir
}
