package panel

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"fleetpress/generator/internal/book/typeset"
	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/pdf"
)

// The limits of newsprint.
const smallestText, thinnestLine = 6, 0.35

const leading = 1.22

// setter sets a panel's words, in type that suits the size of its boards.
type setter struct {
	*typeset.Styles
	gap float64 // between puzzles
}

func newSetter(p *Panel, side float64) setter {
	size := min(max(4.8+side/62, 7), 12)
	text, bold := pdf.Style{Face: p.Faces.Text, Size: size, Colour: pdf.Black}, pdf.Style{Face: p.Faces.Bold, Size: size, Colour: pdf.Black}
	return setter{gap: size * 1.7, Styles: &typeset.Styles{
		Colours: typeset.Colours{Ink: pdf.Black, Soft: pdf.Black, Line: pdf.Black, Accent: pdf.Black},
		Words:   p.Words, Faces: p.Faces, Pen: pdf.Pen{ThinnestLine: thinnestLine, SmallestText: smallestText, Grey: true},
		Title: bold.Sized(size * 2.3), Label: bold.Sized(size * 1.6), Strong: bold, Body: text, Small: text.Sized(size * 0.9),
	}}
}

func (s setter) say(key string, pairs ...string) string { return s.Words.Say("panel."+key, pairs...) }

// space is empty room, in font sizes.
func (s setter) space(sizes float64) typeset.Column {
	return typeset.Column{typeset.Blank(sizes * s.Body.Size)}
}

// bar is a black line across a width, with a little room below it.
func (s setter) bar(width, weight float64) typeset.Column {
	return typeset.Column{{Height: weight + s.Body.Size*0.3, Draw: func(p *pdf.Page, x, y float64) {
		p.Rect(pdf.Box{X: x, Y: y, W: width, H: weight}, 0, pdf.Paint{Fill: pdf.Black})
	}}}
}

func (s setter) paragraph(style pdf.Style, width float64, text string) typeset.Column {
	return typeset.Paragraph(0, 0, width, leading, pdf.Span{Text: text, Style: style})
}

// line is room for one line of a style, for which draw is given the baseline.
func line(style pdf.Style, draw func(p *pdf.Page, x, y float64)) typeset.Column {
	return typeset.Column{{Height: style.Size * leading, Draw: func(p *pdf.Page, x, y float64) {
		draw(p, x, y+pdf.Baseline(style.Size, leading))
	}}}
}

func (s setter) heading(title, subtitle string, width float64) typeset.Column {
	if title == "" || s.Title.Width(title)+s.gap+s.Body.Width(subtitle) > width {
		return slices.Concat(s.paragraph(s.Title.Unsplit(title, width, s.Label.Size), width, title), s.paragraph(s.Body, width, subtitle))
	}
	return line(s.Title, func(p *pdf.Page, x, y float64) {
		p.Text(x, y, s.Title, title)
		p.TextRight(x+width, y, s.Body, subtitle)
	})
}

func (s setter) number(serial int) string { return s.say("number", "number", strconv.Itoa(serial)) }

// head is a puzzle's name, level and number. It leaves room for any level, so that the boards stand in the same place each day.
func (s setter) head(p Puzzle, width float64) (head typeset.Column, fits bool) {
	number, level := s.number(p.Serial), s.Words.Level(p.Level)
	dots := typeset.LevelDotsWidth(s.Body.Size) + s.Body.Size/4
	levelRoom := s.Body.Width(level)
	for _, other := range grid.Levels {
		levelRoom = max(levelRoom, s.Body.Width(s.Words.Level(other)))
	}
	levelRoom += dots
	drawLevel := func(page *pdf.Page, x, y float64) {
		s.LevelDots(page, x, y, s.Body.Size, p.Level)
		page.Text(x+dots, y, s.Body, level)
	}
	details := s.Body.Width(s.number(max(p.Serial, 100))) + s.gap/2 + levelRoom
	head = s.bar(width, s.Body.Size*0.22)
	if s.Label.Width(p.Name)+s.Body.Size/2+details <= width {
		head = append(head, line(s.Label, func(page *pdf.Page, x, y float64) {
			page.Text(page.Text(x, y, s.Label, p.Name)+s.Body.Size/2, y, s.Body, number)
			drawLevel(page, x+width-s.Body.Width(level)-dots, y)
		})...)
	} else {
		head = slices.Concat(head, s.paragraph(s.Label.Unsplit(p.Name, width, s.Body.Size), width, p.Name), line(s.Body, func(page *pdf.Page, x, y float64) {
			page.Text(x, y, s.Body, number)
			drawLevel(page, x+width-s.Body.Width(level)-dots, y)
		}))
	}
	return append(head, s.paragraph(s.Body, width, s.Body.Shorten(p.Credit, width*1.8))...), details <= width
}

func (s setter) rule(p Puzzle, width float64) typeset.Column {
	size, _ := p.Size()
	text := p.Symbols.Words(s.Words).For(p.Kind, size).Say("panel.rule." + p.Kind)
	even, _ := pdf.Fit(s.Body, leading, width, math.Inf(1), s.Body.Size, text)
	return append(s.space(0.45), typeset.Displayed(0, width, pdf.Left, even)...)
}

// notes is ruled lines that fill a height, or nil if there would be too few to be of use.
func (s setter) notes(width, height float64) typeset.Column {
	const pitch, fewest = 6.5 * pdf.MM, 2
	notes := s.subheading(s.Words.Say("print.spare.notes"), "", width)
	lines := int((height - notes.Height() - s.gap/2) / pitch)
	if lines < fewest {
		return nil
	}
	ruled := typeset.Strip{Height: pitch, Draw: func(p *pdf.Page, x, y float64) { p.Segment(x+1, y+pitch, x+width-1, y+pitch, s.Dots(4)) }}
	return append(notes, slices.Repeat(typeset.Column{ruled}, lines)...)
}

// subheading has the address at the end of its line, if there is room.
func (s setter) subheading(title, address string, width float64) typeset.Column {
	online := s.say("online", "address", typeset.ShortAddress(address))
	if address == "" || s.Strong.Width(title)+s.gap+s.Small.Width(online) > width {
		return append(s.bar(width, 0.6), s.paragraph(s.Strong, width, title)...)
	}
	return append(s.bar(width, 0.6), line(s.Strong, func(p *pdf.Page, x, y float64) {
		p.Text(x, y, s.Strong, title)
		p.TextRight(x+width, y, s.Small, online)
	})...)
}

// solutionLabel is a solution's name and number on lines of their own, or nil if they are too wide.
func (s setter) solutionLabel(p Puzzle, width float64) typeset.Column {
	tooWide := func(word string) bool { return s.Strong.Width(word) > width }
	if slices.ContainsFunc(append(strings.Fields(p.Name), s.number(max(p.Serial, 100))), tooWide) {
		return nil
	}
	return append(s.paragraph(s.Strong, width, p.Name), s.paragraph(s.Body, width, s.number(p.Serial))...)
}

// solutionLine is a solution's number, and as much of its name as there is room for.
func (s setter) solutionLine(p Puzzle, width float64) typeset.Column {
	return line(s.Body, func(page *pdf.Page, x, y float64) {
		y -= s.Body.Size * 0.1
		number := s.number(p.Serial)
		page.Text(x, y, s.Small, s.Small.Shorten(p.Name, width-s.Small.Width(number)-s.Small.Size/2))
		page.TextRight(x+width, y, s.Small, number)
	})
}
