package book

import (
	"slices"

	"fleetpress/generator/internal/book/typeset"
	"fleetpress/generator/internal/catalog"
	"fleetpress/generator/internal/figure"
	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/ladder"
	"fleetpress/generator/internal/lists"
	"fleetpress/generator/internal/pdf"
)

// addStrategy explains the techniques that the boards need: kind by kind, and each once.
func (t *typesetter) addStrategy() error {
	if !t.hasExtra("strategy") {
		return nil
	}
	title, width, size := t.style.Say("strategy.title"), t.area().W, t.style.Body.Size
	text := append(t.style.PageTitle(width, "", title), typeset.Plain(0, width, t.style.Body.In(t.style.Soft), t.style.Say("strategy.help"))...)
	var explained []grid.Technique
	kinds := lists.Distinct(t.boards, func(b *catalog.Board) string { return b.Kind })
	for _, b := range kinds {
		techniques := slices.DeleteFunc(t.techniquesOf(b.Kind), func(technique grid.Technique) bool { return slices.Contains(explained, technique) })
		if len(kinds) > 1 && len(techniques) > 0 {
			text = append(text, typeset.Headline(size*1.6, width, t.style.Heading, t.kindWords(b, "name"))...)
		}
		for _, technique := range techniques {
			lesson, err := t.technique(b.Kind, technique)
			if err != nil {
				return err
			}
			text = append(text, lesson.After(size*1.2)...)
		}
		explained = append(explained, techniques...)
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
		for _, technique := range b.Techniques {
			if b.Kind == kind && !slices.Contains(used, technique) {
				used = append(used, technique)
			}
		}
	}
	return ladder.Sorted(kind, used)
}

// technique sets a technique's name and its idea, with a position in which it is the next step.
// As much of the text stands beside the picture as has room there.
func (t *typesetter) technique(kind string, technique grid.Technique) (typeset.Column, error) {
	const lead = 1.32
	f, err := figure.Illustrate(technique, t.style.Words)
	if err != nil {
		return nil, err
	}
	area, size := t.area(), t.style.Small.Size
	idea := func(width float64) typeset.Column {
		return slices.Concat(
			typeset.Headline(0, width, t.style.Label, f.Title),
			t.setter().Level(ladder.Tier(kind, technique)).Kept(),
			typeset.Paragraph(size*0.5, 0, width, lead, pdf.Span{Text: t.style.Words.Say("learn.idea." + string(technique)), Style: t.style.Body}))
	}
	caption := func(width float64) typeset.Column {
		return typeset.Paragraph(size*0.6, 0, width, lead,
			pdf.Span{Text: t.style.Say("strategy.here") + " ", Style: t.style.Overline()}, pdf.Span{Text: f.Caption, Style: t.style.Small.In(pdf.Black)})
	}
	side := min(max(t.leastFigure(f.Drawing), area.W*0.4), area.W)
	indent := side + t.figureGap()
	switch beside := area.W - indent; {
	case beside >= t.leastBeside():
		return t.numbered(f.Drawing, side).Beside(append(idea(beside), caption(beside)...), indent), nil
	case beside >= t.leastBeside()*0.75: // enough for the smaller type
		return append(idea(area.W), t.numbered(f.Drawing, side).Beside(caption(beside), indent).After(size*0.6)...).KeptWithin(area.H), nil
	}
	// To keep to one page the picture may shrink a little, as the pen enlarges its smallest figures again.
	const smallest = 0.75
	words := append(idea(area.W), caption(area.W)...).Height() + size
	if fitting := side * (area.H - words) / t.numbered(f.Drawing, side).Height() * 0.98; fitting >= side*smallest {
		side = min(side, fitting)
	}
	return slices.Concat(idea(area.W), t.numbered(f.Drawing, side).After(size*0.6), caption(area.W)).KeptWithin(area.H), nil
}
