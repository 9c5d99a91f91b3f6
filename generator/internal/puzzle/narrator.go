package puzzle

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/words"
)

// narrator puts the steps through one board into words.
type narrator struct {
	*phrasebook
	width, height int
}

func newNarrator(p *Puzzle, table *words.Table) narrator {
	width, height := p.Size()
	return narrator{phrasebook: phrasebookOf(table), width: width, height: height}
}

func form(sentences *[2]sentence, r *grid.Reason) sentence {
	if r.Count == 1 {
		return sentences[1]
	}
	return sentences[0]
}

func (n narrator) look(r *grid.Reason) sentence { return form(&n.techniques[r.Technique].look, r) }

func (n narrator) why(r *grid.Reason) sentence { return form(&n.techniques[r.Technique].why, r) }

// appendWhy words a chain of reasons.
func (n narrator) appendWhy(text []byte, reasons []grid.Reason) []byte {
	for i := range reasons {
		if i > 0 {
			text = append(text, ' ')
		}
		r := &reasons[i]
		text = n.appendSentence(text, n.why(r), r)
	}
	return text
}

func (n narrator) appendSentence(text []byte, s sentence, r *grid.Reason) []byte {
	unitNamed := false
	for _, piece := range s {
		text = append(text, piece.text...)
		if piece.placeholder == "" {
			continue
		}
		value := n.value(piece.placeholder, r)
		if unitNamed && piece.placeholder == "squares" {
			value = cmp.Or(n.placesAlong(r.Units[0], r.Squares), value)
		}
		unitNamed = unitNamed || piece.placeholder == "unit" && value != ""
		switch {
		case value == "":
			value = "{" + piece.placeholder + "}"
		case piece.opens:
			value = capital(value)
		}
		text = append(text, value...)
	}
	return text
}

// value fills a placeholder, or is empty if the reason has nothing for it.
func (n narrator) value(placeholder string, r *grid.Reason) string {
	if squares := namedSquares(placeholder, r); len(squares) > 0 {
		return n.squareNames(squares)
	}
	if units := namedUnits(placeholder, r); len(units) > 0 {
		return n.unitNames(units)
	}
	switch placeholder {
	case "digit":
		return n.numbers(nth(r.Digits, 0), 0)
	case "digit2":
		return n.numbers(nth(r.Digits, 1), 0)
	case "digit3":
		return n.numbers(nth(r.Digits, 2), 0)
	case "digits":
		return n.numbers(r.Digits, 0)
	case "choices":
		return n.table.List("or", numerals(slices.Sorted(slices.Values(r.Digits)), 0))
	case "ship":
		return n.ships[r.Length]
	case "length":
		return strconv.Itoa(r.Length)
	case "count":
		return strconv.Itoa(r.Count)
	case "label":
		return r.Label
	}
	return ""
}

func namedSquares(placeholder string, r *grid.Reason) []uint8 {
	switch placeholder {
	case "square":
		return nth(r.Squares, 0)
	case "square2":
		return nth(r.Squares, 1)
	case "square3":
		return nth(r.Squares, 2)
	case "squares":
		return r.Squares
	case "targets":
		return r.Targets
	}
	return nil
}

func namedUnits(placeholder string, r *grid.Reason) []grid.Unit {
	switch placeholder {
	case "unit":
		return nth(r.Units, 0)
	case "unit2":
		return nth(r.Units, 1)
	case "units":
		return r.Units
	}
	return nil
}

// nth returns a list of the item at i alone, or an empty list.
func nth[T any](items []T, i int) []T { return items[min(i, len(items)):min(i+1, len(items))] }

// move words a step's marks: the digits, then the ships, then the water.
func (n narrator) move(marks []grid.Mark, name func(squares []uint8) string) string {
	marks = slices.SortedFunc(slices.Values(marks), func(a, b grid.Mark) int { return cmp.Compare(a.Square, b.Square) })
	squares := map[string][]uint8{}
	var digits []uint8
	for _, mark := range marks {
		key := "hints.move.digit"
		switch mark.Value {
		case grid.Ship:
			key = "hints.move.ship"
		case grid.Water:
			key = "hints.move.water"
		default:
			digits = append(digits, uint8(mark.Value))
		}
		squares[key] = append(squares[key], mark.Square)
	}
	var sentences []string
	for _, key := range slices.Sorted(maps.Keys(squares)) {
		sentences = append(sentences, n.table.Say(key, "digits", n.numbers(digits, 0), "squares", name(squares[key])))
	}
	return strings.Join(sentences, " ")
}
