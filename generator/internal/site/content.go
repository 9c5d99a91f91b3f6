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
	"fleetpress/generator/internal/day"
	"fleetpress/generator/internal/kinds"
	"fleetpress/generator/internal/problem"
	"fleetpress/generator/internal/site/links"
	"fleetpress/generator/internal/site/selection"
)

const (
	contentFolder = "content/"
	homeFile      = contentFolder + "index.md"
)

// contentIndex maps the folded name of each page's file to the page's path, and that of
// each file which is kept back to "".
type contentIndex map[string]string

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
	return slices.Contains([]string{"stats", "learn", "today"}, name) || isRules && !slices.Contains([]string{"sudoku", "battleships", "battleship-sudoku", "linked"}, kind)
}

// planContent makes a page or a copy of each file that is published.
func (s *Site) planContent(files []selection.File) error {
	s.content, s.copies = contentIndex{}, map[string]string{}
	var pages []*Page
	var faults []error
	for _, file := range files {
		switch {
		case file.Reason != selection.Published:
			s.content[links.Fold(contentFolder+strings.TrimPrefix(strings.TrimPrefix(file.Name, staticFolder), contentFolder))] = ""
		case selection.IsMarkdown(file.Name) || file.Page != nil && file.Page.IsHTML:
			page, err := s.newPage(file)
			pages, faults = append(pages, page), append(faults, err)
		default:
			s.copies[file.Name] = pathOf(file.Name)
			if file.Page != nil {
				s.mistakes.add(file.Name, file.Page.CheckTags())
			}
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
		switch p.layout {
		case statsLayout:
			s.StatsPath = p.Path
		case allTodayLayout:
			s.TodayPath = p.Path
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

func (s *Site) checkPagesOff(files []string) error {
	var names []string
	for _, file := range files {
		if selection.IsPage(file) {
			for name := links.Fold(pageName(file)); name != "."; name = path.Dir(name) {
				names = append(names, name)
			}
		}
	}
	names = slices.Compact(slices.Sorted(slices.Values(names)))
	var problems problem.List
	for _, off := range s.config.PagesOff {
		if !slices.Contains(names, links.Fold(off.Name)) {
			problems.Add(config.File, off.Line, "there is no page `%s` to switch off: %s", off.Name, problem.Suggest(off.Name, names))
		} else if links.Fold(off.Name) == "index" {
			problems.Add(config.File, off.Line, "a site needs its home page: to change it, run `fleetpress copy content/index.md`")
		}
	}
	return problems.Err()
}

// isOff also switches off the pages beneath a page, so `rules: false` takes each kind's rules too.
func (s *Site) isOff(name string) bool {
	return slices.ContainsFunc(s.config.PagesOff, func(off config.PageOff) bool {
		return strings.HasPrefix(links.Fold(name)+"/", links.Fold(off.Name)+"/")
	}) || links.Fold(name) == "sea-battle" && !s.config.SeaBattle
}

func (s *Site) newPage(file selection.File) (*Page, error) {
	name, source := pageName(file.Name), file.Page
	page := &Page{
		Site: s, Path: pathOf(file.Name), Description: source.Description, Unlisted: file.Unlisted, Params: source.Params,
		Title: s.titleOf(name, file), layout: cmp.Or(source.Layout, s.defaultLayout(name)), source: file.Name, markdown: source, date: file.Date,
	}
	names := s.markdownLayouts()
	if !slices.Contains(names, page.layout) && slices.Contains(importedLayouts, page.layout) {
		page.layout = s.defaultLayout(name)
	}
	if !slices.Contains(names, page.layout) {
		return page, problem.At(file.Name, source.LayoutLine, "there is no layout `%s` for a Markdown page: %s", page.layout, problem.Suggest(page.layout, names))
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

func (s *Site) titleOf(name string, file selection.File) string {
	if file.Page.Title != "" {
		return file.Page.Title
	}
	if heading := file.Page.Heading(); heading != "" {
		return heading
	}
	if kind, ok := strings.CutPrefix(name, "rules/"); ok && slices.Contains(kinds.Names(), kind) {
		return s.say("site.rules-of", "kind", s.say("kinds."+kind+".name"))
	}
	if name == "index" || name == folderPage {
		return s.Title
	}
	name = path.Base(strings.TrimSuffix(strings.TrimSuffix(name, "/index"), "/"+folderPage))
	switch {
	case links.Fold(name) == postsFolder:
		return s.say("site.home.news")
	case file.Date.IsZero():
		return name
	}
	_, rest := selection.SplitName(name)
	letters := []rune(strings.TrimSpace(strings.NewReplacer("-", " ", "_", " ").Replace(rest)))
	if len(letters) == 0 {
		return s.in.Catalog.Words.Date("day", day.Of(file.Date))
	}
	return strings.ToUpper(string(letters[0])) + string(letters[1:])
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
