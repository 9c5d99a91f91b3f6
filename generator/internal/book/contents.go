package book

import (
	"slices"
	"strconv"

	"fleetpress/generator/internal/book/typeset"
	"fleetpress/generator/internal/catalog"
	"fleetpress/generator/internal/pdf"
)

// chapter is a line of the contents, and a bookmark.
type chapter struct {
	title string
	depth int
	page  *page
}

func (t *typesetter) addChapter(title string, depth int, pg *page) {
	t.chapters = append(t.chapters, chapter{title, depth, pg})
}

func (t *typesetter) contents() []*page {
	title, pages := t.style.Say("contents"), t.contentsPages()
	added := flow(title, pages)
	t.decorate(added[len(added)-1], pages[len(pages)-1], title)
	t.chapters = slices.Insert(t.chapters, 0, chapter{title: title, page: added[0]})
	t.shortcuts = slices.Insert(t.shortcuts, 0, t.chapters[0])
	return added
}

// contentsPages closes the lines up if that saves a page. Failing that, it shares them out evenly.
func (t *typesetter) contentsPages() []typeset.Column {
	height := t.area().H
	text := t.contentsText(1)
	pages := text.Pages(height)
	if len(pages) == 1 {
		return pages
	}
	for _, spacing := range []float64{0.7, 0.4, 0.15} {
		if closer := t.contentsText(spacing).Pages(height); len(closer) < len(pages) {
			return closer
		}
	}
	for ; pages[len(pages)-1].Height() < t.area().H/3 && len(text.Pages(height*0.95)) == len(pages); height *= 0.95 {
		pages = text.Pages(height * 0.95)
	}
	return pages
}

// contentsText has a share of the usual space between its lines.
func (t *typesetter) contentsText(spacing float64) typeset.Column {
	width := t.area().W
	text := t.style.PageTitle(width, "", t.style.Say("contents"))
	for i, c := range t.chapters {
		entry := t.contentsEntry(c, width, spacing)
		if i+1 < len(t.chapters) && t.chapters[i+1].depth > c.depth {
			entry = entry.Kept()
		}
		text = append(text, entry...)
	}
	if slices.ContainsFunc(t.boards, func(b *catalog.Board) bool { return t.address(b) != "" }) {
		text = append(text, typeset.Plain(t.style.Body.Size*(0.5+2*spacing), width, t.style.Small, t.style.Say("scan"))...)
	}
	return text
}

func (t *typesetter) contentsEntry(c chapter, width, spacing float64) typeset.Column {
	style, space, indent := t.style.Body.In(t.style.Ink), t.style.Body.Size*0.3, t.style.Body.Size*1.4
	if c.depth == 0 {
		style, space, indent = t.style.Heading.Sized(max(t.style.Body.Size, t.style.Heading.Size*0.88)), t.style.Body.Size*0.95, 0
	}
	span := pdf.Span{Text: c.title, Style: style}
	measure := width - 3*t.style.Body.Size
	lines := pdf.Wrap(measure-indent, span)
	entry := typeset.Paragraph(space*spacing, indent, measure, typeset.Leading, span)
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
