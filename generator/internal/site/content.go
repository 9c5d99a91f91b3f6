package site

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"fleetpress"
	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/kinds"
	"fleetpress/generator/internal/markdown"
	"fleetpress/generator/internal/problem"
	"fleetpress/generator/internal/site/links"
)

const (
	contentFolder = "content/"
	homeFile      = contentFolder + "index.md"
)

// contentIndex maps the folded name of each Markdown file to its page's path, or
// to "" if this site leaves the page out.
type contentIndex map[string]string

func isPageFile(file string) bool {
	extension := strings.ToLower(path.Ext(file))
	return strings.HasPrefix(file, contentFolder) && (extension == ".md" || extension == ".markdown")
}

// pageName is how puzzles.yaml names a page: "rules/linked" for content/rules/linked.md.
func pageName(file string) string {
	name := strings.TrimSuffix(strings.TrimPrefix(file, contentFolder), path.Ext(file))
	if isBuiltinPage(links.Fold(name)) || links.Fold(path.Base(name)) == "index" {
		return path.Join(path.Dir(name), links.Fold(path.Base(name)))
	}
	return name
}

// isBuiltinPage reports whether a site's page of that name is a new text for a built-in one.
func isBuiltinPage(name string) bool {
	_, err := fs.Stat(fleetpress.Builtin, contentFolder+name+".md")
	return err == nil && !isLaterPage(name)
}

// isLaterPage reports whether a built-in page came after the first release. Sites may have had
// its name or its address by then, and they keep both.
func isLaterPage(name string) bool {
	kind, isRules := strings.CutPrefix(name, "rules/")
	return name == "stats" || name == "learn" || isRules && !slices.Contains([]string{"sudoku", "battleships", "battleship-sudoku", "linked"}, kind)
}

func pagePath(name string) string {
	if name == "404" || path.Base(name) == "index" {
		return name + ".html"
	}
	return name + "/index.html"
}

// planContent reads the front matter of every page.
func (s *Site) planContent() error {
	files, err := s.pageFiles()
	if err != nil {
		return err
	}
	faults := []error{s.checkPagesOff(files)}
	s.content = contentIndex{}
	var pages []*Page
	for _, file := range files {
		page, err := s.readPage(file)
		faults = append(faults, err)
		s.content[links.Fold(file)] = ""
		if page != nil {
			pages = append(pages, page)
		}
	}
	s.pages = append(s.planPosts(files, pages), s.pages...)
	return errors.Join(faults...)
}

// indexContent builds the index and the menus, once the pages' addresses are settled.
func (s *Site) indexContent() error {
	pages := slices.DeleteFunc(slices.Clone(s.pages), func(p *Page) bool { return p.markdown == nil })
	s.content[homeFile] = homePath
	for _, p := range pages {
		s.content[links.Fold(p.source)] = p.Path
		if p.layout == statsLayout {
			s.StatsPath = p.Path
		}
	}
	s.planMenus(pages)
	for _, kind := range s.Kinds {
		for _, sized := range kind.Sizes {
			sized.Path = s.PagePath("rules/" + kind.Name)
		}
	}
	return nil
}

// pageFiles lets a site's FAQ.md shadow the built-in faq.md, as it would on Windows.
func (s *Site) pageFiles() ([]string, error) {
	all, err := s.in.Catalog.Files.List(path.Clean(contentFolder))
	files := slices.DeleteFunc(all, func(file string) bool { return !isPageFile(file) })
	own := map[string]bool{}
	for _, file := range files {
		own[pageName(file)] = own[pageName(file)] || s.in.Catalog.Files.IsOwn(file)
	}
	return slices.DeleteFunc(files, func(file string) bool {
		return own[pageName(file)] && !s.in.Catalog.Files.IsOwn(file)
	}), err
}

func (s *Site) checkPagesOff(files []string) error {
	var names []string
	for _, file := range files {
		names = append(names, links.Fold(pageName(file)))
		if isFolderPage(file) {
			names = append(names, links.Fold(path.Dir(pageName(file))))
		}
	}
	var problems problem.List
	for _, off := range s.config.PagesOff {
		if !slices.Contains(names, links.Fold(off.Name)) {
			problems.Add(config.File, off.Line, "there is no page `%s` to switch off: %s", off.Name, problem.Suggest(off.Name, names))
		} else if pagePath(links.Fold(off.Name)) == homePath {
			problems.Add(config.File, off.Line, "a site needs its home page: to change it, run `fleetpress copy content/index.md`")
		}
	}
	return problems.Err()
}

