package pdf

import (
	"bytes"
	"errors"
	"image"
	"math"

	"golang.org/x/image/math/fixed"

	"fleetpress/generator/internal/draw"
)

// PNG paints the page in greys, on white. It takes no page that has another placed on it.
func (p *Page) PNG(dpi int) ([]byte, error) {
	scale := float64(dpi) / Inch
	painter := draw.NewPainter(int(math.Round(p.Width*scale)), int(math.Round(p.Height*scale)), scale)
	for _, it := range p.drawn().items {
		switch it := it.(type) {
		case shape:
			ink := draw.Ink{Fill: it.paint.Fill.shade(), Stroke: it.paint.Stroke.shade(), Width: it.paint.Width, Dash: it.paint.Dash, Gap: it.paint.Gap}
			painter.Paint(it.path.trace, ink, it.paint.Ends)
		case text:
			painter.Paint(it.trace, draw.Ink{Fill: it.colour.shade(), Stroke: draw.None}, draw.ButtEnds)
		case placedImage:
			pixels, _, err := image.Decode(bytes.NewReader(it.data))
			if err != nil {
				return nil, err
			}
			painter.Image(it.box, pixels)
		case failure:
			return nil, it.err
		default:
			return nil, errors.ErrUnsupported
		}
	}
	return painter.PNG(dpi, false)
}

func (c Colour) shade() float64 {
	if !c.paints {
		return draw.None
	}
	return 1 - float64(c.r+c.g+c.b)/(3*255)
}

func (t text) trace(pen draw.Pen) {
	const fine = 1000 * 64 // the size at which outlines are loaded, in the 64ths that sfnt counts in
	x := t.x
	for _, letter := range t.text {
		index, _ := t.font.outlines.GlyphIndex(nil, letter) // Text has seen that the font has it
		segments, _ := t.font.outlines.LoadGlyph(nil, index, fine, nil)
		draw.TraceGlyph(pen, segments, func(at fixed.Point26_6) Point {
			return Point{X: x + t.size*float64(at.X)/fine, Y: t.y + t.size*float64(at.Y)/fine}
		})
		advance, _ := t.font.advance(letter)
		x += advance * t.size
	}
}
