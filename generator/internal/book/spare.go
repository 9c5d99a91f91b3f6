package book

import (
	"math"
	"slices"

	"fleetpress/generator/internal/draw"
	"fleetpress/generator/internal/pdf"
	"fleetpress/generator/internal/puzzle"
)

// addSparePages fills the pages, at most three, that folding or binding would leave blank.
func (g *galley) addSparePages(count int) {
	fillers := []func(){g.addSpareGrids, g.addNotes, g.addNotes}
	if heading := g.pageTitle(g.area().W, "", g.say("spare.log")); g.logRow(heading) >= 2*g.body.Size {
		fillers = slices.Insert(fillers, 0, func() { g.addLog(heading) })
	}
	for _, fill := range fillers[:count] {
		fill()
	}
}

func (g *galley) addNotes() {
	g.addTitledLeaf(func(p *pdf.Page, area pdf.Box) {
		g.drawDots(p, area, area.Below(g.pageTitle(area.W, "", g.say("spare.notes")).draw(p, area.X, area.Y)))
	})
}

// drawNotes turns what is left of a page into dotted paper, under one heading.
func (g *galley) drawNotes(p *pdf.Page, area pdf.Box, left ...pdf.Box) {
	for i, box := range left {
		if i == 0 {
			if box.H < 6*g.body.Size {
				return
			}
			box = box.Below(headline(0, box.W, g.label, g.say("spare.notes")).draw(p, box.X, box.Y) + g.small.Size/2)
			if len(left) > 1 {
				box.H = left[1].Y - box.Y
			}
		}
		g.drawDots(p, area, box)
	}
}

// drawDots fills a box with its part of a lattice that spans the page's area.
func (g *galley) drawDots(p *pdf.Page, area, box pdf.Box) {
	area = area.Inset(1)
	pitch := area.W / math.Max(1, math.Round(area.W/(g.body.Size*1.5)))
	left := area.X + math.Ceil((box.X-area.X)/pitch)*pitch
	var rows pdf.Path
	for y := area.Bottom(); y > box.Y; y -= pitch {
		if y <= box.Bottom() {
			rows.Segment(left, y, area.Right()+0.1, y)
		}
	}
	p.Path(rows, g.dots(pitch))
}

// logRow is the height that the log can give to each board, and to its own heading row.
func (g *galley) logRow(heading column) float64 {
	return min((g.area().H-heading.height())/float64(len(g.boards)+1), 4.5*g.body.Size)
}

// addLog adds a table in which to record when each puzzle was solved, and how fast.
func (g *galley) addLog(heading column) {
	g.addTitledLeaf(func(p *pdf.Page, area pdf.Box) {
		y, row := heading.draw(p, area.X, area.Y), g.logRow(heading)
		starts := []float64{0, 0.5, 0.78, 1}
		y += 2 * g.body.Size
		for i, key := range []string{"puzzle", "date", "time"} {
			title := g.eyebrow().Shorten(g.say("spare.log-"+key), area.W*(starts[i+1]-starts[i])-4)
			p.Text(area.X+area.W*starts[i]+float64(min(i, 1))*4, y-g.small.Size*0.6, g.eyebrow(), title)
		}
		p.Segment(area.X, y, area.Right(), y, pdf.Paint{Stroke: g.ink, Width: 1})
		for _, b := range g.boards {
			baseline, size := y+row/2+g.body.Size*pdf.CapHeight/2, g.small.Size
			name := g.strong.Shorten(g.puzzleName(g.numbers[b]), area.W*starts[1]-pipsWidth(size)-size)
			p.Text(area.X, baseline, g.strong, name)
			g.pips(p, area.X+area.W*starts[1]-pipsWidth(size)-size/2, baseline, size, b.Level)
			for _, start := range starts[1:3] {
				p.Segment(area.X+area.W*start, y, area.X+area.W*start, y+row, g.hairline())
			}
			y += row
			p.Segment(area.X, y, area.Right(), y, g.hairline())
		}
		g.drawNotes(p, area, area.Below(y+2*g.body.Size))
	})
}

// addSpareGrids adds empty grids like those of the last, and so the hardest, puzzle.
func (g *galley) addSpareGrids() {
	g.addTitledLeaf(func(p *pdf.Page, area pdf.Box) {
		heading := append(g.pageTitle(area.W, "", g.say("spare.grids")), plain(0, area.W, g.small, g.say("spare.grids-help"))...)
		area = area.Below(heading.draw(p, area.X, area.Y) + g.body.Size)
		empty := puzzle.Sheet(g.boards[len(g.boards)-1].Puzzle)
		empty.Shapes = slices.DeleteFunc(empty.Shapes, isClue)
		least := leastForDigits
		if g.large {
			least = leastForLarge
		}
		t := tiling{gap: g.body.Size}
		t.across = min(2, max(1, int((area.W+t.gap)/(empty.Width*least+t.gap))))
		t.down = min(2, max(1, int((area.H+t.gap)/(empty.Height*least+t.gap))))
		for i := range t.cells() {
			cell := t.cell(area, i)
			square := min(cell.W/empty.Width, cell.H/empty.Height)
			p.Drawing(empty, cell.X+(cell.W-empty.Width*square)/2, cell.Y, square, g.pen)
		}
	})
}

// isClue tells what belongs to one puzzle from the grid and the fleet that it shares with others.
func isClue(shape draw.Shape) bool {
	switch shape := shape.(type) {
	case draw.Line:
		return false
	case draw.Rect:
		return shape.Role != draw.FleetShip
	}
	return true
}
