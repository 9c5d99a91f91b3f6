package figure

import (
	"context"
	"fmt"
	"slices"

	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/hint"
	"fleetpress/generator/internal/kinds"
	"fleetpress/generator/internal/ladder"
	"fleetpress/generator/internal/puzzle"
	"fleetpress/generator/internal/symbols"
	"fleetpress/generator/internal/words"
)

const (
	exampleFigures = 4
	// A technique that is shown more often than this teaches nothing new.
	mostOfOneTechnique = 2
)

// Example returns a gentle board of a kind, always the same one, and figures of
// some early steps towards its answer.
// A size that the kind neither deals nor keeps a board of gets its usual one.
func Example(name string, size int, table *words.Table) (*puzzle.Puzzle, []Figure, error) {
	return example(name, size, symbols.Set{}, table)
}

// ExampleLike is the Example of a board's kind and size, in that board's symbols.
func ExampleLike(board *puzzle.Puzzle, table *words.Table) (*puzzle.Puzzle, []Figure, error) {
	return example(board.Kind, board.Clues.Shape().Width, board.Symbols, table)
}

func example(name string, size int, shown symbols.Set, table *words.Table) (*puzzle.Puzzle, []Figure, error) {
	kind, err := kinds.Find(name)
	if err != nil {
		return nil, nil, err
	}
	p, traces, err := exampleBoard(kind, size)
	if err != nil {
		return nil, nil, err
	}
	if p.Clues.Shape().Digits == shown.Count() {
		p.Symbols = shown
	}
	var figures []Figure
	for h, t := range traces {
		// The last half is the less familiar one, so those before it get one figure each.
		wanted := 1
		if h == len(traces)-1 {
			wanted = exampleFigures - len(figures)
		}
		for _, i := range variedSteps(t.Steps, ownSteps(kind, t.Steps), wanted) {
			figures = append(figures, wholeStep(p, momentOf(t, i), table))
		}
	}
	return p, figures, nil
}

// exampleBoard deals until the first half of a board's steps show what sets its kind apart.
func exampleBoard(kind *puzzle.Kind, size int) (*puzzle.Puzzle, []puzzle.Trace, error) {
	const mostDeals = 200
	if kind.CheckOffered(size, grid.Easy, 1) != nil {
		p, err := kinds.KeptExample(kind, size)
		if err != nil {
			return nil, nil, err
		}
		if p != nil {
			return p, p.Clues.Traces(), nil
		}
		size = 0
	}
	level := grid.Easy
	if len(ladder.At(kind.Name, level)) == 1 && kind.UsualLevel(size) == grid.Medium {
		level = grid.Medium // an easy board would have only one technique to show
	}
	r := grid.NewRandom("example", kind.Name)
	for range mostDeals {
		p, err := kinds.Deal(context.Background(), r, kinds.Request{Kind: kind.Name, Level: level, Size: size})
		if err != nil {
			return nil, nil, err
		}
		traces := p.Clues.Traces()
		if steps := traces[0].Steps; kind.SetsApart == nil || len(ownSteps(kind, steps[:len(steps)/2])) > 0 {
			return p, traces, nil
		}
	}
	return nil, nil, fmt.Errorf("no %s %s board shows what sets the kind apart", level, kind.Name)
}

// ownSteps chooses the first short step of each technique that sets a kind apart.
func ownSteps(kind *puzzle.Kind, steps []grid.Step) (chosen []int) {
	const mostReasons = 2
	for i, step := range steps {
		reason := &step.Reasons[0]
		repeats := func(earlier int) bool { return steps[earlier].Reasons[0].Technique == reason.Technique }
		if kind.SetsApart != nil && kind.SetsApart(reason) && len(step.Reasons) <= mostReasons && !slices.ContainsFunc(chosen, repeats) {
			chosen = append(chosen, i)
		}
	}
	return chosen[:min(len(chosen), exampleFigures)]
}

// wholeStep pictures a step's first reason, and tells the rest.
func wholeStep(p *puzzle.Puzzle, m moment, table *words.Table) Figure {
	figure := newFigure(p, m, table)
	if rest := m.step.Reasons[1:]; len(rest) > 0 {
		n := hint.NewNarrator(p, table)
		for i := range rest {
			figure.Caption += " " + n.Why(&rest[i])
		}
		figure.Caption += " " + n.Move(m.step.Marks)
	}
	return figure
}

// variedSteps adds to the chosen steps some that one figure can show whole. It takes the first use
// of each technique, then uses in another kind of unit or on another digit, then the
// earliest that are left.
func variedSteps(steps []grid.Step, chosen []int, wanted int) []int {
	const mostMarks = 9 // more than a line of them is a blur, except on a clean board
	sameTechnique := func(a, b *grid.Reason) bool { return a.Technique == b.Technique }
	sameUnitKind := func(a, b *grid.Reason) bool {
		return sameTechnique(a, b) && (len(a.Units) == 0 || len(b.Units) == 0 || a.Units[0].Kind == b.Units[0].Kind)
	}
	sameDigits := func(a, b *grid.Reason) bool { return slices.Equal(a.Digits, b.Digits) }
	sameStep := func(a, b *grid.Reason) bool { return a == b }
	for _, alike := range []func(a, b *grid.Reason) bool{sameTechnique, sameUnitKind, sameDigits, sameStep} {
		for i, step := range steps {
			repeats := func(earlier int) bool { return alike(&steps[earlier].Reasons[0], &step.Reasons[0]) }
			fits := len(step.Reasons) == 1 && (i == 0 || len(step.Marks) <= mostMarks)
			if len(chosen) < wanted && fits && timesShown(steps, chosen, step.Reasons[0].Technique) < mostOfOneTechnique && !slices.ContainsFunc(chosen, repeats) {
				chosen = append(chosen, i)
			}
		}
	}
	slices.Sort(chosen)
	return chosen
}

func timesShown(steps []grid.Step, chosen []int, technique grid.Technique) (times int) {
	for _, i := range chosen {
		if steps[i].Reasons[0].Technique == technique {
			times++
		}
	}
	return times
}
