// Package layout reads the templates in layouts/, runs them and minifies what they give.
// A template's name is its path there, and a layout's is that of its file without ".html".
package layout

import (
	"errors"
	"html/template"
	"io"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"fleetpress/generator/internal/source"
)

const (
	folder          = "layouts/"
	base            = "base.html"
	shortcodeFolder = "shortcodes/"
)

// Set is the parsed files of layouts/.
type Set struct {
	// pages has a set of templates for each layout, since all of them define the same blocks.
	pages map[string]*template.Template
	// shared is the base, the partials and the shortcodes.
	shared *template.Template
	starts map[string]string // the template that each layout is run from
	texts  map[string]string // by template
	own    []string          // the templates that the site has added or changed
}

var (
	definesBlock = regexp.MustCompile(`\{\{-?\s*define\s`)
	indentation  = regexp.MustCompile(`(?m)^ +`)
)

// Load reads a site's layouts.
func Load(files *source.Files, functions template.FuncMap) (*Set, error) {
	s := &Set{
		pages: map[string]*template.Template{}, shared: template.New("").Funcs(functions),
		starts: map[string]string{}, texts: map[string]string{},
	}
	if err := s.read(files); err != nil {
		return nil, err
	}
	for _, name := range slices.DeleteFunc(s.templates(), isLayout) {
		if _, err := s.shared.New(name).Parse(s.texts[name]); err != nil {
			return nil, explain(err, name)
		}
	}
	for _, name := range slices.DeleteFunc(s.templates(), func(name string) bool { return !isLayout(name) }) {
		set, err := s.shared.Clone()
		if err == nil {
			_, err = set.New(name).Parse(s.texts[name])
		}
		if err != nil {
			return nil, explain(err, name)
		}
		layout := strings.TrimSuffix(name, ".html")
		s.pages[layout], s.starts[layout] = set, base
		if !definesBlock.MatchString(s.texts[name]) {
			s.starts[layout] = name // it is a whole page by itself
		}
	}
	return s, nil
}

func (s *Set) read(files *source.Files) error {
	list, err := files.List(path.Clean(folder))
	if err != nil {
		return err
	}
	for _, file := range list {
		if path.Ext(file) != ".html" {
			continue
		}
		name := strings.TrimPrefix(file, folder)
		if s.texts[name], err = files.Text(file); err != nil {
			return err
		}
		if builtIn, err := source.Over(nil).Text(file); err == nil && builtIn == s.texts[name] {
			s.texts[name] = indentation.ReplaceAllString(builtIn, "") // for pages that are not minified whole
		} else {
			s.own = append(s.own, name)
		}
	}
	return nil
}

func isLayout(name string) bool { return name != base && !strings.Contains(name, "/") }

func (s *Set) templates() []string { return slices.Sorted(maps.Keys(s.texts)) }

// Names lists the layouts.
func (s *Set) Names() []string { return slices.Sorted(maps.Keys(s.pages)) }

// IsBuiltIn reports whether the site has changed neither a layout, nor the base, nor any partial.
func (s *Set) IsBuiltIn(layout string) bool {
	return !slices.ContainsFunc(s.own, func(name string) bool {
		return name == layout+".html" || !isLayout(name) && !strings.HasPrefix(name, shortcodeFolder)
	})
}

// Page writes a whole page.
func (s *Set) Page(w io.Writer, layout string, data any) error {
	return explain(s.pages[layout].ExecuteTemplate(w, s.starts[layout], data), layout+".html")
}

// Part returns a partial, or a block as a layout fills it.
func (s *Set) Part(layout, name string, data any) (template.HTML, error) {
	var out strings.Builder
	err := s.pages[layout].ExecuteTemplate(&out, name, data)
	return template.HTML(out.String()), explain(err, layout+".html")
}

// Shortcodes lists the shortcodes that have a template.
func (s *Set) Shortcodes() []string {
	var names []string
	for _, name := range s.templates() {
		if name, ok := strings.CutPrefix(name, shortcodeFolder); ok {
			names = append(names, strings.TrimSuffix(name, ".html"))
		}
	}
	return names
}

// Shortcode runs one of the Shortcodes.
func (s *Set) Shortcode(name string, data any) (string, error) {
	var out strings.Builder
	name = shortcodeFolder + name + ".html"
	err := s.shared.ExecuteTemplate(&out, name, data)
	if inCaller, ok := errors.AsType[CallerError](err); ok {
		return "", inCaller
	}
	return out.String(), explain(err, name)
}

// Locate finds where some text on a page was typed, looking first in the page's layout.
func (s *Set) Locate(layout, text string) (file string, line int) {
	for _, name := range append([]string{layout + ".html"}, s.templates()...) {
		if before, _, found := strings.Cut(s.texts[name], text); found {
			return folder + name, 1 + strings.Count(before, "\n")
		}
	}
	return folder + layout + ".html", 0
}
