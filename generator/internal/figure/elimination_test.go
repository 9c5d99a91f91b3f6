package figure

import (
	"slices"
	"testing"

	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/kinds"
	"fleetpress/generator/internal/puzzle"
)

func eliminationAt(p *puzzle.Puzzle, m moment) elimination {
	shape := p.Clues.Shape()
	return eliminationOf(shape, string(newPosition(shape.Start, m).digits), m.step.Reasons[0])
}

func TestAFigureStrikesWhatItsHintDoesAndNeverTheAnswer(t *testing.T) {
	for _, kind := range []string{"sudoku", "jigsaw", "diagonal", "killer", "sandwich", "linked"} {
		r := grid.NewRandom("struck", kind)
		for i := range 12 {
			p, err := kinds.Deal(t.Context(), r, kinds.Request{Kind: kind, Level: grid.Levels[2+i%2]})
			if err != nil {
				t.Fatal(err)
			}
			trace := p.Clues.Traces()[0]
			for i, step := range trace.Steps {
				if len(step.Reasons) > 1 {
					checkElimination(t, p, step.Reasons[0], eliminationAt(p, momentOf(trace, i)))
				}
			}
		}
	}
}

func checkElimination(t *testing.T, p *puzzle.Puzzle, reason grid.Reason, e elimination) {
	t.Helper()
	if len(without(reason.Targets, e.reason.Targets)) > 0 {
		t.Errorf("%s: the hint acts on %v, and the figure on %v", reason.Technique, reason.Targets, e.reason.Targets)
	}
	for square, struck := range e.struck {
		if slices.Contains(struck, p.Solution.Digits[square]-'0') {
			t.Errorf("%s strikes the answer from square %d", reason.Technique, square)
		}
	}
}

func TestAFigureLeavesNothingThatItsReasonRulesOut(t *testing.T) {
	shown := func(technique grid.Technique) elimination {
		p, err := kinds.BoardFor(technique)
		if err != nil {
			t.Fatal(err)
		}
		m, _ := firstUse(p.Clues.Traces(), technique)
		return eliminationAt(p, m)
	}
	for _, technique := range []grid.Technique{"killer.one-set", "killer.sets"} {
		if e := shown(technique); len(without(slices.Concat(e.kept...), slices.Concat(e.reason.Sets...))) > 0 {
			t.Errorf("%s leaves a digit that is in none of %v", technique, e.reason.Sets)
		}
	}
	if e := shown("digits.leftovers"); len(without(e.reason.Digits, slices.Concat(e.struck...))) > 0 {
		t.Errorf("leftovers rules out %v, which are not all shown", e.reason.Digits)
	}
	e := shown("digits.pointing")
	for square, kept := range e.kept {
		line, place := e.reason.Units[1], []int{square / 9, square % 9}
		if place[line.Kind] == int(line.Index) && len(kept) > 0 && !slices.Contains(e.reason.Squares, uint8(square)) {
			t.Errorf("pointing leaves its digit in square %d", square)
		}
	}
}
