package lock

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
)

// Backup copies the lock on disk into a folder within root, under a name that no earlier copy has.
func Backup(root *os.Root, folder string) (name string, err error) {
	data, err := root.ReadFile(File)
	if err == nil {
		err = root.MkdirAll(folder, 0o777)
	}
	for number := 1; err == nil; number++ {
		name = path.Join(folder, fmt.Sprintf("puzzles-%d.lock", number))
		_, err = root.Lstat(name)
	}
	if name != "" && errors.Is(err, fs.ErrNotExist) {
		err = writeSynced(root, name, data)
	}
	if err != nil {
		return "", fmt.Errorf("cannot keep a copy of %s, so it stays as it was: %w", File, err)
	}
	return name, nil
}
