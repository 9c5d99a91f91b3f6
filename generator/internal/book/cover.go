package book

import (
	"fleetpress/generator/internal/pdf"
	"fleetpress/generator/internal/puzzle"
)

// panel is what stands on a chart: the boxes that it covers, and a free place for the rose.
type panel struct {
	boxes []pdf.Box
	rose  rose
	draw  func(p *pdf.Page)
}

func (g *galley) frontCover() (*leaf, error) {
	front, err := g.frontPanel(g.look, g.coverBox(), false)
	return g.coverLeaf(front, frontShores), err
}

// backMatter is the back cover, if the book has one. A weekly booklet's small print goes there.
func (g *galley) backMatter() ([]*leaf, error) {
	hasWords := g.Blurb != "" || g.Weekly && g.Copyright+g.ISBN != ""
	if g.KDP || !g.Fold && !hasWords {
		return nil, nil
	}
	back, err := g.backPanel(g.look, g.coverBox())
	return []*leaf{g.coverLeaf(back, backShores)}, err
}

// coverBox is the chart of a cover, clear of the edge that a home printer cannot reach.
func (g *galley) coverBox() pdf.Box {
	return pdf.Box{W: g.frame.width, H: g.frame.height}.Inset(g.frame.outer + borderWidth)
}

func (g *galley) coverLeaf(on panel, shores []shore) *leaf {
	return &leaf{bare: true, draw: func(p *pdf.Page, _ pdf.Box) {
		art := chart{look: g.look, box: g.coverBox(), seed: g.Name + g.week.String(), shores: shores, clear: on.boxes, roses: []rose{on.rose}}
		art.draw(p)
		art.drawBorder(p)
		on.draw(p)
	}}
}

// frontPanel sets the title in a cartouche, with a solved board and a compass rose below it.
// A solid cartouche has white words on navy.
func (g *galley) frontPanel(l *look, room pdf.Box, solid bool) (panel, error) {
	unit := min(room.W, room.H*0.8)
	margin, padding := unit*0.07, unit*0.055
	lettering, ground := *l, white
	if solid {
		lettering.titling.Colour, lettering.body.Colour, lettering.accent, ground = white, white, l.land, l.ink
	}
	box := room.Inset(margin)
	text, err := g.titleText(&lettering, box.W-2*padding, box.H*0.52-2*padding)
	if err != nil {
		// A long title in large print may need the room of the picture too.
		if text, err = g.titleText(&lettering, box.W-2*padding, box.H-2*padding); err != nil {
			return panel{}, err
		}
	}
	box.H = text.height() + 2*padding
	example, _, err := puzzle.Example(g.boards[0].Kind, g.words)
	if err != nil {
		return panel{}, err
	}
	board := puzzle.Solved(example)
	below := room.Inset(margin).Below(box.Bottom() + margin)
	side := min(below.W*0.6, below.H)
	square := side / (board.Width + 0.8)
	plate := pdf.Box{X: below.X, Y: below.Y + (below.H-side)*0.75, W: side, H: side}
	on := panel{boxes: []pdf.Box{box, plate}}
	radius := min((below.W-side-margin*0.4)/2, below.H/2)
	on.rose = rose{below.Right() - radius + margin*0.2, below.Y + radius + (below.H-2*radius)*0.15, radius}
	if square < l.leastToRead() {
		on.boxes = on.boxes[:1]
		on.rose = rose{below.X + below.W/2, below.Y + below.H/2, min(below.W*0.3, below.H/2)}
	}
	on.draw = func(p *pdf.Page) {
		drawCartouche(p, box, ground, lettering.titling.Colour)
		text.draw(p, box.X+padding, box.Y+padding)
		if len(on.boxes) > 1 {
			p.Rect(plate, 0, pdf.Paint{Fill: white, Stroke: l.ink, Width: 0.8})
			pen := l.pen
			pen.Tint = l.tint
			p.Drawing(board, plate.X+0.45*square, plate.Y+0.45*square, square, pen)
		}
	}
	return on, nil
}

// tint prints a drawing's greys in the colours of the chart.
func (l *look) tint(shade float64) pdf.Colour {
	switch {
	case shade < 0.5:
		return l.shallows
	case shade < 1:
		return l.contour
	}
	return l.ink
}

func drawCartouche(p *pdf.Page, box pdf.Box, ground, line pdf.Colour) {
	p.Rect(box, 0, pdf.Paint{Fill: ground, Stroke: chartColours.ink, Width: 1.4})
	p.Rect(box.Inset(4), 0, pdf.Paint{Stroke: line, Width: 0.5})
}
