package digits

import (
	"math/rand/v2"
	"slices"
	"testing"

	"fleetpress/generator/internal/grid"
)

// minimal returns a puzzle from which no given can be taken. About a quarter of those are beyond the tiers.
func minimal(t *testing.T, r *rand.Rand, layout func() *Layout) (p Puzzle, solution Grid) {
	for ok := false; !ok; {
		p.Layout = layout()
		solution, ok = RandomGrid(r, p.Layout)
	}
	p.Givens = solution
	for _, square := range r.Perm(p.Layout.Side * p.Layout.Side) {
		p.Givens[square] = 0
		if tally, _ := Count(t.Context(), p.Layout, &p.Givens, 2); tally.N != 1 {
			p.Givens[square] = solution[square]
		}
	}
	return p, solution
}

func checkLongTrace(t *testing.T, p *Puzzle, solution Grid) []grid.Step {
	t.Helper()
	steps := p.LongTrace(&solution)
	if reached, err := rulesOf(p.Layout).CheckTrace(grid.Trace{Steps: steps, Level: p.Trace().Level}, p.Givens, solution); err != nil || reached != solution {
		t.Fatalf("%s: %v", p.Givens.Text(p.Layout.Side), err)
	}
	return steps
}

func TestEveryLinkFollows(t *testing.T) {
	r := grid.NewRandom("test", "links")
	layouts := []func() *Layout{
		func() *Layout { return Boxes(9) }, func() *Layout { return Boxes(6) }, func() *Layout { return Diagonals(9) },
		func() *Layout { return Regions(9, randomRegions(r)) },
	}
	unmet := []grid.Technique{supposeNot, otherDigit, otherPlace, squareTaken, seesDigit, suppose, lastDigit, lastPlace, noDigit, noPlace}
	for i := range 60 {
		p, solution := minimal(t, r, layouts[i%len(layouts)])
		for _, step := range checkLongTrace(t, &p, solution) {
			for _, link := range step.Links {
				unmet = slices.DeleteFunc(unmet, func(name grid.Technique) bool { return name == link.Technique })
			}
		}
	}
	if len(unmet) > 0 {
		t.Errorf("no link used %v", unmet)
	}
}

// No reasoning can choose between two answers.
func TestStepsGoOnAfterARevealedSquare(t *testing.T) {
	r := grid.NewRandom("test", "reveal")
	p, solution := minimal(t, r, func() *Layout { return Boxes(9) })
	p.Givens[slices.IndexFunc(p.Givens[:], func(digit uint8) bool { return digit != 0 })] = 0
	steps := checkLongTrace(t, &p, solution)
	if first := slices.IndexFunc(steps, func(s grid.Step) bool { return s.Reveals() }); first < 0 || steps[len(steps)-1].Reveals() {
		t.Errorf("of %d steps, the first to reveal a square is %d", len(steps), first+1)
	}
}
