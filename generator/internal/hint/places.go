package hint

import (
	"slices"
	"strconv"

	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/lists"
	"fleetpress/generator/internal/words"
)

// numbers lists values, each raised by offset: "1, 2 and 3".
func (n Narrator) numbers(values []uint8, offset int) string {
	if len(values) == 1 {
		return strconv.Itoa(int(values[0]) + offset)
	}
	return n.table.List("and", numerals(values, offset))
}

func numerals(values []uint8, offset int) []string {
	return lists.Map(values, func(value uint8) string { return strconv.Itoa(int(value) + offset) })
}

// lines numbers rows or columns from 1, and says "2 to 6" for a long unbroken stretch.
func (n Narrator) lines(indexes []uint8) string {
	const long = 4
	first, count := int(indexes[0]), len(indexes)
	if count < long || !slices.IsSorted(indexes) || int(indexes[count-1]) != first+count-1 {
		return n.numbers(indexes, 1)
	}
	return n.table.Say("hints.stretch", "first", strconv.Itoa(first+1), "last", strconv.Itoa(first+count))
}

func (n Narrator) squareName(square uint8) string {
	row, col := int(square)/n.shape.Width, int(square)%n.shape.Width
	return n.table.Say("hints.square", "row", strconv.Itoa(row+1), "column", strconv.Itoa(col+1))
}

func (n Narrator) unitName(unit grid.Unit) string {
	number := strconv.Itoa(int(unit.Index) + 1)
	switch unit.Kind {
	case grid.Row:
		return n.table.Say("hints.row", "row", number)
	case grid.Column:
		return n.table.Say("hints.column", "column", number)
	case grid.Box:
		return n.table.Say("hints.box." + number)
	case grid.Diagonal:
		return n.table.Say("hints.diagonal." + number)
	case grid.Region:
		return n.table.SayNames("hints.region", n.at(n.group(unit).Squares[0]))
	}
	cage := n.group(unit)
	return n.table.SayNames("hints.cage", n.at(slices.Min(cage.Squares)), "sum", strconv.Itoa(cage.Sum))
}

// at fills the {square} by which a region or a cage is named.
func (n Narrator) at(square uint8) words.Names {
	return words.Names{"square": func(form string) string { return n.in(form).squareName(square) }}
}

// group finds a unit's squares.
func (n Narrator) group(unit grid.Unit) grid.Group {
	i := 0
	for n.shape.Units[i].Unit != unit {
		i++
	}
	return n.shape.Units[i]
}

// unitNames names rows together and columns together, as "row 7, column 1 and column 3" would read like a square.
func (n Narrator) unitNames(units []grid.Unit) string {
	var names []string
	for i, unit := range units {
		var alike []uint8
		for _, other := range units {
			if other.Kind == unit.Kind {
				alike = append(alike, other.Index)
			}
		}
		switch {
		case unit.Kind > grid.Column || len(alike) == 1:
			names = append(names, n.unitName(unit))
		case slices.ContainsFunc(units[:i], func(u grid.Unit) bool { return u.Kind == unit.Kind }):
			// It was named with the first of its kind.
		case unit.Kind == grid.Row:
			names = append(names, n.table.Say("hints.rows", "rows", n.lines(alike)))
		default:
			names = append(names, n.table.Say("hints.columns", "columns", n.lines(alike)))
		}
	}
	return n.table.List("and", names)
}

// SquareNames keeps the squares in order, and names together those that follow
// one another in a line: "row 3, columns 4 and 7".
func (n Narrator) SquareNames(squares []uint8) string {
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

func (n Narrator) nextGroup(squares []uint8) (name string, rest []uint8) {
	width := uint8(n.shape.Width)
	row, col := squares[0]/width, squares[0]%width
	var rows, cols []uint8
	for i := 0; i < len(squares) && squares[i]/width == row; i++ {
		cols = append(cols, squares[i]%width)
	}
	if len(cols) > 1 {
		return n.table.Say("hints.squares-in-row", "row", strconv.Itoa(int(row)+1), "columns", n.lines(cols)), squares[len(cols):]
	}
	for i := 0; i < len(squares) && squares[i]%width == col; i++ {
		rows = append(rows, squares[i]/width)
	}
	if len(rows) > 1 {
		return n.table.Say("hints.squares-in-column", "column", strconv.Itoa(int(col)+1), "rows", n.lines(rows)), squares[len(rows):]
	}
	return n.squareName(squares[0]), squares[1:]
}

// placesAlong names squares in a line that was just mentioned, as in "In row 3,
// columns 4 and 7". It is empty unless there are several, all in that line.
func (n Narrator) placesAlong(line grid.Unit, squares []uint8) string {
	if line.Kind > grid.Column || len(squares) < 2 {
		return ""
	}
	crossing := make([]grid.Unit, len(squares))
	for i, square := range squares {
		row, col := grid.Unit{Kind: grid.Row, Index: square / uint8(n.shape.Width)}, grid.Unit{Kind: grid.Column, Index: square % uint8(n.shape.Width)}
		switch line {
		case row:
			crossing[i] = col
		case col:
			crossing[i] = row
		default:
			return ""
		}
	}
	return n.unitNames(crossing)
}
