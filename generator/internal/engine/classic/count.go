package classic

import (
	"math/bits"

	"fleetpress/generator/internal/grid"
)

const (
	// maxGuesses bounds one search. A board takes a handful, and each further answer about one more.
	maxGuesses = 5_000_000
	// longDeadEnd is how many guesses must come to nothing before it pays to probe.
	longDeadEnd = 300
)

// Count counts a sudoku's answers exactly, up to limit, and returns the first
// two. Givens that clash have none. The only error is grid.ErrBudget.
func Count(givens *Digits, limit int) (n int, first, second Digits, err error) {
	var answers [2]Digits
	n, err = countInto(answers[:], givens, limit)
	return n, answers[0], answers[1], err
}

// CountOnly is Count without the work of reading off any answer.
func CountOnly(givens *Digits, limit int) (int, error) { return countInto(nil, givens, limit) }

func countInto(answers []Digits, givens *Digits, limit int) (int, error) {
	s := search{limit: limit, guessesLeft: maxGuesses, answers: answers}
	var p position
	if p.setUp(givens) {
		s.explore(&p)
	}
	if s.guessesLeft < 0 {
		return 0, grid.ErrBudget
	}
	return s.found, nil
}

type search struct {
	limit, found, guessesLeft int
	answers                   []Digits // takes the first few
}

// explore finds the answers below a position, and spoils it in doing so.
func (s *search) explore(p *position) {
	for s.found < s.limit && s.guessesLeft >= 0 {
		twoWay, ok := p.propagate()
		if !ok {
			return
		}
		if !p.open().Any() {
			if s.found < len(s.answers) {
				p.writeTo(&s.answers[s.found])
			}
			s.found++
			return
		}
		found, guessesLeft := s.found, s.guessesLeft
		s.guess(p, p.busiest(twoWay))
		if s.found == found && guessesLeft-s.guessesLeft > longDeadEnd && s.guessesLeft >= 0 {
			s.probe(p)
		}
	}
}

// guess explores one candidate of a square on a copy, which is cheaper than undoing.
// It then takes that candidate from the position, and plays the other if one is left.
func (s *search) guess(p *position, square int) {
	candidates := p.holding(alone[square])
	first, others := bits.TrailingZeros64(candidates), candidates&(candidates-1)
	s.guessesLeft--
	trial := *p
	trial.put(first, square)
	s.explore(&trial)
	p.layers[first].forbid(square)
	if others&(others-1) == 0 {
		p.put(bits.TrailingZeros64(others), square)
	}
}

// probe tries every candidate one move deep, and takes away those that fail. A
// nearly empty board can be impossible in one corner, and the search would
// otherwise fill the rest in every way before it came to look there.
func (s *search) probe(p *position) {
	for i := range p.layers {
		for square := range p.layers[i].loose.And(p.open()).All() {
			s.guessesLeft--
			trial := *p
			trial.put(i, square)
			if _, ok := trial.propagate(); !ok {
				p.layers[i].forbid(square)
			}
		}
	}
}

// rival looks for an answer that differs from solution at one of squares. That
// is about half the work of counting to two, since solution is never found.
func rival(givens, solution *Digits, squares ...int) (answer Digits, found bool, err error) {
	s := search{limit: 1, guessesLeft: maxGuesses, answers: make([]Digits, 1)}
	var p position
	p.setUp(givens)
	for _, square := range squares {
		trial := p
		trial.layers[solution[square]-1].forbid(square)
		s.explore(&trial)
		p.layers[solution[square]-1].lose(peers[square])
	}
	if s.guessesLeft < 0 {
		return answer, false, grid.ErrBudget
	}
	return s.answers[0], s.found > 0, nil
}
