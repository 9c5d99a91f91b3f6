package book

import "fleetpress/generator/internal/pdf"

// strip is a slice of a column that no page break may cut: mostly a line of text.
type strip struct {
	space  float64 // above it, except at the top of a page
	height float64
	keep   bool // with the next strip
	draw   func(p *pdf.Page, x, y float64)
}

// column is strips from top to bottom.
type column []strip

func blank(height float64) strip {
	return strip{height: height, draw: func(*pdf.Page, float64, float64) {}}
}

// paragraph sets text on a measure. No page ends after its first line, or starts with its last.
func paragraph(space, indent, width, lead float64, spans ...pdf.Span) column {
	size := spans[0].Style.Size
	lines := pdf.Wrap(width-indent, spans...)
	c := make(column, len(lines))
	for i, line := range lines {
		c[i] = strip{
			height: size * lead,
			keep:   len(lines) > 1 && (i == 0 || i == len(lines)-2),
			draw:   func(p *pdf.Page, x, y float64) { p.Line(x+indent, y+pdf.Baseline(size, lead), line) },
		}
	}
	return c.after(space)
}

// plain is a paragraph in one style.
func plain(space, width float64, style pdf.Style, text string) column {
	return paragraph(space, 0, width, leading, pdf.Span{Text: text, Style: style})
}

// headline is a heading, which stays with what follows it.
func headline(space, width float64, style pdf.Style, text string) column {
	return paragraph(space, 0, width, titleLeading, pdf.Span{Text: text, Style: style}).kept()
}

// displayed is a block of a title page, which moves as one.
func displayed(space, width float64, align pdf.Align, block pdf.Block) column {
	if len(block.Lines) == 0 {
		return nil
	}
	return column{{space: space, height: block.Height(), draw: func(p *pdf.Page, x, y float64) {
		p.Block(pdf.Box{X: x, Y: y, W: width}, align, block)
	}}}
}

// pageTitle opens a page: a title under an optional eyebrow, with room below.
func (l *look) pageTitle(width float64, eyebrow, title string) column {
	c := plain(0, width, l.eyebrow(), eyebrow)
	block, _ := pdf.Fit(l.titling, titleLeading, width, 2.5*l.titling.Size, l.heading.Size, title)
	c = append(c, headline(0, width, l.titling.Sized(block.Size), title)...)
	return append(c, blank(l.body.Size*0.4)).kept()
}

// after sets the space above a column.
func (c column) after(space float64) column {
	if len(c) > 0 {
		c[0].space = space
	}
	return c
}

// kept ties every strip of a column to the next.
func (c column) kept() column {
	for i := range c {
		c[i].keep = true
	}
	return c
}

// marked hangs a bullet or a number beside the first line of a paragraph, ending at right.
func (c column) marked(right float64, style pdf.Style, marker string) column {
	if len(c) > 0 {
		line := c[0].draw
		c[0].draw = func(p *pdf.Page, x, y float64) {
			p.TextRight(x+right, y+pdf.Baseline(style.Size, leading), style, marker)
			line(p, x, y)
		}
	}
	return c
}

func (c column) height() float64 {
	height := 0.0
	for i, s := range c {
		if i > 0 {
			height += s.space
		}
		height += s.height
	}
	return height
}

// draw prints a column from its top left corner, and returns where it ends.
func (c column) draw(p *pdf.Page, x, y float64) float64 {
	for i, s := range c {
		if i > 0 {
			y += s.space
		}
		s.draw(p, x, y)
		y += s.height
	}
	return y
}

// pages cuts a column into pieces of at most a height.
func (c column) pages(height float64) []column {
	var pages []column
	for len(c) > 0 {
		fit, lastBreak := 0, 0
		for used := -c[0].space; fit < len(c); fit++ {
			if used += c[fit].space + c[fit].height; used > height {
				break
			}
			if !c[fit].keep || fit == len(c)-1 {
				lastBreak = fit + 1
			}
		}
		if lastBreak == 0 {
			lastBreak = max(fit, 1)
		}
		pages, c = append(pages, c[:lastBreak]), c[lastBreak:]
	}
	return pages
}

// flow makes a leaf of each page of a text that starts with its title.
func flow(head string, pages []column) []*leaf {
	leaves := make([]*leaf, len(pages))
	for i, page := range pages {
		leaves[i] = &leaf{head: head, opens: i == 0, draw: func(p *pdf.Page, area pdf.Box) { page.draw(p, area.X, area.Y) }}
	}
	return leaves
}
