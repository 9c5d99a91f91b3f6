// Package released deals with a site's copies of the first release's scripts and styles.
//
// `fleetpress copy static` writes them all, and most are never edited. Those would not fit
// together with the modules and layouts that have come since, so they give way to the
// built-in ones. An edited copy stays in use, even if the built-in file has moved.
package released

import (
	_ "embed"
	"fmt"
	"hash/crc32"
	"io/fs"
	"strings"

	"fleetpress"
	"fleetpress/generator/internal/source"
)

// list has a line for each file: its CRC-32, its path, and its path now if that differs.
//
//go:embed files.txt
var list string

type file struct{ checksum, then, now string }

// byPath finds a file by either of its paths.
var byPath = func() map[string]file {
	files := map[string]file{}
	for line := range strings.Lines(list) {
		fields := strings.Fields(line)
		f := file{checksum: fields[0], then: fields[1], now: fields[len(fields)-1]}
		files[f.then], files[f.now] = f, f
	}
	return files
}()

// Has reports whether the first release had a script or style at that path.
func Has(name string) bool { return byPath[name].then == name }

// Locate returns the path from which a script or style is read.
func Locate(files *source.Files, name string) string {
	f, known := byPath[name]
	if !known {
		return name
	}
	if !files.IsOwn(f.now) && files.IsOwn(f.then) {
		if text, err := files.Text(f.then); err != nil || !isUnedited(f.then, text) {
			return f.then
		}
	}
	return f.now
}

// Text reads a script or style, from a path that Locate gave.
func Text(files *source.Files, name string) (string, error) {
	text, err := files.Text(name)
	if isUnedited(name, text) {
		if builtin, missing := fs.ReadFile(fleetpress.Builtin, name); missing == nil {
			return string(builtin), nil
		}
	}
	return text, err
}

func isUnedited(name, text string) bool {
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(text))) == byPath[name].checksum
}
