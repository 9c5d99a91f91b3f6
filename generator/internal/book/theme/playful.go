package theme

import (
	"fleetpress/generator/internal/book/typeset"
	"fleetpress/generator/internal/colour"
	"fleetpress/generator/internal/pdf"
)

// playful is for children: round corners, wide letters, and a scatter of smiling tiles.
type playful struct{ accent colour.RGB }

const (
	playfulInk   colour.RGB = 0x2b2140
	playfulSunny colour.RGB = 0xffd23f
)

func (d playful) colours() typeset.Colours {
	return typeset.Colours{Ink: rgb(playfulInk), Soft: pdf.RGB(0x554a6b), Line: pdf.RGB(0xa9a1b8), Accent: onWhite(d.accent)}
}

func (playful) display(faces typeset.Faces) pdf.Face {
	return append(pdf.Face{pdf.WideBold()}, faces.Bold...)
}

func (d playful) adjust(s *typeset.Styles) {
	s.Rounding = 1
	if !s.Large { // these letters are a size wider than the others
		s.Title, s.Heading = s.Title.Sized(s.Title.Size*0.85), s.Heading.Sized(s.Heading.Size*0.85)
	}
	s.Underline = func(p *pdf.Page, box pdf.Box) {
		for i, paint := range d.toys(s).colours {
			p.Circle(box.X+box.H*(0.6+1.7*float64(i)), box.Y+box.H/2, box.H*0.6, pdf.Paint{Fill: paint})
		}
	}
}

func (d playful) band() colour.RGB { return d.accent }

func (d playful) toys(s *typeset.Styles) toys {
	if s.Grey {
		return toys{pdf.Black, []pdf.Colour{s.Shade(0.12), s.Shade(0.35), s.Shade(0.2), s.Shade(0.45), s.Shade(0.27)}}
	}
	own := d.accent.On(playfulInk, 6) // light enough for a face to show on it
	return toys{rgb(playfulInk), []pdf.Colour{rgb(playfulSunny), pdf.RGB(0xff8a70), pdf.RGB(0x4fd0c5), rgb(own), pdf.RGB(0x9bdb5a)}}
}

// drawGround scatters toys over a cover, round what will stand on it.
func (d playful) drawGround(p *pdf.Page, s *typeset.Styles, on side, seed string, taken []pdf.Box) {
	if on.press {
		p.Rect(on.art, 0, pdf.Paint{Fill: pdf.RGB(0xfff3cf)})
	}
	d.toys(s).scatter(p, on.art, on.unit()*0.125, seed, taken)
}

func (d playful) front(s *typeset.Styles, c *Cover, on side) (Paint, error) {
	unit := on.unit()
	padding, size := unit*0.05, max(s.Small.Size, unit*0.034)
	room := on.safe.Inset(unit * 0.05)
	width := room.W - 2*padding

	foot, credits, friends := d.foot(s, c, room, unit, size)

	onColour := over(s, d.accent, playfulSunny)
	sunny := playfulSunny
	if colour.Contrast(sunny, d.accent) < 1.5 {
		sunny = colour.White
	}
	volume := badge(s, width, s.Title.Sized(size*1.3), c.Volume, sunny).After(size * 0.7)
	height := foot.Y - room.Y - 3*padding - volume.Height()
	text, err := c.heading(onColour, width, height*0.52, size, unit*0.15)
	if err != nil { // a long title in large print may need the room of the boards too
		text, err = c.heading(onColour, width, height-size, size, unit*0.15)
	}
	text = append(text, volume...)
	panel := pdf.Box{X: room.X, Y: room.Y, W: room.W, H: text.Height() + 2*padding}

	between := pdf.Box{X: room.X, Y: panel.Bottom(), W: room.W, H: foot.Y - panel.Bottom()}.Inset(padding)
	if len(c.Boards) == 1 { // which leaves room for toys at its sides
		between.X, between.W = between.X+between.W*0.15, between.W*0.7
	}
	boards, taken := c.shownBoards(s, on.boardRoom(s, c, between)), []pdf.Box{panel, foot, friends[0], friends[1]}
	for _, b := range boards {
		taken = append(taken, b.card.Inset(-b.card.W*0.02))
	}
	return func(p *pdf.Page) {
		if !on.pictured {
			d.drawGround(p, s, on, c.Seed, taken)
		}
		p.Rect(panel, padding*1.2, pdf.Paint{Fill: rgb(d.accent), Stroke: rgb(playfulInk), Width: unit * 0.006})
		text.Draw(p, panel.X+padding, panel.Y+padding)
		for i, b := range boards {
			tilted(p, b.card, []float64{-3, 2.5}[i%2], func(p *pdf.Page, card pdf.Box) {
				p.Rect(card, card.W*0.05, pdf.Paint{Fill: pdf.White, Stroke: rgb(playfulInk), Width: unit * 0.006})
				shownBoard{b.drawing, card.Inset(card.W * 0.01)}.draw(p, s, playfulInk, d.accent.On(colour.White, 3))
			})
		}
		p.Rect(foot, padding*0.8, pdf.Paint{Fill: pdf.White, Stroke: rgb(playfulInk), Width: unit * 0.006})
		credits.Draw(p, foot.X+padding/2, foot.Y+padding/2)
		for i, friend := range friends {
			tilted(p, friend, []float64{-10, 10}[i], func(p *pdf.Page, box pdf.Box) { d.toys(s).face(p, box, d.toys(s).colours[i+1]) })
		}
	}, err
}

