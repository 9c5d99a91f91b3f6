// Package output publishes files into a folder that belongs to the user.
//
// A build writes to a Folder, which stages what differs from the files that are
// there. Nothing changes until Publish, so a failed build leaves the last good site.
// Publish renames each file into place, and removes only what a manifest says that
// an earlier build wrote. No link in the folder is ever followed.
package output

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"sync"
	"syscall"
)

// ownPrefix starts the names that this package keeps for itself.
const ownPrefix = ".fleetpress"

// Destination takes a build's files, from many goroutines, and keeps none of their data.
// Names use slashes. A source says what made the file, for error messages.
type Destination interface {
	Copy(name, source string, contents *io.SectionReader) error
	// Make renders a file only if the last build's will not do, and returns its CRC-32.
	Make(CachedFile) (checksum uint32, err error)
}

// Write is Copy for contents that are in memory.
func Write(to Destination, name, source string, data []byte) error {
	return to.Copy(name, source, sectionOf(data))
}

// Folder is an output folder, and the Destination of one build.
type Folder struct {
	root    *os.Root
	created bool // by this build
	stage   *stage
	claims  Claims
	cache   *Cache
	listed  map[string]bool // the manifest
	folders sync.Map        // whether each path is a real folder, with no link on the way

	mu     sync.Mutex
	files  map[string]bool // every file of this build
	bytes  int64           // their size together
	staged []string        // those that are new or changed
}

// Open prepares to publish into dir, by way of a stage that it makes at stageDir.
// Close the Folder after use.
func Open(dir, stageDir string, cache *Cache) (_ *Folder, err error) {
	_, err = os.Lstat(dir)
	f := &Folder{created: errors.Is(err, fs.ErrNotExist), cache: cache, files: map[string]bool{}}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return nil, unwritable(dir, err)
	}
	if f.root, err = os.OpenRoot(dir); err != nil {
		return nil, unwritable(dir, err)
	}
	if f.listed, err = readManifest(f.root); err != nil {
		return nil, errors.Join(err, f.root.Close())
	}
	if f.stage, err = openStage(stageDir, f.root); err != nil {
		return nil, errors.Join(unwritable(dir, err), f.root.Close())
	}
	return f, nil
}

// Size is the number of files that the build has added, and their bytes.
func (f *Folder) Size() (files int, bytes int64) { return len(f.files), f.bytes }

// Close clears the stage away. What it cannot clear, the next build will.
func (f *Folder) Close() {
	_ = os.RemoveAll(f.stage.dir)
	_ = f.root.Close()
	if f.created {
		_ = os.Remove(f.root.Name()) // fails, as it should, once anything is published
	}
}

// Copy implements Destination.
func (f *Folder) Copy(name, source string, contents *io.SectionReader) error {
	if err := f.claims.Claim(name, source); err != nil {
		return err
	}
	_, err := f.write(name, f.look(name), contents)
	return err
}

func sectionOf(data []byte) *io.SectionReader {
	return io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data)))
}

// write stages contents unless the file that is there holds them, and describes the one that will stand.
func (f *Folder) write(name string, there fs.FileInfo, contents *io.SectionReader) (fs.FileInfo, error) {
	if isFileOfSize(there, contents.Size()) && f.readInto(comparer{io.NewSectionReader(contents, 0, contents.Size())}, name) {
		f.add(name, there, false)
		return there, nil
	}
	staged, err := f.stage.write(name, contents)
	if err != nil {
		return nil, unwritable(path.Join(f.root.Name(), name), err)
	}
	f.add(name, staged, true)
	return staged, nil
}

func (f *Folder) add(name string, info fs.FileInfo, staged bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.files[name] = true
	f.bytes += info.Size()
	if staged {
		f.staged = append(f.staged, name)
	}
}

func isFileOfSize(info fs.FileInfo, size int64) bool {
	return info != nil && info.Mode().IsRegular() && info.Size() == size
}

// readInto reports whether all of a published file could be written to w.
func (f *Folder) readInto(w io.Writer, name string) bool {
	file, err := os.Open(f.fullPath(name))
	if err != nil {
		return false
	}
	defer file.Close()
	_, err = io.Copy(w, file)
	return err == nil
}

// look describes what is at name. It is nil if nothing is, or only behind a link.
func (f *Folder) look(name string) fs.FileInfo {
	if !f.isFolder(path.Dir(name)) {
		return nil
	}
	info, _ := os.Lstat(f.fullPath(name))
	return info
}

// fullPath is for reading what is known to lie behind no link. Going through the
// Root would check each folder on the way again, for each of thousands of files.
func (f *Folder) fullPath(name string) string { return filepath.Join(f.root.Name(), name) }

func (f *Folder) isFolder(name string) bool {
	if name == "." {
		return true
	}
	if known, ok := f.folders.Load(name); ok {
		return known.(bool)
	}
	info := f.look(name)
	isFolder := info != nil && info.IsDir()
	f.folders.Store(name, isFolder)
	return isFolder
}

func isReadOnly(err error) bool {
	return errors.Is(err, fs.ErrPermission) || errors.Is(err, syscall.EROFS)
}

// unwritable names the file as the user knows it, and not its place on the stage.
func unwritable(name string, err error) error {
	if cause, ok := errors.AsType[syscall.Errno](err); ok {
		err = cause
	}
	mend := ""
	switch {
	case errors.Is(err, syscall.ENOSPC), errors.Is(err, syscall.EDQUOT):
		mend = ": make room on the disk, and build again"
	case isReadOnly(err):
		mend = ": allow writing there, and build again"
	case errors.Is(err, syscall.ENOTDIR):
		mend = ": a file is where a folder should be, so move it away"
	}
	return fmt.Errorf("cannot write %s (%w)%s", name, err, mend)
}
