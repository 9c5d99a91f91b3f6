package book

import (
	"strconv"
	"strings"

	"fleetpress/generator/internal/catalog"
	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/pdf"
	"fleetpress/generator/internal/puzzle"
)

// caption is what is said beside a board. All but its name and level may be empty.
type caption struct {
	name, levelName, date, kind, reference string
	level                                  grid.Level
	target                                 int // the page that reference names
}

func (g *galley) caption(b *catalog.Board) caption {
	c := caption{name: g.puzzleName(g.numbers[b]), level: b.Level, levelName: g.words.Level(b.Level)}
	if b.Day != 0 {
		c.date = b.Title(g.words)
	}
	// In other books the running head names the kind.
	if g.Weekly && len(g.kinds()) > 1 {
		c.kind = g.kindName(b.Kind)
	}
	if g.Solutions == config.SolutionsBack {
		// Until the solutions have their pages, room is kept for a high page number.
		c.target = 2*len(g.boards) + 100
		if g.solutionLeaf != nil {
			c.target = g.solutionLeaf[g.numbers[b]-1].number
		}
		c.reference = g.say("solution-page", "page", strconv.Itoa(c.target))
	}
	return c
}

// widen takes from another caption each part that is wider.
func (c *caption) widen(l *look, other caption) {
	theirs := []string{other.name, other.levelName, other.date, other.kind, other.reference}
	for i, ours := range []*string{&c.name, &c.levelName, &c.date, &c.kind, &c.reference} {
		if l.small.Width(theirs[i]) > l.small.Width(*ours) {
			*ours = theirs[i]
		}
	}
}

// captionColumn sets a caption, and reports whether its name and level each keep to a line.
func (g *galley) captionColumn(c caption, width float64) (column, bool) {
	const lead = 1.3
	size := g.small.Size
	indent := pipsWidth(size) + size*0.25
	fits := g.label.Width(c.name) <= width && indent+g.small.Width(c.levelName) <= width
	if !fits {
		return nil, false
	}
	text := headline(0, width, g.label, c.name)
	text = append(text, strip{space: size * 0.2, height: size * lead, draw: func(p *pdf.Page, x, y float64) {
		y += pdf.Baseline(size, lead)
		g.pips(p, x, y, size, c.level)
		p.Text(x+indent, y, g.small.In(g.ink), c.levelName)
	}})
	// The date and the kind share the level's line if there is room.
	details := []string{c.date, c.kind}
	used := indent + g.small.Width(c.levelName)
	if rest := strings.TrimSuffix(g.joined("", c.date, c.kind), g.say("joiner")); c.date != "" && used+g.small.Width(rest) <= width {
		details = nil
		text = append(text, strip{draw: func(p *pdf.Page, x, y float64) {
			p.Text(x+used, y-size*lead+pdf.Baseline(size, lead), g.small, rest)
		}})
	}
	for _, detail := range details {
		text = append(text, paragraph(0, 0, width, lead, pdf.Span{Text: detail, Style: g.small})...)
	}
	reference := paragraph(0, 0, width, lead, pdf.Span{Text: c.reference, Style: g.small})
	return append(text, reference.linked(width, func() int { return c.target })...), true
}

// linked makes a column lead to a page, whose number need not be known until it is drawn.
func (c column) linked(width float64, page func() int) column {
	for i, s := range c {
		c[i].draw = func(p *pdf.Page, x, y float64) {
			s.draw(p, x, y)
			p.LinkToPage(pdf.Box{X: x, Y: y, W: width, H: s.height}, page())
		}
	}
	return c
}

func (g *galley) drawBoard(p *pdf.Page, cell pdf.Box, l layout, b *catalog.Board) {
	text, _ := g.captionColumn(g.caption(b), l.caption.W)
	top := l.caption.Bottom() - text.height()
	if l.beside {
		top = l.caption.Y
	}
	text.draw(p, cell.X+l.caption.X, cell.Y+top)

	board := puzzle.Board(b.Puzzle)
	square := min(l.board.W/board.Width, l.board.H/board.Height)
	p.Drawing(board, cell.X+l.board.X, cell.Y+l.board.Y, square, g.pen)

	if b.HasFleet() {
		list := l.fleet(b.Puzzle, l.list.W)
		// A publisher's own puzzles may each have another fleet, which can wrap worse than the specimen's.
		scale := min(l.listSquare, l.list.W/list.Width, l.list.H/list.Height)
		x := l.list.X
		if !l.beside {
			x += max(0, (board.Grid.W*square-list.Width*scale)/2)
		}
		p.Drawing(list, cell.X+x, cell.Y+l.list.Y, scale, g.pen)
	}
	if address := g.address(b); address != "" {
		code, _ := g.code(address) // the section's longest address has been encoded already
		x, y := l.code.X, l.code.Bottom()-code.Side()
		if !l.beside {
			x = l.code.Right() - code.Side()
		}
		p.QR(cell.X+x, cell.Y+y, code)
	}
}
