package linked

import (
	"slices"

	"fleetpress/generator/internal/engine/digits"
	"fleetpress/generator/internal/engine/fleet"
	"fleetpress/generator/internal/grid"
)

// Trace returns the steps that find every digit and every ship square, or as many
// as the techniques can take. Its level is that of Grade.
func Trace(c *Clues) grid.Trace {
	tracer, digitTracer := fleet.NewTracer(c.fleetHalf()), digits.NewTracer((*digits.Grid)(&c.Givens))
	s := newSolver(c, digitTracer.Board(), &tracer.Board)
	s.tracer, s.digitTracer = tracer, digitTracer
	s.readDigits()
	s.byGiven = s.may

	trace := grid.Trace{Steps: make([]grid.Step, 0, side*side+side), Level: grid.Easy}
	copied := 0
	for tier := grid.Easy; !s.done(); {
		step, ok := s.fleetStep(tier)
		switch {
		case ok:
			trace.Steps = append(trace.Steps, step)
		case s.jointStep(tier):
			// The digit tracer keeps the steps that involve it, to add what they rest on.
			for _, step := range s.digitTracer.Steps[copied:] {
				step.Reasons = mergeLimits(step.Reasons)
				trace.Steps = append(trace.Steps, step)
			}
			copied = len(s.digitTracer.Steps)
		case tier < grid.Expert:
			tier++
			continue
		default:
			return grid.Trace{Steps: fleet.Prune(trace.Steps), Level: grid.Beyond}
		}
		trace.Level, tier = max(trace.Level, tier), grid.Easy
	}
	if trace.Steps = fleet.Prune(trace.Steps); !s.solved() {
		trace.Level = grid.Beyond
	}
	return trace
}

func (s *solver) fleetStep(tier grid.Level) (grid.Step, bool) {
	if s.ships.Done() && tier > grid.Easy {
		return grid.Step{}, false
	}
	step, ok := s.tracer.Next(fleetTier(tier))
	step.Tier = min(step.Tier, grid.Hard)
	return step, ok
}

// jointStep makes one deduction of a tier from the digits or the labels. It expects
// the tiers below to have stalled on this board, and so reuses their survey.
func (s *solver) jointStep(tier grid.Level) bool {
	switch tier {
	case grid.Easy:
		if s.advanceDigits(tier) {
			return true
		}
		s.takeSurvey()
		return s.markBySquares(tier) || s.markByLabels(tier)
	case grid.Medium:
		return s.advanceDigits(tier) || s.markBySquares(tier) || s.markByLabels(tier)
	}
	return s.eliminate(tier) || s.clearUnreached()
}

// mergeLimits joins, in place, the reasons that take one digit after another from
// the same square on the same grounds, so that a hint says it once.
func mergeLimits(reasons []grid.Reason) []grid.Reason {
	merged := reasons[:1]
	for _, next := range reasons[1:] {
		last := &merged[len(merged)-1]
		limits := next.Technique == Techniques[labelDigits] || next.Technique == Techniques[squareDigits]
		if limits && next.Technique == last.Technique && next.Label == last.Label && slices.Equal(next.Targets, last.Targets) {
			last.Digits = append(last.Digits, next.Digits...)
			last.Count = len(last.Digits)
			slices.Sort(last.Digits)
		} else {
			merged = append(merged, next)
		}
	}
	return merged
}
