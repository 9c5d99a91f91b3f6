package book

import (
	"slices"

	"fleetpress/generator/internal/book/typeset"
	"fleetpress/generator/internal/catalog"
	"fleetpress/generator/internal/figure"
	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/kinds"
	"fleetpress/generator/internal/ladder"
	"fleetpress/generator/internal/lists"
	"fleetpress/generator/internal/pdf"
	"fleetpress/generator/internal/puzzle"
	"fleetpress/generator/internal/words"
)

// addStrategy explains the techniques that the boards need: kind by kind, and each once.
func (t *typesetter) addStrategy() error {
	if !t.hasExtra("strategy") {
		return nil
	}
	title, width, size := t.style.Say("strategy.title"), t.area().W, t.style.Body.Size
	text := append(t.style.PageTitle(width, "", title), typeset.Plain(0, width, t.style.Body.In(t.style.Soft), t.style.Say("strategy.help"))...)
	var explained []grid.Technique
	firsts := lists.Distinct(t.boards, func(b *catalog.Board) string { return b.Kind })
	for _, b := range firsts {
		techniques := slices.DeleteFunc(t.techniquesOf(b.Kind), func(technique grid.Technique) bool { return slices.Contains(explained, technique) })
		if len(firsts) > 1 && len(techniques) > 0 {
			text = append(text, typeset.Headline(size*1.6, width, t.style.Heading, t.kindWords(b, "name"))...)
		}
		for _, technique := range techniques {
			above := 3 * t.style.Heading.Size // for a kind's name
			if explained == nil {
				above = text.Height() + size*1.2
			}
			lesson, err := t.technique(b.Kind, technique, t.area().H-above)
			if err != nil {
				return err
			}
			text, explained = append(text, lesson.After(size*1.2)...), append(explained, technique)
		}
	}
	if explained == nil {
		return nil
	}
	pages := text.Pages(t.area().H)
	added := flow(title, pages)
	t.decorate(added[len(added)-1], pages[len(pages)-1], title)
	t.pages = append(t.pages, added...)
	t.addChapter(title, 0, added[0])
	return nil
}

// techniquesOf lists what the boards of a kind need, from the easiest.
func (is *issue) techniquesOf(kind string) []grid.Technique {
	var used []grid.Technique
	for _, b := range is.boards {
		if b.Kind == kind {
			used = append(used, techniquesFor(b)...)
		}
	}
	slices.Sort(used)
	return ladder.Sorted(kind, slices.Compact(used))
}

// techniquesFor follows a board that is beyond the levels past the point where its proof stopped.
func techniquesFor(b *catalog.Board) (used []grid.Technique) {
	if b.Level != grid.Beyond {
		return b.Techniques
	}
	for _, trace := range puzzle.LongTraces(b.Clues, b.Solution) {
		for _, step := range slices.DeleteFunc(slices.Clone(trace.Steps), func(step grid.Step) bool { return step.Reveals() }) {
			used = append(used, lists.Map(step.Reasons, func(r grid.Reason) grid.Technique { return r.Technique })...)
		}
	}
	return used
}

// illustrate prefers a position that looks like the boards of a kind, if those are all small or have
// symbols. It returns the words that go with the picture.
func (is *issue) illustrate(kind string, technique grid.Technique) (figure.Figure, *words.Table, error) {
	boards := slices.DeleteFunc(slices.Clone(is.sizedKinds), func(b *catalog.Board) bool { return b.Kind != kind })
	usual := func(b *catalog.Board) bool {
		return b.HasFleet() || sizedKindOf(b).width == 9 && b.Symbols.Count() == 0
	}
	if like := boards[0]; !slices.ContainsFunc(boards, usual) {
		if example, _, err := figure.ExampleLike(like.Puzzle, is.style.Words); err == nil {
			if f, err := figure.IllustrateOn(example, technique, is.style.Words); err == nil {
				return f, like.Symbols.Words(is.style.Words).For(kind, sizedKindOf(like).width), nil
			}
		}
	}
	kept, err := kinds.BoardFor(technique)
	if err != nil {
		return figure.Figure{}, nil, err
	}
	shown := *kept
	if symbols := boards[0].Symbols; symbols.Count() == kept.Clues.Shape().Digits && !slices.ContainsFunc(boards, usual) {
		shown.Symbols = symbols
	}
	f, err := figure.IllustrateOn(&shown, technique, is.style.Words)
	return f, shown.Symbols.Words(is.style.Words), err
}

// ideaText sets a technique's name, its level and its idea.
func (t *typesetter) ideaText(name string, tier grid.Level, idea string, width float64) typeset.Column {
	return slices.Concat(
		typeset.Headline(0, width, t.style.Label, name),
		t.setter().Level(tier).Kept(),
		typeset.Paragraph(t.style.Small.Size*0.5, 0, width, figureLeading, pdf.Span{Text: idea, Style: t.style.Body}))
}

// technique sets a technique's idea, with a position in which it is the next step.
func (t *typesetter) technique(kind string, technique grid.Technique, height float64) (typeset.Column, error) {
	key, tier := string(technique), ladder.Tier(kind, technique)
	if tier == grid.Beyond { // one picture cannot show a chain
		return t.ideaText(t.style.Words.Say(key+".name"), tier, t.style.Words.Say("learn.idea."+key), t.area().W), nil
	}
	f, table, err := t.illustrate(kind, technique)
	if err != nil {
		return nil, err
	}
	return t.withPicture(f, height, func(width float64) typeset.Column {
		return t.ideaText(f.Title, tier, table.Say("learn.idea."+key), width)
	}), nil
}

// withPicture puts an idea beside its picture if there is room. If not, the two fill a height.
func (t *typesetter) withPicture(f figure.Figure, height float64, idea func(width float64) typeset.Column) typeset.Column {
	area, gap := t.area(), t.style.Small.Size*0.6
	caption := func(width float64) typeset.Column {
		return typeset.Paragraph(gap, 0, width, figureLeading,
			pdf.Span{Text: t.style.Say("strategy.here") + " ", Style: t.style.Overline()}, pdf.Span{Text: f.Caption, Style: t.style.Small.In(pdf.Black)})
	}
	least := min(t.leastFigure(f.Drawing), area.W)
	side := max(least, area.W*0.4)
	if beside := area.W - side - t.figureGap(); beside >= t.leastBeside() {
		return t.numbered(f.Drawing, side).Beside(append(idea(beside), caption(beside)...), area.W-beside)
	}
	// A picture may shrink a little to keep to the page, as the pen enlarges its smallest figures again.
	const smallest, largest = 0.8, 1.35
	room := height - append(idea(area.W), caption(area.W)...).Height() - 2*gap
	fitting := side * room / t.numbered(f.Drawing, side).Height()
	side = min(max(fitting, least*smallest), least*largest, area.W)
	return slices.Concat(idea(area.W), t.numbered(f.Drawing, side).After(gap), caption(area.W)).KeptWithin(area.H)
}
