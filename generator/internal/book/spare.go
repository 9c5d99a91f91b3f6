package book

import (
	"math"
	"slices"

	"fleetpress/generator/internal/book/typeset"
	"fleetpress/generator/internal/draw"
	"fleetpress/generator/internal/figure"
	"fleetpress/generator/internal/pdf"
)

// addSparePages fills the pages, at most three, that folding or binding would leave blank.
func (t *typesetter) addSparePages(count int) {
	fillers := []func(){t.addSpareGrids, t.addNotes, t.addNotes}
	if heading := t.style.PageTitle(t.area().W, "", t.style.Say("spare.log")); t.logRow(heading) >= 2*t.style.Body.Size {
		fillers = slices.Insert(fillers, 0, func() { t.addLog(heading) })
	}
	for _, fill := range fillers[:count] {
		fill()
	}
}

func (t *typesetter) addNotes() {
	t.addTitledPage(func(p *pdf.Page, area pdf.Box) {
		t.drawDots(p, area, area.Below(t.style.PageTitle(area.W, "", t.style.Say("spare.notes")).Draw(p, area.X, area.Y)))
	})
}

// drawNotes turns what is left of a page into dotted paper, under one heading.
func (t *typesetter) drawNotes(p *pdf.Page, area pdf.Box, left ...pdf.Box) {
	for i, box := range left {
		if i == 0 {
			if box.H < 6*t.style.Body.Size {
				return
			}
			box = box.Below(typeset.Headline(0, box.W, t.style.Label, t.style.Say("spare.notes")).Draw(p, box.X, box.Y) + t.style.Small.Size/2)
			if len(left) > 1 {
				box.H = left[1].Y - box.Y
			}
		}
		t.drawDots(p, area, box)
	}
}

// drawDots fills a box with its part of a lattice that spans the page's area.
func (t *typesetter) drawDots(p *pdf.Page, area, box pdf.Box) {
	area = area.Inset(1)
	pitch := area.W / math.Max(1, math.Round(area.W/(t.style.Body.Size*1.5)))
	left := area.X + math.Ceil((box.X-area.X)/pitch)*pitch
	var rows pdf.Path
	for y := area.Bottom(); y > box.Y; y -= pitch {
		if y <= box.Bottom() {
			rows.Segment(left, y, area.Right()+0.1, y)
		}
	}
	p.Path(rows, t.style.Dots(pitch))
}

// logRow is the height that the log can give to each board, and to its own heading row.
func (t *typesetter) logRow(heading typeset.Column) float64 {
	return min((t.area().H-heading.Height())/float64(len(t.boards)+1), 4.5*t.style.Body.Size)
}

// addLog adds a table in which to record when each puzzle was solved, and how fast.
func (t *typesetter) addLog(heading typeset.Column) {
	t.addTitledPage(func(p *pdf.Page, area pdf.Box) {
		y, row := heading.Draw(p, area.X, area.Y), t.logRow(heading)
		starts := []float64{0, 0.5, 0.78, 1}
		y += 2 * t.style.Body.Size
		for i, key := range []string{"puzzle", "date", "time"} {
			title := t.style.Overline().Shorten(t.style.Say("spare.log-"+key), area.W*(starts[i+1]-starts[i])-4)
			p.Text(area.X+area.W*starts[i]+float64(min(i, 1))*4, y-t.style.Small.Size*0.6, t.style.Overline(), title)
		}
		p.Segment(area.X, y, area.Right(), y, pdf.Paint{Stroke: t.style.Ink, Width: 1})
		for _, b := range t.boards {
			baseline, size := y+row/2+t.style.Body.Size*pdf.CapHeight/2, t.style.Small.Size
			name := t.style.Strong.Shorten(t.puzzleName(t.numbers[b]), area.W*starts[1]-typeset.LevelDotsWidth(size)-size)
			p.Text(area.X, baseline, t.style.Strong, name)
			t.style.LevelDots(p, area.X+area.W*starts[1]-typeset.LevelDotsWidth(size)-size/2, baseline, size, b.Level)
			for _, start := range starts[1:3] {
				p.Segment(area.X+area.W*start, y, area.X+area.W*start, y+row, t.style.Hairline())
			}
			y += row
			p.Segment(area.X, y, area.Right(), y, t.style.Hairline())
		}
		t.drawNotes(p, area, area.Below(y+2*t.style.Body.Size))
	})
}

// addSpareGrids adds empty grids like those of the last, and so the hardest, puzzle.
func (t *typesetter) addSpareGrids() {
	t.addTitledPage(func(p *pdf.Page, area pdf.Box) {
		heading := append(t.style.PageTitle(area.W, "", t.style.Say("spare.grids")), typeset.Plain(0, area.W, t.style.Small, t.style.Say("spare.grids-help"))...)
		area = area.Below(heading.Draw(p, area.X, area.Y) + t.style.Body.Size)
		empty := figure.Sheet(t.boards[len(t.boards)-1].Puzzle)
		empty.Shapes = slices.DeleteFunc(empty.Shapes, isClue)
		least := leastForDigits
		if t.style.Large {
			least = leastForLarge
		}
		tiles := typeset.Tiling{Gap: t.style.Body.Size}
		tiles.Across = min(2, max(1, int((area.W+tiles.Gap)/(empty.Width*least+tiles.Gap))))
		tiles.Down = min(2, max(1, int((area.H+tiles.Gap)/(empty.Height*least+tiles.Gap))))
		for i := range tiles.Cells() {
			cell := tiles.Cell(area, i)
			square := min(cell.W/empty.Width, cell.H/empty.Height)
			p.Drawing(empty, cell.X+(cell.W-empty.Width*square)/2, cell.Y, square, t.style.Pen)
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
