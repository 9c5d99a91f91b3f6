package digits

import (
	"iter"
	"math"
	"slices"

	"fleetpress/generator/internal/grid"
)

// part is one reason of a step, and what it rests on.
type part struct {
	Why
	tier    grid.Level
	read    Squares // squares whose digits it goes by
	strikes []grid.Mark
}

// appendMove adds the steps that lead to a move.
func (j *journal) appendMove(steps []grid.Step, m *move) []grid.Step {
	last := part{Why: Why{Reason: m.reason}, tier: m.technique.Tier, read: m.read}
	square := []uint8{uint8(m.square)}
	if m.unit != nil {
		last.Reason = grid.Reason{Units: []grid.Unit{m.unit.Name}, Digits: []uint8{uint8(m.digit)}, Squares: square}
		last.RestsOn = m.restsOn(j.board.layout)
		last.Evidence = j.account(&last.RestsOn).seeing.List()
	}
	if m.technique == nakedSingle {
		last.tier = j.board.nakedSingleTier()
	}
	last.Technique, last.Targets = m.technique.Name, square
	steps = j.appendSteps(steps, &last, []grid.Mark{{Square: uint8(m.square), Value: grid.Value(m.digit)}})
	if step := &steps[len(steps)-1]; m.unit != nil {
		// A single that stands alone has its own words.
		step.Reasons[len(step.Reasons)-1].Count = len(step.Reasons) + min(len(step.NeedsStruck), 1)
	}
	return steps
}

// appendSteps adds the step that ends in some marks, with the eliminations that it rests on. If a
// chain or a what-if is among those, they are too much for one hint: each becomes a step of its
// own, and its candidates stay off the board.
func (j *journal) appendSteps(steps []grid.Step, last *part, marks []grid.Mark) []grid.Step {
	parts := j.partsBehind(&last.RestsOn)
	if slices.ContainsFunc(parts, func(p part) bool { return p.tier == grid.Beyond }) {
		for _, p := range parts {
			steps = j.appendStrikes(steps, p)
		}
		parts = nil
	}
	if len(parts) == 0 {
		return append(steps, j.step(marks, *last))
	}
	return append(steps, j.step(marks, append(parts, *last)...))
}

// appendStrikes makes an elimination a step of its own, unless earlier ones have done all its work.
func (j *journal) appendStrikes(steps []grid.Step, p part) []grid.Step {
	p.strikes = slices.DeleteFunc(p.strikes, func(m grid.Mark) bool { return !j.board.Pencil[m.Square].Has(int(m.Value)) })
	if len(p.strikes) == 0 {
		return steps
	}
	steps = append(steps, j.step(nil, p))
	for _, struck := range p.strikes {
		j.board.strike(int(struck.Square), 1<<struck.Value)
	}
	return steps
}

// partsBehind words, in order, the eliminations that took some candidates away.
func (j *journal) partsBehind(restsOn *Candidates) (parts []part) {
	if len(j.eliminations) == 0 {
		return nil
	}
	j.workBack(restsOn, math.MaxInt, func(e *elimination) {
		for targets, lost := range j.groups(e) {
			parts = append(parts, j.word(e, targets, lost))
		}
	})
	slices.Reverse(parts)
	return parts
}

// step joins some parts. Without marks, it ends in the strikes of its one part.
func (j *journal) step(marks []grid.Mark, parts ...part) grid.Step {
	step := grid.Step{Marks: marks, Reasons: make([]grid.Reason, len(parts)), Links: parts[0].links}
	var needed Squares
	var struck Candidates
	for i := range parts {
		p := &parts[i]
		causes := j.account(&p.RestsOn)
		needed = needed.Or(causes.seeing).Or(causes.filled).Or(p.read)
		struck.add(&causes.struck)
		step.Reasons[i], step.Tier, step.Needs = p.Reason, max(step.Tier, p.tier), append(step.Needs, p.Needs...)
	}
	step.Needs, step.NeedsStruck = j.withDigits(step.Needs, needed), struck.marks()
	if marks == nil {
		step.Strikes = parts[0].strikes
	}
	if marks == nil || step.NeedsStruck != nil {
		step.Candidates = j.candidatesOf(parts)
	}
	return step
}

// withDigits adds to some marks the digits that steps have written in some squares, and lists each mark once.
func (j *journal) withDigits(marks []grid.Mark, squares Squares) []grid.Mark {
	squares = squares.Without(j.givens).Without(j.board.open)
	all := make([]grid.Mark, 0, squares.Len()+len(marks))
	for square := range squares.All() {
		all = append(all, grid.Mark{Square: uint8(square), Value: grid.Value(j.board.Digits[square])})
	}
	for _, mark := range marks {
		if !slices.Contains(all, mark) {
			all = append(all, mark)
		}
	}
	return all
}

// candidatesOf lists what is left in the squares that some parts rest on or act on.
func (j *journal) candidatesOf(parts []part) []grid.Mark {
	var squares Squares
	for i := range parts {
		p := &parts[i]
		squares = squares.Or(SquaresOf(p.Squares)).Or(SquaresOf(p.Targets))
		for _, restsOn := range p.RestsOn {
			squares = squares.Or(restsOn)
		}
		for _, link := range p.links {
			squares = squares.Or(SquaresOf(link.Squares))
		}
	}
	var left Candidates
	for digit, places := range j.board.places {
		left[digit] = places.And(squares)
	}
	return left.marks()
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

// word describes one group of targets of the elimination that workBack is visiting.
func (j *journal) word(e *elimination, targets Squares, lost Set) part {
	p := part{tier: e.technique.Tier}
	if e.fixed != nil {
		p.Why = *e.fixed
	} else {
		p.Reason, p.read = e.argument.Reason(&j.trial, targets, lost), e.argument.Reads()
		p.RestsOn = gone(j.board.everyDigit(), p.read.And(j.board.open))
	}
	p.Technique, p.Targets = e.technique.Name, targets.List()
	for square := range targets.All() {
		for digit := range j.targets.Digits[square].All() {
			p.strikes = append(p.strikes, grid.Mark{Square: uint8(square), Value: grid.Value(digit)})
		}
	}
	return p
}

// causes is what on the board has taken some candidates away.
type causes struct {
	seeing Squares    // digits that see their squares
	filled Squares    // digits in the squares themselves
	struck Candidates // those that earlier steps ruled out
}

// account finds the plainest causes: givens for choice, and an earlier step last.
func (j *journal) account(restsOn *Candidates) (c causes) {
	b := j.board
	for digit := 1; digit <= b.layout.Side; digit++ {
		squares := restsOn[digit].Without(j.givens).Without(b.places[digit])
		if !squares.Any() {
			continue
		}
		for holder := range j.holders[digit].And(j.givens).All() {
			if b.layout.peers[holder].Meets(squares) {
				c.seeing, squares = c.seeing.With(holder), squares.Without(b.layout.peers[holder])
			}
		}
		for holder := range j.holders[digit].Without(j.givens).All() {
			if b.layout.peers[holder].Meets(squares.And(b.open)) {
				c.seeing, squares = c.seeing.With(holder), squares.Without(b.layout.peers[holder])
			}
		}
		c.filled, c.struck[digit] = c.filled.Or(squares.Without(b.open)), squares.And(b.open)
	}
	return c
}
