package book

import (
	"strings"

	"fleetpress/generator/internal/pdf"
)

// article is one of the publisher's own pages, which may run on for several.
type article struct {
	source string
	title  string // empty for a page such as a dedication, which the contents leave out
	blocks []block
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
	for _, alike := range runs(phrases, func(p phrase) phrase { return phrase{"", p.url, p.strong, p.emphasis} }) {
		alike[0].text = block{phrases: alike}.plainText()
		joined = append(joined, alike[0])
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

func (g *galley) addArticles(articles []*article) {
	// Longer lines than this are hard to read.
	width := min(g.area().W, 40*g.body.Size)
	for _, a := range articles {
		text := g.pageTitle(width, "", a.title)
		for _, b := range a.blocks {
			text = append(text, g.setBlock(b, width)...)
		}
		if a.title == "" && text.height() < g.area().H/3 {
			// A dedication or a motto stands a third of the way down.
			text = append(column{blank(g.area().H / 4)}, text...)
		}
		leaves := flow(a.title, text.pages(g.area().H))
		g.leaves = append(g.leaves, leaves...)
		if a.title != "" {
			g.addChapter(a.title, 0, leaves[0])
		}
	}
}

func (g *galley) setBlock(b block, width float64) column {
	size := g.body.Size
	indent := min(float64(b.depth)*size*1.9, width/2)
	switch {
	case b.divider:
		return column{{space: size * 0.7, height: size, draw: func(p *pdf.Page, x, y float64) {
			p.Segment(x+indent, y+size/2, x+width, y+size/2, g.hairline())
		}}}
	case len(b.phrases) == 0:
		return nil
	case b.heading > 2:
		return paragraph(size*1.2, indent, width, leading, g.spans(b, g.strong)...).kept()
	case b.heading > 0:
		return paragraph(size*1.5, indent, width, titleLeading, g.spans(b, g.heading)...).kept()
	case b.marker != "":
		style := g.strong.In(g.accent)
		indent = max(indent, style.Width(b.marker)+size/2)
		return paragraph(size*0.35, indent, width, leading, g.spans(b, g.body)...).marked(indent-size/2, style, b.marker)
	}
	return paragraph(size*0.7, indent, width, leading, g.spans(b, g.body)...)
}

func (g *galley) spans(b block, base pdf.Style) []pdf.Span {
	spans := make([]pdf.Span, len(b.phrases))
	for i, p := range b.phrases {
		style := base
		if b.quoted && !g.large {
			p.emphasis = !p.emphasis
		}
		// Large print has no italics, so there all emphasis is bold.
		style.Slanted = p.emphasis && !g.large
		if p.strong || p.emphasis && g.large {
			style.Face = g.faces.bold
		}
		if p.url != "" {
			style.Colour = g.accent
		}
		spans[i] = pdf.Span{Text: p.text, Style: style, URL: p.url}
	}
	return spans
}
