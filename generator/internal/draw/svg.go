package draw

import (
	"bytes"
	"encoding/xml"
	"html"
	"iter"
	"math"
	"reflect"
	"strconv"
)

const (
	// unitsPerSquare lets every length be written as a whole number.
	unitsPerSquare = 100
	// pixelsPerSquare is the size at which a file opens.
	pixelsPerSquare = 60
	// digitHeight is the share of the font size that digits take in common
	// sans serif faces. Mail and office programs ignore dominant-baseline.
	digitHeight = 0.71
	// fileMargin keeps a file's ink off its edge.
	fileMargin = 0.25
)

// InlineSVG is the drawing for use within a web page. It has no colours: a
// shape's class is its role, and the page's style sheet paints it.
func (d Drawing) InlineSVG(label string) string {
	s := svg(nil).raw(`<svg class="drawing" role="img" aria-label="`).raw(html.EscapeString(label))
	s = s.raw(`" viewBox="0 0 `).pair(d.Width, d.Height).raw(`" text-anchor="middle">`)
	return string(s.shapes(d.Shapes, svg.class).raw("</svg>"))
}

// FileSVG is the drawing as a file that stands alone, black on white.
func (d Drawing) FileSVG(title string) []byte {
	width, height := d.Width+2*fileMargin, d.Height+2*fileMargin
	const scale = float64(pixelsPerSquare) / unitsPerSquare
	s := svg(nil).raw(`<svg xmlns="http://www.w3.org/2000/svg" role="img" width="`).length(width * scale)
	s = s.raw(`" height="`).length(height*scale).raw(`" viewBox="`).pair(-fileMargin, -fileMargin).raw(" ").pair(width, height)
	s = s.raw(`" font-family="Helvetica,Arial,sans-serif" text-anchor="middle"><title>`).xmlText(title)
	s = s.raw(`</title><path fill="#fff" d="`).rect(Rect{Box: Box{X: -fileMargin, Y: -fileMargin, W: width, H: height}}).raw(`"/>`)
	return s.shapes(d.Shapes, svg.paint).raw("</svg>\n")
}

// svg is markup being written. A build writes thousands of drawings, so it is
// appended to by hand.
type svg []byte

func (s svg) raw(text string) svg { return append(s, text...) }

// xmlText also replaces the control characters that would make a file unreadable.
func (s svg) xmlText(text string) svg {
	out := bytes.NewBuffer(s)
	_ = xml.EscapeText(out, []byte(text)) // writing to a buffer cannot fail
	return out.Bytes()
}

func (s svg) length(squares float64) svg {
	return strconv.AppendInt(s, int64(math.Round(squares*unitsPerSquare)), 10)
}

func (s svg) pair(x, y float64) svg { return s.length(x).raw(" ").length(y) }

// shapes writes each run of like shapes as one element, to which style adds the attributes for its colours.
func (s svg) shapes(shapes []Shape, style func(svg, Shape) svg) svg {
	for run := range Runs(shapes) {
		switch run[0].(type) {
		case Text:
			s = style(s.raw("<g"), run[0]).texts(run)
		case Image:
			s = s.images(run, func(b *Bitmap) []byte { return b.small })
		default:
			s = style(s.raw("<path"), run[0]).path(run)
		}
	}
	return s
}

// Runs cuts shapes wherever one is not like the one before, so that each run can be painted as one.
func Runs(shapes []Shape) iter.Seq[[]Shape] {
	return func(yield func([]Shape) bool) {
		for len(shapes) > 0 {
			n := 1
			for n < len(shapes) && alike(shapes[0], shapes[n]) {
				n++
			}
			if !yield(shapes[:n]) {
				return
			}
			shapes = shapes[n:]
		}
	}
}

func alike(a, b Shape) bool {
	if a, isText := a.(Text); isText {
		b, ok := b.(Text)
		return ok && a.Role == b.Role && a.Size == b.Size
	}
	return reflect.TypeOf(a) == reflect.TypeOf(b) && classOf(a) == classOf(b)
}

func classOf(shape Shape) string {
	if curve, is := shape.(Curve); is && curve.Name != "" {
		return string(curve.Role) + " shape-" + curve.Name
	}
	return string(shape.role())
}

