package fleet

import (
	"slices"
	"testing"

	"fleetpress/generator/internal/grid"
)

// checkTrace checks a trace against an answer, against Grade and against the model.
func checkTrace(t *testing.T, c *Clues, answer string) grid.Trace {
	t.Helper()
	trace := Trace(c)
	grade, reached := Grade(c)
	if want := newModel(c).level(); grade.Level != want || trace.Level != want {
		t.Fatalf("%+v: graded %v and traced %v, want %v", c, grade.Level, trace.Level, want)
	}
	board, hardest := newModel(c), grid.Easy
	for _, step := range trace.Steps {
		checkStep(t, board, step, answer)
		hardest = max(hardest, step.Tier)
	}
	if trace.Level == grid.Beyond {
		return trace
	}
	if hardest != trace.Level || reached != answer {
		t.Fatalf("%+v: the level is %v, the hardest step %v, and Grade reached %s", c, trace.Level, hardest, reached)
	}
	for square, value := range board.known {
		if answer[square] == '#' && value != grid.Ship {
			t.Fatalf("%+v: the trace does not mark square %d", c, square)
		}
	}
	return trace
}

// checkStep checks that a step is new and true, and follows from the clues and its
// needs alone. Then it takes the step.
func checkStep(t *testing.T, board *model, step grid.Step, answer string) {
	t.Helper()
	if len(step.Marks) == 0 || len(step.Reasons) != 1 {
		t.Fatalf("%+v: malformed step %+v", board.Clues, step)
	}
	for _, need := range step.Needs {
		if board.known[need.Square] != need.Value || board.letter(int(need.Square)) != '.' {
			t.Fatalf("%+v: step %+v needs %v, which is not an earlier mark", board.Clues, step, need)
		}
	}
	if len(step.Links) > 0 {
		checkWhatIf(t, board.Clues, step)
	}
	follows := newModel(board.Clues, step.Needs...).sweep(step.Tier)
	for _, mark := range step.Marks {
		if board.known[mark.Square] != 0 || (answer[mark.Square] == '#') != (mark.Value == grid.Ship) {
			t.Fatalf("%+v: in step %+v, %v is old or wrong", board.Clues, step, mark)
		}
		if step.Tier != grid.Beyond && follows[int(mark.Square)] != mark.Value {
			t.Fatalf("%+v: in step %+v, %v does not follow from the needs", board.Clues, step, mark)
		}
		board.known[mark.Square] = mark.Value
	}
}

// Boards with several answers, odd shapes and odd fleets are not what a dealer
// makes, but a publisher may bring them.
func TestStepsFollowOnRandomClues(t *testing.T) {
	r := grid.NewRandom("test", "random clues")
	for range 400 {
		c, answer := randomClues(r, 9, 7)
		checkTrace(t, &c, answer)
	}
}

func TestStepsFollowOnTheLargestBoard(t *testing.T) {
	req := Request{Width: grid.MaxSide, Height: grid.MaxSide, Fleet: append(Usual(12), 9, 6), Level: grid.Expert, Shapes: true}
	c, answer := mustDeal(t, grid.NewRandom("test", "largest"), req)
	checkDealt(t, &c, answer, grid.Expert)
}

func TestNoAnswerIsBeyond(t *testing.T) {
	r := grid.NewRandom("test", "no answer")
	spoilt := 0
	for range 5000 {
		c, _ := randomClues(r, 7, 5)
		spoil(r, &c)
		if n, _, _, _ := Count(t.Context(), &c, 2); n == 1 {
			continue
		}
		spoilt++
		if grade, _ := Grade(&c); grade.Level != grid.Beyond || Trace(&c).Level != grid.Beyond {
			t.Fatalf("%+v has no single answer, but was solved", c)
		}
	}
	if spoilt < 1000 {
		t.Errorf("only %d boards were spoilt", spoilt)
	}
}

func TestEveryTechniqueOccurs(t *testing.T) {
	r := grid.NewRandom("test", "techniques")
	unseen := slices.Clone(Techniques)
	for i := 0; i < 20_000 && len(unseen) > 0; i++ {
		c, _ := mustDeal(t, r, magazine(8+i%3, grid.Levels[i%4]))
		for _, step := range Trace(&c).Steps {
			unseen = slices.DeleteFunc(unseen, func(name grid.Technique) bool { return name == step.Reasons[0].Technique })
		}
	}
	if len(unseen) > 0 {
		t.Errorf("no dealt board uses %v", unseen)
	}
}
