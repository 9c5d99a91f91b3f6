package site

import (
	"bytes"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"fleetpress/generator/internal/problem"
	"fleetpress/generator/internal/site/links"
	"fleetpress/generator/internal/site/selection"
	"fleetpress/generator/internal/source"
)

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }

// checkLinks reads the finished page, so it covers layouts and HTML within Markdown too. It may change html.
func (p *Page) checkLinks(html []byte) error {
	s, found := p.Site, p.Site.paths.Check(p.Path, html, p.Board == nil)
	for _, target := range found.Targets {
		if p.date.IsZero() && target != p.Path {
			s.linked.Store(target, true)
		}
	}
	for _, address := range found.Outside {
		file, line := p.locate(address)
		s.note(problem.At(file, line, "%s", s.leavesSite(address)))
	}
	var problems problem.List
	for _, address := range found.Broken {
		file, line := p.locate(address)
		if file != p.source {
			address = strings.TrimLeft(address, "./") // so that a layout's link is named once, not once for each page
		}
		problems.Add(file, line, "the link to `%s` leads nowhere: mend the address, or add the file to static/", address)
	}
	return problems.Err()
}

// fromRoot makes an address that starts at the site's root relative, if the site has that file.
func (p *Page) fromRoot(address string) string {
	l, _ := links.Parse(address)
	if target, _ := p.Site.find(path.Clean(l.Path)[1:]); target != "" {
		return p.Link(target) + l.Suffix()
	}
	return address
}

// noteRootAddresses is for HTML that is published as it is.
func (s *Site) noteRootAddresses(file string, html []byte) {
	links.Reroot(string(html), func(address string) string {
		if before, _, _ := bytes.Cut(html, []byte(address)); !strings.HasPrefix(address, s.basePath) {
			s.note(problem.At(file, 1+bytes.Count(before, []byte("\n")), "%s", s.leavesSite(address)))
		}
		return address
	})
}

func (s *Site) leavesSite(address string) string {
	l, _ := links.Parse(address)
	if target, _ := s.find(path.Clean(l.Path)[1:]); target != "" {
		return fmt.Sprintf("`%s` leads out of the site, which is at %s: write `%s`", address, s.basePath, s.basePath+address[1:])
	}
	return fmt.Sprintf("`%s` leads out of the site, which is at %s and has no such file: mend the address, or write it in full, with https://", address, s.basePath)
}

func (s *Site) checkFragments() error {
	for _, link := range s.paths.MissingParts() {
		list := &s.mistakes
		if s.pageAt(link.To).isTranslation() {
			list = &s.notes // the link may have been written when the page was still in English
		}
		file, line := s.pageAt(link.From).locate("#" + link.ID)
		list.add(file, problem.At(file, line, "%s has no heading `#%s` to link to: %s", link.To, link.ID, problem.Suggest(link.ID, link.Choices)))
	}
	return nil
}

func (s *Site) pageAt(path string) *Page {
	return s.pages[slices.IndexFunc(s.pages, func(p *Page) bool { return p.Path == path })]
}

// isTranslation reports whether a page is a built-in one in another language than English.
func (p *Page) isTranslation() bool {
	files := p.Site.in.Catalog.Files
	return p.markdown != nil && !files.IsOwn(p.source) && slices.Contains(source.Translations(), files.Language())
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

// resolveTyped turns a link in Markdown into a relative one that ends in a file
// name. People name a source file (faq.md, ../static/boat.jpg), a path from the
// site's root (/faq/) or a path from the page itself, and each is understood.
func (p *Page) resolveTyped(typed string) (string, error) {
	l, internal := links.Parse(typed)
	if !internal || l.Path == "" {
		return typed, nil
	}
	s, named := p.Site, strings.ReplaceAll(l.Path, `\`, "/")
	file := path.Join(path.Dir(p.source), named)
	candidates := []string{strings.TrimPrefix(file, contentFolder), strings.TrimPrefix(file, staticFolder), path.Join(path.Dir(p.Path), named)}
	if strings.HasPrefix(named, "/") {
		candidates = []string{path.Clean(named)[1:], strings.TrimPrefix(path.Clean(named), s.basePath)}
	}
	candidates = append(candidates, strings.TrimPrefix(strings.TrimLeft(named, "./"), staticFolder))
	for _, candidate := range candidates {
		if target, found := s.find(candidate); found && target == "" {
			if path.Ext(candidate) != "" && !selection.IsPage(contentFolder+candidate) {
				file, line := p.locate(typed)
				s.note(problem.At(file, line, "`%s` is left out, since it lies with a page that is kept back or holds a series' puzzles: to publish it, put a copy in static/", typed))
			}
			return "", nil
		} else if found {
			return p.Link(target) + l.Suffix(), nil
		}
	}
	return "", fmt.Errorf("the link to `%s` leads nowhere: %s", typed, s.suggestLink(candidates[0]))
}

// find returns the path of what a link names, which is "" for a page that the site leaves out.
func (s *Site) find(name string) (target string, found bool) {
	name = links.Fold(name)
	for _, candidate := range []string{name, path.Join(name, "index.html")} {
		if target = s.paths.Find(candidate); target != "" {
			return target, true
		}
	}
	page := strings.TrimSuffix(name, "/"+homePath)
	for _, file := range []string{name, page + ".md", page + ".markdown", page + "/index.md", page + "/index.html", page + "/" + folderPage + ".md"} {
		if target, found = s.content[contentFolder+file]; found {
			return target, true
		}
	}
	return "", false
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
