package book

import (
	"slices"

	"fleetpress/generator/internal/pdf"
)

// jacket is the look of a paperback's cover, which a press prints in full colour.
func (g *galley) jacket() *look {
	l := *g.look
	l.palette = chartColours
	l.sea, l.shoal, l.shallows, l.land = pdf.RGB(0xd3e6f2), pdf.RGB(0xb9d8ec), pdf.RGB(0x9cc7e3), pdf.RGB(0xf0dca6)
	l.contour, l.sounding, l.graticule = pdf.RGB(0x5f9bc4), pdf.RGB(0x4a82ab), pdf.RGB(0xa9c6dc)
	l.body.Colour, l.small.Colour, l.label.Colour, l.titling.Colour = l.ink, l.ink, l.ink, l.ink
	return &l
}

// wrapAround makes a paperback's cover: back, spine and front on one page, with bleed.
func (g *galley) wrapAround() ([]*pdf.Page, error) {
	l := g.jacket()
	back := pdf.Box{X: kdp.bleed, Y: kdp.bleed, W: g.frame.width, H: g.frame.height}
	spine := pdf.Box{X: back.Right(), W: g.spineWidth(), H: back.H + 2*kdp.bleed}
	front := pdf.Box{X: spine.Right(), Y: back.Y, W: back.W, H: back.H}
	p := pdf.NewPage(front.Right()+kdp.bleed, spine.H)
	barcode := pdf.Box{W: kdp.barcode.X, H: kdp.barcode.Y}
	barcode.X, barcode.Y = back.Right()-kdp.safe-barcode.W, back.Bottom()-kdp.safe-barcode.H

	// Panels stand further in than text must, since the trim may wander.
	frontPanel, err := g.frontPanel(l, front.Inset(kdp.safe), true)
	if err != nil {
		return nil, err
	}
	backRoom := back.Inset(kdp.safe)
	backRoom.H = barcode.Y - backRoom.Y
	backPanel, err := g.backPanel(l, backRoom)
	if err != nil {
		return nil, err
	}
	// The spine's colour runs on to both covers, so that a fold a little out of true does not show.
	const overlap = 0.16 * pdf.Inch
	band := pdf.Box{X: spine.X - overlap, W: spine.W + 2*overlap, H: spine.H}
	art := chart{
		look: l, box: p.Box(), seed: g.Name, shores: jacketShores, roses: []rose{frontPanel.rose, backPanel.rose},
		clear: slices.Concat(frontPanel.boxes, backPanel.boxes, []pdf.Box{barcode, band}),
	}
	art.draw(p)
	frontPanel.draw(p)
	backPanel.draw(p)
	p.Rect(barcode, 0, pdf.Paint{Fill: white})
	p.Rect(band, 0, pdf.Paint{Fill: l.ink})
	g.drawSpine(p, spine)
	return []*pdf.Page{p}, nil
}

// drawSpine letters the spine from top to bottom, if it is wide enough for text that can be read.
func (g *galley) drawSpine(p *pdf.Page, spine pdf.Box) {
	size := min((spine.W-2*kdp.spineClear)/(pdf.Ascent+pdf.Descent), 20)
	if len(g.leaves) < kdp.spineTextPages || size < smallestText {
		return
	}
	const end = 0.75 * pdf.Inch
	length := spine.H - 2*end
	title := pdf.Style{Face: g.faces.bold, Size: size, Colour: white}
	author := pdf.Style{Face: g.faces.text, Size: size, Colour: white}
	wanted := title.Width(g.title) + author.Width(g.byline()) + 2*size
	size = max(smallestText, min(size, size*length/wanted))
	title, author = title.Sized(size), author.Sized(size)

	byline := author.Shorten(g.byline(), max(length*0.35, length-title.Width(g.title)-size))
	baseline := (spine.W + size*(pdf.Ascent-pdf.Descent)) / 2
	lettering := pdf.NewPage(spine.H, spine.W)
	lettering.Text(end, baseline, title, title.Shorten(g.title, length-author.Width(byline)-size))
	lettering.TextRight(end+length, baseline, author, byline)
	p.Place(lettering, spine.Right(), 0, 90)
}
