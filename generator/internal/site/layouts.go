package site

import (
	"errors"
	"fmt"
	"html/template"
	"io"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"fleetpress/generator/internal/problem"
)

const (
	layoutFolder   = "layouts/"
	baseLayout     = "base.html"
	puzzleLayout   = "puzzle"
	seriesLayout   = "series"
	calendarLayout = "calendar"
)

// layouts is the parsed files of layouts/. A template's name is its path there.
type layouts struct {
	// pages has a set of templates for each layout, since all of them define the same blocks.
	pages map[string]*template.Template
	// shared is the base, the partials and the shortcodes.
	shared *template.Template
	// forStencils is the puzzle layout as stencils need it, or nil.
	forStencils *template.Template
	fillsBlocks map[string]bool   // by layout
	texts       map[string]string // by file, to find the line of a broken link
}

func (s *Site) loadLayouts() error {
	files, err := s.in.Catalog.Files.List("layouts")
	if err != nil {
		return err
	}
	l := &layouts{
		pages: map[string]*template.Template{}, shared: template.New("").Funcs(s.functions()),
		fillsBlocks: map[string]bool{}, texts: map[string]string{},
	}
	s.layouts = l
	var pageFiles []string
	for _, file := range files {
		if path.Ext(file) != ".html" {
			continue
		}
		if l.texts[file], err = s.in.Catalog.Files.Text(file); err != nil {
			return err
		}
		if isPageLayout(templateName(file)) {
			pageFiles = append(pageFiles, file)
		} else if err := l.parse(l.shared, file); err != nil {
			return err
		}
	}
	for _, file := range pageFiles {
		set, err := l.shared.Clone()
		if err != nil {
			return err
		}
		if err := l.parse(set, file); err != nil {
			return err
		}
		name := strings.TrimSuffix(templateName(file), ".html")
		l.pages[name], l.fillsBlocks[name] = set, definesBlock.MatchString(l.texts[file])
	}
	l.forStencils, err = l.stencilTemplates()
	return err
}

var definesBlock = regexp.MustCompile(`\{\{-?\s*define\s`)

func isPageLayout(name string) bool { return name != baseLayout && !strings.Contains(name, "/") }

func templateName(file string) string { return strings.TrimPrefix(file, layoutFolder) }

func (l *layouts) parse(set *template.Template, file string) error {
	_, err := set.New(templateName(file)).Parse(l.texts[file])
	return explainTemplateError(err, file)
}

// forMarkdown lists the layouts that need no board or series.
func (l *layouts) forMarkdown() []string {
	return slices.DeleteFunc(sortedKeys(l.pages), func(name string) bool {
		return name == puzzleLayout || name == seriesLayout || name == calendarLayout
	})
}

func (l *layouts) execute(w io.Writer, set *template.Template, p *Page) error {
	name, file := baseLayout, layoutFolder+p.layout+".html"
	if !l.fillsBlocks[p.layout] {
		name = templateName(file) // it is a whole page by itself
	}
	return explainTemplateError(set.ExecuteTemplate(w, name, p), file)
}

// Shortcode is the data of a template in layouts/shortcodes.
type Shortcode struct {
	Page *Page
	Args []string
}

// Arg is the first word after the shortcode's name.
func (s Shortcode) Arg() (string, error) {
	if len(s.Args) == 0 {
		return "", contentError{errors.New("this shortcode needs to be told what to show: add that after its name")}
	}
	return s.Args[0], nil
}

// contentError is the fault of the Markdown that called a shortcode, not of the shortcode's layout.
type contentError struct{ error }

func (l *layouts) shortcode(name string, data Shortcode) (string, error) {
	const folder = "shortcodes/"
	found := l.shared.Lookup(folder + name + ".html")
	if found == nil {
		names := []string{"end", "faq", "only"}
		for file := range l.texts {
			if name, ok := strings.CutPrefix(templateName(file), folder); ok {
				names = append(names, strings.TrimSuffix(name, ".html"))
			}
		}
		slices.Sort(names)
		return "", fmt.Errorf("there is no shortcode `%s`: %s", name, problem.Suggest(name, names))
	}
	var out strings.Builder
	err := found.Execute(&out, data)
	if inContent, ok := errors.AsType[contentError](err); ok {
		return "", inContent
	}
	return out.String(), explainTemplateError(err, layoutFolder+found.Name())
}

func (s *Site) functions() template.FuncMap {
	table := s.in.Catalog.Words
	var icons sync.Map
	return template.FuncMap{
		"say": func(key string, pairs ...any) (string, error) {
			if !table.Has(key) {
				return "", fmt.Errorf("content/words has no `%s`: add it there, or mend the name", key)
			}
			texts := make([]string, len(pairs))
			for i, item := range pairs {
				texts[i] = fmt.Sprint(item)
			}
			return table.Say(key, texts...), nil
		},
		"level": func(name string) string { return table.Say("common.level." + name) },
		"icon": func(name string) (any, error) {
			if icon, ok := icons.Load(name); ok {
				return icon, nil
			}
			text, err := s.in.Catalog.Files.Text("static/icons/" + name + ".svg")
			if err != nil {
				return nil, fmt.Errorf("there is no icon `%s`: add static/icons/%[1]s.svg", name)
			}
			icon, _ := icons.LoadOrStore(name, template.HTML(strings.TrimSpace(text)))
			return icon, nil
		},
	}
}
