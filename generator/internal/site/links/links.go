// Package links takes a site's addresses apart, and checks that each leads somewhere.
package links

import (
	"net/url"
	"regexp"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// Link is an address within the site, taken apart.
type Link struct {
	Path, Query, Fragment string // the path is unescaped
}

var otherSite = regexp.MustCompile(`^(//|[a-zA-Z][a-zA-Z0-9+.-]+:)`)

// Parse reports false for an address that leaves the site.
func Parse(address string) (Link, bool) {
	var l Link
	if otherSite.MatchString(address) {
		return l, false
	}
	address, l.Fragment, _ = strings.Cut(address, "#")
	l.Path, l.Query, _ = strings.Cut(address, "?")
	if plain, err := url.PathUnescape(l.Path); err == nil {
		l.Path = plain
	}
	return l, true
}

// Suffix is what follows the path.
func (l Link) Suffix() string {
	suffix := ""
	if l.Query != "" {
		suffix = "?" + l.Query
	}
	if l.Fragment != "" {
		suffix += "#" + l.Fragment
	}
	return suffix
}

// Escape also escapes colons, since one in a relative link would read as a scheme.
func Escape(path string) string {
	return strings.ReplaceAll((&url.URL{Path: path}).EscapedPath(), ":", "%3A")
}

// Fold gives one spelling to names that Windows and macOS take for the same.
func Fold(name string) string { return norm.NFC.String(strings.ToLower(name)) }
