package site

import (
	"cmp"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// pathSet is every file that the site will have, bundles aside, by its folded path.
type pathSet map[string]string

// fold gives one spelling to names that Windows and macOS take for the same.
func fold(name string) string { return norm.NFC.String(strings.ToLower(name)) }

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }

func (s *Site) planPaths() error {
	s.paths = pathSet{}
	add := func(path string) {
		// Of two that clash the first is kept, so that the user hears of the clash and not of broken links.
		s.paths[fold(path)] = cmp.Or(s.paths[fold(path)], path)
	}
	for _, path := range []string{robotsPath, finderPath, appManifestPath, workerPath, offlineListPath} {
		add(path)
	}
	if s.URL != "" {
		add(feedPath)
		add(sitemapPath)
	}
	for _, page := range s.pages {
		add(page.Path)
		if page.Board != nil {
			add(page.Board.ImagePath())
		}
	}
	for _, series := range s.Series {
		add(series.dataPath())
	}
	for _, download := range s.in.Downloads {
		add(download.Path)
	}
	for _, path := range s.copies {
		add(path)
	}
	return nil
}

// link is an address within the site, taken apart.
type link struct {
	path, query, fragment string // the path is unescaped
}

var otherSite = regexp.MustCompile(`^(//|[a-zA-Z][a-zA-Z0-9+.-]+:)`)

// parseLink reports false for an address that leaves the site.
func parseLink(address string) (link, bool) {
	var l link
	if otherSite.MatchString(address) {
		return l, false
	}
	address, l.fragment, _ = strings.Cut(address, "#")
	l.path, l.query, _ = strings.Cut(address, "?")
	if plain, err := url.PathUnescape(l.path); err == nil {
		l.path = plain
	}
	return l, true
}

func (l link) suffix() string {
	suffix := ""
	if l.query != "" {
		suffix = "?" + l.query
	}
	if l.fragment != "" {
		suffix += "#" + l.fragment
	}
	return suffix
}
