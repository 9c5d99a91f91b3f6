package site

import (
	"cmp"
	"fmt"
	"maps"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"fleetpress/generator/internal/problem"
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

// resolveTyped turns a link in Markdown into a relative one that ends in a file
// name. People name a source file (faq.md, ../static/boat.jpg), a path from the
// site's root (/faq/) or a path from the page itself, and each is understood.
func (p *Page) resolveTyped(typed string) (string, error) {
	l, internal := parseLink(typed)
	if !internal || l.path == "" {
		return typed, nil
	}
	s, named := p.Site, strings.ReplaceAll(l.path, `\`, "/")
	file := path.Join(path.Dir(p.source), named)
	candidates := []string{strings.TrimPrefix(file, contentFolder), strings.TrimPrefix(file, staticFolder), path.Join(path.Dir(p.Path), named)}
	if strings.HasPrefix(named, "/") {
		candidates = []string{path.Clean(named)[1:], strings.TrimPrefix(path.Clean(named), s.basePath)}
	}
	candidates = append(candidates, strings.TrimPrefix(strings.TrimLeft(named, "./"), staticFolder))
	for _, candidate := range candidates {
		if target, found := s.find(candidate); found && target == "" {
			return "", nil
		} else if found {
			return p.Link(target) + l.suffix(), nil
		}
	}
	return "", fmt.Errorf("the link to `%s` leads nowhere: %s", typed, s.suggestLink(candidates[0]))
}

// find returns the path of what a link names, which is "" for a page that the site leaves out.
func (s *Site) find(name string) (target string, found bool) {
	name = fold(name)
	for _, candidate := range []string{name, path.Join(name, "index.html")} {
		if target, found = s.paths[candidate]; found {
			return target, true
		}
	}
	if target, found = s.content[contentFolder+name]; !found {
		target, found = s.content[contentFolder+name+".md"]
	}
	return target, found
}

func (s *Site) suggestLink(name string) string {
	var names []string
	for _, file := range slices.Concat(sortedKeys(s.content), sortedKeys(s.copies)) {
		_, name, _ := strings.Cut(file, "/")
		names = append(names, name)
	}
	if closest, ok := problem.Closest(name, names); ok {
		return "did you mean `/" + closest + "`?"
	}
	return "name a file of content/ or static/, or write a full address that starts with https://"
}
