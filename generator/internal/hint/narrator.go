// Package hint puts a solver's steps into words, and says which squares the words speak of.
package hint

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/lists"
	"fleetpress/generator/internal/puzzle"
	"fleetpress/generator/internal/symbols"
	"fleetpress/generator/internal/words"
)

// Narrator words the steps through one board.
type Narrator struct {
	table   *words.Table
	shape   *puzzle.Shape
	symbols symbols.Set
}

// NewNarrator returns the narrator of a board.
func NewNarrator(p *puzzle.Puzzle, table *words.Table) Narrator {
	shape := p.Clues.Shape()
	return Narrator{table: p.Symbols.Words(table).For(p.Kind, shape.Width), shape: &shape, symbols: p.Symbols}
}

// Name names a reason's technique.
func (n Narrator) Name(r *grid.Reason) string { return n.table.Say(string(r.Technique) + ".name") }

// Look is a hint's first stage: where to look.
func (n Narrator) Look(r *grid.Reason) string { return n.fill(n.sentence(r, ".look"), r) }

// Why is a hint's second stage, for one reason.
func (n Narrator) Why(r *grid.Reason) string { return n.fill(n.sentence(r, ".why"), r) }

// Link words one link of a chain or a what-if. The fleet's techniques leave the marks to
// the move, so a link that uses one goes on to say what would follow.
func (n Narrator) Link(link *grid.Link) string {
	why := n.Why(&link.Reason)
	if len(link.From) == 0 || len(link.Then) == 0 || link.Then[0].Value < grid.Ship {
		return why
	}
	marks := lists.Map(link.Then, func(claim grid.Claim) grid.Mark { return claim.Mark })
	return why + " " + n.move("hints.would", marks, Narrator.SquareNames)
}

// sentence returns a technique's words for one stage, with their placeholders still in them.
func (n Narrator) sentence(r *grid.Reason, stage string) words.Sentence {
	return n.table.Sentence(string(r.Technique), stage, r.Count)
}

// in returns the narrator that names places and ships in a grammatical form.
func (n Narrator) in(form string) Narrator {
	n.table = n.table.In(form)
	return n
}

func (n Narrator) fill(s words.Sentence, r *grid.Reason) string {
	text := make([]byte, 0, 512)
	unitNamed := false
	for _, p := range s {
		text = append(text, p.Text...)
		if p.Name == "" {
			continue
		}
		namer, value := n.in(p.Form), ""
		if unitNamed && p.Name == "squares" {
			value = namer.placesAlong(r.Units[0], r.Squares)
		}
		if value == "" {
			value = namer.value(p.Name, r)
		}
		unitNamed = unitNamed || p.Name == "unit" && value != ""
		switch {
		case value == "":
			value = p.String()
		case len(text) == 0 || strings.HasSuffix(p.Text, ". "):
			value = capital(value)
		}
		text = append(text, value...)
	}
	return string(text)
}

func capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if !unicode.IsLower(first) {
		return text
	}
	return string(unicode.ToTitle(first)) + text[size:]
}

// value fills a placeholder, or is empty if the reason has nothing for it.
func (n Narrator) value(placeholder string, r *grid.Reason) string {
	if squares := namedSquares(placeholder, r); len(squares) > 0 {
		return n.SquareNames(squares)
	}
	if units := chosen(placeholder, "unit", r.Units); len(units) > 0 {
		return n.unitNames(units)
	}
	if digits := chosen(placeholder, "digit", r.Digits); len(digits) > 0 {
		return n.digitNames("and", digits)
	}
	if sums := chosen(placeholder, "sum", r.Sums); len(sums) > 0 {
		return strconv.Itoa(sums[0])
	}
	switch placeholder {
	case "choices":
		return n.digitNames("or", slices.Sorted(slices.Values(r.Digits)))
	case "sets": // as in "1+5 or 2+4"
		return n.table.List("or", lists.Map(r.Sets, func(set []uint8) string { return strings.Join(numerals(set, 0), "+") }))
	case "ship":
		return n.ship(r.Length)
	case "length":
		return strconv.Itoa(r.Length)
	case "count":
		return strconv.Itoa(r.Count)
	case "label":
		return r.Label
	}
	return ""
}

// digitNames lists digits, or the symbols that stand for them, joined by "and" or "or".
func (n Narrator) digitNames(joiner string, digits []uint8) string {
	return n.table.List(joiner, lists.Map(digits, func(digit uint8) string { return n.symbols.Name(int(digit), n.table) }))
}

func (n Narrator) ship(length int) string {
	number := strconv.Itoa(length)
	if key := "hints.ship." + number; n.table.Has(key) {
		return n.table.Say(key)
	}
	return n.table.Say("hints.ship.other", "length", number)
}

func namedSquares(placeholder string, r *grid.Reason) []uint8 {
	switch placeholder {
	case "targets":
		return r.Targets
	case "evidence":
		return r.Evidence
	}
	return chosen(placeholder, "square", r.Squares)
}

// chosen is the items that a placeholder names: {square} is the first of the squares, {square2}
// and {square3} are the next, and {squares} is all. For another noun it is none.
func chosen[T any](placeholder, noun string, items []T) []T {
	ending, ok := strings.CutPrefix(placeholder, noun)
	if ok && ending == "s" {
		return items
	}
	if i := slices.Index([]string{"", "2", "3"}, ending); ok && i >= 0 && i < len(items) {
		return items[i : i+1]
	}
	return nil
}

// Move words a step's marks: the digits, then the ships, then the water.
func (n Narrator) Move(marks []grid.Mark) string {
	return n.move("hints.move", marks, Narrator.SquareNames)
}

// OutlinedMove is Move for a picture that outlines the squares.
func (n Narrator) OutlinedMove(marks []grid.Mark) string {
	return n.move("hints.move", marks, func(n Narrator, _ []uint8) string { return n.table.Say("hints.outlined") })
}

func (n Narrator) move(section string, marks []grid.Mark, name func(n Narrator, squares []uint8) string) string {
	marks = slices.SortedFunc(slices.Values(marks), func(a, b grid.Mark) int { return cmp.Compare(a.Square, b.Square) })
	squares := map[string][]uint8{}
	var digits []uint8
	for _, mark := range marks {
		key := section + ".digit"
		switch mark.Value {
		case grid.Ship:
			key = section + ".ship"
		case grid.Water:
			key = section + ".water"
		default:
			digits = append(digits, uint8(mark.Value))
		}
		squares[key] = append(squares[key], mark.Square)
	}
	var sentences []string
	for _, key := range slices.Sorted(maps.Keys(squares)) {
		names := words.Names{"squares": func(form string) string { return name(n.in(form), squares[key]) }}
		sentences = append(sentences, capital(n.table.SayNames(key, names, "digits", n.digitNames("and", digits))))
	}
	return strings.Join(sentences, " ")
}

// Strike words the candidates that a step rules out, a sentence for each digit.
func (n Narrator) Strike(candidates []grid.Mark) string {
	squares := map[uint8][]uint8{}
	for _, mark := range candidates {
		squares[uint8(mark.Value)] = append(squares[uint8(mark.Value)], mark.Square)
	}
	var sentences []string
	for _, digit := range slices.Sorted(maps.Keys(squares)) {
		sentences = append(sentences, n.fill(n.table.Sentence("hints.move", ".strike", 0), &grid.Reason{Digits: []uint8{digit}, Squares: squares[digit]}))
	}
	return strings.Join(sentences, " ")
}
