package site

import (
	"cmp"
	"fmt"
	"html/template"
	"path"
	"slices"
	"strings"

	"fleetpress/generator/internal/problem"
	"fleetpress/generator/internal/site/links"
)

func (p *Page) convertMarkdown() error {
	if p.markdown == nil {
		return nil
	}
	document, err := p.markdown.Convert(markdownSite{p})
	if err != nil {
		return err
	}
	p.Content, p.Headings, p.questions = template.HTML(p.withFormerLinks(document.HTML)), document.Headings, document.Questions
	p.text = p.Content
	if p.Post == nil && len(p.Posts) == 0 {
		return nil
	}
	// As part of the content, the list of posts shows in any layout.
	posts, err := p.Site.layouts.Part(p.layout, "partials/post-links.html", p)
	p.Content += posts
	return err
}

// withFormerLinks mends the HTML of a folder's page that was written for its former path, one folder deeper.
func (p *Page) withFormerLinks(html string) string {
	if p.formerPath == "" {
		return html
	}
	for _, address := range p.Site.paths.Check(p.Path, []byte(html), false) {
		if nearer, ok := strings.CutPrefix(address, "../"); ok {
			html = strings.NewReplacer(`"`+address+`"`, `"./`+nearer+`"`, `'`+address+`'`, `'./`+nearer+`'`).Replace(html)
		}
	}
	return html
}

// markdownSite is the site as one page's Markdown sees it.
type markdownSite struct{ page *Page }

func (m markdownSite) Has(features []string) (bool, error) { return m.page.Site.Has(features...) }

func (m markdownSite) Link(typed string) (string, error) { return m.page.resolveTyped(typed) }

func (m markdownSite) Shortcode(name string, args []string) (string, error) {
	layouts := m.page.Site.layouts
	if names := layouts.Shortcodes(); !slices.Contains(names, name) {
		names = slices.Sorted(slices.Values(append(names, "end", "faq", "only")))
		return "", fmt.Errorf("there is no shortcode `%s`: %s", name, problem.Suggest(name, names))
	}
	return layouts.Shortcode(name, Shortcode{Page: m.page, Args: args})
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
	candidates := []string{strings.TrimPrefix(file, contentFolder), strings.TrimPrefix(file, staticFolder), path.Join(path.Dir(cmp.Or(p.formerPath, p.Path)), named)}
	if strings.HasPrefix(named, "/") {
		candidates = []string{path.Clean(named)[1:], strings.TrimPrefix(path.Clean(named), s.basePath)}
	}
	candidates = append(candidates, strings.TrimPrefix(strings.TrimLeft(named, "./"), staticFolder))
	for _, candidate := range candidates {
		if target, found := s.find(candidate); found && target == "" {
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
