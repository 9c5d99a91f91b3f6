package figure

import (
	"slices"
	"strings"

	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/hint"
	"fleetpress/generator/internal/lists"
	"fleetpress/generator/internal/puzzle"
	"fleetpress/generator/internal/words"
)

// Chain is a chain or a what-if that rests on nothing but the board, and ends in a mark.
type Chain struct {
	Half   string
	Before []grid.Step
	// Step has both the candidates that its links rule out, and the marks that then follow.
	Step grid.Step
}

// ShortestChain finds a board's shortest such use of a technique beyond the tiers.
func ShortestChain(p *puzzle.Puzzle, technique grid.Technique) (best Chain, found bool) {
	for _, trace := range puzzle.LongTraces(p.Clues, p.Solution) {
		for i, step := range trace.Steps {
			if step.Reveals() {
				break // what comes after it cannot be worked out
			}
			if step.Reasons[0].Technique != technique || len(step.NeedsStruck) > 0 {
				continue
			}
			if whole, ok := withItsMarks(step, trace.Steps[i+1:]); ok && (!found || len(whole.Links) < len(best.Step.Links)) {
				best, found = Chain{trace.Half, trace.Steps[:i], whole}, true
			}
		}
	}
	return best, found
}

// withItsMarks joins a step that only rules candidates out to the next, if that needs no others.
func withItsMarks(step grid.Step, later []grid.Step) (grid.Step, bool) {
	if len(step.Marks) > 0 {
		return step, true
	}
	next := later[0]
	isOther := func(mark grid.Mark) bool { return !slices.Contains(step.Strikes, mark) }
	step.Marks, step.Needs, step.Reasons = next.Marks, slices.Concat(step.Needs, next.Needs), slices.Concat(step.Reasons, next.Reasons)
	return step, len(next.Marks) > 0 && len(next.NeedsStruck) > 0 && !slices.ContainsFunc(next.NeedsStruck, isOther)
}

// Figure shades the squares of the links, and tells them in turn in its caption.
func (chain Chain) Figure(p *puzzle.Puzzle, table *words.Table) Figure {
	n, c, step := hint.NewNarrator(p, table), newCanvas(p), chain.Step
	var linked, targets grid.Squares
	for _, link := range step.Links {
		for _, claim := range link.Then {
			linked.Add(claim.Square)
		}
	}
	targets.Add(step.Reasons[0].Targets...)
	notes := elimination{kept: make(pencil, c.Rows*c.Columns), struck: make(pencil, c.Rows*c.Columns)}
	for _, mark := range step.Candidates {
		side := notes.kept
		if slices.Contains(step.Strikes, mark) {
			side = notes.struck
		}
		side[mark.Square] = append(side[mark.Square], uint8(mark.Value))
	}

	c.Outlined = true
	c.highlight(&linked)
	c.grid()
	c.position(newPosition(c.shape.Start, moment{half: chain.Half, before: chain.Before}))
	c.notes(notes)
	c.outline(&targets)
	sentences := lists.Map(step.Links, func(link grid.Link) string { return n.Link(&link) })
	caption := strings.Join(append(sentences, n.Why(&step.Reasons[0])), " ")
	return Figure{Drawing: WithFleetList(c.Drawing, p), Title: n.Name(&step.Reasons[0]), Caption: caption}
}
