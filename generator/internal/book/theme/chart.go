package theme

import (
	"cmp"

	"fleetpress/generator/internal/book/kdp"
	"fleetpress/generator/internal/book/theme/seachart"
	"fleetpress/generator/internal/book/typeset"
	"fleetpress/generator/internal/pdf"
)

// chart is the theme of sea charts.
type chart struct {
	style   *typeset.Styles
	palette seachart.Palette
}

var (
	// chartColours leave the open sea unprinted, to spare a home printer's ink.
	chartColours = seachart.Palette{
		Colours: typeset.Colours{Ink: pdf.RGB(0x14284b), Soft: pdf.RGB(0x44546e), Line: pdf.RGB(0x97a5b8), Accent: pdf.RGB(0xb01e6c)},
		Shoal:   pdf.RGB(0xeaf4fa), Shallows: pdf.RGB(0xd0e6f3), Land: pdf.RGB(0xf7ebc8),
		Contour: pdf.RGB(0x7fb0d0), Depth: pdf.RGB(0x5f93b8), Grid: pdf.RGB(0xc5d6e3),
	}
	// chartFullColour is for a paperback's cover, which a press prints.
	chartFullColour = seachart.Palette{
		Colours: chartColours.Colours,
		Sea:     pdf.RGB(0xd3e6f2), Shoal: pdf.RGB(0xb9d8ec), Shallows: pdf.RGB(0x9cc7e3), Land: pdf.RGB(0xf0dca6),
		Contour: pdf.RGB(0x5f9bc4), Depth: pdf.RGB(0x4a82ab), Grid: pdf.RGB(0xa9c6dc),
	}
	// chartGreys are for pages in black ink. None is lighter than a press can hold.
	chartGreys = seachart.Palette{
		Colours:  typeset.Colours{Ink: pdf.Black, Soft: pdf.Grey(0.75), Line: pdf.Grey(0.45), Accent: pdf.Black},
		Shallows: pdf.Grey(0.11), Land: pdf.Grey(0.22), Contour: pdf.Grey(0.35), Depth: pdf.Grey(0.55), Grid: pdf.Grey(0.18),
	}

	frontShores      = []seachart.Shore{{0, 0.02, 0.42}, {1.02, 1, 0.46}, {-0.05, 0.62, 0.2}}
	backShores       = []seachart.Shore{{1, 0.02, 0.42}, {1.02, 0.86, 0.36}, {0, 1.02, 0.24}}
	wrapAroundShores = []seachart.Shore{{0.5, 0, 0.4}, {1.01, 1, 0.36}, {0, 0.95, 0.34}, {0.5, 1.04, 0.2}}
	footShores       = []seachart.Shore{{0.02, 0.9, 0.75}, {0.14, 0.3, 0.22}, {1.04, 1.05, 0.3}}
	openingShores    = []seachart.Shore{{0, 1, 0.5}, {1.02, 0, 0.42}}
)

// panel is what stands on a chart: the boxes that it covers, and a free place for the rose.
type panel struct {
	boxes []pdf.Box
	rose  seachart.Rose
	draw  Paint
}

func (t chart) art(box pdf.Box, seed string, shores []seachart.Shore, on ...panel) seachart.Chart {
	// Figures too small to read would only worry a reader of large print.
	art := seachart.Chart{Palette: t.palette, Box: box, Seed: seed, Shores: shores, Depths: !t.style.Large}
	for _, panel := range on {
		art.Clear, art.Roses = append(art.Clear, panel.boxes...), append(art.Roses, panel.rose)
	}
	return art
}

func (t chart) Front(c *Cover, box pdf.Box) (Paint, error) {
	box = box.Inset(seachart.BorderWidth)
	on, err := t.frontPanel(c, box, false)
	return t.bordered(box, c.Seed, frontShores, on), err
}

func (t chart) Back(c *Cover, box pdf.Box) (Paint, error) {
	box = box.Inset(seachart.BorderWidth)
	on, err := t.backPanel(c, box)
	return t.bordered(box, c.Seed, backShores, on), err
}

func (t chart) bordered(box pdf.Box, seed string, shores []seachart.Shore, on panel) Paint {
	return func(p *pdf.Page) {
		art := t.art(box, seed, shores, on)
		art.Draw(p)
		art.DrawBorder(p)
		on.draw(p)
	}
}

func (t chart) WrapAround(c *Cover, sheet kdp.Cover) (Paint, error) {
	s := *t.style
	s.Colours = chartFullColour.Colours
	s.Body.Colour, s.Small.Colour, s.Label.Colour, s.Title.Colour = s.Ink, s.Ink, s.Ink, s.Ink
	t = chart{&s, chartFullColour}
	// Panels stand further in than text must, since the trim may wander.
	front, frontErr := t.frontPanel(c, sheet.Front.Inset(kdp.Safe), true)
	room := sheet.Back.Inset(kdp.Safe)
	room.H = sheet.Barcode.Y - room.Y
	back, backErr := t.backPanel(c, room)
	// The spine's colour runs on to both covers, so that a fold a little out of true does not show.
	const overlap = 0.16 * pdf.Inch
	band := pdf.Box{X: sheet.Spine.X - overlap, W: sheet.Spine.W + 2*overlap, H: sheet.Spine.H}
	return func(p *pdf.Page) {
		t.art(sheet.Whole, c.Seed, wrapAroundShores, front, back, panel{boxes: []pdf.Box{sheet.Barcode, band}}).Draw(p)
		front.draw(p)
		back.draw(p)
		p.Rect(sheet.Barcode, 0, pdf.Paint{Fill: pdf.White})
		p.Rect(band, 0, pdf.Paint{Fill: s.Ink})
		c.drawSpine(p, s.Faces, sheet.Spine)
	}, cmp.Or(frontErr, backErr)
}

