package puzzle

import (
	"fleetpress/generator/internal/draw"
	"fleetpress/generator/internal/grid"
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
func newPosition(p *Puzzle, m moment) *position {
	at := &position{digits: []byte(p.Givens), ships: []byte(p.blank()), fleetOnly: m.half == fleetHalf}
	for square, letter := range []byte(p.kind().fixed(p)) {
		at.ships[square] = letter
		if letter != empty && letter != water {
			at.ships[square] = ship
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
			at.ships[mark.Square] = ship
		case grid.Water:
			at.ships[mark.Square] = water
		default:
			at.digits[mark.Square] = '0' + byte(mark.Value)
		}
	}
}

// position draws the clues and the marks, with each finished ship whole.
func (c *canvas) position(at *position) {
	var finished []run
	var inHull squareSet
	for _, r := range c.runs(string(at.ships)) {
		if c.isClosed(string(at.ships), r) {
			finished = append(finished, r)
			for i := range max(r.across, r.down) {
				inHull.put(r.first + min(i, r.across-1) + min(i, r.down-1)*c.width)
			}
		}
	}
	c.hulls(finished)
	for square, letter := range []byte(c.puzzle.Shown) {
		if letter != ship || !inHull.has(square) {
			c.clue(square, letter)
		}
	}
	for _, mark := range at.marks {
		square := int(mark.Square)
		switch {
		case mark.Value == grid.Ship && !inHull.has(square):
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
	row, col := r.first/c.width, r.first%c.width
	across := c.at(ships, row, col-1) == water && c.at(ships, row, col+r.across) == water
	down := c.at(ships, row-1, col) == water && c.at(ships, row+r.down, col) == water
	return (across || r.down > 1) && (down || r.across > 1)
}
