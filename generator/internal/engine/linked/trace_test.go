package linked

import (
	"slices"
	"strings"
	"testing"

	"fleetpress/generator/internal/grid"
)

func (a *Answer) has(mark grid.Mark) bool {
	if mark.Value <= 9 {
		return a.Digits[mark.Square] == uint8(mark.Value)
	}
	return (a.Ships[mark.Square] == '#') == (mark.Value == grid.Ship)
}

// checkTrace checks a trace against an answer, against Grade and against the model.
func checkTrace(t *testing.T, c *Clues, answer Answer) grid.Trace {
	t.Helper()
	trace := Trace(c)
	grade, reached := Grade(c)
	if grade.Level != trace.Level {
		t.Fatalf("%+v: graded %v but traced %v", c, grade.Level, trace.Level)
	}
	board, hardest := newModel(c), grid.Easy
	for _, step := range trace.Steps {
		early := slices.ContainsFunc(step.Needs, func(m grid.Mark) bool { return !board.has(m) })
		wrong := slices.ContainsFunc(step.Marks, func(m grid.Mark) bool { return board.has(m) || !answer.has(m) })
		if early || wrong || len(step.Marks) == 0 || !follows(c, step, answer) {
			t.Fatalf("%+v: step %+v is too early (%v), old or wrong (%v), or does not follow from its needs", c, step, early, wrong)
		}
		for _, mark := range step.Marks {
			board.put(mark)
		}
		hardest = max(hardest, step.Tier)
	}
	finished := map[Answer]bool{}
	if board.addIfCounted(finished); trace.Level != grid.Beyond && (!finished[answer] || reached != answer || hardest != trace.Level) {
		t.Fatalf("%+v: a trace of level %v has steps up to %v and ends in %v; Grade reached %v", c, trace.Level, hardest, finished, reached)
	}
	return trace
}

// follows replays a step's reasons on a board that holds only the clues and its
// needs. The techniques of one half alone are tested in their own packages.
func follows(c *Clues, step grid.Step, answer Answer) bool {
	m, last := newModel(c, step.Needs...), len(step.Reasons)-1
	for _, reason := range step.Reasons[:last] {
		ours := slices.Contains(Techniques, reason.Technique)
		for _, square := range reason.Targets {
			for digit := uint8(1); digit <= 9; digit++ {
				if ours && slices.Contains(reason.Digits, digit) && !m.eliminates(reason, int(square), digit) {
					return false
				}
				m.gone[square][digit] = m.gone[square][digit] || digit != answer.Digits[square] && (!ours || slices.Contains(reason.Digits, digit))
			}
		}
	}
	return !slices.ContainsFunc(step.Marks, func(mark grid.Mark) bool { return !m.concludes(step.Reasons[last], mark) })
}

func (m *model) fitsOver(square int) (fits []modelFit) {
	for _, text := range m.Labels {
		own, _ := m.missingFits(text)
		fits = append(fits, slices.DeleteFunc(own, func(f modelFit) bool { return !f.covers(square) })...)
	}
	return fits
}

func every(fits []modelFit, holds func(modelFit) bool) bool {
	return !slices.ContainsFunc(fits, func(f modelFit) bool { return !holds(f) })
}

func (m *model) eliminates(reason grid.Reason, square int, digit uint8) bool {
	putsOther := func(f modelFit) bool {
		return f.covers(square) && !f.implies(grid.Mark{Square: uint8(square), Value: grid.Value(digit)})
	}
	if reason.Technique == Techniques[squareDigits] {
		return m.sea[square] == grid.Ship && every(m.fitsOver(square), putsOther)
	}
	fits, _ := m.missingFits(reason.Label)
	if reason.Technique == Techniques[labelDigits] {
		return len(fits) > 0 && every(fits, putsOther)
	}
	at := strings.IndexByte(reason.Label, '0'+digit)
	return len(fits) > 0 && every(fits, func(f modelFit) bool { return sees(f.body[at], square) })
}

