package figure

import (
	"slices"

	"fleetpress/generator/internal/draw"
	"fleetpress/generator/internal/lists"
	"fleetpress/generator/internal/puzzle"
)

// Lengths in the fleet list, in squares of the board.
const (
	listSquare = 0.7
	listGap    = 0.28
	labelSize  = 0.5
)

// FleetList draws the ships to be found, longest first, in as few rows as fit
// maxWidth. Without a fleet it has no shapes.
func FleetList(p *puzzle.Puzzle, maxWidth float64) draw.Drawing {
	return drawFleet(evenRows(p.Clues.Shape().Fleet, maxWidth-2*draw.Edge), true)
}

// FleetPanel is FleetList for a narrow place beside a board: it is ranged left,
// and each length of ship starts a new row.
func FleetPanel(p *puzzle.Puzzle, maxWidth float64) draw.Drawing {
	var rows [][]puzzle.ListedShip
	for _, ships := range lists.Runs(p.Clues.Shape().Fleet, func(ship puzzle.ListedShip) int { return ship.Length }) {
		rows = append(rows, evenRows(ships, maxWidth-2*draw.Edge)...)
	}
	return drawFleet(rows, false)
}

func drawFleet(rows [][]puzzle.ListedShip, centred bool) draw.Drawing {
	if len(rows) == 0 {
		return draw.Drawing{}
	}
	list := draw.Drawing{Width: widest(rows) + 2*draw.Edge, Height: float64(len(rows))*(listSquare+listGap) - listGap + 2*draw.Edge}
	var dividers, hulls, labels []draw.Shape
	for i, row := range rows {
		x, y := draw.Edge, draw.Edge+float64(i)*(listSquare+listGap)
		if centred {
			x = (list.Width - rowWidth(row)) / 2
		}
		for _, listed := range row {
			hulls = append(hulls, hull(draw.FleetShip, draw.Box{X: x, Y: y, W: float64(listed.Length) * listSquare, H: listSquare}))
			for k := range listed.Length {
				if k > 0 {
					dividers = append(dividers, draw.Line{Role: draw.Rule, X1: x, Y1: y, X2: x, Y2: y + listSquare})
				}
				if listed.Digits != "" {
					labels = append(labels, draw.Text{Role: draw.Label, X: x + listSquare/2, Y: y + listSquare/2, Size: labelSize, Text: listed.Digits[k : k+1]})
				}
				x += listSquare
			}
			x += listGap
		}
	}
	list.Shapes = slices.Clip(slices.Concat(dividers, hulls, labels))
	return list
}

func rowWidth(row []puzzle.ListedShip) float64 {
	width := -listGap
	for _, listed := range row {
		width += float64(listed.Length)*listSquare + listGap
	}
	return width
}

// evenRows wraps the ships into the fewest rows, with ships of one length together
// if that takes no more. It then narrows the rows for as long as that adds none, so
// that the last is not left with one submarine.
func evenRows(ships []puzzle.ListedShip, width float64) [][]puzzle.ListedShip {
	together := len(wrap(ships, width, true)) == len(wrap(ships, width, false))
	rows := wrap(ships, width, together)
	for range ships {
		narrower := wrap(ships, widest(rows)-0.01, together)
		if len(narrower) > len(rows) || widest(narrower) >= widest(rows) {
			break
		}
		rows = narrower
	}
	return rows
}

func widest(rows [][]puzzle.ListedShip) (width float64) {
	for _, row := range rows {
		width = max(width, rowWidth(row))
	}
	return width
}

func wrap(ships []puzzle.ListedShip, width float64, together bool) [][]puzzle.ListedShip {
	var rows [][]puzzle.ListedShip
	for len(ships) > 0 {
		n := 1
		for n < len(ships) && rowWidth(ships[:n+1]) <= width {
			n++
		}
		if together && n < len(ships) && ships[0].Length != ships[n].Length {
			n = slices.IndexFunc(ships, func(s puzzle.ListedShip) bool { return s.Length == ships[n].Length })
		}
		rows, ships = append(rows, ships[:n]), ships[n:]
	}
	return rows
}
