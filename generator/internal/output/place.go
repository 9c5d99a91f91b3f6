package output

import (
	"os"
	"path/filepath"
	"strings"
)

// Resolve returns the full path that dir leads to, through any links. The end of the
// path need not exist yet.
func Resolve(dir string) (string, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return "", err
	}
	if resolved, err := filepath.EvalSymlinks(dir); err == nil {
		return resolved, nil
	}
	if filepath.Dir(dir) == dir {
		return dir, nil
	}
	parent, err := Resolve(filepath.Dir(dir))
	return filepath.Join(parent, filepath.Base(dir)), err
}

// Contains reports whether inner is outer or lies in it. Both have been resolved.
// Where they exist it asks the disk, which knows of other spellings and of mounts.
func Contains(outer, inner string) bool {
	outerInfo, _ := os.Stat(outer)
	for {
		info, _ := os.Stat(inner)
		if os.SameFile(outerInfo, info) || outerInfo == nil && strings.EqualFold(outer, inner) {
			return true
		}
		if filepath.Dir(inner) == inner {
			return false
		}
		inner = filepath.Dir(inner)
	}
}
