package puzzle

import (
	"slices"
	"strconv"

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

// appendWhy words a chain of reasons.
func (n narrator) appendWhy(text []byte, reasons []grid.Reason) []byte {
	for i := range reasons {
		if i > 0 {
			text = append(text, ' ')
		}
		r := &reasons[i]
		text = n.appendSentence(text, form(&n.techniques[r.Technique].why, r), r)
	}
	return text
}

func (n narrator) appendSentence(text []byte, s sentence, r *grid.Reason) []byte {
	for _, piece := range s {
		text = append(text, piece.text...)
		if piece.placeholder == "" {
			continue
		}
		value := n.value(piece.placeholder, r)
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

// numbers lists values, each raised by offset: "1, 2 and 3".
func (n narrator) numbers(values []uint8, offset int) string {
	if len(values) == 1 {
		return strconv.Itoa(int(values[0]) + offset)
	}
	items := make([]string, len(values))
	for i, value := range values {
		items[i] = strconv.Itoa(int(value) + offset)
	}
	return n.table.List("and", items)
}

// unitNames says "rows 2 and 5" where it can.
func (n narrator) unitNames(units []grid.Unit) string {
	kind := units[0].Kind
	if len(units) == 1 {
		return n.units[kind][units[0].Index]
	}
	names, indexes := make([]string, len(units)), make([]uint8, len(units))
	for i, unit := range units {
		names[i], indexes[i] = n.units[unit.Kind][unit.Index], unit.Index
	}
	switch {
	case kind == grid.Box || slices.ContainsFunc(units, func(u grid.Unit) bool { return u.Kind != kind }):
		return n.table.List("and", names)
	case kind == grid.Row:
		return n.table.Say("hints.rows", "rows", n.numbers(indexes, 1))
	}
	return n.table.Say("hints.columns", "columns", n.numbers(indexes, 1))
}

// squareNames keeps the squares in order, and names together those that follow
// one another in a line: "row 3, columns 4 and 7".
func (n narrator) squareNames(squares []uint8) string {
	name, rest := n.nextGroup(squares)
	if len(rest) == 0 {
		return name
	}
	first, key := name, "hints.groups.more"
	if len(squares) == 2 {
		key = "hints.groups.two"
	}
	for {
		if name, rest = n.nextGroup(rest); len(rest) == 0 {
			return n.table.Say(key, "first", first, "last", name)
		}
		first += n.table.Say("hints.groups.between") + name
	}
}

func (n narrator) nextGroup(squares []uint8) (name string, rest []uint8) {
	width := uint8(n.width)
	row, col := squares[0]/width, squares[0]%width
	var rows, cols []uint8
	for i := 0; i < len(squares) && squares[i]/width == row; i++ {
		cols = append(cols, squares[i]%width)
	}
	if len(cols) > 1 {
		return n.table.Say("hints.squares-in-row", "row", strconv.Itoa(int(row)+1), "columns", n.numbers(cols, 1)), squares[len(cols):]
	}
	for i := 0; i < len(squares) && squares[i]%width == col; i++ {
		rows = append(rows, squares[i]/width)
	}
	if len(rows) > 1 {
		return n.table.Say("hints.squares-in-column", "column", strconv.Itoa(int(col)+1), "rows", n.numbers(rows, 1)), squares[len(rows):]
	}
	return n.squares[row][col], squares[1:]
}

// move words a step's marks, a sentence for each value.
func (n narrator) move(marks []grid.Mark, name func(squares []uint8) string) string {
	var text string
	for value := grid.Value(1); value <= grid.Water; value++ {
		var squares []uint8
		for _, mark := range marks {
			if mark.Value == value {
				squares = append(squares, mark.Square)
			}
		}
		if len(squares) == 0 {
			continue
		}
		key := "hints.move.digit"
		switch value {
		case grid.Ship:
			key = "hints.move.ship"
		case grid.Water:
			key = "hints.move.water"
		}
		slices.Sort(squares)
		text += " " + n.table.Say(key, "digit", strconv.Itoa(int(value)), "squares", name(squares))
	}
	return text[1:]
}
