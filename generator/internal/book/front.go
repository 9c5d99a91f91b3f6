package book

import (
	"slices"
	"strconv"

	"fleetpress/generator/internal/book/article"
	"fleetpress/generator/internal/book/typeset"
	"fleetpress/generator/internal/catalog"
	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/pdf"
)

// dedications parts the short pages with no title from the rest of `before`. A weekly
// booklet has no front matter to put them in.
func (t *typesetter) dedications() (pages []*page, rest []*article.Article) {
	const short = 0.6 // of a page, with the room above it
	for _, a := range t.before {
		text := a.Pages(t.style, t.area())
		if t.book.Weekly || a.Title != "" || len(text) != 1 || text[0].Height() > short*t.area().H {
			rest = append(rest, a)
			continue
		}
		pg := flow("", text)[0]
		pg.bare, pg.right = true, pages == nil
		pages = append(pages, pg)
	}
	return pages, rest
}

// frontMatter is all that comes before the body. Where there is no cover, a dedication is the first page.
func (t *typesetter) frontMatter(cover, dedications []*page) []*page {
	if isRightHand(len(cover) + 1) {
		return slices.Concat(cover, dedications, t.copyrightPages(), t.contents())
	}
	return slices.Concat(cover, t.copyrightPages(), dedications, t.contents())
}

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
	added := flow(title, pages)
	t.decorate(added[len(added)-1], pages[len(pages)-1], title)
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
