package battlesheet

import (
	"fleetpress/generator/internal/book/typeset"
	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/pdf"
)

// TouchRules are the rules on touching ships, by their names in the table of words.
var TouchRules = []string{"apart", "touching"}

// Loose is Download.Pages for five ships.
func Loose(s *typeset.Styles, paper config.Paper, rule, siteURL string) []*pdf.Page {
	return Download{rules: config.Battle{Fleet: config.FiveShips, Touching: rule == "touching"}}.Pages(s, paper, siteURL)
}

// ForBook is Leaves for five ships.
func ForBook(s *typeset.Styles, area pdf.Box) []Page {
	return Leaves(s, area, config.Battle{Fleet: config.FiveShips})
}
