package theme

import (
	"fleetpress/generator/internal/book/theme/seachart"
	"fleetpress/generator/internal/book/typeset"
	"fleetpress/generator/internal/colour"
	"fleetpress/generator/internal/pdf"
)

// chart is the theme of sea charts: navy ink, blue shoals, buff land and a compass rose.
type chart struct {
	accent    colour.RGB
	ownColour bool // the publisher chose it, and so it takes navy's place on the cover
}

const (
	chartNavy  colour.RGB = 0x14284b
	chartBuff  colour.RGB = 0xf0dca6
	chartWater colour.RGB = 0x3a86b8
)

var (
	// chartAtHome leaves the open sea unprinted, to spare the ink.
	chartAtHome = seachart.Palette{
		Shoal: pdf.RGB(0xeaf4fa), Shallows: pdf.RGB(0xd0e6f3), Land: pdf.RGB(0xf7ebc8),
		Contour: pdf.RGB(0x7fb0d0), Depth: pdf.RGB(0x5f93b8), Grid: pdf.RGB(0xc5d6e3),
	}
	chartOnPress = seachart.Palette{
		Sea: pdf.RGB(0xd3e6f2), Shoal: pdf.RGB(0xb9d8ec), Shallows: pdf.RGB(0x9cc7e3), Land: rgb(chartBuff),
		Contour: pdf.RGB(0x5f9bc4), Depth: pdf.RGB(0x4a82ab), Grid: pdf.RGB(0xa9c6dc),
	}

	frontShores   = []seachart.Shore{{0, 0.02, 0.42}, {1.02, 1, 0.46}, {-0.05, 0.62, 0.2}}
	backShores    = []seachart.Shore{{1, 0.02, 0.42}, {1.02, 0.86, 0.36}, {0, 1.02, 0.24}}
	footShores    = []seachart.Shore{{0.02, 0.9, 0.75}, {0.14, 0.3, 0.22}, {1.04, 1.05, 0.3}}
	openingShores = []seachart.Shore{{0, 1, 0.5}, {1.02, 0, 0.42}}
)

func (d chart) colours() typeset.Colours {
	return typeset.Colours{Ink: rgb(chartNavy), Soft: pdf.RGB(0x44546e), Line: pdf.RGB(0x97a5b8), Accent: onWhite(d.accent)}
}

func (chart) display(faces typeset.Faces) pdf.Face { return faces.Display }

func (chart) adjust(*typeset.Styles) {}

func (d chart) band() colour.RGB {
	if d.ownColour {
		return d.accent
	}
	return chartNavy
}

// art is a chart with a rose, which keeps its depths clear of what will stand on it.
func (chart) art(s *typeset.Styles, box pdf.Box, seed string, shores []seachart.Shore, rose seachart.Rose, taken ...pdf.Box) seachart.Chart {
	// Figures too small to read would only worry a reader of large print.
	art := seachart.Chart{Palette: chartAtHome, Box: box, Seed: seed, Shores: shores, Depths: !s.Large, Clear: taken, Roses: []seachart.Rose{rose}}
	if s.Grey {
		art.Palette = seachart.Palette{Shallows: s.Shade(0.11), Land: s.Shade(0.22), Contour: s.Shade(0.35), Depth: s.Shade(0.55), Grid: s.Shade(0.18)}
	}
	art.Colours = s.Colours
	return art
}

// drawCoverArt runs a chart out to the bleed for a press, and gives it a border at home.
func drawCoverArt(p *pdf.Page, art seachart.Chart, on side) {
	if on.press {
		colours := art.Colours
		art.Palette = chartOnPress
		art.Colours = colours
		art.Draw(p)
		return
	}
	art.Box = art.Box.Inset(seachart.BorderWidth)
	art.Draw(p)
	art.DrawBorder(p)
}

