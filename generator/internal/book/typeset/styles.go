package typeset

import (
	"strings"

	"fleetpress/generator/internal/draw"
	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/pdf"
	"fleetpress/generator/internal/picture"
	"fleetpress/generator/internal/words"
)

// Sizes of text, in points, and distances between baselines, as multiples of the size.
const (
	SmallestText    = 7
	largePrintLeast = 16
	largePrintIdeal = 18

	Leading      = 1.42
	TitleLeading = 1.12
)

// Colours are those of a page's words and lines. Boards are always black and grey.
type Colours struct{ Ink, Soft, Line, Accent pdf.Colour }

// Styles are the type, colours and words of one PDF.
type Styles struct {
	Colours
	Words *words.Table
	Faces Faces
	Pen   pdf.Pen
	// Large follows the guidance for large print: sans serif, upright, and aligned left.
	Large bool
	// Nautical keeps the words that speak of the sea, and Grey prints pictures in black ink.
	Nautical, Grey bool
	// Align is where display text stands, and Rounding how round a panel's corners are, from 0 to 1.
	Align    pdf.Align
	Rounding float64
	// Underline, if set, draws a theme's mark under a page's title, in a box half a line high.
	Underline   func(p *pdf.Page, box pdf.Box)
	LogoPicture *picture.Picture
	lightest    float64 // of the greys that the printer can hold

	Title, Heading, Label, Body, Strong, Small pdf.Style
}

// NewStyles sizes the type for a width of page.
func NewStyles(table *words.Table, faces Faces, colours Colours, pageWidth float64, large bool) *Styles {
	s := &Styles{Colours: colours, Words: table, Faces: faces, Large: large, Align: pdf.Centre, Pen: pdf.Pen{ThinnestLine: 0.45, SmallestText: SmallestText}}
	display := faces.Display
	title, heading, label, body, small := 28.0, 17.0, 13.0, 11.0, 9.0
	const pocketWidth = 6.5 * pdf.Inch
	if pageWidth < pocketWidth {
		title, heading, label, body, small = 22, 14, 11.5, 9.5, 8
	}
	if large {
		display = faces.Bold
		title, heading, label, body, small = title+2, 21, 20, largePrintIdeal, largePrintLeast
		s.Soft, s.Pen = s.Ink, pdf.Pen{ThinnestLine: 1, SmallestText: largePrintLeast}
	}
	s.Title = pdf.Style{Face: display, Size: title, Colour: s.Ink}
	s.Heading = s.Title.Sized(heading)
	s.Label = pdf.Style{Face: faces.Bold, Size: label, Colour: s.Ink}
	s.Body = pdf.Style{Face: faces.Text, Size: body, Colour: pdf.Black}
	s.Strong = s.Label.Sized(body)
	s.Small = pdf.Style{Face: faces.Text, Size: small, Colour: s.Soft}
	return s
}

// InBlackInk keeps pictures grey, and every grey as dark as a printer's lightest.
func (s *Styles) InBlackInk(lightest float64) {
	s.Grey, s.lightest = true, lightest
	s.Pen.Grey, s.Pen.Tint = true, s.Shade
}

// Shade is a grey, from 0.1 to 1, as the printer can hold it. Darker shades stay darker.
func (s *Styles) Shade(shade float64) pdf.Colour {
	const lightestDrawn = 0.1
	return pdf.Grey(shade + max(0, s.lightest-lightestDrawn)*(1-shade)/(1-lightestDrawn))
}

// Say returns words from the print section of the table.
func (s *Styles) Say(key string, pairs ...string) string {
	if !s.Nautical && s.Words.Has("print.other-themes."+key) {
		key = "other-themes." + key
	}
	return s.Words.Say("print."+key, pairs...)
}

