package book

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"fleetpress/generator/internal/boardbox"
	"fleetpress/generator/internal/book/typeset"
	"fleetpress/generator/internal/catalog"
	"fleetpress/generator/internal/draw"
	"fleetpress/generator/internal/figure"
	"fleetpress/generator/internal/pdf"
	"fleetpress/generator/internal/puzzle"
)

// rulesKey is what the pages of rules vary with, within one edition.
type rulesKey struct {
	kind  sizedKind
	title string
	width float64
}

func (t *typesetter) addRules() error {
	title, boards := t.style.Say("rules.title"), t.boardOfEachKind()
	for i, b := range boards {
		name := t.sizedName(b, boards)
		pages, err := t.rules.Get(rulesKey{sizedKindOf(b), name, t.area().W}, func() ([]typeset.Column, error) { return t.rulesPages(b, name) })
		if err != nil {
			return err
		}
		added, last := flow(title, pages), len(pages)-1
		t.decorate(added[last], pages[last], name)
		t.pages = append(t.pages, added...)
		if i == 0 {
			t.addChapter(title, 0, added[0])
		}
		if len(boards) > 1 {
			t.addChapter(name, 1, added[0])
		}
	}
	return nil
}

// rulesPages sets the rules of a board's kind, and an example that ends with its answer.
func (t *typesetter) rulesPages(b *catalog.Board, name string) ([]typeset.Column, error) {
	example, figures, err := figure.Example(b.Kind, sizedKindOf(b).width, t.style.Words)
	if err != nil {
		return nil, err
	}
	area := t.area()
	text := append(t.rulesText(b, name), typeset.Headline(t.style.Body.Size*1.4, area.W, t.style.Heading, t.style.Say("rules.example"))...)
	if example.HasFleet() && !figures[0].Drawing.Has(draw.FleetShip) {
		text = append(text, t.exampleFleet(example)...)
	}
	solved := figure.Figure{Drawing: figure.Solved(example), Title: t.style.Say("rules.solved"), Caption: t.style.Say("rules.solved-help")}
	var best []typeset.Column
	for ; figures != nil; figures = withoutARepeat(figures) { // a repeat is not worth another page
		if pages := t.withFigures(text, append(slices.Clip(figures), solved)).Pages(area.H); best == nil || len(pages) < len(best) {
			best = pages
		}
	}
	return best, nil
}

// withoutARepeat drops the last figure whose technique was shown before. It returns nil if none can be spared.
func withoutARepeat(figures []figure.Figure) []figure.Figure {
	const least = 2
	for i := len(figures) - 1; i > 0 && len(figures) > least; i-- {
		if slices.ContainsFunc(figures[:i], func(earlier figure.Figure) bool { return earlier.Title == figures[i].Title }) {
			return slices.Concat(figures[:i], figures[i+1:])
		}
	}
	return nil
}

func (t *typesetter) exampleFleet(example *puzzle.Puzzle) typeset.Column {
	text := typeset.Plain(t.style.Small.Size/2, t.area().W, t.style.Label.Sized(t.style.Small.Size), t.style.Say("rules.fleet"))
	return append(text, t.setter().Fleet(example, t.area().W)).Kept()
}

func (t *typesetter) ruleLines(b *catalog.Board) []string {
	return slices.DeleteFunc(strings.Split(t.kindWords(b, "rules"), "\n"), func(rule string) bool {
		return strings.TrimSpace(rule) == ""
	})
}

func (t *typesetter) rulesText(b *catalog.Board, name string) typeset.Column {
	width, size := t.area().W, t.style.Body.Size
	text := t.style.PageTitle(width, t.style.Say("rules.title"), name)
	text = append(text, typeset.Plain(0, width, t.style.Body.In(t.style.Soft), t.kindWords(b, "summary"))...)
	for i, rule := range t.ruleLines(b) {
		item := typeset.Paragraph(size*0.35, size*1.5, width, typeset.Leading, pdf.Span{Text: rule, Style: t.style.Body})
		text = append(text, item.Marked(size*0.6, t.style.Strong.In(t.style.Accent), strconv.Itoa(i+1))...)
	}
	return text
}

// withFigures adds a worked example to the rules: on as few pages as it can be read
// on, and then with the largest figures that leave no hole before the last page.
func (t *typesetter) withFigures(rules typeset.Column, figures []figure.Figure) typeset.Column {
	const shrink = 0.96
	area := t.area()
	least := max(t.style.EasyToRead(), boardbox.LeastForSmallText(figures[0].Drawing, t.style.Pen.SmallestText)) * figures[0].Drawing.Width
	best, bestWorth := slices.Concat(rules, t.figureRows(figures, figureGrid{across: 1, side: min(least, area.W)})), 0.0
	for _, grid := range []figureGrid{{across: 2}, {across: 2, beside: true}, {across: 1, beside: true}, {across: 1}} {
		grid.side = min(t.figureWidth(grid), area.H*0.6)
		if grid.beside {
			grid.side = min(grid.side, t.figureWidth(grid)-12*t.figureStyle().Size)
		}
		for ; grid.side >= least; grid.side *= shrink {
			tried := slices.Concat(rules, t.figureRows(figures, grid))
			pages, fewest, worth := tried.Pages(area.H), len(best.Pages(area.H)), grid.side
			for _, page := range pages[:len(pages)-1] {
				worth *= math.Pow(page.Height()/area.H, 2)
			}
			if len(pages) < fewest || len(pages) == fewest && worth > bestWorth {
				best, bestWorth = tried, worth
			}
			if len(pages) == 1 {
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
		if len(inRow) < grid.across { // the last figure has the row to itself, and its words beside it
			return append(rows, t.figureRows(inRow, figureGrid{across: 1, beside: true, side: grid.side})...)
		}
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
