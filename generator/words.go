package generator

import (
	"fmt"

	"fleetpress/generator/internal/wordfile"
	"fleetpress/generator/internal/words"
)

// Untranslated lists the built-in pages and sentences that a site still shows in English,
// a line for each. It is empty for a site in a built-in language.
func Untranslated(site string) ([]string, error) {
	p, err := openProject(site)
	if err != nil {
		return nil, err
	}
	defer p.close()
	left, err := wordfile.FindUntranslated(p.Files)
	lines := left.Pages
	for _, s := range left.Sentences {
		lines = append(lines, fmt.Sprintf("%s: %s: %q", s.File, s.Name, s.English))
	}
	return lines, err
}

// loadWords returns the site's table of words, and notes on its slips and on what is still English.
func (p *project) loadWords() (*words.Table, []string, error) {
	table, notes, err := wordfile.Load(p.Files)
	if err != nil {
		return nil, nil, err
	}
	left, err := wordfile.FindUntranslated(p.Files)
	return table, append(notes, left.Notes()...), err
}
