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
	title := g.say("spare.notes")
	g.addLeaf(title, func(p *pdf.Page, area pdf.Box) { g.drawNotes(p, area, g.pageTitle(area.W, "", title)) })
}

// drawNotes fills a box with dotted paper, under a heading.
func (g *galley) drawNotes(p *pdf.Page, box pdf.Box, heading column) {
	box = box.Below(heading.draw(p, box.X, box.Y) + g.small.Size).Inset(1)
	pitch := box.W / math.Max(1, math.Round(box.W/(g.body.Size*1.5)))
	var rows pdf.Path
	for y := box.Y; y <= box.Bottom(); y += pitch {
		rows.Segment(box.X, y, box.Right()+0.1, y)
	}
	p.Path(rows, g.dots(pitch))
}

// logRow is the height that the log can give to each board, and to its own heading row.
func (g *galley) logRow(heading column) float64 {
	return min((g.area().H-heading.height())/float64(len(g.boards)+1), 4.5*g.body.Size)
}

// addLog adds a table in which to record when each puzzle was solved, and how fast.
func (g *galley) addLog(heading column) {
	g.addLeaf(g.say("spare.log"), func(p *pdf.Page, area pdf.Box) {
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
		if rest := area.Below(y + 2*g.body.Size); rest.H > 6*g.body.Size {
			g.drawNotes(p, rest, plain(0, rest.W, g.label, g.say("spare.notes")))
		}
	})
}

// addSpareGrids adds empty grids like those of the last, and so the hardest, puzzle.
func (g *galley) addSpareGrids() {
	title := g.say("spare.grids")
	g.addLeaf(title, func(p *pdf.Page, area pdf.Box) {
		heading := append(g.pageTitle(area.W, "", title), plain(0, area.W, g.small, g.say("spare.grids-help"))...)
		area = area.Below(heading.draw(p, area.X, area.Y) + g.body.Size)
		empty := puzzle.Board(g.boards[len(g.boards)-1].Puzzle)
		empty.Shapes = slices.DeleteFunc(empty.Shapes, func(shape draw.Shape) bool {
			_, isLine := shape.(draw.Line)
			return !isLine
		})
		least := leastForDigits
		if g.large {
			least = leastForLarge
		}
		t := tiling{gap: g.body.Size}
		t.across = min(2, max(1, int((area.W+t.gap)/(empty.Width*least+t.gap))))
		t.down = min(t.across+1, max(1, int((area.H+t.gap)/(empty.Height*least+t.gap))))
		for i := range t.cells() {
			cell := t.cell(area, i)
			square := min(cell.W/empty.Width, cell.H/empty.Height)
			p.Drawing(empty, cell.X+(cell.W-empty.Width*square)/2, cell.Y, square, g.pen)
		}
	})
}
