package pdf

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"strings"

	"golang.org/x/image/math/fixed"

	"fleetpress/generator/internal/draw"
)

// SVG shows the page on white, for a browser that has no view of PDFs. Letters are
// outlines, so it needs no fonts.
func (p *Page) SVG() []byte {
	w := &svgWriter{glyphs: map[glyph]int{}}
	fmt.Fprintf(w, `<svg xmlns="http://www.w3.org/2000/svg" width="%.1f" height="%.1f" viewBox="0 0 %.1[1]f %.1[2]f">`, p.Width, p.Height)
	w.WriteString(`<rect width="100%" height="100%" fill="#fff"/>`)
	w.page(p.drawn())
	w.WriteString("</svg>")
	return w.Bytes()
}

type svgWriter struct {
	bytes.Buffer
	glyphs map[glyph]int // the ids of those that are defined
	clips  int
}

type glyph struct {
	font   *Font
	letter rune
}

func (w *svgWriter) page(p *Page) {
	for _, it := range p.items {
		switch it := it.(type) {
		case shape:
			w.shape(it)
		case text:
			w.text(it)
		case placedImage:
			fmt.Fprintf(w, `<image %s preserveAspectRatio="none" href="data:image/%s;base64,%s"/>`, svgBox(it.box), it.format, base64.StdEncoding.EncodeToString(it.data))
		case placed:
			fmt.Fprintf(w, `<g transform="translate(%.2f %.2f) rotate(%g)">`, it.x, it.y, it.turn)
			w.page(it.page.drawn())
			w.WriteString("</g>")
		case clipped:
			w.clips++
			fmt.Fprintf(w, `<clipPath id="c%d"><rect %s/></clipPath><g clip-path="url(#c%[1]d)">`, w.clips, svgBox(it.box))
			w.page(it.page)
			w.WriteString("</g>")
		}
	}
}

func (w *svgWriter) shape(s shape) {
	w.WriteString(`<path d="`)
	points := s.path.points
	for _, operator := range s.path.operators {
		kind := strings.IndexByte("mlch", operator)
		w.WriteByte("MLCZ"[kind])
		for range [...]int{1, 1, 3, 0}[kind] {
			fmt.Fprintf(w, "%.2f %.2f ", points[0].X, points[0].Y)
			points = points[1:]
		}
	}
	fmt.Fprintf(w, `" fill="%s"`, s.paint.Fill.css())
	if s.rule != "" {
		w.WriteString(` fill-rule="evenodd"`)
	}
	if s.paint.Stroke.paints {
		ends := [...]string{"butt", "round", "square"}[s.paint.Ends]
		fmt.Fprintf(w, ` stroke="%s" stroke-width="%.2f" stroke-linecap="%s"`, s.paint.Stroke.css(), s.paint.Width, ends)
	}
	if s.paint.Ends == draw.RoundEnds {
		w.WriteString(` stroke-linejoin="round"`)
	}
	if s.paint.Gap > 0 {
		fmt.Fprintf(w, ` stroke-dasharray="%.2f %.2f"`, s.paint.Dash, s.paint.Gap)
	}
	w.WriteString("/>")
}

func (w *svgWriter) text(t text) {
	scale, lean := t.size/em, 0.0
	if t.slanted {
		lean = -slope * scale
	}
	fmt.Fprintf(w, `<g fill="%s" transform="matrix(%g 0 %g %[2]g %.2[4]f %.2f)">`, t.colour.css(), scale, lean, t.x, t.y)
	x := 0.0
	for _, letter := range t.text {
		id := w.define(glyph{t.font, letter})
		fmt.Fprintf(w, `<use href="#g%d" x="%.0f"/>`, id, x)
		advance, _ := t.font.advance(letter)
		x += advance * em
	}
	w.WriteString("</g>")
}

// define writes a letter's outline when it is first used, and returns its id.
func (w *svgWriter) define(g glyph) int {
	if id, defined := w.glyphs[g]; defined {
		return id
	}
	id := len(w.glyphs)
	w.glyphs[g] = id
	index, _ := g.font.outlines.GlyphIndex(nil, g.letter) // Text has seen that the font has it
	segments, _ := g.font.outlines.LoadGlyph(nil, index, fixed.I(em), nil)
	fmt.Fprintf(w, `<defs><path id="g%d" d="`, id)
	for _, segment := range segments {
		w.WriteByte("MLQC"[segment.Op])
		for _, at := range segment.Args[:[...]int{1, 1, 2, 3}[segment.Op]] {
			fmt.Fprintf(w, "%d %d ", at.X.Round(), at.Y.Round())
		}
	}
	w.WriteString(`"/></defs>`)
	return id
}

func svgBox(b Box) string {
	return fmt.Sprintf(`x="%.2f" y="%.2f" width="%.2f" height="%.2f"`, b.X, b.Y, b.W, b.H)
}

func (c Colour) css() string {
	if !c.paints {
		return "none"
	}
	return fmt.Sprintf("#%02x%02x%02x", c.r, c.g, c.b)
}
