package theme

import (
	"fleetpress/generator/internal/book/typeset"
	"fleetpress/generator/internal/colour"
	"fleetpress/generator/internal/pdf"
)

// plain is type alone, and takes very little ink.
type plain struct{ accent colour.RGB }

func (d plain) colours() typeset.Colours {
	return typeset.Colours{Ink: pdf.Black, Soft: pdf.Grey(0.72), Line: pdf.Grey(0.4), Accent: onWhite(d.accent)}
}

func (plain) display(faces typeset.Faces) pdf.Face { return faces.Display }

func (plain) adjust(s *typeset.Styles) { s.Align = pdf.Left }

func (plain) band() colour.RGB { return colour.White }

func (plain) front(s *typeset.Styles, c *Cover, on side) (Paint, error) {
	unit := on.unit()
	room, size := on.safe.Inset(unit*0.07), max(s.Small.Size, unit*0.034)
	mark, credits := logo(s, room.W, unit*0.13), c.credits(s, room.W, size)
	volume := line(s, size*1.6, room.W, s.Title.Sized(size*2).In(s.Accent), c.Volume)
	between := room.Below(room.Y + mark.Height() + size)
	between.H -= credits.Height() + 3*size
	text, err := c.heading(s, room.W, between.H*on.titleShare(0.85)-volume.Height()-size*1.6, size, unit*0.17)
	if err != nil { // a long title in large print may need the room of the picture too
		text, err = c.heading(s, room.W, between.H*0.85-volume.Height()-size*1.6, size, unit*0.17)
	}
	text = append(text, volume...)
	titleTop, ruleAt := between.Y+(between.H-text.Height())*0.3, room.Bottom()-credits.Height()-size
	if on.pictured { // which shows between a white head and a white foot
		titleTop = between.Y - size/2
	}
	return func(p *pdf.Page) {
		if on.pictured {
			head := on.whole
			head.H = titleTop + text.Height() + 1.5*size - head.Y
			p.Rect(head, 0, fill(colour.White))
			p.Rect(on.whole.Below(ruleAt), 0, fill(colour.White))
		} else {
			p.Segment(room.X, ruleAt, room.Right(), ruleAt, pdf.Paint{Stroke: s.Accent, Width: 1})
		}
		mark.Draw(p, room.X-mark.Height()*0.1, room.Y)
		text.Draw(p, room.X, titleTop)
		credits.Draw(p, room.X, ruleAt+size)
	}, err
}

func (plain) back(s *typeset.Styles, c *Cover, on side) (Paint, error) {
	room := on.safe.Inset(on.unit() * 0.07)
	words := room.Below(room.Y + on.unit()*0.05)
	text, err := c.backText(s, words, on.unit())
	return func(p *pdf.Page) {
		p.Segment(room.X, room.Y, room.Right(), room.Y, pdf.Paint{Stroke: s.Accent, Width: 1})
		text.Draw(p, words.X, words.Y)
	}, err
}

func (plain) emblem(*pdf.Page, *typeset.Styles, pdf.Box) {}

func (plain) opening(p *pdf.Page, s *typeset.Styles, _, panel pdf.Box, _ string) {
	p.Segment(panel.X, panel.Y, panel.Right(), panel.Y, pdf.Paint{Stroke: s.Accent, Width: 1})
	p.Segment(panel.X, panel.Bottom(), panel.Right(), panel.Bottom(), s.Hairline())
}

func (plain) decorate(*pdf.Page, *typeset.Styles, pdf.Box, string) {}
