package config

import (
	"regexp"
	"strconv"
	"strings"
)

// Lengths in points.
const (
	inch       = 72.0
	millimetre = inch / 25.4

	shortestSide = 30 * millimetre // a newspaper's column can be as narrow as 40
	longestSide  = 1200 * millimetre
)

var papers = map[string]Paper{
	"a3":      {"A3", 297 * millimetre, 420 * millimetre},
	"a4":      {"A4", 210 * millimetre, 297 * millimetre},
	"a5":      {"A5", 148 * millimetre, 210 * millimetre},
	"letter":  {"Letter", 8.5 * inch, 11 * inch},
	"legal":   {"Legal", 8.5 * inch, 14 * inch},
	"tablet":  {"Tablet", 156 * millimetre, 208 * millimetre}, // 3:4, the screen of a ten-inch reader
	"tabloid": {"Tabloid", 11 * inch, 17 * inch},
}

var (
	units = map[string]float64{"mm": millimetre, "cm": 10 * millimetre, "in": inch}
	// paperSpelling leaves a size as `8.5x11in` or `8.5inx11in`.
	paperSpelling = strings.NewReplacer(
		" ", "", "×", "x", "*", "x", "by", "x", ",", ".", "inches", "in", "inch", "in", `"`, "in", "”", "in", "″", "in")
	paperSize = regexp.MustCompile(`^(\d+(?:\.\d+)?)(mm|cm|in)?x(\d+(?:\.\d+)?)(mm|cm|in)?$`)
)

func (v value) paper() Paper {
	word, ok := v.word("A4")
	if !ok {
		return Paper{}
	}
	if paper, ok := papers[strings.TrimPrefix(strings.TrimPrefix(fold(word), "us-"), "din-")]; ok {
		return paper
	}
	match := paperSize.FindStringSubmatch(paperSpelling.Replace(strings.ToLower(word)))
	if match == nil {
		v.fail("`%s` is not a paper size: use A3, A4, A5, Letter, Legal, Tabloid or tablet, or a width and height such as 6x9in or 170x240mm", word)
		return Paper{}
	}
	width, widthUnit, height, unit := match[1], match[2], match[3], match[4]
	if unit == "" || widthUnit != "" && widthUnit != unit {
		v.fail("`%s` needs one unit, at its end: write %sx%s and then in, cm or mm", word, width, height)
		return Paper{}
	}
	paper := Paper{Name: width + "x" + height + unit, Width: length(width, unit), Height: length(height, unit)}
	const rounding = 1e-6 // so that the limits themselves are allowed
	if min(paper.Width, paper.Height) < shortestSide-rounding || max(paper.Width, paper.Height) > longestSide+rounding {
		v.fail("`%s` is outside the limits: each side must be from %.0f to %.0f mm, so check the unit", word, shortestSide/millimetre, longestSide/millimetre)
	}
	return paper
}

func length(number, unit string) float64 {
	amount, _ := strconv.ParseFloat(number, 64) // the pattern lets only numbers through
	return amount * units[unit]
}

var oneLength = regexp.MustCompile(`^(\d+(?:\.\d+)?)(mm|cm|in)?$`)

// printersLength reads a figure from a printer's template, in points.
func (v value) printersLength() float64 {
	const longest = 100 * millimetre
	word, ok := v.word("3mm")
	if !ok {
		return 0
	}
	match := oneLength.FindStringSubmatch(paperSpelling.Replace(strings.ToLower(word)))
	if match == nil || match[2] == "" && strings.Trim(match[1], "0.") != "" {
		v.fail("`%s` cannot be `%s`: write a number and then mm, cm or in, such as 3mm", v.name, word)
		return 0
	}
	points := length(match[1], match[2])
	if points > longest {
		v.fail("`%s: %s` is over the limit of %.0f mm: check the unit", v.name, word, longest/millimetre)
	}
	return points
}
