package theme

import (
	"fleetpress/generator/internal/book/typeset"
	"fleetpress/generator/internal/colour"
	"fleetpress/generator/internal/pdf"
)

// bold is heavy type on a solid colour, made to be read as a shop's thumbnail.
type bold struct{ accent colour.RGB }

const (
	boldInk    colour.RGB = 0x111111
	boldYellow colour.RGB = 0xffd21f
)

func (d bold) colours() typeset.Colours {
	return typeset.Colours{Ink: pdf.Black, Soft: pdf.Grey(0.78), Line: pdf.Grey(0.45), Accent: onWhite(d.accent)}
}

func (bold) display(faces typeset.Faces) pdf.Face { return faces.Bold }

func (bold) adjust(s *typeset.Styles) {
	s.Align = pdf.Left
	s.Underline = func(p *pdf.Page, box pdf.Box) { p.Rect(box, 0, pdf.Paint{Fill: s.Accent}) }
}

func (d bold) band() colour.RGB { return d.accent }

// highlight stands out from the cover's colour: yellow if that does, or else white or black.
func (d bold) highlight() colour.RGB {
	if colour.Contrast(boldYellow, d.accent) >= colour.Legible {
		return boldYellow
	}
	return d.accent.Ink()
}

func (d bold) front(s *typeset.Styles, c *Cover, on side) (Paint, error) {
	unit := on.unit()
	gap, size := unit*0.05, max(s.Small.Size, unit*0.042)
	room := on.safe.Inset(gap)

	// The foot is a black band, with the credits and then the logo.
	logoWidth, _ := s.Logo(unit * 0.1)
	mark := logo(s, logoWidth, unit*0.125)
	onFoot := over(s, boldInk, boldYellow)
	onFoot.Body = onFoot.Overline()
	credits := c.credits(onFoot, room.W-logoWidth-mark.Height()*0.5, size*0.9)
	footHeight := max(credits.Height(), mark.Height())
	foot := on.art.Below(room.Bottom() - footHeight - gap*0.8)

	if on.pictured { // the bands reach as far as the picture does
		on.art, foot = on.whole, on.whole.Below(foot.Y)
	}

	onColour := over(s, d.accent, d.highlight())
	volume := badge(onColour, room.W, s.Title.Sized(size*1.5), c.Volume, d.highlight()).After(size * 0.7)
	room.H = foot.Y - gap - room.Y
	text, err := c.heading(onColour, room.W, room.H*on.titleShare(0.64)-volume.Height(), size, unit*0.26)
	if err != nil { // a long title in large print may need the room of the boards too
		text, err = c.heading(onColour, room.W, room.H-volume.Height()-size, size, unit*0.26)
	}
	text = append(text, volume...)
	below, ground := room.Below(room.Y+text.Height()+gap), on.art
	if on.pictured {
		ground.H = below.Y - ground.Y
		below = below.Below(below.Y + gap/2)
	}
	boards := c.shownBoards(s, on.boardRoom(s, c, below))
	return func(p *pdf.Page) {
		p.Rect(ground, 0, fill(d.accent))
		text.Draw(p, room.X, room.Y)
		for _, b := range boards {
			shadow := b.card
			shadow.X, shadow.Y = shadow.X+shadow.W*0.025, shadow.Y+shadow.W*0.025
			p.Rect(shadow, 0, fill(boldInk))
			p.Rect(b.card, 0, pdf.Paint{Fill: pdf.White, Stroke: rgb(boldInk), Width: 1})
			b.draw(p, s, boldInk, d.accent.On(colour.White, 3))
		}
		p.Rect(foot, 0, fill(boldInk))
		top := foot.Y + gap*0.8
		credits.Draw(p, room.X, top+(footHeight-credits.Height())/2)
		mark.Draw(p, room.Right()-logoWidth-mark.Height()*0.2, top+(footHeight-mark.Height())/2)
	}, err
}

// badge sets a few words on a ground of their own.
func badge(s *typeset.Styles, width float64, style pdf.Style, text string, ground colour.RGB) typeset.Column {
	if text == "" {
		return nil
	}
	style = style.In(rgb(ground.Ink())).Sized(min(style.Size, style.Size*width/(style.Width(text)+style.Size)))
	box := pdf.Box{W: style.Width(text) + style.Size, H: style.Size * 1.4}
	return typeset.Column{{Height: box.H, Draw: func(p *pdf.Page, x, y float64) {
		at := pdf.Box{X: x + (width-box.W)*float64(s.Centred()), Y: y, W: box.W, H: box.H}
		p.Rect(at, s.Rounding*at.H/2, fill(ground))
		p.Label(at.X+at.W/2, y+at.H/2, style, text)
	}}}
}

func (d bold) back(s *typeset.Styles, c *Cover, on side) (Paint, error) {
	padding := on.unit() * 0.05
	box := on.safe.Inset(padding)
	text, err := c.backText(s, box.Inset(padding), on.unit()*1.15)
	box.H = text.Height() + 2*padding
	return func(p *pdf.Page) {
		ground, second := colour.White, d.accent
		if on.press {
			ground, second = d.accent, colour.White
			p.Rect(on.art, 0, fill(d.accent))
		} else { // a second solid page would cost a home printer too much ink
			p.Rect(pdf.Box{X: on.art.X, Y: on.art.Y, W: on.art.W, H: box.H + 2*padding}, 0, fill(d.accent))
		}
		below := on.art.Below(box.Bottom() + 2*padding)
		drawSteps(p, below, on.art.W/9, rgb(boldInk.On(ground, 2)), rgb(second))
		p.Rect(box, 0, pdf.Paint{Fill: pdf.White})
		text.Draw(p, box.X+padding, box.Y+padding)
	}, err
}

// drawSteps draws a chequered staircase that rises to the left, with one square in a second colour.
func drawSteps(p *pdf.Page, box pdf.Box, square float64, main, second pdf.Colour) {
	steps := min(5, int(box.H/square), int(box.W/square))
	for row := range steps {
		for column := (steps - 1 - row) % 2; row+column < steps; column += 2 {
			paint := pdf.Paint{Fill: main}
			if row == steps/2 && row+column == steps-1 {
				paint.Fill = second
			}
			p.Rect(pdf.Box{X: box.X + float64(column)*square, Y: box.Bottom() - float64(row+1)*square, W: square, H: square}, 0, paint)
		}
	}
}

func (bold) emblem(p *pdf.Page, s *typeset.Styles, box pdf.Box) {
	drawSteps(p, box, box.W/5.01, s.Ink, s.Line)
}

func (d bold) opening(p *pdf.Page, s *typeset.Styles, box, panel pdf.Box, _ string) {
	bar := min(box.W, box.H) * 0.035
	p.Rect(pdf.Box{X: panel.X, Y: panel.Y - bar, W: panel.W, H: bar}, 0, pdf.Paint{Fill: s.Accent})
	p.Rect(pdf.Box{X: panel.X, Y: panel.Bottom(), W: panel.W, H: bar / 4}, 0, pdf.Paint{Fill: s.Ink})
	d.decorate(p, s, box.Below(panel.Bottom()+2*bar), "")
}

func (bold) decorate(p *pdf.Page, s *typeset.Styles, box pdf.Box, _ string) {
	if square := box.W / 18; box.H >= 3*square {
		drawSteps(p, box, square, s.Accent, s.Line)
	}
}
