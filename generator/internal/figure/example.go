package figure

import (
	"context"
	"slices"

	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/kinds"
	"fleetpress/generator/internal/puzzle"
	"fleetpress/generator/internal/words"
)

const exampleFigures = 4

// Example returns an easy board of a kind, always the same one, and figures of
// some early steps towards its answer. A size that the kind does not deal gets its usual one.
func Example(kind string, size int, table *words.Table) (*puzzle.Puzzle, []Figure, error) {
	if found, err := kinds.Find(kind); err == nil && found.CheckOffered(size, grid.Easy, 1) != nil {
		size = 0
	}
	p, err := kinds.Deal(context.Background(), grid.NewRandom("example", kind), kinds.Request{Kind: kind, Level: grid.Easy, Size: size})
	if err != nil {
		return nil, nil, err
	}
	var figures []Figure
	traces := p.Clues.Traces()
	for h, t := range traces {
		// The last half is the less familiar one, so those before it get one figure each.
		wanted := 1
		if h == len(traces)-1 {
			wanted = exampleFigures - len(figures)
		}
		for _, i := range variedSteps(t.Steps, wanted) {
			figures = append(figures, newFigure(p, momentOf(t, i), table))
		}
	}
	return p, figures, nil
}

// variedSteps chooses steps that one figure can show whole. It takes the first use
// of each technique, then uses in another kind of unit or on another digit, then the
// earliest that are left.
func variedSteps(steps []grid.Step, wanted int) []int {
	const mostMarks = 9 // more than a line of them is a blur, except on a clean board
	sameTechnique := func(a, b *grid.Reason) bool { return a.Technique == b.Technique }
	sameUnitKind := func(a, b *grid.Reason) bool {
		return sameTechnique(a, b) && (len(a.Units) == 0 || len(b.Units) == 0 || a.Units[0].Kind == b.Units[0].Kind)
	}
	sameDigits := func(a, b *grid.Reason) bool { return slices.Equal(a.Digits, b.Digits) }
	sameStep := func(a, b *grid.Reason) bool { return a == b }
	var chosen []int
	for _, alike := range []func(a, b *grid.Reason) bool{sameTechnique, sameUnitKind, sameDigits, sameStep} {
		for i, step := range steps {
			repeats := func(earlier int) bool { return alike(&steps[earlier].Reasons[0], &step.Reasons[0]) }
			if len(chosen) < wanted && len(step.Reasons) == 1 && (i == 0 || len(step.Marks) <= mostMarks) && !slices.ContainsFunc(chosen, repeats) {
				chosen = append(chosen, i)
			}
		}
	}
	slices.Sort(chosen)
	return chosen
}
