package book

import (
	"slices"
	"strconv"
	"strings"

	"fleetpress/generator/internal/book/typeset"
	"fleetpress/generator/internal/catalog"
	"fleetpress/generator/internal/draw"
	"fleetpress/generator/internal/figure"
	"fleetpress/generator/internal/lists"
	"fleetpress/generator/internal/pdf"
	"fleetpress/generator/internal/puzzle"
)

// rulesKey is what the pages of rules vary with, within one edition.
type rulesKey struct {
	kind  sizedKind
	title string
	width float64
	thin  bool
}

func (t *typesetter) addRules() error {
	title, boards := t.style.Say("rules.title"), t.boardOfEachKind()
	for i, b := range boards {
		name := t.sizedName(b, boards)
		pages, err := t.rules.Get(rulesKey{sizedKindOf(b), name, t.area().W, t.thin}, func() ([]typeset.Column, error) { return t.rulesPages(b, name) })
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
	example, figures, err := figure.ExampleLike(b.Puzzle, t.style.Words)
	if err != nil {
		return nil, err
	}
	area, text := t.area(), t.rulesText(b, name)
	if t.thin && t.style.Large {
		return text.Pages(area.H), nil
	}
	text = append(text, typeset.Headline(t.style.Body.Size*1.4, area.W, t.style.Heading, t.style.Say("rules.example"))...)
	if example.Clues.Shape().Margins != (draw.Margins{}) {
		text = append(text, typeset.Plain(0, area.W, t.style.Small, t.style.Say("rules.numbers")).Kept()...)
	}
	if example.HasFleet() && !figures[0].Drawing.Has(draw.FleetShip) {
		text = append(text, t.exampleFleet(example)...)
	}
	solved := figure.Figure{Drawing: figure.Solved(example), Title: t.style.Say("rules.solved"), Caption: t.style.Say("rules.solved-help")}
	least := 2
	if t.style.Large && example.HasFleet() != example.HasDigits() { // a step can take a page, but each half needs one
		least = 1
	}
	var best []typeset.Column
	for steps := differentSteps(figures); best == nil || len(steps) >= least; steps = steps[:len(steps)-1] {
		pages := t.withFigures(text, append(slices.Clip(steps), solved)).Pages(area.H)
		if best == nil || len(pages) < len(best) {
			best = pages
		}
		if len(best) == 1 || len(best) <= examplePages && len(steps) <= exampleSteps {
			break
		}
	}
	return best, nil
}

// An example keeps so many steps, unless they would take its rules beyond so many pages.
const exampleSteps, examplePages = 3, 2

// differentSteps shows each technique once, or twice if there is no other.
func differentSteps(figures []figure.Figure) []figure.Figure {
	if different := lists.Distinct(figures, func(f figure.Figure) string { return f.Title }); len(different) > 1 {
		return different
	}
	return figures[:min(2, len(figures))]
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
