// Package article reads the Markdown that a publisher adds to a book, and sets it as pages.
package article

import (
	"strings"

	"fleetpress/generator/internal/book/typeset"
	"fleetpress/generator/internal/pdf"
)

// Article is one of the publisher's own pages, which may run on for several.
type Article struct {
	Title  string // empty for a page such as a dedication, which the contents leave out
	blocks []block
}

// Pages sets the article on pages that each have the room of area.
func (a *Article) Pages(s *typeset.Styles, area pdf.Box) []typeset.Column {
	width := min(area.W, 40*s.Body.Size) // longer lines than this are hard to read
	text := s.PageTitle(width, "", a.Title)
	for _, b := range a.blocks {
		text = append(text, b.set(s, width)...)
	}
	if a.Title == "" && text.Height() < area.H/3 {
		// A dedication or a motto stands a third of the way down.
		text = append(typeset.Column{typeset.Blank(area.H / 4)}, text...)
	}
	return text.Pages(area.H)
}

// block is a heading, a paragraph or a divider.
type block struct {
	heading int // its level; 0 for any other block
	divider bool
	quoted  bool
	depth   int    // within lists and quotations
	marker  string // a bullet or a number, if the block starts a list item
	phrases []phrase
}

// phrase is text with one emphasis.
type phrase struct {
	text, url        string
	strong, emphasis bool
}

// merged joins neighbours that look alike, since goldmark cuts text at every line's end.
func merged(phrases []phrase) []phrase {
	var joined []phrase
	for _, p := range phrases {
		if last := len(joined) - 1; last >= 0 && joined[last] == (phrase{joined[last].text, p.url, p.strong, p.emphasis}) {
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

func (b block) set(s *typeset.Styles, width float64) typeset.Column {
	size := s.Body.Size
	indent := min(float64(b.depth)*size*1.9, width/2)
	switch {
	case b.divider:
		return typeset.Column{{Space: size * 0.7, Height: size, Draw: func(p *pdf.Page, x, y float64) {
			p.Segment(x+indent, y+size/2, x+width, y+size/2, s.Hairline())
		}}}
	case len(b.phrases) == 0:
		return nil
	case b.heading > 2:
		return typeset.Paragraph(size*1.2, indent, width, typeset.Leading, b.spans(s, s.Strong)...).Kept()
	case b.heading > 0:
		return typeset.Paragraph(size*1.5, indent, width, typeset.TitleLeading, b.spans(s, s.Heading)...).Kept()
	case b.marker != "":
		style := s.Strong.In(s.Accent)
		indent = max(indent, style.Width(b.marker)+size/2)
		return typeset.Paragraph(size*0.35, indent, width, typeset.Leading, b.spans(s, s.Body)...).Marked(indent-size/2, style, b.marker)
	}
	return typeset.Paragraph(size*0.7, indent, width, typeset.Leading, b.spans(s, s.Body)...)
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
	}
	return spans
}
