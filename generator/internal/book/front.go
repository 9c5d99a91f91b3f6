package book

import (
	"slices"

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
	if !t.book.NoColophon {
		text = append(text, typeset.Plain(t.style.Small.Size*0.6, width, t.style.Small, t.style.Say("copyright.made-with"))...)
	}
	var added []*page
	for _, part := range text.Pages(t.area().H) {
		added = append(added, &page{bare: true, draw: func(p *pdf.Page, area pdf.Box) {
			part.Draw(p, area.X, area.Bottom()-part.Height())
		}})
	}
	return added
}
