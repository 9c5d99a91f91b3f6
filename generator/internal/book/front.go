package book

import (
	"slices"
	"strconv"

	"fleetpress/generator/internal/catalog"
	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/pdf"
)

// frontMatter returns the pages before the body. A weekly booklet has only its cover.
func (g *galley) frontMatter() ([]*leaf, error) {
	first := g.frontCover
	if g.KDP {
		first = g.titlePage
	}
	cover, err := first()
	if err != nil || g.Weekly {
		return []*leaf{cover}, err
	}
	return slices.Concat([]*leaf{cover}, g.copyrightPages(), g.contents()), nil
}

// titlePage opens a paperback, whose cover is a file of its own.
func (g *galley) titlePage() (*leaf, error) {
	area := g.area()
	text, err := g.titleText(g.look, area.W, area.H*0.55)
	return &leaf{bare: true, draw: func(p *pdf.Page, area pdf.Box) {
		bottom := text.draw(p, area.X, area.Y+(area.H*0.6-text.height())/2)
		radius := min(area.W*0.2, (area.Bottom()-bottom)*0.3)
		x := area.X + radius + (area.W-2*radius)*float64(g.centred())
		rose{x, area.Bottom() - radius*1.6, radius}.draw(p, g.look)
	}}, err
}

// promise says what the proof has shown of the book's boards.
func (g *galley) promise() string {
	if slices.ContainsFunc(g.boards, func(b *catalog.Board) bool { return b.Level == grid.Beyond }) {
		return g.say("copyright.fair")
	}
	return g.say("copyright.no-guessing")
}

// notice is the small print: whose the book is, and what it promises.
func (g *galley) notice(width float64) column {
	lines := []string{g.dated(g.Copyright), "", g.promise()}
	if g.Copyright == "" {
		lines[0] = g.say("copyright.notice", "holder", g.byline())
	}
	if g.ISBN != "" {
		lines[1] = g.say("copyright.isbn", "isbn", g.ISBN)
	}
	var text column
	for _, line := range lines {
		text = append(text, plain(g.small.Size*0.6, width, g.small, line)...)
	}
	return text
}

func (g *galley) copyrightPages() []*leaf {
	width := min(g.area().W, 36*g.small.Size)
	text := plain(0, width, g.label.Sized(g.small.Size), g.title)
	text = append(text, plain(0, width, g.small, g.dated(g.Subtitle))...)
	text = append(text, g.notice(width).after(g.small.Size*0.6)...)
	text = append(text, plain(g.small.Size*0.6, width, g.small, g.say("copyright.made-with"))...)
	var leaves []*leaf
	for _, page := range text.pages(g.area().H) {
		leaves = append(leaves, &leaf{bare: true, draw: func(p *pdf.Page, area pdf.Box) {
			page.draw(p, area.X, area.Bottom()-page.height())
		}})
	}
	return leaves
}

func (g *galley) contents() []*leaf {
	width, title := g.area().W, g.say("contents")
	text := g.pageTitle(width, "", title)
	for _, c := range g.chapters {
		text = append(text, g.contentsEntry(c, width)...)
	}
	if slices.ContainsFunc(g.boards, func(b *catalog.Board) bool { return g.address(b) != "" }) {
		text = append(text, plain(g.body.Size*2.5, width, g.small, g.say("scan"))...)
	}
	pages := text.pages(g.area().H)
	g.addTailpiece(&pages[len(pages)-1], title)
	leaves := flow(title, pages)
	g.chapters = slices.Insert(g.chapters, 0, chapter{title: title, leaf: leaves[0]})
	return leaves
}

func (g *galley) contentsEntry(c chapter, width float64) column {
	style, space, indent := g.body.In(g.ink), g.body.Size*0.3, g.body.Size*1.4
	if c.depth == 0 {
		style, space, indent = g.heading.Sized(max(g.body.Size, g.heading.Size*0.88)), g.body.Size*0.95, 0
	}
	span := pdf.Span{Text: c.title, Style: style}
	measure := width - 3*g.body.Size
	lines := pdf.Wrap(measure-indent, span)
	entry := paragraph(space, indent, measure, leading, span)
	if len(entry) == 0 {
		return nil
	}
	last := entry[len(entry)-1]
	entry[len(entry)-1].draw = func(p *pdf.Page, x, y float64) {
		last.draw(p, x, y)
		y += pdf.Baseline(style.Size, leading)
		number, gap := strconv.Itoa(c.leaf.number), g.body.Size*0.6
		p.TextRight(x+width, y, g.strong, number)
		from, to := x+indent+lines[len(lines)-1].Width+gap, x+width-g.strong.Width(number)-gap
		p.Segment(to, y-0.5, from, y-0.5, g.dots(g.body.Size*0.45))
	}
	return entry.linked(width, func() int { return c.leaf.number })
}

// dots paints a line as a row of dots.
func (l *look) dots(pitch float64) pdf.Paint {
	const dot = 0.01 // some printers skip a dash of no length
	return pdf.Paint{Stroke: l.line, Width: 1.1, Dash: dot, Gap: pitch - dot, Ends: pdf.RoundEnds}
}
