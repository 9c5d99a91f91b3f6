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
	s := newTracingSolver(c)
	level := s.traceTiers()
	if level != grid.Beyond && !s.solved() {
		level = grid.Beyond
	}
	return grid.Trace{Steps: fleet.Prune(s.steps), Level: level}
}

// LongTrace returns steps that finish a puzzle which has one answer. Where the tiers stop it takes
// a chain or a what-if within one half, and where those stop too it reveals a square.
func LongTrace(c *Clues, answer Answer) []grid.Step {
	s := newTracingSolver(c)
	for s.traceTiers() == grid.Beyond {
		if !s.refuteInFleet() && !s.advanceDigits(grid.Beyond) {
			s.reveal(&answer)
		}
		s.copyDigitSteps()
	}
	return fleet.Prune(s.steps)
}

func newTracingSolver(c *Clues) *solver {
	tracer, digitTracer := fleet.NewTracer(c.fleetHalf()), digits.NewTracer((*digits.Grid)(&c.Givens))
	s := newSolver(c, digitTracer.Board(), &tracer.Board)
	s.tracer, s.digitTracer = tracer, digitTracer
	s.readDigits()
	s.byGiven = s.may
	return s
}

// traceTiers takes steps until the board is done, and returns the hardest tier that it used; or Beyond if they stop short.
func (s *solver) traceTiers() grid.Level {
	hardest := grid.Easy
	for tier := grid.Easy; !s.done(); {
		step, ok := s.fleetStep(tier)
		switch {
		case ok:
			s.steps = append(s.steps, step)
		case s.jointStep(tier):
			s.copyDigitSteps()
		case tier < grid.Expert:
			tier++
			continue
		default:
			return grid.Beyond
		}
		hardest, tier = max(hardest, tier), grid.Easy
	}
	return hardest
}

// copyDigitSteps takes over the steps that involve digits. Their tracer makes them, to add what they rest on.
func (s *solver) copyDigitSteps() {
	for _, step := range s.digitTracer.Steps {
		step.Reasons = mergeLimits(step.Reasons)
		s.steps = append(s.steps, step)
	}
	s.digitTracer.Steps = s.digitTracer.Steps[:0]
}

func (s *solver) refuteInFleet() bool {
	if s.ships.Done() {
		return false
	}
	step, ok := s.tracer.WhatIf()
	if ok {
		s.steps = append(s.steps, step)
	}
	return ok
}

// reveal gives away a ship square while any is missing, since its label brings digits too.
func (s *solver) reveal(answer *Answer) {
	if s.ships.Done() {
		s.digitTracer.Reveal((*digits.Grid)(&answer.Digits))
	} else {
		s.steps = append(s.steps, s.tracer.Reveal(answer.Ships))
	}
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
