package digits

import (
	"iter"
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
			for targets, lost := range j.groups(e) {
				step.Reasons = append(step.Reasons, j.word(e, targets, lost))
			}
			step.Tier, needed = max(step.Tier, e.technique.Tier), needed.Or(j.needs(e))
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

// groups splits the targets of the elimination that workBack is visiting, so that one
// sentence is true of each group: that none of these squares can be any of these digits.
func (j *journal) groups(e *elimination) iter.Seq2[Squares, Set] {
	return func(yield func(Squares, Set) bool) {
		if e.fixed != nil {
			yield(j.targets.Squares, 0)
			return
		}
		j.again.clear()
		e.argument.Strike(&j.trial, &j.again)
		for rest := j.targets.Squares; rest.Any(); {
			var group Squares
			var lost, kept Set
			for square := range rest.All() {
				loses, keeps := j.targets.Digits[square], j.trial.Pencil[square]&^j.again.Digits[square]
				if (lost|loses)&(kept|keeps) == 0 {
					group, lost, kept = group.With(square), lost|loses, kept|keeps
				}
			}
			if rest = rest.Without(group); !yield(group, lost) {
				return
			}
		}
	}
}

func (j *journal) word(e *elimination, targets Squares, lost Set) (reason grid.Reason) {
	if e.fixed != nil {
		reason = e.fixed.Reason
	} else {
		reason = e.argument.Reason(&j.trial, targets, lost)
	}
	reason.Technique, reason.Targets = e.technique.Name, targets.List()
	return reason
}

// needs returns squares among which are all the digits that an elimination rests on.
func (j *journal) needs(e *elimination) Squares {
	if e.fixed != nil {
		seeing, filled := j.account(&e.fixed.restsOn)
		return seeing.Or(filled)
	}
	read := e.argument.Reads()
	restsOn := gone(j.board.everyDigit(), read.And(j.board.open))
	seeing, _ := j.account(&restsOn)
	return seeing.Or(read)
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
