// Package typeset flows text. Running text is cut into strips, which are stacked in
// columns and dealt onto pages, in the type and colours of one set of Styles.
package typeset

import (
	"cmp"
	"slices"

	"fleetpress/generator/internal/pdf"
)

// Strip is a slice of a column that no page break may cut: mostly a line of text.
type Strip struct {
	Space  float64 // above it, except at the top of a page
	Height float64
	Keep   bool   // with the next strip
	Notes  Column // for which Pages leaves room on the strip's page
	Repeat Column // goes above the strip if that starts a page, as a table's heading does
	Draw   func(p *pdf.Page, x, y float64)
}

// Column is strips from top to bottom.
type Column []Strip

// Blank is empty room.
func Blank(height float64) Strip {
	return Strip{Height: height, Draw: func(*pdf.Page, float64, float64) {}}
}

// Paragraph sets text on a measure. No page ends after its first line, or starts with its last.
func Paragraph(space, indent, width, lead float64, spans ...pdf.Span) Column {
	size := slices.MaxFunc(spans, func(a, b pdf.Span) int { return cmp.Compare(a.Style.Size, b.Style.Size) }).Style.Size
	lines := pdf.Wrap(width-indent, spans...)
	c := make(Column, len(lines))
	for i, line := range lines {
		c[i] = Strip{
			Height: size * lead,
			Keep:   len(lines) > 1 && (i == 0 || i == len(lines)-2),
			Draw:   func(p *pdf.Page, x, y float64) { p.Line(x+indent, y+pdf.Baseline(size, lead), line) },
		}
	}
	return c.After(space)
}

// Plain is a paragraph in one style.
func Plain(space, width float64, style pdf.Style, text string) Column {
	return Paragraph(space, 0, width, Leading, pdf.Span{Text: text, Style: style})
}

// Headline is a heading, which stays with what follows it.
func Headline(space, width float64, style pdf.Style, text string) Column {
	return Paragraph(space, 0, width, TitleLeading, pdf.Span{Text: text, Style: style}).Kept()
}

// Displayed is a block of a title page, which moves as one.
func Displayed(space, width float64, align pdf.Align, block pdf.Block) Column {
	if len(block.Lines) == 0 {
		return nil
	}
	return Column{{Space: space, Height: block.Height(), Draw: func(p *pdf.Page, x, y float64) {
		p.Block(pdf.Box{X: x, Y: y, W: width}, align, block)
	}}}
}

// After sets the space above a column.
func (c Column) After(space float64) Column {
	if len(c) > 0 {
		c[0].Space = space
	}
	return c
}

// Kept ties every strip of a column to the next.
func (c Column) Kept() Column {
	for i := range c {
		c[i].Keep = true
	}
	return c
}

// KeptWithin keeps a column on one page, unless it is taller than a page of some height.
func (c Column) KeptWithin(height float64) Column {
	if len(c) > 0 && c.Height() <= height {
		c[:len(c)-1].Kept()
	}
	return c
}

// Beside joins a column to another that stands so far to its right. They move as one.
func (c Column) Beside(other Column, offset float64) Column {
	return Column{{Height: max(c.Height(), other.Height()), Draw: func(p *pdf.Page, x, y float64) {
		c.Draw(p, x, y)
		other.Draw(p, x+offset, y)
	}}}
}

// Marked hangs a bullet or a number beside the first line of a paragraph, ending at right.
func (c Column) Marked(right float64, style pdf.Style, marker string) Column {
	if len(c) > 0 {
		line := c[0].Draw
		c[0].Draw = func(p *pdf.Page, x, y float64) {
			p.TextRight(x+right, y+pdf.Baseline(style.Size, Leading), style, marker)
			line(p, x, y)
		}
	}
	return c
}

// Height is the room that a column takes.
func (c Column) Height() float64 {
	height := 0.0
	for i, s := range c {
		if i > 0 {
			height += s.Space
		}
		height += s.Height
	}
	return height
}

// Draw prints a column from its top left corner, and returns where it ends.
func (c Column) Draw(p *pdf.Page, x, y float64) float64 {
	for i, s := range c {
		if i > 0 {
			y += s.Space
		}
		s.Draw(p, x, y)
		y += s.Height
	}
	return y
}

// Pages cuts a column into pieces of at most a height.
func (c Column) Pages(height float64) []Column {
	var pages []Column
	for len(c) > 0 {
		fit, lastBreak := 0, 0
		for used := -c[0].Space; fit < len(c); fit++ {
			if used += c[fit].Space + c[fit].Height + c[fit].notesRoom(); used > height {
				break
			}
			if !c[fit].Keep || fit == len(c)-1 {
				lastBreak = fit + 1
			}
		}
		if lastBreak == 0 {
			lastBreak = max(fit, 1)
		}
		pages, c = append(pages, c[:lastBreak]), c[lastBreak:]
		if len(c) > 0 && c[0].Repeat != nil && c[0].Repeat.Height() < height/4 {
			c = slices.Concat(c[0].Repeat, c)
		}
	}
	return pages
}

func (s Strip) notesRoom() float64 {
	if len(s.Notes) == 0 {
		return 0
	}
	return s.Notes[0].Space + s.Notes.Height()
}

// Linked makes a column lead to a page, whose number need not be known until it is drawn.
func (c Column) Linked(width float64, page func() int) Column {
	for i, s := range c {
		c[i].Draw = func(p *pdf.Page, x, y float64) {
			s.Draw(p, x, y)
			p.LinkToPage(pdf.Box{X: x, Y: y, W: width, H: s.Height}, page())
		}
	}
	return c
}
