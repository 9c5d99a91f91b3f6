package book

import (
	"slices"
	"strconv"

	"fleetpress/generator/internal/book/typeset"
	"fleetpress/generator/internal/catalog"
	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/pdf"
)

// promise says what the proof has shown of the book's boards.
func (t *typesetter) promise() string {
	if slices.ContainsFunc(t.boards, func(b *catalog.Board) bool { return b.Level == grid.Beyond }) {
		return t.style.Say("copyright.fair")
	}
	return t.style.Say("copyright.no-guessing")
}

// notice is the small print: whose the book is, and what it promises.
func (t *typesetter) notice(width float64) typeset.Column {
	lines := []string{t.dated(t.book.Copyright), "", t.promise()}
	if t.book.Copyright == "" {
		lines[0] = t.style.Say("copyright.notice", "holder", t.byline())
	}
	if t.book.ISBN != "" {
		lines[1] = t.style.Say("copyright.isbn", "isbn", t.book.ISBN)
	}
	var text typeset.Column
	for _, line := range lines {
		text = append(text, typeset.Plain(t.style.Small.Size*0.6, width, t.style.Small, line)...)
	}
	return text
}

func (t *typesetter) copyrightPages() []*page {
	width := min(t.area().W, 36*t.style.Small.Size)
	text := typeset.Plain(0, width, t.style.Label.Sized(t.style.Small.Size), t.title)
	text = append(text, typeset.Plain(0, width, t.style.Small, t.dated(t.book.Subtitle))...)
	text = append(text, t.notice(width).After(t.style.Small.Size*0.6)...)
	text = append(text, typeset.Plain(t.style.Small.Size*0.6, width, t.style.Small, t.style.Say("copyright.made-with"))...)
	var added []*page
	for _, part := range text.Pages(t.area().H) {
		added = append(added, &page{bare: true, draw: func(p *pdf.Page, area pdf.Box) {
			part.Draw(p, area.X, area.Bottom()-part.Height())
		}})
	}
	return added
}

func (t *typesetter) contents() []*page {
	width, title := t.area().W, t.style.Say("contents")
	text := t.style.PageTitle(width, "", title)
	for _, c := range t.chapters {
		text = append(text, t.contentsEntry(c, width)...)
	}
	if slices.ContainsFunc(t.boards, func(b *catalog.Board) bool { return t.address(b) != "" }) {
		text = append(text, typeset.Plain(t.style.Body.Size*2.5, width, t.style.Small, t.style.Say("scan"))...)
	}
	pages := text.Pages(t.area().H)
	t.addDecoration(&pages[len(pages)-1], title)
	added := flow(title, pages)
	t.chapters = slices.Insert(t.chapters, 0, chapter{title: title, page: added[0]})
	return added
}

func (t *typesetter) contentsEntry(c chapter, width float64) typeset.Column {
	style, space, indent := t.style.Body.In(t.style.Ink), t.style.Body.Size*0.3, t.style.Body.Size*1.4
	if c.depth == 0 {
		style, space, indent = t.style.Heading.Sized(max(t.style.Body.Size, t.style.Heading.Size*0.88)), t.style.Body.Size*0.95, 0
	}
	span := pdf.Span{Text: c.title, Style: style}
	measure := width - 3*t.style.Body.Size
	lines := pdf.Wrap(measure-indent, span)
	entry := typeset.Paragraph(space, indent, measure, typeset.Leading, span)
	if len(entry) == 0 {
		return nil
	}
	last := entry[len(entry)-1]
	entry[len(entry)-1].Draw = func(p *pdf.Page, x, y float64) {
		last.Draw(p, x, y)
		y += pdf.Baseline(style.Size, typeset.Leading)
		number, gap := strconv.Itoa(c.page.number), t.style.Body.Size*0.6
		p.TextRight(x+width, y, t.style.Strong, number)
		from, to := x+indent+lines[len(lines)-1].Width+gap, x+width-t.style.Strong.Width(number)-gap
		p.Segment(to, y-0.5, from, y-0.5, t.style.Dots(t.style.Body.Size*0.45))
	}
	return entry.Linked(width, func() int { return c.page.number })
}
