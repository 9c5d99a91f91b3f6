package site

import (
	"bytes"
	"errors"
	"fmt"
	"html/template"
	"slices"
	"strings"

	"fleetpress/generator/internal/lists"
	"fleetpress/generator/internal/memo"
	"fleetpress/generator/internal/problem"
	"fleetpress/generator/internal/site/layout"
	"fleetpress/generator/internal/site/links"
)

const (
	puzzleLayout   = "puzzle"
	seriesLayout   = "series"
	calendarLayout = "calendar"
	todayLayout    = "daily-today"
	allTodayLayout = "dailies-today"
	movedLayout    = "page-moved"
	statsLayout    = "player-record"
)

func (s *Site) loadLayouts() (err error) {
	s.layouts, err = layout.Load(s.in.Catalog.Files, s.functions())
	return err
}

// markdownLayouts lists the layouts that need no board or series.
func (s *Site) markdownLayouts() []string {
	return slices.DeleteFunc(s.layouts.Names(), func(name string) bool {
		return slices.Contains([]string{puzzleLayout, seriesLayout, calendarLayout, todayLayout, movedLayout, lessonLayout}, name)
	})
}

// write publishes the page.
func (p *Page) write() error {
	if b := p.Board; b != nil {
		inputs := b.cacheKey()
		if err := b.writeImages(inputs); err != nil {
			return err
		}
		if err := b.writeLongHints(inputs); err != nil {
			return err
		}
		if p.group != nil {
			return p.writeInGroup(inputs)
		}
	}
	p.Site.mistakes.add(p.source, p.convertMarkdown())
	html, err := p.render()
	if err != nil {
		return err
	}
	if html, err = layout.Minify(html); err != nil {
		return problem.At(p.source, 0, "gives HTML that cannot be read (%v): check its tags and those of its layout", err)
	}
	if err := p.Site.write(p.Path, p.source, html); err != nil {
		return err
	}
	return p.checkLinks(html)
}

func (p *Page) render() ([]byte, error) {
	const usualPage = 32 << 10
	buffer := bytes.NewBuffer(make([]byte, 0, usualPage))
	err := p.Site.layouts.Page(buffer, p.layout, p)
	return buffer.Bytes(), err
}

func (p *Page) convertMarkdown() error {
	if p.markdown == nil {
		return nil
	}
	document, mistakes := p.markdown.Convert(markdownSite{p})
	p.Content, p.Headings, p.faq = template.HTML(links.Reroot(document.HTML, p.fromRoot)), document.Headings, document.Questions
	p.text = p.Content
	if p.Post == nil && len(p.Posts) == 0 {
		return mistakes
	}
	// As part of the content, the list of posts shows in any layout.
	posts, err := p.Site.layouts.Part(p.layout, "partials/post-links.html", p)
	p.Content += posts
	return errors.Join(mistakes, err)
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

// Shortcode is the data of a template in layouts/shortcodes.
type Shortcode struct {
	Page *Page
	Args []string
}

// Arg is the first word after the shortcode's name.
func (s Shortcode) Arg() (string, error) {
	if len(s.Args) == 0 {
		return "", contentError(errors.New("this shortcode needs to be told what to show: add that after its name"))
	}
	return s.Args[0], nil
}

// contentError marks the fault of the Markdown that called a shortcode, not of the shortcode's layout.
func contentError(err error) error { return layout.CallerError{Err: err} }

func (s *Site) functions() template.FuncMap {
	table := s.in.Catalog.Words
	var icons memo.Map[string, template.HTML]
	return template.FuncMap{
		"cached": cachedPart,
		"say": func(key string, pairs ...any) (string, error) {
			if !table.Has(key) {
				return "", fmt.Errorf("content/words has no `%s`: add it there, or mend the name", key)
			}
			return table.Say(key, lists.Map(pairs, func(item any) string { return fmt.Sprint(item) })...), nil
		},
		"level": func(name string) string { return table.Say("common.level." + name) },
		"icon": func(name string) (template.HTML, error) {
			return icons.Get(name, func() (template.HTML, error) { return s.icon(name) })
		},
	}
}

func (s *Site) icon(name string) (template.HTML, error) {
	text, err := s.in.Catalog.Files.Text("static/icons/" + name + ".svg")
	if err != nil {
		return "", fmt.Errorf("there is no icon `%s`: add static/icons/%[1]s.svg", name)
	}
	return template.HTML(strings.TrimSpace(text)), nil
}
