package book

import (
	"math"
	"slices"
	"strconv"

	"fleetpress/generator/internal/boardbox"
	"fleetpress/generator/internal/book/typeset"
	"fleetpress/generator/internal/figure"
	"fleetpress/generator/internal/pdf"
)

// filler is something useful, or good to look at, for room that would be blank.
type filler struct {
	name string
	draw func(p *pdf.Page, area pdf.Box)
}

// chooseFillers gives each page the first of its fillers that the page before does not have.
// A spare page takes the one that the book has least of, and there is only one log.
func (t *typesetter) chooseFillers() {
	used, before := map[string]int{}, ""
	for _, pg := range t.pages {
		choices := slices.DeleteFunc(slices.Clone(pg.fillers), func(f filler) bool { return f.name == before || f.name == "log" && used["log"] > 0 })
		if pg.draw == nil {
			slices.SortStableFunc(choices, func(a, b filler) int { return used[a.name] - used[b.name] })
		}
		before = ""
		if len(choices) > 0 {
			pg.fill, before = choices[0].draw, choices[0].name
			used[before]++
		}
	}
}

// sparePage is one that folding, binding or a right-hand opening would leave blank.
func (t *typesetter) sparePage() *page {
	pg := &page{opens: true, fillers: []filler{{"notes", t.drawNotesPage}, {"grids", t.drawSpareGrids}}}
	const leastRows = 3
	if len(t.boards) >= leastRows && t.logRow() >= 2*t.style.Body.Size {
		pg.fillers = slices.Insert(pg.fillers, 0, filler{"log", t.drawLog})
	}
	return pg
}

func (t *typesetter) sparePages() (count int) {
	for _, pg := range t.pages {
		if pg.draw == nil {
			count++
		}
	}
	return count
}

// decorate offers the theme's art, or else notes, for what a page of text leaves empty.
func (t *typesetter) decorate(pg *page, text typeset.Column, seed string) {
	area, gap := t.area(), 2*t.style.Body.Size
	height := min(area.H-text.Height()-2*gap, area.W*0.62)
	if height < area.W*0.36 {
		return
	}
	pg.fillers = []filler{{"art", func(p *pdf.Page, area pdf.Box) {
		t.theme.Decorate(p, area.Below(area.Bottom()-height), t.book.Name+seed)
	}}}
	t.offerNotes(pg, area.Below(area.Y+text.Height()+gap))
}

// offerNotes offers dotted paper, under one heading, for what is left of t.area().
func (t *typesetter) offerNotes(pg *page, left ...pdf.Box) {
	if t.book.Worksheet || len(left) == 0 || left[0].H < 6*t.style.Body.Size {
		return
	}
	pg.fillers = append(pg.fillers, filler{"notes", func(p *pdf.Page, area pdf.Box) {
		for i, box := range left {
			box.X += area.X - t.area().X
			if i == 0 {
				box = box.Below(typeset.Headline(0, box.W, t.style.Label, t.style.Say("spare.notes")).Draw(p, box.X, box.Y) + t.style.Small.Size/2)
				if len(left) > 1 {
					box.H = left[1].Y - box.Y
				}
			}
			t.drawDots(p, area, box)
		}
	}})
}

func (t *typesetter) drawNotesPage(p *pdf.Page, area pdf.Box) {
	t.drawDots(p, area, area.Below(t.style.PageTitle(area.W, "", t.style.Say("spare.notes")).Draw(p, area.X, area.Y)))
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
func (t *typesetter) logRow() float64 {
	return min((t.area().H-t.logTitle().Height())/float64(len(t.boards)+1), 6.5*t.style.Body.Size)
}

func (t *typesetter) logTitle() typeset.Column {
	return t.style.PageTitle(t.area().W, "", t.style.Say("spare.log"))
}

// drawLog draws a table in which to record when each puzzle was solved, and how fast.
func (t *typesetter) drawLog(p *pdf.Page, area pdf.Box) {
	y, row := t.logTitle().Draw(p, area.X, area.Y), t.logRow()
	starts := []float64{0, 0.5, 0.78, 1}
	y += 2 * t.style.Body.Size
	for i, key := range []string{"puzzle", "date", "time"} {
		title := t.style.Overline().Shorten(t.style.Say("spare.log-"+key), area.W*(starts[i+1]-starts[i])-4)
		p.Text(area.X+area.W*starts[i]+float64(min(i, 1))*4, y-t.style.Small.Size*0.6, t.style.Overline(), title)
	}
	p.Segment(area.X, y, area.Right(), y, pdf.Paint{Stroke: t.style.Ink, Width: 1})
	name, size := t.puzzleName, t.style.Small.Size
	if t.style.Strong.Width(name(len(t.boards))) > area.W*starts[1]-typeset.LevelDotsWidth(size)-size {
		name = strconv.Itoa // the column's heading says what they are
	}
	for _, b := range t.boards {
		baseline := y + row/2 + t.style.Body.Size*pdf.CapHeight/2
		p.Text(area.X, baseline, t.style.Strong, name(t.numbers[b]))
		t.style.LevelDots(p, area.X+area.W*starts[1]-typeset.LevelDotsWidth(size)-size/2, baseline, size, b.Level)
		for _, start := range starts[1:3] {
			p.Segment(area.X+area.W*start, y, area.X+area.W*start, y+row, t.style.Hairline())
		}
		y += row
		p.Segment(area.X, y, area.Right(), y, t.style.Hairline())
	}
}

// drawSpareGrids draws empty grids like those of the last, and so the hardest, puzzle.
func (t *typesetter) drawSpareGrids(p *pdf.Page, area pdf.Box) {
	heading := append(t.style.PageTitle(area.W, "", t.style.Say("spare.grids")), typeset.Plain(0, area.W, t.style.Small, t.style.Say("spare.grids-help"))...)
	area = area.Below(heading.Draw(p, area.X, area.Y) + t.style.Body.Size)
	empty := figure.Spare(t.boards[len(t.boards)-1].Puzzle)
	least := boardbox.LeastForDigits
	if t.style.Large {
		least = boardbox.LeastForLarge
	}
	tiles := typeset.Tiling{Gap: t.style.Body.Size}
	tiles.Across = min(2, max(1, int((area.W+tiles.Gap)/(empty.Width*least+tiles.Gap))))
	tiles.Down = min(2, max(1, int((area.H+tiles.Gap)/(empty.Height*least+tiles.Gap))))
	for i := range tiles.Cells() {
		cell := tiles.Cell(area, i)
		square := min(cell.W/empty.Width, cell.H/empty.Height)
		p.Drawing(empty, cell.X+(cell.W-empty.Width*square)/2, cell.Y, square, t.style.Pen)
	}
}
