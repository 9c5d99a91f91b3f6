package site

import (
	"bytes"
	stdhtml "html"
	"net/url"
	"path"
	"strings"
	"sync"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/html"

	"fleetpress/generator/internal/problem"
)

// linkCheck keeps what can be checked only when every page is done: links to a
// part of a page. Puzzle pages are many and alike, so their parts are not kept.
type linkCheck struct {
	mutex     sync.Mutex
	ids       map[string]map[string]bool // by page
	fragments map[fragment]*Page         // and the first page that links there
}

type fragment struct{ path, id string }

func newLinkCheck() *linkCheck {
	return &linkCheck{ids: map[string]map[string]bool{}, fragments: map[fragment]*Page{}}
}

// scan reads a finished page, so it covers layouts and HTML within Markdown too. It may change page.
func scan(page []byte) (addresses []string, ids map[string]bool) {
	ids = map[string]bool{"top": true}
	lexer := html.NewLexer(parse.NewInputBytes(page))
	for token, _ := lexer.Next(); token != html.ErrorToken; token, _ = lexer.Next() {
		if token != html.AttributeToken {
			continue
		}
		switch string(lexer.AttrKey()) {
		case "id", "name":
			ids[attributeValue(lexer)] = true
		case "href", "src", "poster":
			addresses = append(addresses, attributeValue(lexer))
		}
	}
	return addresses, ids
}

func (c *linkCheck) noteIDs(p *Page, ids map[string]bool) {
	if p.Board == nil {
		c.mutex.Lock()
		defer c.mutex.Unlock()
		c.ids[p.Path] = ids
	}
}

func (s *Site) checkLinks(p *Page, addresses []string) error {
	var problems problem.List
	for _, address := range addresses {
		if !s.leadsSomewhere(p, address) {
			file, line := p.locate(address)
			problems.Add(file, line, "the link to `%s` on %s leads nowhere: mend the address, or add the file to static/", address, p.Path)
		}
	}
	return problems.Err()
}

func attributeValue(lexer *html.Lexer) string {
	return stdhtml.UnescapeString(string(bytes.Trim(lexer.AttrVal(), `"'`)))
}

func (s *Site) leadsSomewhere(p *Page, address string) bool {
	l, internal := parseLink(address)
	if !internal {
		return true
	}
	target := p.Path
	switch {
	case strings.HasPrefix(address, s.basePath):
		inSite, _ := parseLink("./" + strings.TrimPrefix(address, s.basePath))
		target = path.Clean(inSite.path)
	case strings.HasPrefix(address, "/"):
		return true // another part of the same host
	case l.path != "":
		target = path.Join(path.Dir(p.Path), l.path)
	}
	if s.paths[fold(target)] != target && !s.assets.has(target) {
		if target = path.Join(target, "index.html"); s.paths[fold(target)] != target {
			return false
		}
	}
	if l.fragment != "" && (p.Board == nil || target != p.Path) {
		s.links.note(fragment{target, l.fragment}, p)
	}
	return true
}

func (c *linkCheck) note(to fragment, from *Page) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if first := c.fragments[to]; first == nil || from.Path < first.Path {
		c.fragments[to] = from
	}
}

func (s *Site) checkFragments() error {
	var problems problem.List
	for to, from := range s.links.fragments {
		id, err := url.PathUnescape(to.id)
		if err != nil {
			id = to.id
		}
		if ids := s.links.ids[to.path]; ids != nil && !ids[id] {
			file, line := from.locate("#" + id)
			problems.Add(file, line, "%s has no heading `#%s` to link to: %s", to.path, id, problem.Suggest(id, sortedKeys(ids)))
		}
	}
	return problems.Err()
}

// locate finds where an address was typed: in the page's Markdown or in a layout.
func (p *Page) locate(address string) (file string, line int) {
	typed := strings.TrimLeft(address, "./")
	if p.markdown != nil {
		if before, _, found := strings.Cut(p.markdown.Body, typed); found {
			return p.source, p.markdown.BodyLine + strings.Count(before, "\n")
		}
	}
	ownLayout := layoutFolder + p.layout + ".html"
	for _, file := range append([]string{ownLayout}, sortedKeys(p.Site.layouts.texts)...) {
		if before, _, found := strings.Cut(p.Site.layouts.texts[file], typed); found {
			return file, 1 + strings.Count(before, "\n")
		}
	}
	return ownLayout, 0
}