// isOff also switches off the pages beneath a page, so `rules: false` takes each kind's rules too.
func (s *Site) isOff(name string) bool {
	return slices.ContainsFunc(s.config.PagesOff, func(off config.PageOff) bool {
		return strings.HasPrefix(links.Fold(name)+"/", links.Fold(off.Name)+"/")
	}) || name == "sea-battle" && !s.config.SeaBattle
}

// readPage returns nil for a page that this site leaves out.
func (s *Site) readPage(file string) (*Page, error) {
	name := pageName(file)
	if s.isOff(name) {
		return nil, nil
	}
	text, err := s.in.Catalog.Files.Text(file)
	if err != nil {
		return nil, err
	}
	source, err := markdown.Read(file, text)
	if err != nil || source.Draft {
		return nil, err
	}
	if len(source.Only) > 0 {
		if wanted, err := s.Has(source.Only...); err != nil {
			return nil, problem.At(file, source.OnlyLine, "%v", err)
		} else if !wanted {
			return nil, nil
		}
	}
	page := &Page{
		Site: s, Path: pagePath(name), Description: source.Description, Unlisted: source.Unlisted, Params: source.Params,
		Title: s.titleOf(name, source), layout: cmp.Or(source.Layout, s.defaultLayout(name)), source: file, markdown: source,
	}
	names := s.markdownLayouts()
	if !slices.Contains(names, page.layout) && slices.Contains(importedLayouts, page.layout) {
		page.layout = s.defaultLayout(name)
	}
	if !slices.Contains(names, page.layout) {
		return nil, problem.At(file, source.LayoutLine, "there is no layout `%s` for a Markdown page: %s", page.layout, problem.Suggest(page.layout, names))
	}
	return page, nil
}

// importedLayouts is the usual names in Jekyll and Hugo, which stand for the default one.
var importedLayouts = []string{"default", "post", "single", "list"}

// defaultLayout keeps the home page and the game working when a site replaces only their text.
func (s *Site) defaultLayout(name string) string {
	if name == "index" {
		return "home"
	}
	if isBuiltinPage(name) && slices.Contains(s.layouts.Names(), name) {
		return name
	}
	return "page"
}

func (s *Site) titleOf(name string, source *markdown.Source) string {
	if source.Title != "" {
		return source.Title
	}
	if heading := source.Heading(); heading != "" {
		return heading
	}
	if kind, ok := strings.CutPrefix(name, "rules/"); ok && slices.Contains(kinds.Names(), kind) {
		return s.say("site.rules-of", "kind", s.say("kinds."+kind+".name"))
	}
	if name == "index" || name == folderPage {
		return s.Title
	}
	return path.Base(strings.TrimSuffix(strings.TrimSuffix(name, "/index"), "/"+folderPage))
}

// PagePath is the path of the page made from content/NAME.md, or "" if the site has none.
func (s *Site) PagePath(name string) string { return s.content[links.Fold(contentFolder+name+".md")] }

// Has reports whether the site has any of the features: a kind's name, or
// digits, fleet, dealt, hand-made, dailies, books, sea-battle, url or report.
func (s *Site) Has(features ...string) (bool, error) {
	has := map[string]bool{
		"dailies": s.Daily() != nil, "books": len(s.Books) > 0, "url": s.URL != "", "report": s.config.Report != "",
		"sea-battle": !s.isOff("sea-battle"), "digits": false, "fleet": false,
		"dealt": false, "hand-made": false,
	}
	for _, name := range kinds.Names() {
		has[name] = false
	}
	for _, kind := range s.Kinds {
		has[kind.Name] = true
	}
	for _, series := range s.Series {
		has["dealt"], has["hand-made"] = has["dealt"] || !series.handMade, has["hand-made"] || series.handMade
		has["digits"] = has["digits"] || slices.ContainsFunc(series.boards, (*Board).HasDigits)
		has["fleet"] = has["fleet"] || slices.ContainsFunc(series.boards, (*Board).HasFleet)
	}
	found := false
	for _, feature := range features {
		present, known := has[links.Fold(feature)]
		if !known {
			return false, fmt.Errorf("`%s` is not something that a site can have: %s", feature, problem.Suggest(feature, sortedKeys(has)))
		}
		found = found || present
	}
	return found, nil
}
