package digits

import (
	"math"
	"slices"

	"fleetpress/generator/internal/grid"
)

// explain turns a move into a step: its reasons in order, and the digits that they need.
func (j *journal) explain(m *move) grid.Step {
	step := grid.Step{Marks: []grid.Mark{{Square: uint8(m.square), Value: grid.Value(m.digit)}}, Tier: m.technique.Tier}
	if m.technique == nakedSingle {
		step.Tier = j.board.nakedSingleTier()
	}
	last, square := m.reason, []uint8{uint8(m.square)}
	needed := m.read
	if m.unit != nil {
		j.workBack(m, math.MaxInt, func(e *elimination) {
			reason, rests := j.word(e)
			step.Reasons, step.Tier, needed = append(step.Reasons, reason), max(step.Tier, e.technique.Tier), needed.Or(rests)
		})
		slices.Reverse(step.Reasons)
		restsOn := m.restsOn(j.board.layout)
		seeing, filled := j.account(&restsOn)
		needed = needed.Or(seeing).Or(filled)
		last = grid.Reason{
			Units:    []grid.Unit{m.unit.Name},
			Digits:   []uint8{uint8(m.digit)},
			Squares:  square,
			Evidence: seeing.List(),
			Count:    len(step.Reasons) + 1, // a single that stands alone has its own words
		}
	}
	last.Technique, last.Targets = m.technique.Name, square
	step.Reasons = append(step.Reasons, last)

	needed = needed.Without(j.givens).Without(j.board.open)
	step.Needs = make([]grid.Mark, 0, needed.Len())
	for square := range needed.All() {
		step.Needs = append(step.Needs, grid.Mark{Square: uint8(square), Value: grid.Value(j.board.Digits[square])})
	}
	return step
}

// word returns the reason for the elimination that workBack is visiting, and the
// squares whose digits it rests on.
func (j *journal) word(e *elimination) (reason grid.Reason, needed Squares) {
	var restsOn candidates
	if e.fixed != nil {
		reason, restsOn = e.fixed.Reason, e.fixed.restsOn
	} else {
		reason, needed = e.argument.Reason(&j.trial, &j.targets), e.argument.Reads()
		for digit := 1; digit <= j.board.layout.Side; digit++ {
			restsOn[digit] = needed.And(j.board.open)
		}
	}
	reason.Technique = e.technique.Name
	if reason.Targets == nil {
		reason.Targets = j.targets.Squares.List()
	}
	seeing, filled := j.account(&restsOn)
	return reason, needed.Or(seeing).Or(filled)
}

// account finds the digits on the board that took candidates away: those that see the
// squares, givens for choice, and failing that those in the squares themselves.
func (j *journal) account(restsOn *candidates) (seeing, filled Squares) {
	b := j.board
	for digit, squares := range restsOn {
		if squares = squares.Without(j.givens).Without(b.places[digit]); !squares.Any() {
			continue
		}
		for holder := range j.holders[digit].And(j.givens).All() {
			if b.layout.peers[holder].Meets(squares) {
				seeing, squares = seeing.With(holder), squares.Without(b.layout.peers[holder])
			}
		}
		for holder := range j.holders[digit].Without(j.givens).All() {
			if b.layout.peers[holder].Meets(squares.And(b.open)) {
				seeing, squares = seeing.With(holder), squares.Without(b.layout.peers[holder])
			}
		}
		filled = filled.Or(squares)
	}
	return seeing, filled
}
