package learn

import (
	"slices"

	"fleetpress/generator/internal/figure"
	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/puzzle"
)

// Position is a board part-way through, with a move to find.
type Position struct {
	// Puzzle's traces are cut down to what the exercise needs. For a technique there are two:
	// the steps that answer it, and the other steps that follow from the position.
	// For rules they are the rest of the board's own.
	Puzzle *puzzle.Puzzle
	// Chain is the one step that answers a position beyond the tiers, whose traces are then empty.
	Chain *grid.Step
	// Made is the marks that are on the board already.
	Made []grid.Mark
	// Struck is the candidates that the technique rules out, if it places nothing itself.
	Struck []grid.Mark
	// Told is how many reasons of the first step come before the technique. The player is given those.
	Told int
	// Pencilled says that the move rests on candidates, so the board starts with its notes filled in.
	Pencilled bool
}

// cutDown is a board's clues with other traces than its own.
type cutDown struct {
	puzzle.Clues
	traces []puzzle.Trace
}

func (c cutDown) Traces() []puzzle.Trace { return c.traces }

func (b *source) with(traces ...puzzle.Trace) *puzzle.Puzzle {
	p := *b.Puzzle
	p.Clues = cutDown{p.Clues, traces}
	return &p
}

func traceOf(half string, steps []grid.Step) puzzle.Trace {
	return puzzle.Trace{Half: half, Trace: grid.Trace{Steps: steps, Level: grid.Easy}}
}

func marksOf(steps []grid.Step) (marks []grid.Mark) {
	for i := range steps {
		marks = append(marks, steps[i].Marks...)
	}
	return marks
}

// position is the board as it stands before the step.
func (f find) position(technique grid.Technique) Position {
	own := f.board.traces[f.trace]
	step, made := own.Steps[f.step], marksOf(own.Steps[:f.step])
	answers, others := []grid.Step{step}, []grid.Step{}
	for t, trace := range f.board.traces {
		later := trace.Steps
		if t == f.trace {
			later = later[f.step+1:]
		}
		for _, other := range later {
			switch {
			case slices.ContainsFunc(other.Needs, func(mark grid.Mark) bool { return !slices.Contains(made, mark) }):
			case placeOf(technique, &other) >= 0:
				answers = append(answers, other)
			default:
				others = append(others, other)
			}
		}
	}
	// A hint offers the easiest step, and must offer the one that the position was chosen for.
	for i := range answers {
		answers[i].Tier = step.Tier
	}
	position := Position{
		Puzzle: f.board.with(traceOf(own.Half, answers), traceOf(own.Half, others)),
		Made:   made, Told: f.before, Pencilled: len(step.Reasons) > 1 && step.Tier > grid.Easy,
	}
	if f.before < len(step.Reasons)-1 {
		position.Struck = figure.RuledOut(f.board.Puzzle, made, step.Reasons[f.before])
	}
	return position
}

// ending is the board with at least so many digits, and so many ship squares, left to find in each half.
func (b *source) ending(left int) Position {
	var position Position
	var traces []puzzle.Trace
	for _, trace := range b.traces {
		cut := len(trace.Steps)
		for open := 0; cut > 0 && open < left; cut-- {
			open += len(slices.DeleteFunc(slices.Clone(trace.Steps[cut-1].Marks), func(mark grid.Mark) bool { return mark.Value == grid.Water }))
		}
		position.Made = append(position.Made, marksOf(trace.Steps[:cut])...)
		traces = append(traces, traceOf(trace.Half, trace.Steps[cut:]))
	}
	position.Puzzle = b.with(traces...)
	return position
}
