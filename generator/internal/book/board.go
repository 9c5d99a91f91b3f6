package book

import (
	"slices"
	"strconv"
	"strings"

	"fleetpress/generator/internal/book/typeset"
	"fleetpress/generator/internal/catalog"
	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/figure"
	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/pdf"
)

const captionLeading = 1.3

// caption is what is said beside a board. All but its name and level may be empty.
type caption struct {
	name, levelName, date, kind, reference string
	title, author, note                    string
	level                                  grid.Level
	target                                 int // the page that reference names
}

func (t *typesetter) caption(b *catalog.Board) caption {
	c := caption{name: t.puzzleName(t.numbers[b]), level: b.Level, levelName: t.style.Words.Level(b.Level)}
	credits := t.credits(b)
	c.title, c.note = credits.Title, credits.Note
	if credits.Author != "" {
		c.author = t.style.Say("by", "author", credits.Author)
	}
	if b.Day != 0 && !t.book.Worksheet {
		c.date = b.Title(t.style.Words)
	}
	// In other books the running head names the kind.
	if (t.book.Weekly || t.book.Worksheet) && len(t.boardOfEachKind()) > 1 {
		c.kind = t.sizedName(b, t.sizedKinds)
	}
	if t.terse {
		c.name = strconv.Itoa(t.numbers[b])
	} else if t.book.Solutions == config.SolutionsBack && !t.book.Worksheet {
		// Until the solutions have their pages, room is kept for a high page number.
		c.target = 2*len(t.boards) + 100
		if t.solutionPage != nil {
			c.target = t.solutionPage[t.numbers[b]-1].number
		}
		c.reference = t.style.Say("solution-page", "page", strconv.Itoa(c.target))
	}
	return c
}

func (c *caption) parts() []*string {
	return []*string{&c.name, &c.levelName, &c.date, &c.kind, &c.reference, &c.title, &c.author, &c.note}
}

// widen takes from another caption each part that is wider.
func (c *caption) widen(style pdf.Style, other caption) {
	theirs := other.parts()
	for i, ours := range c.parts() {
		if *theirs[i] != *ours && style.Width(*theirs[i]) > style.Width(*ours) {
			*ours = *theirs[i]
		}
	}
}

// captionColumn sets a caption, and reports whether its name and level each keep to a line.
func (t *typesetter) captionColumn(c caption, width float64) (typeset.Column, bool) {
	size, levelWidth := t.style.Small.Size, t.levelIndent()+t.style.Small.Width(c.levelName)
	if t.style.Label.Width(c.name) > width || levelWidth > width {
		return nil, false
	}
	small := func(text string) typeset.Column {
		return typeset.Paragraph(0, 0, width, captionLeading, pdf.Span{Text: text, Style: t.style.Small})
	}
	name, credits := typeset.Headline(0, width, t.style.Label, c.name), t.creditLines(c, width)
	if start := t.style.Label.Width(c.name) + size; t.book.Worksheet && start+levelWidth <= width {
		// A worksheet saves a line, by putting the level after the name.
		level := typeset.Strip{Draw: func(p *pdf.Page, x, y float64) {
			t.drawLevel(p, x+start, y+pdf.Baseline(t.style.Label.Size, typeset.TitleLeading), c)
		}}
		return slices.Concat(typeset.Column{level}, name, credits, small(c.kind)), true
	}
	// The date and the kind share the level's line if there is room.
	var details typeset.Column
	rest := strings.TrimSuffix(t.style.Joined("", c.date, c.kind), t.style.Say("joiner"))
	if c.date == "" || levelWidth+t.style.Small.Width(rest) > width {
		rest, details = "", append(small(c.date), small(c.kind)...)
	}
	level := typeset.Strip{Space: size * 0.2, Height: size * captionLeading, Draw: func(p *pdf.Page, x, y float64) {
		y += pdf.Baseline(size, captionLeading)
		t.drawLevel(p, x, y, c)
		p.Text(x+levelWidth, y, t.style.Small, rest)
	}}
	reference := small(c.reference).Linked(width, func() int { return c.target })
	return slices.Concat(name, credits, typeset.Column{level}, details, reference), true
}

func (t *typesetter) levelIndent() float64 {
	return typeset.LevelDotsWidth(t.style.Small.Size) + t.style.Small.Size*0.25
}

func (t *typesetter) drawLevel(p *pdf.Page, x, y float64, c caption) {
	t.style.LevelDots(p, x, y, t.style.Small.Size, c.level)
	p.Text(x+t.levelIndent(), y, t.style.Small.In(t.style.Ink), c.levelName)
}

func (t *typesetter) drawBoard(p *pdf.Page, cell pdf.Box, l layout, b *catalog.Board) {
	c := t.caption(b)
	t.noteLines(c.note, l.note.W).Draw(p, cell.X+l.note.X, cell.Y+l.note.Y)
	text, _ := t.captionColumn(c, l.caption.W)
	top := l.caption.Bottom() - text.Height()
	if l.beside {
		top = l.caption.Y
	}
	text.Draw(p, cell.X+l.caption.X, cell.Y+top)

	board := figure.Board(b.Puzzle)
	square := min(l.board.W/board.Width, l.board.H/board.Height)
	p.Drawing(board, cell.X+l.board.X, cell.Y+l.board.Y, square, t.style.Pen)

	if b.HasFleet() {
		list := l.fleet(b.Puzzle, l.list.W)
		// A publisher's own puzzles may each have another fleet, which can wrap worse than the one measured.
		scale := min(l.listSquare, l.list.W/list.Width, l.list.H/list.Height)
		x := l.list.X
		if !l.beside {
			x += max(0, (board.Grid.W*square-list.Width*scale)/2)
		}
		p.Drawing(list, cell.X+x, cell.Y+l.list.Y, scale, t.style.Pen)
	}
	if address := t.address(b); address != "" {
		code, _ := t.code(address) // the section's longest address has been encoded already
		x, y := l.code.X, l.code.Bottom()-code.Side()
		if !l.beside {
			x = l.code.Right() - code.Side()
		}
		p.QR(cell.X+x, cell.Y+y, code)
	}
}
