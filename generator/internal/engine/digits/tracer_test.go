package digits

import (
	"reflect"
	"slices"
	"strconv"
	"testing"

	"fleetpress/generator/internal/grid"
)

func nine(givens Grid) *Puzzle { return &Puzzle{Layout: Boxes(9), Givens: givens} }

func dealNine(t testing.TB, level grid.Level, number int) Dealt {
	t.Helper()
	dealt, err := DealPlain(t.Context(), grid.NewRandom("test", level.String()+strconv.Itoa(number)), 9, level)
	if err != nil {
		t.Fatal(err)
	}
	return dealt
}

// checkTrace holds a trace to everything that hints rely on.
func checkTrace(t *testing.T, givens, solution Grid) {
	t.Helper()
	trace := nine(givens).Trace()
	grade, reached := nine(givens).Grade()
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

func TestSentencesAreTrueOfTheirNeeds(t *testing.T) {
	for _, level := range grid.Levels {
		for number := range 10 * int(level) {
			dealt := dealNine(t, level, number)
			checkTrace(t, dealt.Givens, dealt.Solution)
		}
	}
}

func TestStepsCarryNoIdleReason(t *testing.T) {
	for number := range 60 {
		givens := dealNine(t, grid.Expert, number).Givens
		for _, step := range nine(givens).Trace().Steps {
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
func turned(digits Grid) (image Grid) {
	for square, digit := range digits {
		image[square%9*9+square/9] = (10 - digit) % 10
	}
	return image
}

func TestOrderDoesNotChangeHowFarTechniquesGet(t *testing.T) {
	r := grid.NewRandom("test", "order")
	for number := range 150 {
		givens := dealNine(t, grid.Expert, number).Givens
		if number%2 == 0 {
			givens[r.IntN(81)] = 0
		}
		grade, reached := nine(givens).Grade()
		image := turned(givens)
		if other, otherReached := nine(image).Grade(); other.Level != grade.Level || otherReached != turned(reached) {
			t.Errorf("%v is %s, but %s when turned", givens, grade.Level, other.Level)
		}
	}
}

func TestStepsCarryOutsideDeductions(t *testing.T) {
	tracer := NewTracer(&Grid{})
	board := tracer.Board()
	ship, water := grid.Mark{Square: 40, Value: grid.Ship}, grid.Mark{Square: 30, Value: grid.Water}
	needing := func(mark grid.Mark) func() Why { return func() Why { return Why{Needs: []grid.Mark{mark}} } }
	board.Remove(Technique{"idle", grid.Hard}, 1<<3, Only(80), needing(water))
	board.Remove(Technique{"used", grid.Hard}, 1<<7, Boxes(9).Units[0].Squares.Without(Only(4)), needing(ship))
	if board.Remove(Technique{}, 1<<7, Only(0), nil) {
		t.Error("removing a candidate twice was news")
	}
	tracer.Advance(grid.Easy)
	tracer.Conclude(Technique{"last", grid.Hard}, []grid.Mark{water}, Why{RestsOn: Candidates{7: Only(13)}})

	seven := grid.Mark{Square: 4, Value: 7}
	want := []grid.Step{
		{Marks: []grid.Mark{seven}, Needs: []grid.Mark{ship}, Tier: grid.Hard, Reasons: []grid.Reason{
			{Technique: "used", Targets: []uint8{0, 1, 2, 3, 5, 6, 7, 8}},
			{Technique: hiddenSingle.Name, Units: []grid.Unit{{}}, Digits: []uint8{7}, Squares: []uint8{4}, Targets: []uint8{4}, Evidence: []uint8{}, Count: 2},
		}},
		{Marks: []grid.Mark{water}, Needs: []grid.Mark{seven}, Tier: grid.Hard, Reasons: []grid.Reason{
			{Technique: "last"},
		}},
	}
	if got := tracer.Steps; !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

// Pointing in another order would explain this board in five reasons, and a seed that passes over it would deal it.
func TestATracerPointsAlongRowsFirst(t *testing.T) {
	p := nine(ParseGrid(".....62....3.....579...8...36...1..7..2.6.4..1..9...63...7...515.....8....92....."))
	if p.ExplainedWithin(grid.Expert, 5) || !p.ExplainedWithin(grid.Expert, 6) {
		t.Error("its longest step does not have six reasons")
	}
}
