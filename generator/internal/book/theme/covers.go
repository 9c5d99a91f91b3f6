package theme

import (
	"cmp"

	"fleetpress/generator/internal/book/kdp"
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
func (t *Theme) WrapAround(c *Cover, sheet kdp.Cover) (Paint, error) {
	left := pdf.Box{W: sheet.Spine.X, H: sheet.Whole.H}
	right := pdf.Box{X: sheet.Spine.Right(), W: left.W, H: left.H}
	aboveBarcode := sheet.Back.Inset(kdp.Safe)
	aboveBarcode.H = sheet.Barcode.Y - aboveBarcode.Y
	front, frontErr := t.front(c, side{right, right, sheet.Front.Inset(kdp.Safe), true})
	back, backErr := t.back(c, side{left, left, aboveBarcode, true})
	return func(p *pdf.Page) {
		front(p)
		back(p)
		p.Rect(sheet.Barcode, 0, pdf.Paint{Fill: pdf.White})
		t.drawSpine(p, c, sheet.Spine)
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
		text, err := c.titleAndCredits(s, box.W-2*padding, box.H*0.36-2*padding)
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

// drawSpine letters the spine from top to bottom, if it is wide enough for text that can be read.
func (t *Theme) drawSpine(p *pdf.Page, c *Cover, spine pdf.Box) {
	const end = 0.75 * pdf.Inch
	// The spine's colour runs on to drawn covers, so that a fold a little out of true does not show.
	overlap := 0.16 * pdf.Inch
	if t.pictures.Front != nil || t.pictures.Back != nil {
		overlap = 0
	}
	ground := t.design.band()
	p.Rect(pdf.Box{X: spine.X - overlap, W: spine.W + 2*overlap, H: spine.H}, 0, fill(ground))
	clear := spine.W - 2*kdp.SpineClear
	size := min(clear/(pdf.Ascent+pdf.Descent), 20)
	if !c.SpineText || size < typeset.SmallestText {
		return
	}
	faces, ink := t.cover.Faces, rgb(ground.Ink())
	title := pdf.Style{Face: faces.Display, Size: size, Colour: ink}
	if size < 12 { // too small for a serif's thin strokes
		title.Face = faces.Bold
	}
	author := pdf.Style{Face: faces.Text, Size: size, Colour: ink}
	length := spine.H - 2*end
	lettering := pdf.NewPage(spine.H, spine.W)
	if c.Volume != "" {
		style := pdf.Style{Face: faces.Bold, Size: size, Colour: rgb(ground)}
		tab := pdf.Box{Y: -overlap, W: style.Width(c.Volume) + 2*size, H: spine.W + 2*overlap}
		tab.X = end + length - tab.W
		lettering.Rect(tab, 0, pdf.Paint{Fill: ink})
		lettering.Text(tab.X+size, spineBaseline(spine, size), style, c.Volume)
		length -= tab.W + size
	}
	size = max(typeset.SmallestText, min(size, size*length/(title.Width(c.Title)+author.Width(c.Byline)+2*size)))
	title, author = title.Sized(size), author.Sized(size)
	byline := author.Shorten(c.Byline, max(length*0.35, length-title.Width(c.Title)-size))
	lettering.Text(end, spineBaseline(spine, size), title, title.Shorten(c.Title, length-author.Width(byline)-size))
	lettering.TextRight(end+length, spineBaseline(spine, size), author, byline)
	p.Place(lettering, spine.Right(), 0, 90)
}

func spineBaseline(spine pdf.Box, size float64) float64 {
	return (spine.W + size*(pdf.Ascent-pdf.Descent)) / 2
}
