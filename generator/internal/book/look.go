package book

import (
	"strconv"
	"strings"

	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/pdf"
	"fleetpress/generator/internal/words"
)

// palette is the colours of a sea chart. Boards are always black and grey.
type palette struct {
	ink, soft, line, accent      pdf.Colour
	sea, shoal, shallows, land   pdf.Colour
	contour, sounding, graticule pdf.Colour
}

var (
	white = pdf.Grey(0)
	black = pdf.Grey(1)

	// chartColours leave the open sea unprinted, to spare a home printer's ink.
	chartColours = palette{
		ink: pdf.RGB(0x14284b), soft: pdf.RGB(0x44546e), line: pdf.RGB(0x97a5b8), accent: pdf.RGB(0xb01e6c),
		shoal: pdf.RGB(0xeaf4fa), shallows: pdf.RGB(0xd0e6f3), land: pdf.RGB(0xf7ebc8),
		contour: pdf.RGB(0x7fb0d0), sounding: pdf.RGB(0x5f93b8), graticule: pdf.RGB(0xc5d6e3),
	}
	// pressGreys are for a book that is printed in black ink. None is lighter than a press can hold.
	pressGreys = palette{
		ink: black, soft: pdf.Grey(0.75), line: pdf.Grey(0.45), accent: black,
		shallows: pdf.Grey(0.11), land: pdf.Grey(0.22),
		contour: pdf.Grey(0.35), sounding: pdf.Grey(0.55), graticule: pdf.Grey(0.18),
	}
)

// Sizes of text, in points.
const (
	smallestText    = 7
	largePrintLeast = 16
	largePrintIdeal = 18
)

// Distances between baselines, as multiples of the size.
const (
	leading      = 1.42
	titleLeading = 1.12
)

// look is the type, colours and words of one PDF.
type look struct {
	palette
	words *words.Table
	faces typefaces
	pen   pdf.Pen
	// large follows the guidance for large print: sans serif, upright, and aligned left.
	large bool

	titling, heading, label, body, strong, small pdf.Style
}

func newLook(table *words.Table, faces typefaces, book *config.Book) *look {
	l := &look{palette: chartColours, words: table, faces: faces, large: book.LargePrint}
	l.pen = pdf.Pen{ThinnestLine: 0.45, SmallestText: smallestText}
	if book.KDP {
		l.palette, l.pen.ThinnestLine = pressGreys, kdp.thinnestLine
	}
	display := faces.display
	title, heading, label, body, small := 28.0, 17.0, 13.0, 11.0, 9.0
	const pocketWidth = 6.5 * pdf.Inch
	if width, _ := pageSize(book); width < pocketWidth {
		title, heading, label, body, small = 22, 14, 11.5, 9.5, 8
	}
	if l.large {
		display = faces.bold
		title, heading, label, body, small = title+2, 21, 20, largePrintIdeal, largePrintLeast
		l.soft, l.pen = l.ink, pdf.Pen{ThinnestLine: 1, SmallestText: largePrintLeast}
	}
	l.titling = pdf.Style{Face: display, Size: title, Colour: l.ink}
	l.heading = l.titling.Sized(heading)
	l.label = pdf.Style{Face: faces.bold, Size: label, Colour: l.ink}
	l.body = pdf.Style{Face: faces.text, Size: body, Colour: black}
	l.strong = l.label.Sized(body)
	l.small = pdf.Style{Face: faces.text, Size: small, Colour: l.soft}
	return l
}

// say returns words from the print section of the table.
func (l *look) say(key string, pairs ...string) string { return l.words.Say("print."+key, pairs...) }

func (l *look) kindName(kind string) string { return l.words.Say("kinds." + kind + ".name") }

func (l *look) puzzleName(number int) string { return l.say("puzzle", "number", strconv.Itoa(number)) }

// joined strings short facts together.
func (l *look) joined(facts ...string) string { return strings.Join(facts, l.say("joiner")) }

// joinedWithin is joined, with a new line in place of a joiner wherever a fact would be cut.
func (l *look) joinedWithin(width float64, style pdf.Style, facts []string) string {
	lines := []string{facts[0]}
	for _, fact := range facts[1:] {
		if longer := l.joined(lines[len(lines)-1], fact); style.Width(longer) <= width {
			lines[len(lines)-1] = longer
		} else {
			lines = append(lines, fact)
		}
	}
	return strings.Join(lines, "\n")
}

// eyebrow is the small line above a title.
func (l *look) eyebrow() pdf.Style { return l.label.Sized(l.small.Size).In(l.accent) }

func (l *look) hairline() pdf.Paint { return pdf.Paint{Stroke: l.line, Width: l.pen.ThinnestLine} }

// centred is the alignment of display text.
func (l *look) centred() pdf.Align {
	if l.large {
		return pdf.Left
	}
	return pdf.Centre
}

// pipsWidth is the room that pips take beside text of a size.
func pipsWidth(size float64) float64 { return size * 0.72 * float64(len(grid.Levels)) }

// pips shows a level as filled and open dots, which start at x and stand on the baseline y.
func (l *look) pips(p *pdf.Page, x, y, size float64, level grid.Level) {
	pitch := pipsWidth(size) / float64(len(grid.Levels))
	for i, step := range grid.Levels {
		paint := pdf.Paint{Stroke: l.accent, Width: size * 0.07}
		if step <= level {
			paint.Fill = l.accent
		}
		p.Circle(x+pitch*(float64(i)+0.4), y-size*pdf.CapHeight/2, pitch*0.34, paint)
	}
}
