package book

import (
	"slices"
	"strconv"

	"fleetpress/generator/internal/book/typeset"
	"fleetpress/generator/internal/catalog"
	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/hint"
	"fleetpress/generator/internal/ladder"
	"fleetpress/generator/internal/pdf"
	"fleetpress/generator/internal/puzzle"
)

// addHints gives a nudge for each board, which stops short of any answer.
func (t *typesetter) addHints() {
	if !t.hasExtra("hints") {
		return
	}
	title, width := t.style.Say("hints.title"), min(t.area().W, 44*t.style.Body.Size)
	text := append(t.style.PageTitle(width, "", title), typeset.Plain(0, width, t.style.Small, t.style.Say("hints.help"))...)
	var starts []int // of each board's hint, in the text
	for i, b := range t.boards {
		starts = append(starts, len(text))
		entry := t.hintEntry(b, width).KeptWithin(t.area().H)
		text = append(text, entry.Linked(width, func() int { return t.boardPage[i].number })...)
	}
	pages := text.Pages(t.area().H)
	added, end := flow(title, pages), 0
	for i, strips := range pages {
		for end += len(strips); len(starts) > 0 && starts[0] < end; starts = starts[1:] {
			t.hintPage = append(t.hintPage, added[i])
		}
	}
	t.decorate(added[len(added)-1], pages[len(pages)-1], title)
	t.pages = append(t.pages, added...)
	t.addChapter(title, 0, added[0])
}

func (t *typesetter) hintEntry(b *catalog.Board, width float64) typeset.Column {
	size := t.style.Body.Size
	indent := t.style.Strong.Width(strconv.Itoa(len(t.boards))) + size
	var entry typeset.Column
	for _, n := range t.nudges(b) {
		entry = append(entry, typeset.Paragraph(0, indent, width, typeset.Leading,
			pdf.Span{Text: n.lead + " ", Style: t.style.Strong}, pdf.Span{Text: n.look, Style: t.style.Body})...)
	}
	if entry == nil {
		entry = typeset.Paragraph(0, indent, width, typeset.Leading, pdf.Span{Text: t.style.Say("hints.none"), Style: t.style.Body})
	}
	return entry.Marked(indent-size*0.8, t.style.Strong.In(t.style.Accent), strconv.Itoa(t.numbers[b])).After(size * 0.6)
}

// nudge names a technique, and says when and where to look for it.
type nudge struct{ lead, look string }

// nudges has the hardest step of each half of a board.
func (e *edition) nudges(b *catalog.Board) []nudge {
	found, _ := e.hints.Get(b, func() (found []nudge, _ error) {
		narrator := hint.NewNarrator(b.Puzzle, e.style.Words)
		for _, trace := range puzzle.LongTraces(b.Clues, b.Solution) {
			if reason, done := hardestReason(b.Kind, trace.Steps); reason != nil {
				when := e.style.Say("hints.when." + []string{"early", "halfway", "late"}[int(done*3)])
				found = append(found, nudge{e.style.Say("hints.lead", "technique", narrator.Name(reason), "when", when), narrator.Look(reason)})
			}
		}
		return found, nil
	})
	return found
}

// hardestReason finds the first use of the hardest technique, and the share of the steps that come before it.
func hardestReason(kind string, steps []grid.Step) (hardest *grid.Reason, done float64) {
	order, top := ladder.Of(kind), []int(nil)
	for i, step := range steps {
		if step.Reveals() { // it has no reason to give, and what follows rests on it
			break
		}
		for k := range step.Reasons {
			technique := step.Reasons[k].Technique
			rank := []int{int(step.Tier), int(ladder.Tier(kind, technique)), slices.Index(order, technique)}
			if slices.Compare(rank, top) > 0 {
				hardest, top, done = &step.Reasons[k], rank, float64(i)/float64(len(steps))
			}
		}
	}
	return hardest, done
}
