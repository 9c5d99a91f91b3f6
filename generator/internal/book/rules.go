package book

import (
	"slices"
	"strconv"
	"strings"

	"fleetpress/generator/internal/book/typeset"
	"fleetpress/generator/internal/figure"
	"fleetpress/generator/internal/pdf"
)

// rulesKey is what the pages of rules vary with, within one edition.
type rulesKey struct {
	kind  string
	width float64
}

func (t *typesetter) addRules() error {
	title, kinds := t.style.Say("rules.title"), t.kinds()
	for i, kind := range kinds {
		pages, err := t.rules.get(rulesKey{kind, t.area().W}, func() ([]typeset.Column, error) { return t.rulesPages(kind) })
		if err != nil {
			return err
		}
		added := flow(title, pages)
		t.pages = append(t.pages, added...)
		if i == 0 {
			t.addChapter(title, 0, added[0])
		}
		if len(kinds) > 1 {
			t.addChapter(t.kindName(kind), 1, added[0])
		}
	}
	return nil
}

// rulesPages sets a kind's rules and example, and the example's answer if the last page has room.
func (t *typesetter) rulesPages(kind string) ([]typeset.Column, error) {
	example, figures, err := figure.Example(kind, 0, t.style.Words)
	if err != nil {
		return nil, err
	}
	area := t.area()
	pages := t.withExample(t.rulesText(kind), figures).Pages(area.H)
	last := len(pages) - 1
	solved := figure.Figure{Drawing: figure.Solved(example), Title: t.style.Say("rules.solved"), Caption: t.style.Say("rules.solved-help")}
	side := min((area.H-pages[last].Height()-2*t.style.Body.Size)*solved.Drawing.Width/solved.Drawing.Height, area.W-11*t.style.Small.Size)
	answered := slices.Concat(pages[last], t.figureRows([]figure.Figure{solved}, figureGrid{across: 1, beside: true, side: side}).After(1.5*t.style.Body.Size))
	if side >= t.style.EasyToRead()*solved.Drawing.Width && answered.Height() <= area.H {
		pages[last] = answered
	}
	t.addDecoration(&pages[0], kind)
	t.addDecoration(&pages[last], kind+" solved")
	return pages, nil
}

func (t *typesetter) rulesText(kind string) typeset.Column {
	width, size := t.area().W, t.style.Body.Size
	text := t.style.PageTitle(width, t.style.Say("rules.title"), t.kindName(kind))
	text = append(text, typeset.Plain(0, width, t.style.Body.In(t.style.Soft), t.style.Words.Say("kinds."+kind+".summary"))...)
	rules := slices.DeleteFunc(strings.Split(t.style.Words.Say("kinds."+kind+".rules"), "\n"), func(rule string) bool {
		return strings.TrimSpace(rule) == ""
	})
	for i, rule := range rules {
		item := typeset.Paragraph(size*0.35, size*1.5, width, typeset.Leading, pdf.Span{Text: rule, Style: t.style.Body})
		text = append(text, item.Marked(size*0.6, t.style.Strong.In(t.style.Accent), strconv.Itoa(i+1))...)
	}
	return text
}

// withExample adds the worked example to the rules: on as few pages as it can be read
// on, and then with the largest figures that those pages hold.
func (t *typesetter) withExample(rules typeset.Column, figures []figure.Figure) typeset.Column {
	const shrink = 0.96
	area := t.area()
	rules = append(rules, typeset.Headline(t.style.Body.Size*1.4, area.W, t.style.Heading, t.style.Say("rules.example"))...)
	least := t.style.EasyToRead() * figures[0].Drawing.Width
	best, bestSide := slices.Concat(rules, t.figureRows(figures, figureGrid{across: 1, side: min(least, area.W)})), 0.0
	for _, grid := range []figureGrid{{across: 2}, {across: 2, beside: true}, {across: 1, beside: true}, {across: 1}} {
		grid.side = min(t.figureWidth(grid), area.H*0.6)
		if grid.beside {
			grid.side = min(grid.side, t.figureWidth(grid)-12*t.figureStyle().Size)
		}
		for ; grid.side >= least; grid.side *= shrink {
			tried := slices.Concat(rules, t.figureRows(figures, grid))
			pages, fewest := len(tried.Pages(area.H)), len(best.Pages(area.H))
			if pages < fewest || pages == fewest && grid.side > bestSide {
				best, bestSide = tried, grid.side
			}
			if pages == 1 {
				break
			}
		}
	}
	return best
}

// figureGrid is a way to set figures: so many to a row, with their words beside or below them.
type figureGrid struct {
	across int
	beside bool
	side   float64 // a drawing's width
}

func (t *typesetter) figureGap() float64 { return t.style.Body.Size * 1.2 }

func (t *typesetter) figureStyle() pdf.Style { return t.style.Small.In(pdf.Black) }

func (t *typesetter) figureWidth(grid figureGrid) float64 {
	return typeset.Tiling{Across: grid.across, Down: 1, Gap: t.figureGap()}.Cell(t.area(), 0).W
}

func (t *typesetter) figureRows(figures []figure.Figure, grid figureGrid) typeset.Column {
	var rows typeset.Column
	width := t.figureWidth(grid)
	for inRow := range slices.Chunk(figures, grid.across) {
		row := typeset.Strip{Space: t.style.Body.Size}
		cells := make([]typeset.Strip, len(inRow))
		for i, figure := range inRow {
			cells[i] = t.figure(figure, grid, width)
			row.Height = max(row.Height, cells[i].Height)
		}
		row.Draw = func(p *pdf.Page, x, y float64) {
			for i, cell := range cells {
				cell.Draw(p, x+float64(i)*(width+t.figureGap()), y)
			}
		}
		rows = append(rows, row)
	}
	return rows
}

func (t *typesetter) figure(figure figure.Figure, grid figureGrid, width float64) typeset.Strip {
	const lead = 1.32
	square := grid.side / figure.Drawing.Width
	height := figure.Drawing.Height * square
	at := pdf.Point{Y: height + t.style.Small.Size*0.4}
	if grid.beside {
		at = pdf.Point{X: grid.side + t.style.Small.Size*0.8}
	}
	text := typeset.Paragraph(0, 0, width-at.X, lead, pdf.Span{Text: figure.Title, Style: t.style.Label.Sized(t.style.Small.Size)})
	text = append(text, typeset.Paragraph(0, 0, width-at.X, lead, pdf.Span{Text: figure.Caption, Style: t.figureStyle()})...)
	return typeset.Strip{Height: max(height, at.Y+text.Height()), Draw: func(p *pdf.Page, x, y float64) {
		p.Drawing(figure.Drawing, x, y, square, t.style.Pen)
		text.Draw(p, x+at.X, y+at.Y)
	}}
}
