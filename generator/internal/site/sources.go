package site

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"fleetpress"
	"fleetpress/generator/internal/problem"
	"fleetpress/generator/internal/site/selection"
	"fleetpress/generator/internal/wordfile"
)

// Held is how many pages are drafts or wait for their day.
type Held = selection.Count

// planSources sorts the files of content/ and static/ into pages, copies and those kept back.
func (s *Site) planSources() error {
	names, err := s.sourceNames()
	if err != nil {
		return err
	}
	if err := s.checkPagesOff(names); err != nil {
		return err
	}
	rules := selection.Site{Files: s.in.Catalog.Files, Today: s.in.Catalog.Today, Zone: s.config.Timezone, URL: s.config.URL, IsOff: s.isOff, Has: s.Has}
	for _, series := range s.config.Series {
		rules.PuzzleFiles = append(rules.PuzzleFiles, series.From...)
	}
	files, err := selection.Decide(rules, names)
	if err != nil {
		return err
	}
	if s.in.Held != nil {
		s.in.Held(selection.CountKeptBack(files))
	}
	return s.planContent(files)
}

func (s *Site) sourceNames() ([]string, error) {
	files := s.in.Catalog.Files
	var names []string
	for _, folder := range []string{staticFolder, contentFolder} {
		found, err := files.List(path.Clean(folder))
		if err != nil {
			return nil, err
		}
		names = append(names, found...)
	}
	// A site's FAQ.md takes the place of the built-in faq.md, as it would on Windows.
	replaced := map[string]bool{}
	for _, name := range names {
		if page, misnamed := strings.CutSuffix(name, ".txt"); misnamed && selection.IsMarkdown(page) {
			return nil, problem.At(name, 0, "the editor has added .txt to this page's name, which Windows may hide: rename it to %s", path.Base(page))
		}
		canReplace := selection.IsMarkdown(name) || name == contentFolder+homePath || name == contentFolder+notFoundPath
		if canReplace && files.IsOwn(name) {
			replaced[pageName(name)] = true
		}
	}
	return slices.DeleteFunc(names, func(name string) bool {
		return isIngredient(name) || selection.IsMarkdown(name) && replaced[pageName(name)] && !files.IsOwn(name)
	}), nil
}

// isIngredient reports whether a file reaches the site only as part of another:
// words, and the built-in modules, styles and icons or a site's copies of them.
func isIngredient(file string) bool {
	if strings.HasPrefix(file, wordfile.Folder+"/") {
		return true
	}
	_, err := fs.Stat(fleetpress.Builtin, file)
	return err == nil && strings.HasPrefix(file, staticFolder) && strings.Count(file, "/") > 1
}

// pathOf is where a file of content/ or static/ is published.
func pathOf(file string) string {
	if !selection.IsMarkdown(file) {
		_, within, _ := strings.Cut(file, "/")
		return within
	}
	name := pageName(file)
	if name == "404" || path.Base(name) == "index" {
		return name + ".html"
	}
	return name + "/index.html"
}
