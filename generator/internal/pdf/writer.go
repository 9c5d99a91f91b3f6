package pdf

import (
	"bytes"
	"math"
	"strconv"

	"codeberg.org/go-pdf/fpdf"

	"fleetpress/generator/internal/draw"
)

// writer hands a page's items to fpdf. Paths go through RawWriteStr, because fpdf's own
// calls keep a record of colours and lines that does not follow a transform or a clip.
type writer struct {
	file     *fpdf.Fpdf
	height   float64
	thinnest float64
	families map[*Font]string
	images   map[string]int // the width in pixels at which each is embedded
	pending  []byte
	state    state
}

// state is the settings in force. A zero field is not known.
type state struct {
	fill, stroke Colour
	line         lineStyle
	font         string
	size         float64
}

type lineStyle struct {
	width, dash, gap float64
	ends             draw.Ends
}

func (w *writer) startPage() {
	w.file.AddPage()
	w.state = state{}
}

func (w *writer) items(page *Page) {
	for _, it := range page.items {
		it.write(w)
	}
}

// flush must come before any call that makes fpdf write to the page.
func (w *writer) flush() {
	if len(w.pending) > 0 {
		w.file.RawWriteStr(string(w.pending))
		w.pending = w.pending[:0]
	}
}

// put writes numbers, to a thousandth, and then their operator.
func (w *writer) put(operator string, numbers ...float64) {
	for _, number := range numbers {
		w.number(number, 1000)
	}
	w.pending = append(append(w.pending, operator...), ' ')
}

// number rounds to so many parts of one.
func (w *writer) number(number, parts float64) {
	rounded := float64(int64(math.Round(number*parts))) / parts // never -0
	w.pending = append(strconv.AppendFloat(w.pending, rounded, 'f', -1, 64), ' ')
}

func (w *writer) setColour(inForce *Colour, c Colour, greyOperator, rgbOperator string) {
	if *inForce == c {
		return
	}
	*inForce = c
	// A grey that is given as one is printed in black ink alone.
	if c.r == c.g && c.g == c.b {
		w.put(greyOperator, float64(c.r)/255)
	} else {
		w.put(rgbOperator, float64(c.r)/255, float64(c.g)/255, float64(c.b)/255)
	}
}

func (w *writer) setLine(paint Paint) {
	line := lineStyle{max(paint.Width, w.thinnest), paint.Dash, paint.Gap, paint.Ends}
	if w.state.line == line {
		return
	}
	w.state.line = line
	w.put("w", line.width)
	w.put("J", float64(line.ends))
	w.put("j", float64(line.ends%2)) // round with round ends, and otherwise mitred
	w.put("[")
	if line.gap > 0 {
		w.put("] 0 d", line.dash, line.gap)
	} else {
		w.put("] 0 d")
	}
}

// apart runs paint, and then puts back the settings, transform and clip of before.
func (w *writer) apart(paint func()) {
	before := w.state
	w.put("q")
	paint()
	w.put("Q")
	w.state = before
}

func (w *writer) path(path Path) {
	points := path.points
	for _, operator := range path.operators {
		count := 1
		switch operator {
		case 'c':
			count = 3
		case 'h':
			count = 0
		}
		for _, point := range points[:count] {
			w.point(point.X, point.Y)
		}
		points, w.pending = points[count:], append(w.pending, operator, ' ')
	}
}

// point writes a place to a tenth of a point, which is finer than a 600 dpi printer's dots.
func (w *writer) point(x, y float64) {
	w.number(x, 10)
	w.number(w.height-y, 10)
}

func (s shape) write(w *writer) {
	operator := "S"
	if s.paint.Fill.paints {
		w.setColour(&w.state.fill, s.paint.Fill, "g", "rg")
		operator = "f" + s.rule
	}
	if s.paint.Stroke.paints {
		w.setColour(&w.state.stroke, s.paint.Stroke, "G", "RG")
		w.setLine(s.paint)
		if s.paint.Fill.paints {
			operator = "B" + s.rule
		}
	}
	w.path(s.path)
	w.put(operator)
}

// slope is how far slanted letters lean, for each unit of their height.
const slope = 0.2

func (t text) write(w *writer) {
	w.setColour(&w.state.fill, t.colour, "g", "rg")
	w.setFont(w.family(t.font), t.size)
	show := func() {
		w.flush()
		w.file.Text(t.x, t.y, t.text)
	}
	if !t.slanted {
		show()
		return
	}
	w.apart(func() {
		w.put("cm", 1, 0, slope, 1, -slope*(w.height-t.y), 0)
		show()
	})
}

func (w *writer) setFont(family string, size float64) {
	if w.state.font != family || w.state.size != size {
		w.state.font, w.state.size = family, size
		w.flush()
		w.file.SetFont(family, "", size)
	}
}

// family embeds a font when it is first used, and returns fpdf's name for it.
func (w *writer) family(font *Font) string {
	name, embedded := w.families[font]
	if !embedded {
		name = font.name + strconv.Itoa(len(w.families)+1)
		w.families[font] = name
		// fpdf writes into the bytes of some fonts while it reads them.
		guard(w.file, func() { w.file.AddUTF8FontFromBytes(name, "", bytes.Clone(font.data)) })
	}
	return name
}

func (p placed) write(w *writer) {
	sin, cos := math.Sincos(p.turn * math.Pi / 180)
	w.apart(func() {
		// In the file y grows upwards, so the corner to turn about lies at (0, height).
		w.put("cm", cos, -sin, sin, cos, p.x-sin*w.height, w.height-p.y-cos*w.height)
		w.items(p.page.drawn())
	})
}

func (c clipped) write(w *writer) { w.within(c.box, func() { w.items(c.page) }) }

func (w *writer) within(box Box, paint func()) {
	var edge Path
	edge.Rect(box)
	w.apart(func() {
		w.path(edge)
		w.put("W n")
		paint()
	})
}

func (f failure) write(w *writer) { w.file.SetError(f.err) }
