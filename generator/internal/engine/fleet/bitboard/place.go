package bitboard

// Direction is the way in which a ship or a line runs.
type Direction uint8

// The two directions.
const (
	Across Direction = iota
	Down
)

var directions = [...]Direction{Across, Down}

// Directions returns the ways in which a ship can lie. One square lies only one way.
func Directions(length int) []Direction { return directions[:min(length, 2)] }

// Turned returns the other direction.
func (d Direction) Turned() Direction { return d ^ 1 }

// rowsAbove[n] holds the first n rows.
var rowsAbove = func() (sets [2 * stride]Set) {
	for n := 1; n < len(sets); n++ {
		sets[n] = sets[n-1]
		for col := 0; col < stride && n <= stride; col++ {
			sets[n] = sets[n].With(At(n-1, col))
		}
	}
	return sets
}()

// Rect returns the cells from a top row and a left column up to, but not
// including, a bottom row and a right column. It is empty if they are inside out.
func Rect(top, left, bottom, right int) Set {
	cols := uint64(uint16((1<<(right&31)-1)>>(left&31)<<(left&31))) * everyRow
	return rowsAbove[bottom&31].Minus(rowsAbove[top&31]).And(Set{cols, cols, cols, cols})
}

// Place is where a ship lies.
type Place struct {
	Start     Cell
	Length    uint8
	Direction Direction
}

// Cell returns the ship's i-th cell.
func (p Place) Cell(i int) Cell { return p.Start + Cell(i<<(p.Direction&1*4)) }

// End returns the ship's last cell.
func (p Place) End() Cell { return p.Cell(int(p.Length) - 1) }

// Line returns the line along which the ship lies.
func (p Place) Line() Line {
	if p.Direction == Across {
		return Row(p.Start.Row())
	}
	return Column(p.Start.Col())
}

// Mask returns the ship's cells within its line.
func (p Place) Mask() uint16 {
	first := p.Start.Col()
	if p.Direction == Down {
		first = p.Start.Row()
	}
	return (1<<(p.Length&15) - 1) << (first & 15)
}

// Body returns the ship's cells.
func (p Place) Body() Set {
	end := p.End()
	return Rect(p.Start.Row(), p.Start.Col(), end.Row()+1, end.Col()+1)
}

// Zone returns the ship's cells and all that touch them.
func (p Place) Zone() Set {
	end := p.End()
	return Rect(max(p.Start.Row()-1, 0), max(p.Start.Col()-1, 0), end.Row()+2, end.Col()+2)
}