// front sets the title in a box, with the boards and a compass rose below it.
func (d chart) front(s *typeset.Styles, c *Cover, on side) (Paint, error) {
	margin, padding := on.unit()*0.08, on.unit()*0.055
	lettering, ground := s, colour.White
	if on.press || on.pictured || d.ownColour {
		ground = d.band()
		lettering = over(s, ground, chartBuff)
	}
	box := on.safe.Inset(margin)
	text, err := c.titleAndCredits(lettering, box.W-2*padding, box.H*0.52-2*padding)
	if err != nil { // a long title in large print may need the room of the boards too
		text, err = c.titleAndCredits(lettering, box.W-2*padding, box.H-2*padding)
	}
	box.H = text.Height() + 2*padding
	below := on.safe.Inset(margin).Below(box.Bottom() + margin*0.8)
	boards, rose := d.boardsAndRose(s, c, below)
	if on.pictured {
		boards = c.shownBoards(s, on.boardRoom(s, c, below))
	}
	taken := []pdf.Box{box}
	for _, b := range boards {
		taken = append(taken, b.card)
	}
	return func(p *pdf.Page) {
		if !on.pictured {
			drawCoverArt(p, d.art(s, on.art, c.Seed, frontShores, rose, taken...), on)
		}
		drawDoubleBox(p, box, ground, lettering.Ink)
		text.Draw(p, box.X+padding, box.Y+padding)
		for _, b := range boards {
			p.Rect(b.card, 0, pdf.Paint{Fill: pdf.White, Stroke: s.Ink, Width: 0.8})
			b.draw(p, s, chartNavy, chartWater)
		}
	}, err
}

// boardsAndRose gives one board a rose beside it. Several take all the room, and with none the rose does.
func (chart) boardsAndRose(s *typeset.Styles, c *Cover, room pdf.Box) ([]shownBoard, seachart.Rose) {
	if boards := c.shownBoards(s, room); len(boards) > 1 {
		return boards, seachart.Rose{}
	}
	size := min(room.W*0.6, room.H)
	boards := c.shownBoards(s, pdf.Box{X: room.X, Y: room.Y + (room.H-size)*0.75, W: size, H: size})
	if boards == nil {
		return nil, seachart.Rose{X: room.X + room.W/2, Y: room.Y + room.H/2, Radius: min(room.W*0.3, room.H/2)}
	}
	radius := min((room.W*0.98-size)/2, room.H/2)
	return boards, seachart.Rose{X: room.Right() - radius*0.95, Y: room.Y + radius + (room.H-2*radius)*0.15, Radius: radius}
}

// back sets the words in a box, with a compass rose below it.
func (d chart) back(s *typeset.Styles, c *Cover, on side) (Paint, error) {
	padding := on.unit() * 0.06
	box := on.safe.Inset(on.unit() * 0.1)
	text, err := c.backText(s, box.Inset(padding), on.unit()*0.9)
	box.H = text.Height() + 2*padding
	below := on.safe.Below(box.Bottom())
	rose := seachart.Rose{X: below.X + below.W*0.38, Y: below.Y + below.H/2, Radius: min(below.H*0.36, below.W*0.2)}
	return func(p *pdf.Page) {
		drawCoverArt(p, d.art(s, on.art, c.Seed, backShores, rose, box, on.art.Below(on.safe.Bottom())), on)
		drawDoubleBox(p, box, colour.White, s.Ink)
		text.Draw(p, box.X+padding, box.Y+padding)
	}, err
}

func drawDoubleBox(p *pdf.Page, box pdf.Box, ground colour.RGB, inner pdf.Colour) {
	p.Rect(box, 0, pdf.Paint{Fill: rgb(ground), Stroke: rgb(chartNavy), Width: 1.4})
	p.Rect(box.Inset(4), 0, pdf.Paint{Stroke: inner, Width: 0.5})
}

func (chart) emblem(p *pdf.Page, s *typeset.Styles, box pdf.Box) {
	seachart.Rose{X: box.X + box.W/2, Y: box.Y + box.H/2, Radius: box.W / 2}.Draw(p, s.Colours)
}

func (d chart) opening(p *pdf.Page, s *typeset.Styles, box, panel pdf.Box, seed string) {
	var rose seachart.Rose
	if room := box.Bottom() - panel.Bottom(); room > box.W*0.3 {
		rose = seachart.Rose{X: box.X + box.W*0.68, Y: panel.Bottom() + room/2, Radius: min(room*0.36, box.W*0.2)}
	}
	d.art(s, box, seed, openingShores, rose, panel).DrawFramed(p)
	p.Rect(panel, 0, pdf.Paint{Fill: pdf.White, Stroke: s.Ink, Width: 0.8})
}

func (d chart) decorate(p *pdf.Page, s *typeset.Styles, box pdf.Box, seed string) {
	rose := seachart.Rose{X: box.X + box.W*0.64, Y: box.Y + box.H*0.47, Radius: box.H * 0.33}
	d.art(s, box, seed, footShores, rose).DrawFramed(p)
}