func (t chart) TitlePage(c *Cover, area pdf.Box) (Paint, error) {
	text, err := c.TitleText(t.style, area.W, area.H*0.55)
	return func(p *pdf.Page) {
		bottom := text.Draw(p, area.X, area.Y+(area.H*0.6-text.Height())/2)
		radius := min(area.W*0.2, (area.Bottom()-bottom)*0.3)
		x := area.X + radius + (area.W-2*radius)*float64(t.style.Centred())
		seachart.Rose{X: x, Y: area.Bottom() - radius*1.6, Radius: radius}.Draw(p, t.palette.Colours)
	}, err
}

func (t chart) Opening(p *pdf.Page, box, words pdf.Box, seed string) {
	on := panel{boxes: []pdf.Box{words}}
	if room := box.Bottom() - words.Bottom(); room > box.W*0.3 {
		on.rose = seachart.Rose{X: box.X + box.W*0.68, Y: words.Bottom() + room/2, Radius: min(room*0.36, box.W*0.2)}
	}
	t.art(box, seed, openingShores, on).DrawFramed(p)
	p.Rect(words, 0, pdf.Paint{Fill: pdf.White, Stroke: t.palette.Ink, Width: 0.8})
}

func (t chart) Decorate(p *pdf.Page, box pdf.Box, seed string) {
	rose := seachart.Rose{X: box.X + box.W*0.64, Y: box.Y + box.H*0.47, Radius: box.H * 0.33}
	t.art(box, seed, footShores, panel{rose: rose}).DrawFramed(p)
}

// frontPanel sets the title in a box, with a solved board and a compass rose below it.
// A solid box has white words on navy.
func (t chart) frontPanel(c *Cover, room pdf.Box, solid bool) (panel, error) {
	unit := min(room.W, room.H*0.8)
	margin, padding := unit*0.07, unit*0.055
	lettering, ground := *t.style, pdf.White
	if solid {
		lettering.Title.Colour, lettering.Body.Colour, lettering.Accent, ground = pdf.White, pdf.White, t.palette.Land, t.palette.Ink
	}
	box := room.Inset(margin)
	text, err := c.TitleText(&lettering, box.W-2*padding, box.H*0.52-2*padding)
	if err != nil { // a long title in large print may need the room of the picture too
		text, err = c.TitleText(&lettering, box.W-2*padding, box.H-2*padding)
	}
	box.H = text.Height() + 2*padding
	below := room.Inset(margin).Below(box.Bottom() + margin)
	side := min(below.W*0.6, below.H)
	square := side / (c.Board.Width + 0.8)
	plate := pdf.Box{X: below.X, Y: below.Y + (below.H-side)*0.75, W: side, H: side}
	on := panel{boxes: []pdf.Box{box, plate}}
	radius := min((below.W-side-margin*0.4)/2, below.H/2)
	on.rose = seachart.Rose{X: below.Right() - radius + margin*0.2, Y: below.Y + radius + (below.H-2*radius)*0.15, Radius: radius}
	if square < t.style.LeastToRead() {
		on.boxes = on.boxes[:1]
		on.rose = seachart.Rose{X: below.X + below.W/2, Y: below.Y + below.H/2, Radius: min(below.W*0.3, below.H/2)}
	}
	on.draw = func(p *pdf.Page) {
		t.drawTextBox(p, box, ground, lettering.Title.Colour)
		text.Draw(p, box.X+padding, box.Y+padding)
		if len(on.boxes) > 1 {
			p.Rect(plate, 0, pdf.Paint{Fill: pdf.White, Stroke: t.palette.Ink, Width: 0.8})
			pen := t.style.Pen
			pen.Tint = t.tint
			p.Drawing(c.Board, plate.X+0.45*square, plate.Y+0.45*square, square, pen)
		}
	}
	return on, err
}

// backPanel sets the back cover's words in a box, with a compass rose below it.
func (t chart) backPanel(c *Cover, room pdf.Box) (panel, error) {
	unit := min(room.W, room.H*0.8)
	margin, padding := unit*0.09, unit*0.06
	box := room.Inset(margin)
	text, fits := c.fitBackText(t.style, box.Inset(padding), max(t.style.Body.Size, unit*0.027))
	if !fits {
		return panel{}, ErrLongBlurb
	}
	box.H = text.Height() + 2*padding
	below := room.Below(box.Bottom())
	rose := seachart.Rose{X: below.X + below.W*0.38, Y: below.Y + below.H/2, Radius: min(below.H*0.36, below.W*0.2)}
	return panel{[]pdf.Box{box}, rose, func(p *pdf.Page) {
		t.drawTextBox(p, box, pdf.White, t.palette.Ink)
		text.Draw(p, box.X+padding, box.Y+padding)
	}}, nil
}

// tint prints a drawing's greys in the colours of the chart.
func (t chart) tint(shade float64) pdf.Colour {
	switch {
	case shade < 0.5:
		return t.palette.Shallows
	case shade < 1:
		return t.palette.Contour
	}
	return t.palette.Ink
}

func (t chart) drawTextBox(p *pdf.Page, box pdf.Box, ground, line pdf.Colour) {
	p.Rect(box, 0, pdf.Paint{Fill: ground, Stroke: t.palette.Ink, Width: 1.4})
	p.Rect(box.Inset(4), 0, pdf.Paint{Stroke: line, Width: 0.5})
}
