package book

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"fleetpress/generator/internal/catalog"
	"fleetpress/generator/internal/pdf"
)

// titleText sets the words of a cover or a title page, with the title as large as the room allows.
func (g *galley) titleText(l *look, width, height float64) (column, error) {
	unit := min(width, height*1.8)
	size := max(l.small.Size, unit*0.038)
	line := func(space float64, style pdf.Style, text string) column {
		block, _ := pdf.Fit(style, 1.25, width, style.Size*2.6, l.small.Size, text)
		return displayed(space, width, l.centred(), block)
	}
	var above column
	if kinds := g.kindNames(); !strings.Contains(g.title, l.joined(kinds...)) {
		style := l.eyebrow().Sized(size)
		above = line(0, style, l.joinedWithin(width, style, kinds))
	}
	below := line(size*0.5, l.titling.Sized(size*1.4), g.dated(g.Subtitle))
	below = append(below, strip{space: size, height: 1.5, draw: func(p *pdf.Page, x, y float64) {
		x += (width - 3*size) * float64(l.centred())
		p.Segment(x, y+0.75, x+3*size, y+0.75, pdf.Paint{Stroke: l.accent, Width: 1.5})
	}})
	below = append(below, line(size, l.body.Sized(size), l.joinedWithin(width, l.body.Sized(size), g.facts()))...)
	if g.byline() != g.title {
		below = append(below, line(size*0.5, l.titling.Sized(size*1.4), g.byline())...)
	}
	room := height - above.height() - below.height() - 1.5*size
	largest := max(l.heading.Size, unit*0.135)
	style, words := byPhrase(l.titling.Sized(largest), g.title, width, max(l.small.Size, largest*0.6))
	title, fits := pdf.Fit(style, titleLeading, width, room, max(l.small.Size, 10), words)
	if !fits {
		return nil, g.refuse(g.line("title"), "has more words than its cover can hold on %s: shorten its `title`, `subtitle` or `author`", paperName(g.Book))
	}
	return slices.Concat(above, displayed(size*0.5, width, l.centred(), title), below), nil
}

// byPhrase breaks a long title after its comma or colon, if each part then fits a line at the size least.
func byPhrase(style pdf.Style, title string, width, least float64) (pdf.Style, string) {
	for _, mark := range []string{":", ","} {
		first, second, found := strings.Cut(title, mark+" ")
		size := min(style.Size, style.Size*width/max(style.Width(first+mark), style.Width(second)))
		if found && style.Width(title) > width && size >= least {
			return style.Sized(size), first + mark + "\n" + second
		}
	}
	return style, title
}

// facts sums a book up: "100 puzzles · Easy to Expert".
func (g *galley) facts() []string {
	byLevel := func(a, b *catalog.Board) int { return cmp.Compare(a.Level, b.Level) }
	easiest, hardest := slices.MinFunc(g.boards, byLevel).Level, slices.MaxFunc(g.boards, byLevel).Level
	facts := []string{g.say("puzzles", "count", strconv.Itoa(len(g.boards))), g.words.Level(easiest)}
	if hardest != easiest {
		facts[1] = g.say("level-range", "first", facts[1], "last", g.words.Level(hardest))
	}
	if large := g.say("large-print"); g.large && !strings.Contains(strings.ToLower(g.title), strings.ToLower(large)) {
		facts = append(facts, large)
	}
	return facts
}
