package book

import (
	"slices"
	"strconv"
	"strings"

	"fleetpress/generator/internal/pdf"
	"fleetpress/generator/internal/puzzle"
)

// rulesKey is what the pages of rules vary with, within one edition.
type rulesKey struct {
	kind  string
	width float64
}

func (g *galley) addRules() error {
	title, kinds := g.say("rules.title"), g.kinds()
	for i, kind := range kinds {
		pages, err := g.rules.get(rulesKey{kind, g.area().W}, func() ([]column, error) { return g.rulesPages(kind) })
		if err != nil {
			return err
		}
		leaves := flow(title, pages)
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

// rulesPages sets a kind's rules and example, and the example's answer if the last page has room.
func (g *galley) rulesPages(kind string) ([]column, error) {
	example, figures, err := puzzle.Example(kind, g.words)
	if err != nil {
		return nil, err
	}
	area := g.area()
	pages := g.withExample(g.rulesText(kind), figures).pages(area.H)
	last := len(pages) - 1
	solved := puzzle.Figure{Drawing: puzzle.Solved(example), Title: g.say("rules.solved"), Caption: g.say("rules.solved-help")}
	side := min((area.H-pages[last].height()-2*g.body.Size)*solved.Drawing.Width/solved.Drawing.Height, area.W-11*g.small.Size)
	answered := slices.Concat(pages[last], g.figureRows([]puzzle.Figure{solved}, figureGrid{across: 1, beside: true, side: side}).after(1.5*g.body.Size))
	if side >= g.easyToRead()*solved.Drawing.Width && answered.height() <= area.H {
		pages[last] = answered
	}
	g.addTailpiece(&pages[0], kind)
	g.addTailpiece(&pages[last], kind+" solved")
	return pages, nil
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
	least := g.easyToRead() * figures[0].Drawing.Width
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
