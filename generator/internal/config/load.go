package config

import (
	"cmp"
	"strings"
	"time"

	"fleetpress/generator/internal/problem"
	"fleetpress/generator/internal/source"
	"fleetpress/generator/internal/yamlfile"
)

// Language returns a site's language even if its other settings have mistakes,
// and English if there are none to read.
func Language(files *source.Files) string {
	if site, _ := Load(files); site != nil {
		return site.Language
	}
	return source.English
}

// Load reads and checks a site's puzzles.yaml. Beside any mistakes, it returns as much as it could read.
func Load(files *source.Files) (*Site, error) {
	if err := Present(files); err != nil {
		return nil, err
	}
	text, err := files.Text(File)
	if err != nil {
		return nil, err
	}
	root, problems := yamlfile.Read(File, text, 1)
	if root == nil {
		if len(problems) == 0 {
			problems.Add(File, 0, "is empty: remove it, and run `fleetpress init` for one to start from")
		}
		return nil, problems.Err()
	}
	r := &reader{files: files, problems: problems}
	site := readSite(value{reader: r, name: File, line: root.Line, node: root})
	return site, r.problems.Err()
}

// Present returns an error unless the site has settings of its own. Every other file
// falls back on the built-in one; if this did, a build in the wrong folder would
// publish the sample site there.
func Present(files *source.Files) error {
	if files.IsOwn(File) {
		return nil
	}
	for _, near := range []string{"puzzles.yml", "puzzles.yaml.txt", "puzzles.txt", "puzzle.yaml", "Puzzles.yaml", "PUZZLES.YAML"} {
		if files.IsOwn(near) {
			return problem.At(near, 0, "the settings must be called %s: rename this file", File)
		}
	}
	return problem.At(File, 0, "there is no such file in this folder: go to your site's folder, name it with --site, or start a site with `fleetpress init`")
}

func siteKeys(s *Site) keys {
	return keys{
		"title":       func(v value) { s.Title, s.TitleLine = v.oneLine(), v.line },
		"description": func(v value) { s.Description = v.oneLine() },
		"url":         func(v value) { s.URL = v.siteAddress() },
		"language":    func(v value) { s.Language = v.language() },
		"timezone":    func(v value) { s.Timezone = v.timezone() },
		"seed":        func(v value) { s.Seed = v.text() },
		"legal":       func(v value) { s.Legal = v.text() },
		"report":      func(v value) { s.Report = v.contactAddress() },
		"sea-battle":  func(v value) { s.SeaBattle = readBattle(v, &s.Battle) },
		"font":        func(v value) { s.Font = v.existingFile() },
		"font-bold":   func(v value) { s.FontBold = v.existingFile() },
		"pages":       func(v value) { s.PagesOff = readPagesOff(v) },
		"series":      func(v value) { s.Series = readAllSeries(v) },
		"books":       func(v value) { s.Books = readBooks(v) },
	}.withLook(func() *Look { return &s.Look })
}

func readSite(v value) *Site {
	s := &Site{Language: source.English, Timezone: time.UTC, SeaBattle: true, Battle: Battle{Fleet: FiveShips}, Look: Look{Theme: Chart}}
	lines := v.settings(siteKeys(s))
	s.Title = cmp.Or(s.Title, "Puzzles")
	s.Seed = cmp.Or(s.Seed, s.Title)
	v.checkFonts(lines)
	for _, b := range s.Books {
		v.joinBook(b, s)
	}
	v.checkBookFiles(s.Books)
	return s
}

func readPagesOff(v value) []PageOff {
	var off []PageOff
	for _, page := range v.entries("history: false") {
		if !page.yesOrNo() {
			off = append(off, PageOff{Name: strings.TrimSuffix(strings.ToLower(page.name), ".md"), Line: page.line})
		}
	}
	return off
}

func (r *reader) checkFonts(lines map[string]int) {
	if lines["font-bold"] > 0 && lines["font"] == 0 {
		r.report(lines["font-bold"], "`font-bold` is the bold face of `font`: set `font` beside it")
	}
}
