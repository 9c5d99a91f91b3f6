package puzzle

import (
	"slices"

	"fleetpress/generator/internal/draw"
)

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
	if p.HasDigits() {
		// Shown squares are left out: on a hull they would crowd its digits.
		c.hulls(p.Solution.Ships, hullInset)
		c.digits(p.Solution.Digits)
	} else {
		c.hulls(p.Solution.Ships, partInset)
		c.shown()
	}
	c.counts()
	return c.Drawing
}

// Sheet draws the board with its fleet list beneath.
func Sheet(p *Puzzle) draw.Drawing {
	const gap = 0.3
	sheet := Board(p)
	if list := FleetList(p, sheet.Width); len(list.Shapes) > 0 {
		centred := sheet.Grid.Middle().X - list.Width/2
		sheet.Place(list, max(0, centred), sheet.Height+gap)
	}
	return sheet
}

// Lengths in the fleet list, in squares of the board.
const (
	listSquare = 0.7
	listGap    = 0.28
	labelSize  = 0.5
)

// FleetList draws the ships to be found, longest first, in as few rows as fit
// maxWidth. Without a fleet it has no shapes.
func FleetList(p *Puzzle, maxWidth float64) draw.Drawing {
	if !p.HasFleet() {
		return draw.Drawing{}
	}
	rows := evenRows(p.fleetList(), maxWidth-2*margin)
	var list draw.Drawing
	for _, row := range rows {
		list.Width = max(list.Width, rowWidth(row)+2*margin)
	}
	list.Height = float64(len(rows))*(listSquare+listGap) - listGap + 2*margin
	var dividers, hulls, labels []draw.Shape
	for i, row := range rows {
		x, y := (list.Width-rowWidth(row))/2, margin+float64(i)*(listSquare+listGap)
		for _, listed := range row {
			hulls = append(hulls, hull(draw.FleetShip, draw.Box{X: x, Y: y, W: float64(listed.length) * listSquare, H: listSquare}))
			for k := range listed.length {
				if k > 0 {
					dividers = append(dividers, draw.Line{Role: draw.Rule, X1: x, Y1: y, X2: x, Y2: y + listSquare})
				}
				if listed.label != "" {
					labels = append(labels, draw.Text{Role: draw.Label, X: x + listSquare/2, Y: y + listSquare/2, Size: labelSize, Text: listed.label[k : k+1]})
				}
				x += listSquare
			}
			x += listGap
		}
	}
	list.Shapes = slices.Concat(dividers, hulls, labels)
	return list
}

func rowWidth(row []listedShip) float64 {
	width := -listGap
	for _, listed := range row {
		width += float64(listed.length)*listSquare + listGap
	}
	return width
}

// evenRows wraps the ships into the fewest rows, and then narrows the rows for as
// long as that adds none, so that the last is not left with one submarine.
func evenRows(ships []listedShip, width float64) [][]listedShip {
	rows := wrap(ships, width)
	for range ships {
		widest := 0.0
		for _, row := range rows {
			widest = max(widest, rowWidth(row))
		}
		narrower := wrap(ships, widest-0.01)
		if len(narrower) > len(rows) {
			break
		}
		rows = narrower
	}
	return rows
}

func wrap(ships []listedShip, width float64) [][]listedShip {
	var rows [][]listedShip
	for len(ships) > 0 {
		n := 1
		for n < len(ships) && rowWidth(ships[:n+1]) <= width {
			n++
		}
		rows, ships = append(rows, ships[:n]), ships[n:]
	}
	return rows
}
