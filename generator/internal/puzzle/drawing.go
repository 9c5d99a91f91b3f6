package puzzle

import "fleetpress/generator/internal/draw"

// Board draws the puzzle as it is set.
func Board(p *Puzzle) draw.Drawing {
	c := newCanvas(p)
	c.Shapes = make([]draw.Shape, 0, 96)
	c.lines()
	c.shown()
	c.digits(p.Givens)
	c.counts()
	return c.Drawing
}

// Solved draws the answer, in the same frame as Board.
func Solved(p *Puzzle) draw.Drawing {
	c := newCanvas(p)
	c.lines()
	c.hulls(c.runs(p.Solution.Ships))
	if p.HasDigits() {
		// Shown squares are left out: on a hull they would crowd its digits.
		c.digits(p.Solution.Digits)
	} else {
		c.shown()
	}
	c.counts()
	return c.Drawing
}

// Sheet draws the board with its fleet list beneath.
func Sheet(p *Puzzle) draw.Drawing { return withFleetList(Board(p), p) }

func withFleetList(sheet draw.Drawing, p *Puzzle) draw.Drawing {
	const gap = 0.3
	if list := FleetList(p, sheet.Width); len(list.Shapes) > 0 {
		centred := sheet.Grid.Middle().X - list.Width/2
		sheet.Place(list, max(0, centred), sheet.Height+gap)
	}
	return sheet
}
