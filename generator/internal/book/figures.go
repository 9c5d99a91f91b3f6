package book

import (
	"slices"

	"fleetpress/generator/internal/pdf"
	"fleetpress/generator/internal/puzzle"
)

// figureGrid is a way to set figures: so many to a row, with their words beside or below them.
type figureGrid struct {
	across int
	beside bool
	side   float64 // a drawing's width
}

func (g *galley) figureGap() float64 { return g.body.Size * 1.2 }

func (g *galley) figureStyle() pdf.Style { return g.small.In(black) }

func (g *galley) figureWidth(grid figureGrid) float64 {
	return tiling{grid.across, 1, g.figureGap()}.cell(g.area(), 0).W
}

func (g *galley) figureRows(figures []puzzle.Figure, grid figureGrid) column {
	var rows column
	width := g.figureWidth(grid)
	for inRow := range slices.Chunk(figures, grid.across) {
		row := strip{space: g.body.Size}
		cells := make([]strip, len(inRow))
		for i, figure := range inRow {
			cells[i] = g.figure(figure, grid, width)
			row.height = max(row.height, cells[i].height)
		}
		row.draw = func(p *pdf.Page, x, y float64) {
			for i, cell := range cells {
				cell.draw(p, x+float64(i)*(width+g.figureGap()), y)
			}
		}
		rows = append(rows, row)
	}
	return rows
}

func (g *galley) figure(figure puzzle.Figure, grid figureGrid, width float64) strip {
	const lead = 1.32
	square := grid.side / figure.Drawing.Width
	height := figure.Drawing.Height * square
	at := pdf.Point{Y: height + g.small.Size*0.4}
	if grid.beside {
		at = pdf.Point{X: grid.side + g.small.Size*0.8}
	}
	text := paragraph(0, 0, width-at.X, lead, pdf.Span{Text: figure.Title, Style: g.label.Sized(g.small.Size)})
	text = append(text, paragraph(0, 0, width-at.X, lead, pdf.Span{Text: figure.Caption, Style: g.figureStyle()})...)
	return strip{height: max(height, at.Y+text.height()), draw: func(p *pdf.Page, x, y float64) {
		p.Drawing(figure.Drawing, x, y, square, g.pen)
		text.draw(p, x+at.X, y+at.Y)
	}}
}
