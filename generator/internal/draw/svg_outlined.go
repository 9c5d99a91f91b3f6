package draw

import (
	"fmt"
	"math"
	"strconv"
)

// OutlinedSVG is a file to place in a document, so many millimetres wide. Its digits are
// outlines, so it looks the same whatever fonts are at hand.
func (d Drawing) OutlinedSVG(title string, millimetres float64) []byte {
	s := svg(fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" role="img" width="%smm" height="%smm" viewBox="0 0 %[3]s %[4]s"><title>`,
		decimal(millimetres), decimal(millimetres*d.Height/d.Width), units(d.Width), units(d.Height)))
	s = fmt.Appendf(s.xmlText(title), `</title><rect fill="#fff" width="%s" height="%s"/>`, units(d.Width), units(d.Height))
	for run := range Runs(d.Shapes) {
		if _, is := run[0].(Image); is {
			s = s.images(run, func(b *Bitmap) []byte { return b.colour })
			continue
		}
		pen := svgPen(s.raw("<path").paint(run[0]).stroke(run[0]).raw(` d="`))
		for _, shape := range run {
			shape.Trace(&pen)
		}
		s = svg(pen).raw(`"/>`)
	}
	return s.raw("</svg>\n")
}

func decimal(n float64) string { return strconv.FormatFloat(math.Round(n*100)/100, 'f', -1, 64) }

func units(squares float64) string { return decimal(squares * unitsPerSquare) }

// svgPen appends path data, finely enough for the curves of a small digit.
type svgPen []byte

func (p *svgPen) command(letter byte, points ...Point) {
	*p = append(*p, letter)
	for _, point := range points {
		*p = fmt.Appendf(*p, "%s %s ", units(point.X), units(point.Y))
	}
}

func (p *svgPen) MoveTo(to Point)                 { p.command('M', to) }
func (p *svgPen) LineTo(to Point)                 { p.command('L', to) }
func (p *svgPen) CurveTo(first, second, to Point) { p.command('C', first, second, to) }
func (p *svgPen) Close()                          { p.command('z') }
