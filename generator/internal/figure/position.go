package figure

import (
	"fleetpress/generator/internal/draw"
	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/puzzle"
)

// position is a board part-way through being solved.
type position struct {
	digits []byte
	ships  []byte // ship, water or empty, with the clues included
	marks  []grid.Mark
	// fleetOnly leaves out the digits, which have nothing to say to the fleet half.
	fleetOnly bool
}

// newPosition returns the board as it stands before a step.
func newPosition(start puzzle.Start, m moment) *position {
	at := &position{digits: []byte(start.Digits), ships: []byte(start.Settled), fleetOnly: m.half == puzzle.FleetHalf}
	for square, letter := range at.ships {
		if letter != puzzle.Empty && letter != puzzle.Water {
			at.ships[square] = puzzle.Ship
		}
	}
	for _, step := range m.before {
		at.mark(step.Marks)
	}
	return at
}

func (at *position) mark(marks []grid.Mark) {
	at.marks = append(at.marks, marks...)
	for _, mark := range marks {
		switch mark.Value {
		case grid.Ship:
			at.ships[mark.Square] = puzzle.Ship
		case grid.Water:
			at.ships[mark.Square] = puzzle.Water
		default:
			at.digits[mark.Square] = '0' + byte(mark.Value)
		}
	}
}

// position draws the clues and the marks, with each finished ship whole.
func (c *canvas) position(at *position) {
	var finished []run
	var inHull grid.Squares
	for _, r := range c.runs(string(at.ships)) {
		if c.isClosed(string(at.ships), r) {
			finished = append(finished, r)
			for i := range max(r.across, r.down) {
				inHull.Add(uint8(r.first + min(i, r.across-1) + min(i, r.down-1)*c.Columns))
			}
		}
	}
	c.hulls(finished)
	for square, letter := range []byte(c.shape.Start.Ships) {
		if letter != puzzle.Ship || !inHull.Has(square) {
			c.clue(square, letter)
		}
	}
	for _, mark := range at.marks {
		square := int(mark.Square)
		switch {
		case mark.Value == grid.Ship && !inHull.Has(square):
			c.shapeless(draw.AnswerShip, square)
		case mark.Value == grid.Water:
			c.wave(square, !at.fleetOnly)
		}
	}
	if !at.fleetOnly {
		c.digits(string(at.digits))
	}
}

// isClosed reports whether water stops a run wherever it might grow.
func (c *canvas) isClosed(ships string, r run) bool {
	row, col := r.first/c.Columns, r.first%c.Columns
	across := c.at(ships, row, col-1) == puzzle.Water && c.at(ships, row, col+r.across) == puzzle.Water
	down := c.at(ships, row-1, col) == puzzle.Water && c.at(ships, row+r.down, col) == puzzle.Water
	return (across || r.down > 1) && (down || r.across > 1)
}
