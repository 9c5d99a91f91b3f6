package news

import (
	"testing"

	"fleetpress/generator/internal/markdown"
)

func TestOldPaths(t *testing.T) {
	for _, c := range [][3]string{
		{"slug", "regatta", "blog/regatta/index.html"},
		{"aliases", "../old", "old/index.html"},
		{"aliases", "/2027/caf%C3%A9.html", "2027/café.html"},
		{"permalink", "about/", "about/index.html"},
		{"permalink", "/:year/:title/", ""},
		{"aliases", "../../outside", ""},
		{"aliases", "/../outside", ""},
		{"aliases", "https://example.org/a", ""},
	} {
		if got := OldPath(markdown.Setting{Name: c[0], Value: c[1]}, "blog"); got != c[2] {
			t.Errorf("%s: %s gave %q", c[0], c[1], got)
		}
	}
}
