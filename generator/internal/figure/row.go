package figure

import (
	"fleetpress/generator/internal/draw"
	"fleetpress/generator/internal/puzzle"
	"fleetpress/generator/internal/symbols"
)

// FinishedRow shows the rule of a board to a child: a row of its symbols with one missing, an arrow, and the row complete.
func FinishedRow(p *puzzle.Puzzle) draw.Drawing {
	const arrowRoom, arrowHead = 1.1, 0.16
	length := p.Clues.Shape().Digits
	var d draw.Drawing
	d.Place(row(p.Symbols, length, false), 0, 0)
	tail, tip, y := d.Width+arrowRoom*0.22, d.Width+arrowRoom*0.78, d.Height/2
	d.Shapes = append(d.Shapes,
		draw.Path{Role: draw.Frame, Points: []draw.Point{{X: tail, Y: y}, {X: tip, Y: y}}},
		draw.Path{Role: draw.Frame, Points: []draw.Point{{X: tip - arrowHead, Y: y - arrowHead}, {X: tip, Y: y}, {X: tip - arrowHead, Y: y + arrowHead}}})
	d.Place(row(p.Symbols, length, true), d.Width+arrowRoom, 0)
	return d
}

func row(set symbols.Set, length int, finished bool) draw.Drawing {
	const missing = 2 // the square
	c := draw.NewCanvas(length, 1, draw.Margins{})
	for square := range length {
		box := c.Square(square)
		c.Add(draw.Rect{Role: draw.Rule, Box: box})
		if square != missing {
			c.Add(set.Draw(square+1, draw.Given, box.Middle(), symbols.DigitSize))
		} else if finished {
			c.Add(set.Draw(square+1, draw.Answer, box.Middle(), symbols.DigitSize))
		}
	}
	c.Add(draw.Rect{Role: draw.Frame, Box: c.Grid})
	if finished {
		c.Add(draw.Rect{Role: draw.Target, Box: c.Square(missing)})
	}
	return c.Drawing
}
