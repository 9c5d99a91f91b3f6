package output

import (
	"fmt"
	"path"
	"path/filepath"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Claims records which source makes which path, and refuses a second source for one.
// Paths that differ only in letter case are one path, as they are on most desktops.
// The zero value is ready, and safe for concurrent use.
type Claims struct {
	mu     sync.Mutex
	claims map[string]claim // by folded path
}

type claim struct {
	name, source string
	folder       bool
}

// Claim notes that source makes the file called name, and so the folders above it.
func (c *Claims) Claim(name, source string) error {
	if !isPublishable(name) {
		return fmt.Errorf("%s would be published as %q, which is not a usable name: rename it", source, name)
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.claims == nil {
		c.claims = map[string]claim{}
	}
	return c.add(claim{name: name, source: source})
}

func (c *Claims) add(mine claim) error {
	key := fold(mine.name)
	switch other, taken := c.claims[key]; {
	case mine.name == ".", taken && other.folder && mine.folder && other.name == mine.name:
		return nil
	case taken:
		return clash(mine, other)
	}
	if err := c.add(claim{name: path.Dir(mine.name), source: mine.source, folder: true}); err != nil {
		return err
	}
	c.claims[key] = mine
	return nil
}

func clash(a, b claim) error {
	if a.source > b.source {
		a, b = b, a // the same words, whichever came first
	}
	switch {
	case a.name != b.name:
		return fmt.Errorf("%s makes %s and %s makes %s, which many computers take for one name: rename or remove one of them",
			a.source, a.name, b.source, b.name)
	case a.folder != b.folder:
		return fmt.Errorf("%s and %s both make %s, one as a file and one as a folder: rename or remove one of them",
			a.source, b.source, a.name)
	}
	return fmt.Errorf("%s and %s both make %s: rename or remove one of them", a.source, b.source, a.name)
}

func fold(name string) string { return strings.ToLower(norm.NFC.String(name)) }

// isPublishable reports whether name stays inside a folder, fits on a line of the
// manifest, and is none of this package's own.
func isPublishable(name string) bool {
	_, err := filepath.Localize(name)
	return err == nil && name != "." && !strings.HasPrefix(strings.ToLower(name), ownPrefix) &&
		!strings.ContainsFunc(name, func(r rune) bool { return unicode.IsControl(r) || r == '\\' })
}
