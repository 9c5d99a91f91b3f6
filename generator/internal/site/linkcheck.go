package site

import (
	"maps"
	"slices"
	"strings"

	"fleetpress/generator/internal/problem"
)

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }

// checkLinks reads the finished page, so it covers layouts and HTML within Markdown too. It may change html.
func (p *Page) checkLinks(html []byte) error {
	var problems problem.List
	for _, address := range p.Site.paths.Check(p.Path, html, p.Board == nil) {
		file, line := p.locate(address)
		problems.Add(file, line, "the link to `%s` on %s leads nowhere: mend the address, or add the file to static/", address, p.Path)
	}
	return problems.Err()
}

func (s *Site) checkFragments() error {
	var problems problem.List
	for _, link := range s.paths.MissingParts() {
		from := s.pages[slices.IndexFunc(s.pages, func(p *Page) bool { return p.Path == link.From })]
		file, line := from.locate("#" + link.ID)
		problems.Add(file, line, "%s has no heading `#%s` to link to: %s", link.To, link.ID, problem.Suggest(link.ID, link.Choices))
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
	return p.Site.layouts.Locate(p.layout, typed)
}
