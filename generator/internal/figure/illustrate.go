package figure

import (
	"fmt"
	"slices"

	"fleetpress/generator/internal/grid"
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
	m, used := firstUse(p.Clues.Traces(), technique)
	if !used {
		return Figure{}, fmt.Errorf("the %s board that is kept to show %s does not use it", p.Kind, technique)
	}
	return newFigure(p, m, table), nil
}

// firstUse finds a step that starts with the technique, and so rests on nothing
// but what a picture of the board shows.
func firstUse(traces []puzzle.Trace, technique grid.Technique) (moment, bool) {
	for _, t := range traces {
		if i := slices.IndexFunc(t.Steps, func(s grid.Step) bool { return s.Reasons[0].Technique == technique }); i >= 0 {
			return momentOf(t, i), true
		}
	}
	return moment{}, false
}
