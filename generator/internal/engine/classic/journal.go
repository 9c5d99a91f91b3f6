package classic

import (
	"slices"
	"sync"

	"fleetpress/generator/internal/grid"
)

// journal remembers why each candidate went, so that a step can be worked back
// to the marks and eliminations that it rests on.
type journal struct {
	givens       Squares
	holders      Candidates // the squares that hold each digit
	eliminations []elimination
	removedBy    [10][81]uint16 // by digit and square: 1 + an index into eliminations
	lastDigit    int

	needs []grid.Mark // of the step being worked back

	grid.Notebook
}

type elimination struct {
	Why
	targets Squares // those that the step being worked back rests on
}

// usedJournals lends its memory to new ones, which would be a fifth of all that a build allocates.
var usedJournals = sync.Pool{New: func() any { return new(journal) }}

func (j *journal) recycle() { usedJournals.Put(j) }

func newJournal(b *Board) *journal {
	j := usedJournals.Get().(*journal)
	*j = journal{
		givens:       allSquares.Without(b.open),
		lastDigit:    1,
		eliminations: j.eliminations[:0],
		needs:        j.needs[:0],
		Notebook:     j.Emptied(),
	}
	for square := range j.givens.All() {
		j.holders[b.digits[square]] = j.holders[b.digits[square]].Or(alone[square])
	}
	return j
}

func (j *journal) noteElimination(b *Board, digits uint16, squares Squares, why Why) {
	j.eliminations = append(j.eliminations, elimination{Why: why})
	for digit := range members(digits) {
		for square := range b.Places(digit).And(squares).All() {
			j.removedBy[digit][square] = uint16(len(j.eliminations))
		}
	}
}

func (j *journal) noteStep(b *Board, marks []grid.Mark, why *Why) {
	evidence, count := j.workBack(b, &why.RestsOn, why.Needs)
	step := grid.Step{Marks: j.Marks.Keep(marks...), Needs: j.Marks.Keep(j.needs...), Tier: why.Tier}
	step.Reasons = j.Reasons.Room(count + 1)
	for i := range j.eliminations {
		if e := &j.eliminations[i]; e.targets.Any() {
			step.Reasons = append(step.Reasons, e.Reason)
			if e.Reason.Targets == nil {
				step.Reasons[len(step.Reasons)-1].Targets = j.list(e.targets)
			}
			step.Tier = max(step.Tier, e.Tier)
		}
	}
	step.Reasons = append(step.Reasons, why.Reason)
	last := &step.Reasons[count]
	if last.Targets == nil {
		last.Targets = j.Bytes.Room(len(marks))
		for _, mark := range marks {
			last.Targets = append(last.Targets, mark.Square)
		}
	}
	if last.Evidence == nil {
		last.Evidence = j.list(evidence)
	}
	j.Steps = append(j.Steps, step)
}

// cost counts the eliminations that a single rests on.
func (j *journal) cost(b *Board, s single) int {
	if len(j.eliminations) == 0 {
		return 0
	}
	restsOn := s.restsOn()
	_, count := j.workBack(b, &restsOn, nil)
	return count
}

// workBack fills in j.needs and the targets of each elimination for a deduction.
// It returns the digits that bear on it directly, and how many eliminations it uses.
func (j *journal) workBack(b *Board, restsOn *Candidates, needs []grid.Mark) (evidence Squares, count int) {
	j.needs = j.needs[:0]
	for i := range j.eliminations {
		j.eliminations[i].targets = Squares{}
	}
	evidence = j.account(b, restsOn, needs)
	// An elimination rests only on earlier ones, so one pass backwards finds them all.
	for i := range slices.Backward(j.eliminations) {
		if e := &j.eliminations[i]; e.targets.Any() {
			j.account(b, &e.RestsOn, e.Needs)
			count++
		}
	}
	return evidence, count
}

func (j *journal) account(b *Board, restsOn *Candidates, needs []grid.Mark) (evidence Squares) {
	for _, mark := range needs {
		j.need(mark)
	}
	for digit := 1; digit <= 9; digit++ {
		if squares := restsOn[digit].Without(j.givens); squares.Any() {
			evidence = evidence.Or(j.ruleOut(b, digit, squares))
		}
	}
	return evidence
}

// ruleOut finds the plainest causes for digit being gone from squares: a given
// that sees them, a placed digit that does, their own digit, or an elimination.
// It returns the digits that see them.
func (j *journal) ruleOut(b *Board, digit int, squares Squares) (evidence Squares) {
	for holder := range j.holders[digit].And(j.givens).All() {
		if peers[holder].And(squares).Any() {
			evidence, squares = evidence.Or(alone[holder]), squares.Without(peers[holder])
		}
	}
	for holder := range j.holders[digit].Without(j.givens).All() {
		if peers[holder].And(squares).And(b.open).Any() {
			evidence, squares = evidence.Or(alone[holder]), squares.Without(peers[holder])
			j.need(grid.Mark{Square: uint8(holder), Value: grid.Value(digit)})
		}
	}
	for square := range squares.All() {
		if own := b.digits[square]; own != 0 {
			j.need(grid.Mark{Square: uint8(square), Value: grid.Value(own)})
		} else if by := j.removedBy[digit][square]; by != 0 {
			j.eliminations[by-1].targets = j.eliminations[by-1].targets.Or(alone[square])
		}
	}
	return evidence
}

func (j *journal) need(mark grid.Mark) {
	if !slices.Contains(j.needs, mark) {
		j.needs = append(j.needs, mark)
	}
}

func (j *journal) list(squares Squares) []uint8 {
	return squares.appendTo(j.Bytes.Room(squares.Len()))
}