// Logo fits the logo to a height, and to at most four times that width. It returns the
// width taken, which is 0 if there is no logo, and what draws it from its top left corner.
func (s *Styles) Logo(height float64) (width float64, draw func(p *pdf.Page, x, y float64)) {
	if s.LogoPicture == nil {
		return 0, func(*pdf.Page, float64, float64) {}
	}
	width = height * min(s.LogoPicture.Aspect(), 4)
	tall := width / s.LogoPicture.Aspect()
	return width, func(p *pdf.Page, x, y float64) {
		s.LogoPicture.Draw(p, pdf.Box{X: x, Y: y + (height-tall)/2, W: width, H: tall}, s.Grey)
	}
}

// Joined strings short facts together.
func (s *Styles) Joined(facts ...string) string { return strings.Join(facts, s.Say("joiner")) }

// JoinedWithin is Joined, with a new line in place of a joiner wherever a fact would be cut.
func (s *Styles) JoinedWithin(width float64, style pdf.Style, facts []string) string {
	lines := []string{facts[0]}
	for _, fact := range facts[1:] {
		if longer := s.Joined(lines[len(lines)-1], fact); style.Width(longer) <= width {
			lines[len(lines)-1] = longer
		} else {
			lines = append(lines, fact)
		}
	}
	return strings.Join(lines, "\n")
}

// Overline is the small line above a title.
func (s *Styles) Overline() pdf.Style { return s.Label.Sized(s.Small.Size).In(s.Accent) }

// Hairline is the thinnest line.
func (s *Styles) Hairline() pdf.Paint { return pdf.Paint{Stroke: s.Line, Width: s.Pen.ThinnestLine} }

// Centred is the alignment of display text.
func (s *Styles) Centred() pdf.Align {
	if s.Large {
		return pdf.Left
	}
	return s.Align
}

// LevelDotsWidth is the room that LevelDots take beside text of a size.
func LevelDotsWidth(size float64) float64 { return size * 0.72 * float64(len(grid.Levels)) }

// LevelDots shows a level as filled and open dots, which start at x and stand on the baseline y.
func (s *Styles) LevelDots(p *pdf.Page, x, y, size float64, level grid.Level) {
	pitch := LevelDotsWidth(size) / float64(len(grid.Levels))
	for i, step := range grid.Levels {
		paint := pdf.Paint{Stroke: s.Accent, Width: size * 0.07}
		if step <= level {
			paint.Fill = s.Accent
		}
		p.Circle(x+pitch*(float64(i)+0.4), y-size*pdf.CapHeight/2, pitch*0.34, paint)
	}
}

// PageTitle opens a page: a title under an optional overline, with room below.
func (s *Styles) PageTitle(width float64, overline, title string) Column {
	c := Plain(0, width, s.Overline(), overline)
	block, _ := pdf.Fit(s.Title, TitleLeading, width, 2.5*s.Title.Size, s.Heading.Size, title)
	c = append(c, Headline(0, width, s.Title.Sized(block.Size), title)...)
	if s.Underline != nil && title != "" {
		c = append(c, Strip{Height: s.Body.Size * 0.8, Draw: func(p *pdf.Page, x, y float64) {
			s.Underline(p, pdf.Box{X: x, Y: y + s.Body.Size*0.2, W: min(width, 5*s.Body.Size), H: s.Body.Size * 0.45})
		}})
	}
	return append(c, Blank(s.Body.Size*0.4)).Kept()
}

// Dots paints a line as a row of dots.
func (s *Styles) Dots(pitch float64) pdf.Paint {
	const dot = 0.01 // some printers skip a dash of no length
	return pdf.Paint{Stroke: s.Line, Width: 1.1, Dash: dot, Gap: pitch - dot, Ends: draw.RoundEnds}
}

// LeastToRead is the smallest square of a drawing that is only read, never written in.
func (s *Styles) LeastToRead() float64 {
	const digitShare = 0.68 // of a square, at the most
	return s.Pen.SmallestText / digitShare
}

// EasyToRead is the square that such a drawing should have if the page allows.
func (s *Styles) EasyToRead() float64 { return max(4.3*pdf.MM, s.LeastToRead()) }

// ShortAddress is an address as a person would type it.
func ShortAddress(address string) string {
	_, rest, _ := strings.Cut(address, ":")
	return strings.Trim(rest, "/")
}
