package theme

import (
	"cmp"

	"fleetpress/generator/internal/book/printer"
	"fleetpress/generator/internal/book/typeset"
	"fleetpress/generator/internal/colour"
	"fleetpress/generator/internal/pdf"
	"fleetpress/generator/internal/picture"
)

// Front lays out the front cover of a book for a home printer, which cannot reach its margin.
func (t *Theme) Front(c *Cover, page pdf.Box, margin float64) (Paint, error) {
	return t.front(c, side{whole: page, art: page.Inset(margin), safe: page.Inset(margin)})
}

// Back lays out the back cover in the same way.
func (t *Theme) Back(c *Cover, page pdf.Box, margin float64) (Paint, error) {
	return t.back(c, side{whole: page, art: page.Inset(margin), safe: page.Inset(margin)})
}

// WrapAround lays out a paperback's cover: back, spine and front on one page.
func (t *Theme) WrapAround(c *Cover, sheet printer.Cover) (Paint, error) {
	left := pdf.Box{W: sheet.Spine.X, H: sheet.Whole.H}
	right := pdf.Box{X: sheet.Spine.Right(), W: left.W, H: left.H}
	aboveBarcode := sheet.Back.Inset(sheet.Safe)
	if sheet.Barcode.H > 0 {
		aboveBarcode.H = sheet.Barcode.Y - aboveBarcode.Y
	}
	band := t.spineBand(sheet.Spine)
	backArt := pdf.Box{W: band.X + 1, H: band.H} // a point under the band, so that no hairline shows between them
	frontArt := pdf.Box{X: band.Right() - 1, W: backArt.W, H: band.H}
	front, frontErr := t.front(c, side{right, frontArt, sheet.Front.Inset(sheet.Safe), true})
	back, backErr := t.back(c, side{left, backArt, aboveBarcode, true})
	return func(p *pdf.Page) {
		front(p)
		back(p)
		if sheet.Barcode.H > 0 {
			p.Rect(sheet.Barcode, 0, pdf.Paint{Fill: pdf.White})
		}
		t.drawSpine(p, c, sheet)
	}, cmp.Or(frontErr, backErr)
}

// TitlePage lays out the first page of a paperback.
func (t *Theme) TitlePage(c *Cover, area pdf.Box) (Paint, error) {
	text, err := c.titleAndCredits(t.Pages, area.W, area.H*0.6)
	return func(p *pdf.Page) {
		bottom := text.Draw(p, area.X, area.Y+(area.H*0.6-text.Height())/2)
		size := min(area.W*0.4, (area.Bottom()-bottom)*0.6)
		t.design.emblem(p, t.Pages, pdf.Box{X: area.X + (area.W-size)*float64(t.Pages.Centred()), Y: area.Bottom() - size*1.3, W: size, H: size})
	}, err
}

func (t *Theme) front(c *Cover, on side) (Paint, error) {
	if t.pictures.Front == nil {
		return t.design.front(t.cover, c, on)
	}
	// The title has a solid ground: no picture can then hide it, and a press takes no transparency.
	ground, padding := t.design.band(), on.unit()*0.05
	box := on.safe.Inset(on.unit() * 0.05)
	return t.overPicture(t.pictures.Front, on, box, padding, ground, func() (typeset.Column, error) {
		s := over(t.cover, ground, t.design.band().Ink())
		text, err := c.titleAndCredits(s, box.W-2*padding, box.H*0.45-2*padding)
		if err != nil {
			return c.titleAndCredits(s, box.W-2*padding, box.H-2*padding)
		}
		return text, nil
	})
}

func (t *Theme) back(c *Cover, on side) (Paint, error) {
	if t.pictures.Back == nil {
		return t.design.back(t.cover, c, on)
	}
	box, padding := on.safe.Inset(on.unit()*0.05), on.unit()*0.05
	return t.overPicture(t.pictures.Back, on, box, padding, colour.White, func() (typeset.Column, error) {
		return c.backText(t.cover, box.Inset(padding), on.unit())
	})
}

// overPicture runs a picture out to the bleed, and puts words on a ground at the top of a box.
func (t *Theme) overPicture(art *picture.Picture, on side, box pdf.Box, padding float64, ground colour.RGB, set func() (typeset.Column, error)) (Paint, error) {
	if t.noText {
		return func(p *pdf.Page) { art.Draw(p, on.whole, false) }, nil
	}
	text, err := set()
	box.H = text.Height() + 2*padding
	return func(p *pdf.Page) {
		art.Draw(p, on.whole, false)
		p.Rect(box, t.cover.Rounding*padding, fill(ground))
		text.Draw(p, box.X+padding, box.Y+padding)
	}, err
}
