package figure

import (
	"fmt"
	"slices"

	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/hint"
	"fleetpress/generator/internal/kinds"
	"fleetpress/generator/internal/puzzle"
	"fleetpress/generator/internal/words"
)

// Illustrate returns a real position in which a technique is the next thing to use.
func Illustrate(technique grid.Technique, table *words.Table) (Figure, error) {
	p, err := kinds.BoardFor(technique)
	if err != nil {
		return Figure{}, err
	}
	return IllustrateOn(p, technique, table)
}

// IllustrateOn is Illustrate on a board of the caller's choice.
func IllustrateOn(p *puzzle.Puzzle, technique grid.Technique, table *words.Table) (Figure, error) {
	m, used := firstUse(p.Clues.Traces(), technique)
	if !used {
		return Figure{}, fmt.Errorf("the %s board that is kept to show %s does not use it", p.Kind, technique)
	}
	// The reasons that lead up to the technique are told, and the picture shows its own.
	n, lead := hint.NewNarrator(p, table), ""
	for ; m.step.Reasons[0].Technique != technique; m.step.Reasons = m.step.Reasons[1:] {
		lead += n.Why(&m.step.Reasons[0]) + " "
	}
	figure := newFigure(p, m, table)
	figure.Caption = lead + figure.Caption
	return figure, nil
}

// firstUse finds a step that starts with the technique, and so rests on nothing but what
// a picture of the board shows. Failing that, it takes one that comes to the technique soon.
func firstUse(traces []puzzle.Trace, technique grid.Technique) (moment, bool) {
	const mostReasons = 4
	for place := range mostReasons {
		uses := func(s grid.Step) bool { return place < len(s.Reasons) && s.Reasons[place].Technique == technique }
		for _, t := range traces {
			if i := slices.IndexFunc(t.Steps, uses); i >= 0 {
				return momentOf(t, i), true
			}
		}
	}
	return moment{}, false
}
