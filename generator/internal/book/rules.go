package book

import (
	"slices"
	"strconv"
	"strings"

	"fleetpress/generator/internal/pdf"
	"fleetpress/generator/internal/puzzle"
)

func (g *galley) addRules() error {
	title, kinds := g.say("rules.title"), g.kinds()
	for i, kind := range kinds {
		_, figures, err := puzzle.Example(kind, g.words)
		if err != nil {
			return err
		}
		leaves := g.flow(title, g.withExample(g.rulesText(kind), figures))
		g.leaves = append(g.leaves, leaves...)
		if i == 0 {
			g.addChapter(title, 0, leaves[0])
		}
		if len(kinds) > 1 {
			g.addChapter(g.kindName(kind), 1, leaves[0])
		}
	}
	return nil
}

func (g *galley) rulesText(kind string) column {
	width, size := g.area().W, g.body.Size
	text := g.pageTitle(width, g.say("rules.title"), g.kindName(kind))
	text = append(text, plain(0, width, g.body.In(g.soft), g.words.Say("kinds."+kind+".summary"))...)
	rules := slices.DeleteFunc(strings.Split(g.words.Say("kinds."+kind+".rules"), "\n"), func(rule string) bool {
		return strings.TrimSpace(rule) == ""
	})
	for i, rule := range rules {
		item := paragraph(size*0.35, size*1.5, width, leading, pdf.Span{Text: rule, Style: g.body})
		text = append(text, item.marked(size*0.6, g.strong.In(g.accent), strconv.Itoa(i+1))...)
	}
	return text
}

// withExample adds the worked example to the rules: on as few pages as it can be read
// on, and then with the largest figures that those pages hold.
func (g *galley) withExample(rules column, figures []puzzle.Figure) column {
	const shrink = 0.96
	area := g.area()
	rules = append(rules, headline(g.body.Size*1.4, area.W, g.heading, g.say("rules.example"))...)
	least := g.leastToRead() * figures[0].Drawing.Width
	best, bestSide := slices.Concat(rules, g.figureRows(figures, figureGrid{across: 1, side: min(least, area.W)})), 0.0
	for _, grid := range []figureGrid{{across: 2}, {across: 2, beside: true}, {across: 1, beside: true}, {across: 1}} {
		grid.side = min(g.figureWidth(grid), area.H*0.6)
		if grid.beside {
			grid.side = min(grid.side, g.figureWidth(grid)-12*g.figureStyle().Size)
		}
		for ; grid.side >= least; grid.side *= shrink {
			tried := slices.Concat(rules, g.figureRows(figures, grid))
			pages, fewest := len(tried.pages(area.H)), len(best.pages(area.H))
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

func (g *galley) figureGap() float64 { return g.body.Size * 1.2 }

func (g *galley) figureStyle() pdf.Style { return g.small.In(black) }

func (g *galley) figureWidth(grid figureGrid) float64 {
	return tiling{grid.across, 1, g.figureGap()}.cell(g.area(), 0).W
}

func (g *galley) figureRows(figures []puzzle.Figure, grid figureGrid) column {
	var rows column
	width := g.figureWidth(grid)
	for inRow := range slices.Chunk(figures, grid.across) {
		row := strip{space: g.body.Size}
		cells := make([]strip, len(inRow))
		for i, figure := range inRow {
			cells[i] = g.figure(figure, grid, width)
			row.height = max(row.height, cells[i].height)
		}
		row.draw = func(p *pdf.Page, x, y float64) {
			for i, cell := range cells {
				cell.draw(p, x+float64(i)*(width+g.figureGap()), y)
			}
		}
		rows = append(rows, row)
	}
	return rows
}

func (g *galley) figure(figure puzzle.Figure, grid figureGrid, width float64) strip {
	const lead = 1.32
	square := grid.side / figure.Drawing.Width
	height := figure.Drawing.Height * square
	at := pdf.Point{Y: height + g.small.Size*0.4}
	if grid.beside {
		at = pdf.Point{X: grid.side + g.small.Size*0.8}
	}
	text := paragraph(0, 0, width-at.X, lead, pdf.Span{Text: figure.Title, Style: g.label.Sized(g.small.Size)})
	text = append(text, paragraph(0, 0, width-at.X, lead, pdf.Span{Text: figure.Caption, Style: g.figureStyle()})...)
	return strip{height: max(height, at.Y+text.height()), draw: func(p *pdf.Page, x, y float64) {
		p.Drawing(figure.Drawing, x, y, square, g.pen)
		text.draw(p, x+at.X, y+at.Y)
	}}
}
