package output

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"fleetpress/generator/internal/problem"
	"fleetpress/generator/internal/textfile"
)

// The manifest lies in the folder that it describes. After a first line with its
// version it lists the files that a build wrote, one a line.
const (
	manifestName    = ownPrefix + "-manifest"
	manifestHeader  = "fleetpress-manifest "
	manifestVersion = 1
	largestManifest = 64 << 20
)

// HasManifest reports whether a build has left files in the folder dir of root.
func HasManifest(root *os.Root, dir string) bool {
	_, err := root.Lstat(filepath.Join(dir, manifestName))
	return err == nil
}

// readManifest returns the files that earlier builds wrote. What is damaged counts
// for nothing, which errs on the side of leaving files alone.
func readManifest(root *os.Root) (map[string]bool, error) {
	file := filepath.Join(root.Name(), manifestName)
	info, err := root.Lstat(manifestName)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err == nil && (!info.Mode().IsRegular() || info.Size() > largestManifest) {
		return nil, problem.At(file, 0, "is not the list of files that fleetpress keeps here: delete it")
	}
	data, err := root.ReadFile(manifestName)
	if err != nil {
		return nil, err
	}
	text, _ := textfile.Decode(file, data) // empty if it is not text
	first, rest, _ := strings.Cut(text, "\n")
	version, _ := strconv.Atoi(strings.TrimPrefix(first, manifestHeader))
	if version > manifestVersion {
		return nil, problem.At(file, 1, "was written by a newer fleetpress: use that one, or empty the folder")
	}
	listed := map[string]bool{}
	for name := range strings.SplitSeq(rest, "\n") {
		if version == manifestVersion && isPublishable(name) {
			listed[name] = true
		}
	}
	return listed, nil
}

// writeManifest lists names as the build's own, unless the manifest does so already.
func (f *Folder) writeManifest(names map[string]bool) error {
	if maps.Equal(names, f.listed) {
		return nil
	}
	if len(names) == 0 {
		return f.root.Remove(manifestName)
	}
	text := fmt.Sprintf("%s%d\n%s\n", manifestHeader, manifestVersion, strings.Join(slices.Sorted(maps.Keys(names)), "\n"))
	if _, err := f.stage.write(manifestName, strings.NewReader(text)); err != nil {
		return err
	}
	f.listed = names
	return f.stage.move(manifestName, f.root)
}