// foot is the panel for the credits, between two faces: a crowded cover has room for no other toys.
func (playful) foot(s *typeset.Styles, c *Cover, room pdf.Box, unit, size float64) (panel pdf.Box, credits typeset.Column, faces [2]pdf.Box) {
	padding, face := unit*0.05, unit*0.12
	panel = pdf.Box{X: room.X + face*1.25, W: room.W - face*2.5}
	credits = append(logo(s, panel.W-padding, unit*0.1), c.credits(s, panel.W-padding, size).After(size*0.3)...)
	panel.H = credits.Height() + padding
	panel.Y = room.Bottom() - panel.H
	y := panel.Y + (panel.H-face)/2
	return panel, credits, [2]pdf.Box{{X: room.X, Y: y, W: face, H: face}, {X: room.Right() - face, Y: y, W: face, H: face}}
}

func (d playful) back(s *typeset.Styles, c *Cover, on side) (Paint, error) {
	padding := on.unit() * 0.06
	box := on.safe.Inset(padding)
	text, err := c.backText(s, box.Inset(padding), on.unit())
	box.H = text.Height() + 2*padding
	// On a paperback, the barcode stands at the right of what lies below the safe box.
	barcode := on.art.Below(on.safe.Bottom())
	barcode.X += max(0, barcode.W-2.4*pdf.Inch)
	return func(p *pdf.Page) {
		d.drawGround(p, s, on, c.Seed+" back", []pdf.Box{box, barcode})
		p.Rect(box, padding, pdf.Paint{Fill: pdf.White, Stroke: rgb(playfulInk), Width: on.unit() * 0.006})
		text.Draw(p, box.X+padding, box.Y+padding)
	}, err
}

func (d playful) emblem(p *pdf.Page, s *typeset.Styles, box pdf.Box) {
	tilted(p, box.Inset(box.W*0.22), -8, func(p *pdf.Page, box pdf.Box) { d.toys(s).face(p, box, d.toys(s).colours[0]) })
}

func (d playful) opening(p *pdf.Page, s *typeset.Styles, box, panel pdf.Box, seed string) {
	d.toys(s).scatter(p, box, min(box.W, box.H)*0.13, seed, []pdf.Box{panel})
	p.Rect(panel, min(panel.W, panel.H)*0.12, pdf.Paint{Fill: pdf.White, Stroke: s.Accent, Width: 2.5})
}

func (d playful) decorate(p *pdf.Page, s *typeset.Styles, box pdf.Box, seed string) {
	d.toys(s).scatter(p, box.Below(box.Bottom()-box.W*0.25), box.W*0.1, seed, nil)
}
