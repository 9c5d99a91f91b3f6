package puzzlefile

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
)

// shapes shows how a puzzle of each kind is written.
var shapes = map[string]string{
	"sudoku":      "as 81 squares on a line, with . for an empty one, such as 53..7…",
	"diagonal":    "as 81 squares on a line, with . for an empty one, such as 53..7…",
	"killer":      `as an f-puzzles link, as ipuz, or as JSON with the squares counted from 0, such as {"cages":[{"sum":15,"squares":[0,1,9]},…]}`,
	"sandwich":    `as an f-puzzles link, or as JSON such as {"kind":"sandwich","givens":"..3…","rows":[11,null,…],"cols":[0,35,…]}`,
	"jigsaw":      `as an f-puzzles link, as ipuz, or as JSON with a letter for each square's region, such as {"givens":"..3…","regions":"AAAB…"}`,
	"battleships": `as a puzz.link link, or as JSON such as {"fleet":[4,3,3,2,2,2,1,1,1,1],"rows":[5,0,…],"cols":[2,1,…],"shown":"..M…"}`,
	"linked":      `as JSON such as {"givens":"..3…","fleet":[4,3,…],"labels":["5763","278",…],"rows":[5,null,…],"cols":[2,1,…]}`,

	"battleship-sudoku": `as JSON such as {"givens":"..3…","fleet":[4,3,3,2,2,2,1,1,1,1],"rows":[5,0,…],"cols":[2,1,…],"shown":"..#…"}`,
}

// Form says how to write a puzzle of a kind.
func Form(kind string) string {
	return fmt.Sprintf("a %s puzzle is written %s (`fleetpress deal --kind %[1]s` prints a whole one)", kind, cmp.Or(shapes[kind], "as JSON"))
}

// isDigitsAlone reports whether givens are all that a kind's puzzles have. Without a kind they are a sudoku.
func isDigitsAlone(kind string) bool { return kind == "" || kind == "sudoku" || kind == "diagonal" }

// reportText reports a mistake in squares or words. What it says of a sudoku would not help with another kind.
func (r *reader) reportText(line int, format string, args ...any) {
	if isDigitsAlone(r.kind) {
		r.report(line, format, args...)
	} else {
		r.report(line, "%v", unknownForm(r.kind))
	}
}

func unknownForm(kind string) error {
	return fmt.Errorf("this is not in a form that fleetpress reads: %s", Form(kind))
}

var listOfCounts = regexp.MustCompile(`(?i)^(rows?|col(umn)?s?)( counts| sums| totals)?\s*[:=](\W+\d+){4}`)

// refusesCounts gives up on a file that starts with the counts of a Battleships puzzle, in a form of its writer's own.
func (r *reader) refusesCounts(text string) bool {
	if r.begun || !listOfCounts.MatchString(text) {
		return false
	}
	kind := r.kind
	if isDigitsAlone(kind) {
		kind = "battleships"
	}
	r.giveUp(r.lines.number, fmt.Errorf("this is a list of counts for rows or columns, which fleetpress does not read: %s", Form(kind)))
	return true
}

// isCageList reports whether the first item of a JSON list is a cage rather than a puzzle.
func isCageList(list []byte) bool {
	first, _, _ := strings.Cut(strings.ToLower(string(list[:min(len(list), 1000)])), "}")
	return strings.Count(first, "{") == 1 && (strings.Contains(first, `"cells"`) || strings.Contains(first, `"squares"`)) &&
		!strings.Contains(first, `"givens"`)
}
