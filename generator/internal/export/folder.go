package export

import (
	"bytes"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"fleetpress/generator/internal/problem"
)

// The record lies in the folder that it describes. After its version, it has a line for
// each picture that was ever written there: a hash of its bytes, and its name. So a picture
// that someone has since retouched counts as theirs.
const (
	recordName   = ".fleetpress-export"
	recordHeader = "fleetpress-export 1"
)

// Folder is where pictures go. Unlike a build's, it is only ever added to.
type Folder struct {
	root *os.Root
	ours map[string]bool // the record's lines
}

// Open makes the folder if need be. Close it after use.
func Open(dir string) (*Folder, error) {
	err := os.MkdirAll(dir, 0o777)
	f := &Folder{ours: map[string]bool{}}
	if err == nil {
		f.root, err = os.OpenRoot(dir)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot write to %s (%w): give --out another folder", dir, errors.Unwrap(err))
	}
	f.removeDrafts()
	record, _ := f.read(recordName) // without it, every file that is there is left alone
	for line := range strings.Lines(string(record)) {
		f.ours[strings.TrimSpace(line)] = true
	}
	return f, nil
}

var draftName = regexp.MustCompile(`^` + regexp.QuoteMeta(recordName) + `-[A-Z2-7]{26,}$`)

// removeDrafts clears away what an export left half written when it was killed.
func (f *Folder) removeDrafts() {
	entries, _ := fs.ReadDir(f.root.FS(), ".") // any that stay do no harm, and the next export tries again
	for _, entry := range entries {
		if draftName.MatchString(entry.Name()) && entry.Type().IsRegular() {
			_ = f.root.Remove(entry.Name())
		}
	}
}

// Close lets go of the folder.
func (f *Folder) Close() { _ = f.root.Close() }

// read takes an ordinary file alone, and none larger than could have been written here.
func (f *Folder) read(name string) ([]byte, error) {
	const largest = 256 << 20
	info, err := f.root.Lstat(name)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() || info.Size() > largest {
		return nil, fs.ErrExist
	}
	return f.root.ReadFile(name)
}

func recordLine(name string, data []byte) string {
	return fmt.Sprintf("%x %s", sha256.Sum256(data), name)
}

// Check fails if writing the files would replace any that an export did not write.
func (f *Folder) Check(files []File) error {
	var problems problem.List
	for _, file := range files {
		there, err := f.read(file.Name)
		if errors.Is(err, fs.ErrNotExist) || err == nil && f.ours[recordLine(file.Name, there)] {
			continue
		}
		if data, _ := file.Render(); err != nil || !bytes.Equal(data, there) {
			problems.Add(filepath.Join(f.root.Name(), file.Name), 0, "is in the way, and is not a file as fleetpress wrote it: move it elsewhere, or give --out another folder")
		}
	}
	return problems.Err()
}

// Write puts a picture in place, whole or not at all.
func (f *Folder) Write(name string, data []byte) error {
	draft := recordName + "-" + rand.Text()
	defer func() { _ = f.root.Remove(draft) }()
	err := errors.Join(f.record(recordLine(name, data)), f.root.MkdirAll(path.Dir(name), 0o777), f.root.WriteFile(draft, data, 0o666))
	if err == nil {
		err = f.root.Rename(draft, name)
	}
	if err != nil {
		return fmt.Errorf("cannot write %s (%w): mend that, or give --out another folder", filepath.Join(f.root.Name(), name), problem.Cause(err))
	}
	return nil
}

func (f *Folder) record(line string) error {
	if f.ours[line] {
		return nil
	}
	if info, err := f.root.Lstat(recordName); err == nil && !info.Mode().IsRegular() {
		return fmt.Errorf("%s is not an ordinary file", recordName)
	}
	if !f.ours[recordHeader] {
		line = recordHeader + "\n" + line
	}
	file, err := f.root.OpenFile(recordName, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o666)
	if err != nil {
		return err
	}
	f.ours[recordHeader] = true
	_, err = fmt.Fprintln(file, line)
	return errors.Join(err, file.Close())
}