func (s svg) class(shape Shape) svg { return s.raw(` class="`).raw(classOf(shape)).raw(`"`) }

func (s svg) paint(shape Shape) svg {
	ink := shape.Ink()
	s = s.raw(` fill="`).shade(ink.Fill).raw(`"`)
	if ink.Stroke != None {
		s = s.raw(` stroke="`).shade(ink.Stroke).raw(`"`)
	}
	return s
}

func (s svg) shade(shade float64) svg {
	if shade == None {
		return s.raw("none")
	}
	const hex = "0123456789abcdef"
	grey := int(math.Round(255 * (1 - shade)))
	high, low := hex[grey>>4], hex[grey&15]
	return append(s, '#', high, low, high, low, high, low)
}

// texts ends a <g> that holds a run of Texts.
func (s svg) texts(run []Shape) svg {
	first := run[0].(Text)
	if first.Ink().Bold {
		s = s.raw(` font-weight="700"`)
	}
	s = s.raw(` font-size="`).length(first.Size).raw(`">`)
	for _, shape := range run {
		t := shape.(Text)
		s = s.raw(`<text x="`).length(t.X).raw(`" y="`).length(t.Y + t.Size*digitHeight/2)
		s = s.raw(`">`).raw(html.EscapeString(t.Text)).raw("</text>")
	}
	return s.raw("</g>")
}

// stroke writes the attributes of a shape's stroke, but for its colour.
func (s svg) stroke(shape Shape) svg {
	ink := shape.Ink()
	if ink.Stroke != None {
		s = s.raw(` stroke-width="`).raw(units(ink.Width)).raw(`"`)
	}
	if ink.Gap > 0 {
		s = s.raw(` stroke-dasharray="`).pair(ink.Dash, ink.Gap).raw(`"`)
	}
	return s.raw([...]string{RoundEnds: ` stroke-linecap="round" stroke-linejoin="round"`, SquareEnds: ` stroke-linecap="square"`}[EndsOf(shape)])
}

// path ends a <path> that holds a run of Lines, Paths, Curves or Rects.
func (s svg) path(run []Shape) svg {
	s = s.stroke(run[0]).raw(` d="`)
	for _, shape := range run {
		switch shape := shape.(type) {
		case Line:
			s = s.line(shape)
		case Path:
			s = s.polyline(shape)
		case Curve:
			s = s.curve(shape)
		case Rect:
			s = s.rect(shape)
		}
	}
	return s.raw(`"/>`)
}

func (s svg) line(l Line) svg {
	s = s.raw("M").pair(l.X1, l.Y1)
	switch {
	case l.Y1 == l.Y2:
		return s.raw("H").length(l.X2)
	case l.X1 == l.X2:
		return s.raw("V").length(l.Y2)
	}
	return s.raw("L").pair(l.X2, l.Y2)
}

func (s svg) polyline(path Path) svg {
	for i, p := range path.Points {
		s = append(s, "M "[min(i, 1)]).pair(p.X, p.Y)
	}
	if path.Closed {
		s = s.raw("z")
	}
	return s
}

func (s svg) curve(c Curve) svg {
	for i, p := range c.Points {
		s = append(s, "MC "[min(i, 2)]).pair(p.X, p.Y)
	}
	return s
}

// rect goes clockwise from the end of the top left corner.
func (s svg) rect(r Rect) svg {
	right, bottom := r.X+r.W, r.Y+r.H
	s = s.raw("M").pair(r.X+r.Radii[0], r.Y)
	s = s.raw("H").length(right-r.Radii[1]).corner(r.Radii[1], 1, 1)
	s = s.raw("V").length(bottom-r.Radii[2]).corner(r.Radii[2], -1, 1)
	s = s.raw("H").length(r.X+r.Radii[3]).corner(r.Radii[3], -1, -1)
	s = s.raw("V").length(r.Y+r.Radii[0]).corner(r.Radii[0], 1, -1)
	return s.raw("z")
}

func (s svg) corner(radius, dx, dy float64) svg {
	if radius == 0 {
		return s
	}
	return s.raw("a").pair(radius, radius).raw(" 0 0 1 ").pair(dx*radius, dy*radius)
}
