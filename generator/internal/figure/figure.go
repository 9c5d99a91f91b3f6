package figure

import (
	"slices"

	"fleetpress/generator/internal/draw"
	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/hint"
	"fleetpress/generator/internal/puzzle"
	"fleetpress/generator/internal/words"
)

// Figure is a picture of one deduction, with the words that explain it.
type Figure struct {
	Drawing        draw.Drawing
	Title, Caption string
}

// moment is one step of a trace, with the steps that came before it.
type moment struct {
	half   string
	before []grid.Step
	step   grid.Step
}

func momentOf(t puzzle.Trace, i int) moment {
	return moment{half: t.Half, before: t.Steps[:i], step: t.Steps[i]}
}

// newFigure shows the first reason of a step. If that is the whole step, its move is
// made; if it only rules digits out, pencil marks show which.
func newFigure(p *puzzle.Puzzle, m moment, table *words.Table) Figure {
	n, c, reason := hint.NewNarrator(p, table), newCanvas(p), &m.step.Reasons[0]
	at := newPosition(c.shape.Start, m)
	var ruledOut elimination
	var targets grid.Squares
	move := ""
	if len(m.step.Reasons) == 1 {
		at.mark(m.step.Marks)
		move = " " + picturedMove(n, m.step.Marks, table)
		for _, mark := range m.step.Marks {
			targets.Add(mark.Square)
		}
	} else {
		ruledOut = eliminationOf(c.shape, string(at.digits), *reason)
		reason = &ruledOut.reason
		targets.Add(reason.Targets...)
	}
	figure := Figure{Title: n.Name(reason), Caption: n.Why(reason) + move}

	c.Outlined = true
	c.highlight(new(shaded(n, reason)))
	c.grid()
	c.position(at)
	c.notes(ruledOut)
	c.outline(&targets)
	figure.Drawing = c.Drawing
	if m.half == puzzle.BothHalves || m.half == puzzle.FleetHalf && m.step.Tier > grid.Easy {
		figure.Drawing = WithFleetList(c.Drawing, p)
	}
	return figure
}

// shaded is the reason's pattern. Of leftovers it is just the two groups, which would be lost in a shaded band of lines.
func shaded(n hint.Narrator, reason *grid.Reason) (squares grid.Squares) {
	if reason.Technique != "digits.leftovers" {
		return n.Pattern(reason)
	}
	squares.Add(slices.Concat(reason.Squares, reason.Evidence)...)
	return squares
}

// picturedMove names a few marks, and leaves more than that to the picture.
func picturedMove(n hint.Narrator, marks []grid.Mark, table *words.Table) string {
	const few = 2
	switch {
	case len(marks) <= few:
		return n.Move(marks)
	case slices.ContainsFunc(marks, func(mark grid.Mark) bool { return mark.Value != marks[0].Value }):
		return table.Say("hints.move.pictured")
	}
	return n.OutlinedMove(marks)
}

func (c *canvas) highlight(squares *grid.Squares) {
	for square := range squares.All {
		c.Add(draw.Rect{Role: draw.Highlight, Box: c.Square(square)})
	}
}

// outline draws round each patch of squares.
func (c *canvas) outline(squares *grid.Squares) {
	for square := range squares.All {
		b, row, col := c.Square(square), square/c.Columns, square%c.Columns
		edge := func(outer bool, x, y, across, down float64) {
			if outer {
				c.Add(draw.Line{Role: draw.Target, X1: x, Y1: y, X2: x + across, Y2: y + down})
			}
		}
		edge(row == 0 || !squares.Has(square-c.Columns), b.X, b.Y, 1, 0)
		edge(row == c.Rows-1 || !squares.Has(square+c.Columns), b.X, b.Y+1, 1, 0)
		edge(col == 0 || !squares.Has(square-1), b.X, b.Y, 0, 1)
		edge(col == c.Columns-1 || !squares.Has(square+1), b.X+1, b.Y, 0, 1)
	}
}
