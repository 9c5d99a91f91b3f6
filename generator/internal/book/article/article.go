// Package article reads the Markdown that a publisher adds to a book, and sets it as pages.
package article

import (
	"strings"

	"fleetpress/generator/internal/book/typeset"
	"fleetpress/generator/internal/pdf"
	"fleetpress/generator/internal/picture"
	"fleetpress/generator/internal/problem"
)

// Article is one of the publisher's own pages, which may run on for several.
type Article struct {
	Title  string // empty for a page such as a dedication, which the contents leave out
	file   string
	blocks []block
	notes  map[int][]block // footnotes, by their numbers
}

// measure is the width of the text. Longer lines than this are hard to read.
func measure(s *typeset.Styles, area pdf.Box) float64 { return min(area.W, 40*s.Body.Size) }

// Pages sets the article on pages that each have the room of area.
func (a *Article) Pages(s *typeset.Styles, area pdf.Box) []typeset.Column {
	width := measure(s, area)
	notes := a.setFootnotes(s, width, area.H)
	text := s.PageTitle(width, "", a.Title)
	for _, b := range a.blocks {
		text = append(text, b.set(s, width, area.H, notes)...)
	}
	if a.Title == "" && text.Height() < area.H/3 {
		// A dedication or a motto stands a third of the way down.
		text = append(typeset.Column{typeset.Blank(area.H / 4)}, text...)
	}
	if len(a.notes) == 0 {
		return text.Pages(area.H)
	}
	return notes.pages(s, text, area.H)
}

// Measure tells placed of each picture's size in print, and refuses tables that are too wide.
func (a *Article) Measure(s *typeset.Styles, area pdf.Box, placed func(*picture.Picture, pdf.Box)) error {
	var problems problem.List
	for _, b := range a.blocks {
		width := measure(s, area) - b.indent(s, measure(s, area))
		for _, row := range pictureRows(s, b.pictures, width, area.H) {
			for _, p := range row {
				placed(p.picture, p.size)
			}
		}
		if b.table != nil {
			if _, fits := b.table.widths(s, width, s.Body.Size); !fits {
				problems.Add(a.file, b.line, "this table is too wide for the book's page: give it fewer columns, or use a larger `paper`")
			}
		}
	}
	return problems.Err()
}

// block is a heading, a paragraph, a divider, a table, or pictures that stand side by side.
type block struct {
	heading  int // its level; 0 for any other block
	divider  bool
	table    *table
	line     int // of a table, in the file
	pictures []phrase
	quoted   bool
	depth    int    // within lists and quotations
	marker   string // a bullet or a number, if the block starts a list item
	phrases  []phrase
}

// phrase is text with one emphasis, a reference to a footnote, or a picture with its caption.
type phrase struct {
	text, url        string
	strong, emphasis bool
	note             int
	picture          *picture.Picture
	width            pictureWidth
}

// merged joins neighbours that look alike, since goldmark cuts text at every line's end.
func merged(phrases []phrase) []phrase {
	var joined []phrase
	for _, p := range phrases {
		if last := len(joined) - 1; last >= 0 && p.note == 0 && p.picture == nil && joined[last] == (phrase{text: joined[last].text, url: p.url, strong: p.strong, emphasis: p.emphasis}) {
			joined[last].text += p.text
		} else {
			joined = append(joined, p)
		}
	}
	return joined
}

func (b block) plainText() string {
	var text strings.Builder
	for _, p := range b.phrases {
		text.WriteString(p.text)
	}
	return text.String()
}

func (b block) indent(s *typeset.Styles, width float64) float64 {
	return min(float64(b.depth)*s.Body.Size*1.9, width/2)
}

func (b block) set(s *typeset.Styles, width, pageHeight float64, notes *footnotes) typeset.Column {
	size, indent := s.Body.Size, b.indent(s, width)
	paragraph := func(space, leading float64, style pdf.Style) typeset.Column {
		spans := b.spans(s, style)
		text := typeset.Paragraph(space, indent, width, leading, spans...)
		notes.attachToLines(text, pdf.Wrap(width-indent, spans...), b.phrases)
		return text
	}
	switch {
	case b.divider:
		return typeset.Column{{Space: size * 0.7, Height: size, Draw: func(p *pdf.Page, x, y float64) {
			p.Segment(x+indent, y+size/2, x+width, y+size/2, s.Hairline())
		}}}
	case b.table != nil:
		return b.table.set(s, indent, width, notes)
	case b.pictures != nil:
		return b.setPictures(s, indent, width, pageHeight)
	case len(b.phrases) == 0:
		return nil
	case b.heading > 2:
		return paragraph(size*1.2, typeset.Leading, s.Strong).Kept()
	case b.heading > 0:
		return paragraph(size*1.5, typeset.TitleLeading, s.Heading.Unsplit(b.plainText(), width-indent, size)).Kept()
	case b.marker != "":
		style := s.Strong.In(s.Accent)
		indent = max(indent, style.Width(b.marker)+size/2)
		return paragraph(size*0.35, typeset.Leading, s.Body).Marked(indent-size/2, style, b.marker)
	}
	return paragraph(size*0.7, typeset.Leading, s.Body)
}

func (b block) spans(s *typeset.Styles, base pdf.Style) []pdf.Span {
	spans := make([]pdf.Span, len(b.phrases))
	for i, p := range b.phrases {
		style := base
		if b.quoted && !s.Large {
			p.emphasis = !p.emphasis
		}
		// Large print has no italics, so there all emphasis is bold.
		style.Slanted = p.emphasis && !s.Large
		if p.strong || p.emphasis && s.Large {
			style.Face = s.Faces.Bold
		}
		if p.url != "" {
			style.Colour = s.Accent
		}
		spans[i] = pdf.Span{Text: p.text, Style: style, URL: p.url}
		if p.note > 0 {
			spans[i] = noteMark(s, style, p.note)
		}
		if p.note > 0 && i > 0 && b.phrases[i-1].note > 0 && !s.Large { // 1 and 2 would read as 12
			spans[i].Text = "," + spans[i].Text
		}
	}
	return spans
}
