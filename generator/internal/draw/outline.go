package draw

import (
	"math"
	"sync"

	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// Pen is what follows a shape's outline.
type Pen interface {
	MoveTo(to Point)
	LineTo(to Point)
	CurveTo(first, second, to Point)
	Close()
}

// Bend takes a pen that has reached start along a quadratic Bézier piece.
func Bend(pen Pen, start, control, end Point) {
	pulled := func(from Point) Point { return Point{(from.X + 2*control.X) / 3, (from.Y + 2*control.Y) / 3} }
	pen.CurveTo(pulled(start), pulled(end), end)
}

// Ends is the shape of a stroke's ends, numbered as in a PDF. With round ends, its corners are round too.
type Ends int

// The ends.
const (
	ButtEnds Ends = iota
	RoundEnds
	SquareEnds
)

// EndsOf says how a shape's stroke ends.
func EndsOf(shape Shape) Ends {
	switch shape.(type) {
	case Line:
		return SquareEnds
	case Curve:
		return RoundEnds
	}
	return ButtEnds
}

// Trace implements Shape.
func (s Line) Trace(pen Pen) {
	pen.MoveTo(Point{s.X1, s.Y1})
	pen.LineTo(Point{s.X2, s.Y2})
}

// Trace implements Shape.
func (s Path) Trace(pen Pen) {
	pen.MoveTo(s.Points[0])
	for _, p := range s.Points[1:] {
		pen.LineTo(p)
	}
	if s.Closed {
		pen.Close()
	}
}

// Trace implements Shape.
func (s Curve) Trace(pen Pen) {
	pen.MoveTo(s.Points[0])
	for i := 3; i < len(s.Points); i += 3 {
		pen.CurveTo(s.Points[i-2], s.Points[i-1], s.Points[i])
	}
}

// Trace goes clockwise from the top left corner.
func (s Rect) Trace(pen Pen) {
	const pull = 0.4477 // how near to its corner a quarter circle's control points lie
	corners := [4]Point{{s.X, s.Y}, {s.X + s.W, s.Y}, {s.X + s.W, s.Y + s.H}, {s.X, s.Y + s.H}}
	headings := [5]Point{{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {0, -1}}
	for i, corner := range corners {
		along := func(heading Point, distance float64) Point {
			return Point{corner.X + heading.X*distance, corner.Y + heading.Y*distance}
		}
		in, out, radius := headings[i], headings[i+1], s.Radii[i]
		if i == 0 {
			pen.MoveTo(along(in, -radius))
		} else {
			pen.LineTo(along(in, -radius))
		}
		if radius > 0 {
			pen.CurveTo(along(in, -radius*pull), along(out, radius*pull), along(out, radius))
		}
	}
	pen.Close()
}

// CapHeight is the share of the font size that capitals and digits take in the built-in font.
const CapHeight = 0.69

var regular, bold = builtinFont(liberationsansregular.TTF), builtinFont(liberationsansbold.TTF)

func builtinFont(data []byte) func() *sfnt.Font {
	return sync.OnceValue(func() *sfnt.Font {
		f, err := sfnt.Parse(data)
		if err != nil {
			panic(err) // the files are compiled in, and the tests read them
		}
		return f
	})
}

// Trace outlines the letters in the built-in font, and leaves out any that it lacks.
func (s Text) Trace(pen Pen) {
	const em = 2048 * 64 // in the 64ths that sfnt counts in
	face := regular()
	if s.Ink().Bold {
		face = bold()
	}
	var buffer sfnt.Buffer
	var glyphs []sfnt.GlyphIndex
	starts := []fixed.Int26_6{0}
	for _, r := range s.Text {
		if glyph, _ := face.GlyphIndex(&buffer, r); glyph != 0 { // the built-in font is sound
			advance, _ := face.GlyphAdvance(&buffer, glyph, em, font.HintingNone)
			glyphs, starts = append(glyphs, glyph), append(starts, starts[len(glyphs)]+advance)
		}
	}
	for i, glyph := range glyphs {
		left := starts[i] - starts[len(glyphs)]/2
		segments, _ := face.LoadGlyph(&buffer, glyph, em, nil)
		TraceGlyph(pen, segments, func(p fixed.Point26_6) Point {
			return Point{s.X + s.Size*float64(left+p.X)/em, s.Y + s.Size*(CapHeight/2+float64(p.Y)/em)}
		})
	}
}

// TraceGlyph takes a pen round a letter of a TrueType font, whose points at puts in their places.
func TraceGlyph(pen Pen, segments sfnt.Segments, at func(fixed.Point26_6) Point) {
	var last Point
	for i, segment := range segments {
		end := at(segment.Args[0])
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			pen.MoveTo(end)
		case sfnt.SegmentOpQuadTo:
			end = at(segment.Args[1])
			Bend(pen, last, at(segment.Args[0]), end)
		default:
			pen.LineTo(end)
		}
		if last = end; i+1 == len(segments) || segments[i+1].Op == sfnt.SegmentOpMoveTo {
			pen.Close()
		}
	}
}

// Cropped returns the drawing in the smallest frame that holds its ink.
func (d Drawing) Cropped() Drawing {
	const spare = 0.01 // so that rounding cannot shave the outermost line
	inked := extent{least: Point{math.Inf(1), math.Inf(1)}, most: Point{math.Inf(-1), math.Inf(-1)}}
	for _, shape := range d.Shapes {
		inked.reach = shape.Ink().Width/2 + spare
		shape.Trace(&inked)
	}
	var cropped Drawing
	cropped.Place(d, -inked.least.X, -inked.least.Y)
	cropped.Width, cropped.Height = inked.most.X-inked.least.X, inked.most.Y-inked.least.Y
	cropped.Grid = Box{d.Grid.X - inked.least.X, d.Grid.Y - inked.least.Y, d.Grid.W, d.Grid.H}
	return cropped
}

// extent is a Pen that notes how far its ink goes, which is reach from its point.
type extent struct {
	least, most Point
	reach       float64
}

func (e *extent) MoveTo(to Point) {
	e.least = Point{min(e.least.X, to.X-e.reach), min(e.least.Y, to.Y-e.reach)}
	e.most = Point{max(e.most.X, to.X+e.reach), max(e.most.Y, to.Y+e.reach)}
}

func (e *extent) LineTo(to Point) { e.MoveTo(to) }

func (e *extent) CurveTo(first, second, to Point) {
	e.MoveTo(first)
	e.MoveTo(second)
	e.MoveTo(to)
}

func (*extent) Close() {}