func (m *model) concludes(reason grid.Reason, mark grid.Mark) bool {
	implied := func(f modelFit) bool { return f.implies(mark) }
	switch reason.Technique {
	case Techniques[onlyLabel], Techniques[squareOverlap]:
		return m.sea[reason.Squares[0]] == grid.Ship && every(m.fitsOver(int(reason.Squares[0])), implied)
	case Techniques[noLabel]:
		return len(m.fitsOver(int(mark.Square))) == 0
	case Techniques[onlyPlace], Techniques[oneWay], Techniques[labelOverlap]:
		// Without the mark, too few places would be left for the missing ships.
		fits, missing := m.missingFits(reason.Label)
		places := map[[2]int]bool{}
		for _, f := range slices.DeleteFunc(fits, implied) {
			places[[2]int{slices.Min(f.body), slices.Max(f.body)}] = true
		}
		return len(places) < missing
	case "digits.hidden-single", "digits.naked-single":
		return m.isSingle(reason, mark)
	}
	return strings.HasPrefix(string(reason.Technique), "fleet.")
}

func (m *model) isSingle(reason grid.Reason, mark grid.Mark) bool {
	square, digit, unit := int(mark.Square), uint8(mark.Value), reason.Units[0]
	for other := range 81 {
		inUnit := [...]int{grid.Row: other / 9, grid.Column: other % 9, grid.Box: other/27*3 + other%9/3}[unit.Kind] == int(unit.Index)
		if reason.Technique == "digits.hidden-single" && inUnit && other != square && m.allows(other, digit) {
			return false
		}
	}
	for other := uint8(1); other <= 9; other++ {
		if reason.Technique == "digits.naked-single" && other != digit && m.allows(square, other) {
			return false
		}
	}
	return true
}

func TestOddFleetsAreSolvedOnlyIfTheyHaveOneAnswer(t *testing.T) {
	r := grid.NewRandom("test", "odd fleets")
	solved := 0
	for range 400 {
		c := randomClues(r)
		n, first, _, err := Count(t.Context(), c, 2)
		if err != nil {
			t.Fatal(err)
		}
		if n > 0 {
			checkTrace(t, c, first)
		}
		if grade, _ := Grade(c); grade.Level != grid.Beyond || Trace(c).Level != grid.Beyond {
			if solved++; n != 1 {
				t.Fatalf("%+v has %d answers, but was solved", c, n)
			}
		}
	}
	if solved < 20 {
		t.Errorf("only %d boards were solved", solved)
	}
}

// The links themselves are tested in the packages of the two halves.
func TestLongTracesReachTheAnswer(t *testing.T) {
	r := grid.NewRandom("test", "long")
	met := map[grid.Technique]bool{}
	for i := range 20 {
		c, answer := mustDeal(t, r, [...]grid.Level{grid.Hard, grid.Expert}[i%2])
		for range 12 {
			c.Givens[r.IntN(81)] = 0
		}
		board, struck := newModel(&c), map[grid.Mark]bool{}
		for _, step := range LongTrace(&c, answer) {
			early := slices.ContainsFunc(step.Needs, func(m grid.Mark) bool { return !board.has(m) }) ||
				slices.ContainsFunc(step.NeedsStruck, func(m grid.Mark) bool { return !struck[m] })
			wrong := slices.ContainsFunc(step.Marks, func(m grid.Mark) bool { return board.has(m) || !answer.has(m) }) ||
				slices.ContainsFunc(step.Strikes, func(m grid.Mark) bool { return struck[m] || answer.has(m) })
			if early || wrong || step.Tier < grid.Beyond && len(step.Strikes)+len(step.NeedsStruck) == 0 && !follows(&c, step, answer) {
				t.Fatalf("%+v: step %+v is too early (%v), old or wrong (%v), or does not follow from its needs", c, step, early, wrong)
			}
			for _, mark := range step.Marks {
				board.put(mark)
			}
			for _, mark := range step.Strikes {
				struck[mark] = true
			}
			met[step.Reasons[0].Technique] = true
		}
		finished := map[Answer]bool{}
		if board.addIfCounted(finished); !finished[answer] {
			t.Fatalf("%+v: the steps stop short", c)
		}
	}
	for _, technique := range []grid.Technique{"digits.chain", "fleet.what-if", grid.Reveal} {
		if !met[technique] {
			t.Errorf("no step used %s", technique)
		}
	}
}
