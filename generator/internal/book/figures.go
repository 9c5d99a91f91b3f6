package book

import (
	"math"
	"slices"
	"strconv"

	"fleetpress/generator/internal/boardbox"
	"fleetpress/generator/internal/book/typeset"
	"fleetpress/generator/internal/draw"
	"fleetpress/generator/internal/figure"
	"fleetpress/generator/internal/pdf"
)

const figureLeading = 1.32

// figureGrid is a way to set figures: so many to a row, with their words beside or below them.
type figureGrid struct {
	across int
	beside bool
	side   float64 // a drawing's width, with the numbers of its rows
}

// withFigures adds a worked example to the rules: on as few pages as it can be read
// on, and then with the largest figures that leave no hole before the last page.
func (t *typesetter) withFigures(rules typeset.Column, figures []figure.Figure) typeset.Column {
	const shrink = 0.96
	area, least := t.area(), t.leastFigure(figures[0].Drawing)
	best, bestWorth := slices.Concat(rules, t.figureRows(figures, figureGrid{across: 1, side: min(least, area.W)})), 0.0
	for _, grid := range []figureGrid{{across: 2}, {across: 2, beside: true}, {across: 1, beside: true}, {across: 1}} {
		grid.side = min(t.figureWidth(grid), area.H*0.6)
		if grid.beside {
			grid.side = min(grid.side, t.figureWidth(grid)-t.leastBeside())
		}
		for ; grid.side >= least; grid.side *= shrink {
			tried := slices.Concat(rules, t.figureRows(figures, grid))
			pages, fewest, worth := tried.Pages(area.H), len(best.Pages(area.H)), grid.side
			for _, page := range pages[:len(pages)-1] {
				worth *= math.Pow(page.Height()/area.H, 2)
			}
			if len(pages) < fewest || len(pages) == fewest && worth > bestWorth {
				best, bestWorth = tried, worth
			}
			if len(pages) == 1 {
				break
			}
		}
	}
	return best
}

// leastFigure is the width at which all of a drawing can be read.
func (t *typesetter) leastFigure(d draw.Drawing) float64 {
	return max(t.style.EasyToRead(), boardbox.LeastForSmallText(d, t.style.Pen.SmallestText))*d.Width + t.numbersRoom()
}

// leastBeside is the room that words need beside a drawing: six or so to a line.
func (t *typesetter) leastBeside() float64 { return 19 * t.style.Small.Size }

func (t *typesetter) figureGap() float64 { return t.style.Body.Size * 1.2 }

func (t *typesetter) figureWidth(grid figureGrid) float64 {
	return typeset.Tiling{Across: grid.across, Down: 1, Gap: t.figureGap()}.Cell(t.area(), 0).W
}

func (t *typesetter) figureRows(figures []figure.Figure, grid figureGrid) typeset.Column {
	var rows typeset.Column
	width := t.figureWidth(grid)
	for inRow := range slices.Chunk(figures, grid.across) {
		if len(inRow) == 1 { // it has the whole row, which may leave room for its words beside it
			alone := figureGrid{across: 1, beside: t.area().W-grid.side >= t.leastBeside(), side: grid.side}
			rows = append(rows, t.figure(inRow[0], alone).After(t.style.Body.Size)...)
			continue
		}
		left, right := t.figure(inRow[0], grid), t.figure(inRow[1], grid)
		rows = append(rows, left.Beside(right, width+t.figureGap()).After(t.style.Body.Size)...)
	}
	return rows
}

// figure sets a drawing with its title and its caption.
func (t *typesetter) figure(f figure.Figure, grid figureGrid) typeset.Column {
	size, indent := t.style.Small.Size, 0.0
	if grid.beside {
		indent = grid.side + size
	}
	width := t.figureWidth(grid) - indent
	text := typeset.Paragraph(0, 0, width, figureLeading, pdf.Span{Text: f.Title, Style: t.style.Label.Sized(size)}).Kept()
	text = append(text, typeset.Paragraph(0, 0, width, figureLeading, pdf.Span{Text: f.Caption, Style: t.style.Small.In(pdf.Black)})...)
	drawing := t.numbered(f.Drawing, grid.side)
	if grid.beside {
		return drawing.Beside(text, indent)
	}
	return append(drawing, text.After(size*0.4)...).KeptWithin(t.area().H)
}

// numbersRoom is what the numbers of its rows add to a drawing's width.
func (t *typesetter) numbersRoom() float64 { return t.style.Pen.SmallestText * 1.25 }

// numbered sets a drawing with its rows and columns numbered, since captions name squares that way.
func (t *typesetter) numbered(d draw.Drawing, width float64) typeset.Column {
	room := t.numbersRoom()
	square := (width - room) / d.Width
	style := t.style.Small.Sized(t.style.Pen.SmallestText).In(t.style.Accent)
	corner, numbers := figure.NumberPlaces(d, room/square)
	return typeset.Column{{Height: d.Height*square + room, Draw: func(p *pdf.Page, x, y float64) {
		p.Drawing(d, x+corner.X*square, y+corner.Y*square, square, t.style.Pen)
		for i := range int(d.Grid.W) {
			p.Label(x+(corner.X+d.Grid.X+float64(i)+0.5)*square, y+numbers.Y*square, style, strconv.Itoa(i+1))
		}
		for i := range int(d.Grid.H) {
			p.Label(x+numbers.X*square, y+(corner.Y+d.Grid.Y+float64(i)+0.5)*square, style, strconv.Itoa(i+1))
		}
	}}}
}
