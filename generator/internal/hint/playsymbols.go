package hint

import (
	"regexp"
	"strconv"
	"strings"

	"fleetpress/generator/internal/draw"
	"fleetpress/generator/internal/symbols"
	"fleetpress/generator/internal/words"
)

// A playSymbol stands for a digit. A letter needs no drawing.
type playSymbol struct {
	Name string `json:"name"`
	SVG  string `json:"svg,omitempty"`
}

var embeddedPicture = regexp.MustCompile(`<defs>.*</defs>`)

func playSymbols(set symbols.Set, givens string, table *words.Table) []playSymbol {
	all := make([]playSymbol, set.Count())
	for i := range all {
		digit, symbol := i+1, &all[i]
		symbol.Name = set.Name(digit, table)
		if set.Sort() != symbols.Letters {
			symbol.SVG = set.Alone(digit, draw.Answer).InlineSVG(symbol.Name)
		}
		// The board's drawing has embedded the picture of a given, and one copy serves the whole page.
		if strings.Contains(givens, strconv.Itoa(digit)) {
			symbol.SVG = embeddedPicture.ReplaceAllString(symbol.SVG, "")
		}
	}
	return all
}
