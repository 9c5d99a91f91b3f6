package theme

import (
	"cmp"

	"fleetpress/generator/internal/book/printer"
	"fleetpress/generator/internal/colour"
	"fleetpress/generator/internal/pdf"
	"fleetpress/generator/internal/picture"
)

// Front lays out the front cover of a book that is not a paperback.
func (t *Theme) Front(c *Cover, page pdf.Box, margin float64) (Paint, error) {
	return t.front(c, t.looseSide(page, margin))
}

// Back lays out the back cover in the same way.
func (t *Theme) Back(c *Cover, page pdf.Box, margin float64) (Paint, error) {
	return t.back(c, t.looseSide(page, margin))
}

// looseSide keeps the art from a margin that a home printer cannot reach. A screen has none.
func (t *Theme) looseSide(page pdf.Box, margin float64) side {
	if t.onScreen {
		return side{whole: page, art: page, safe: page.Inset(margin), press: true}
	}
	return side{whole: page, art: page.Inset(margin), safe: page.Inset(margin)}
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
	front, frontErr := t.front(c, side{whole: right, art: frontArt, safe: sheet.Front.Inset(sheet.Safe), press: true})
	back, backErr := t.back(c, side{whole: left, art: backArt, safe: aboveBarcode, press: true})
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
	on.pictured = true
	return t.overPicture(t.pictures.Front, on, func() (Paint, error) { return t.design.front(t.cover, c, on) })
}

func (t *Theme) back(c *Cover, on side) (Paint, error) {
	if t.pictures.Back == nil {
		return t.design.back(t.cover, c, on)
	}
	return t.overPicture(t.pictures.Back, on, func() (Paint, error) {
		box, padding := on.safe.Inset(on.unit()*0.05), on.unit()*0.05
		text, err := c.backText(t.cover, box.Inset(padding), on.unit())
		box.H = text.Height() + 2*padding
		return func(p *pdf.Page) {
			p.Rect(box, t.cover.Rounding*padding, fill(colour.White))
			text.Draw(p, box.X+padding, box.Y+padding)
		}, err
	})
}

// overPicture runs a picture out to the bleed, and adds the words unless it has its own.
func (t *Theme) overPicture(art *picture.Picture, on side, layOutWords func() (Paint, error)) (Paint, error) {
	if t.noText {
		return func(p *pdf.Page) { art.Draw(p, on.whole, false) }, nil
	}
	words, err := layOutWords()
	return func(p *pdf.Page) {
		art.Draw(p, on.whole, false)
		words(p)
	}, err
}
