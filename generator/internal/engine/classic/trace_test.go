package classic

import (
	"reflect"
	"slices"
	"testing"

	"fleetpress/generator/internal/grid"
)

// checkTrace holds a trace to everything that hints rely on.
func checkTrace(t *testing.T, givens, solution Digits) {
	t.Helper()
	trace := Trace(&givens)
	grade, reached := Grade(&givens)
	board, hardest := givens, grid.Easy
	for i, step := range trace.Steps {
		mark := step.Marks[0]
		if len(step.Marks) != 1 || board[mark.Square] != 0 || uint8(mark.Value) != solution[mark.Square] {
			t.Fatalf("%v: step %d marks %v", givens, i+1, step.Marks)
		}
		if !every(step.Needs, func(m grid.Mark) bool { return givens[m.Square] == 0 && board[m.Square] == uint8(m.Value) }) {
			t.Fatalf("%v: step %d needs %v, which are not all earlier steps", givens, i+1, step.Needs)
		}
		if err := follows(givens, step); err != nil {
			t.Fatalf("%v: step %d: %v", givens, i+1, err)
		}
		if !every(step.Reasons, func(r grid.Reason) bool { return slices.Contains(grade.Techniques, r.Technique) }) {
			t.Fatalf("%v: step %d uses a technique that is not among %v", givens, i+1, grade.Techniques)
		}
		board[mark.Square], hardest = uint8(mark.Value), max(hardest, step.Tier)
	}
	if board != solution {
		hardest = grid.Beyond
	}
	if board != reached || trace.Level != grade.Level || hardest != grade.Level {
		t.Fatalf("%v: graded %s and traced %s, with steps up to %s", givens, grade.Level, trace.Level, hardest)
	}
}

func TestStepsFollowFromTheirNeeds(t *testing.T) {
	for _, level := range grid.Levels {
		for number := range 10 * int(level) {
			givens, solution := deal(t, level, number)
			checkTrace(t, givens, solution)
		}
	}
}

func TestStepsCarryNoIdleReason(t *testing.T) {
	for number := range 60 {
		givens, _ := deal(t, grid.Expert, number)
		for _, step := range Trace(&givens).Steps {
			for i := range len(step.Reasons) - 1 {
				shorter := step
				shorter.Reasons = slices.Delete(slices.Clone(step.Reasons), i, i+1)
				if follows(givens, shorter) == nil {
					t.Errorf("%v: %+v follows without reason %d", givens, step, i+1)
				}
			}
		}
	}
}

// turned reflects a sudoku in its diagonal and reverses its digits, which changes
// the order in which the techniques meet everything.
func turned(digits Digits) (image Digits) {
	for square, digit := range digits {
		image[square%9*9+square/9] = (10 - digit) % 10
	}
	return image
}

func TestOrderDoesNotChangeHowFarTechniquesGet(t *testing.T) {
	r := grid.NewRandom("test", "order")
	for number := range 150 {
		givens, _ := deal(t, grid.Expert, number)
		if number%2 == 0 {
			givens[r.IntN(81)] = 0
		}
		grade, reached := Grade(&givens)
		image := turned(givens)
		if other, otherReached := Grade(&image); other.Level != grade.Level || otherReached != turned(reached) {
			t.Errorf("%v is %s, but %s when turned", givens, grade.Level, other.Level)
		}
	}
}

func TestStepsCarryOutsideDeductions(t *testing.T) {
	board := NewTracingBoard(&Digits{})
	ship, water := grid.Mark{Square: 40, Value: grid.Ship}, grid.Mark{Square: 30, Value: grid.Water}
	because := func(technique grid.Technique, restsOn Candidates, needs ...grid.Mark) func() Why {
		return func() Why {
			return Why{Reason: grid.Reason{Technique: technique}, Tier: grid.Hard, RestsOn: restsOn, Needs: needs}
		}
	}
	board.Remove(3, Only(80), because("idle", Candidates{}, water))
	board.Remove(7, squaresOf[0].Without(Only(4)), because("used", Candidates{}, ship))
	if board.Remove(7, Only(0), nil) {
		t.Error("removing a candidate twice was news")
	}
	board.Advance(grid.Easy)
	board.Conclude([]grid.Mark{water}, because("last", Candidates{7: Only(13)}))

	seven := grid.Mark{Square: 4, Value: 7}
	want := []grid.Step{
		{Marks: []grid.Mark{seven}, Needs: []grid.Mark{ship}, Tier: grid.Hard, Reasons: []grid.Reason{
			{Technique: "used", Targets: []uint8{0, 1, 2, 3, 5, 6, 7, 8}},
			{Technique: Techniques[hiddenSingle], Units: []grid.Unit{{}}, Digits: []uint8{7}, Squares: []uint8{4}, Targets: []uint8{4}, Evidence: []uint8{}, Count: 2},
		}},
		{Marks: []grid.Mark{water}, Needs: []grid.Mark{seven}, Tier: grid.Hard, Reasons: []grid.Reason{
			{Technique: "last", Targets: []uint8{30}, Evidence: []uint8{4}},
		}},
	}
	if got := board.Steps(); !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}
