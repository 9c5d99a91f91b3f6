package theme

import (
	"strconv"

	"fleetpress/generator/internal/book/printer"
	"fleetpress/generator/internal/book/typeset"
	"fleetpress/generator/internal/colour"
	"fleetpress/generator/internal/pdf"
)

// spineEnd is the room left at the head and the foot of a spine.
const spineEnd = 0.75 * pdf.Inch

// spineBand is where the spine's colour lies. It runs on to drawn covers, so that a fold
// a little out of true does not show.
func (t *Theme) spineBand(spine pdf.Box) pdf.Box {
	const overlap = 0.125 * pdf.Inch
	if t.pictures.Front == nil && t.pictures.Back == nil {
		spine.X, spine.W = spine.X-overlap, spine.W+2*overlap
	}
	return spine
}

// drawSpine letters the spine from top to bottom, if it is wide enough for text that can be read.
func (t *Theme) drawSpine(p *pdf.Page, c *Cover, sheet printer.Cover) {
	spine := sheet.Spine
	band, ground := t.spineBand(spine), t.design.band()
	ink := rgb(ground.Ink())
	if ground == colour.White {
		ink = t.cover.Accent
	}
	p.Rect(band, 0, fill(ground))
	size := min(sheet.SpineText/(pdf.Ascent+pdf.Descent), 20)
	if size < typeset.SmallestText {
		drawVolumeBars(p, band, c.Number, ink)
		return
	}
	lettering, length := pdf.NewPage(spine.H, spine.W), spine.H-2*spineEnd
	baseline := func(size float64) float64 { return (spine.W + size*(pdf.Ascent-pdf.Descent)) / 2 }
	faces := t.cover.Faces
	if c.Volume != "" {
		style := pdf.Style{Face: faces.Bold, Size: min(size, 14), Colour: rgb(ground)}
		tab := pdf.Box{Y: band.X - spine.X, W: style.Width(c.Volume) + 2*style.Size, H: band.W}
		tab.X = spineEnd + length - tab.W
		lettering.Rect(tab, 0, pdf.Paint{Fill: ink})
		lettering.Text(tab.X+style.Size, baseline(style.Size), style, c.Volume)
		length -= tab.W + size
	}
	title := pdf.Style{Face: faces.Display, Size: size, Colour: rgb(ground.Ink())}
	if size < 12 || t.cover.Large { // too small for a serif's thin strokes
		title.Face = faces.Bold
	}
	author := pdf.Style{Face: faces.Text, Size: size, Colour: title.Colour}
	byline := c.Byline
	if byline == c.Title {
		byline = ""
	}
	size = max(typeset.SmallestText, min(size, size*length/(title.Width(c.Title)+author.Width(byline)+2*size)))
	title, author = title.Sized(size), author.Sized(size)
	byline = author.Shorten(byline, max(length*0.35, length-title.Width(c.Title)-size))
	lettering.Text(spineEnd, baseline(size), title, title.Shorten(c.Title, length-author.Width(byline)-size))
	lettering.TextRight(spineEnd+length, baseline(size), author, byline)
	p.Place(lettering, spine.Right(), 0, 90)
}

// drawVolumeBars tells volumes apart on a spine too thin for words: a bar for each, in fives.
func drawVolumeBars(p *pdf.Page, band pdf.Box, volume string, ink pdf.Colour) {
	const bar, most = 5, 20
	count, _ := strconv.Atoi(volume)
	if count > most {
		return
	}
	for i := range count {
		rise := float64(2*bar*(i+1) + 2*bar*(i/5))
		p.Rect(pdf.Box{X: band.X, Y: band.Bottom() - spineEnd - rise, W: band.W, H: bar}, 0, pdf.Paint{Fill: ink})
	}
}
