package sudoku

import (
	"math/bits"

	"fleetpress/generator/internal/grid"
)

// maxGuesses bounds one count.
const maxGuesses = 20_000_000

// Count counts a sudoku's answers exactly, up to limit, and returns the first
// two. Givens that clash have none. The only error is grid.ErrBudget.
func Count(givens *Digits, limit int) (n int, first, second Digits, err error) {
	s := search{limit: limit, guesses: maxGuesses}
	var p position
	if limit > 0 && p.setUp(givens) {
		s.explore(&p, 1<<27-1)
	}
	if s.guesses < 0 {
		return 0, first, second, grid.ErrBudget
	}
	return s.found, s.answers[0], s.answers[1], nil
}

type search struct {
	limit, found, guesses int
	answers               [2]Digits
}

type position struct {
	words [32]uint32 // band*9 + digit
	open  [3]uint32
}

const wholeBand = 1<<27 - 1

var (
	triadsOf  [512]uint32
	viable    [512]uint32
	unclaimed [512]uint32
	loneIn    [512]uint32
)

func init() {
	for m := range uint32(512) {
		unclaimed[m] = wholeBand
		for i := range 3 {
			part := m & (7 << (3 * i))
			if part != 0 {
				triadsOf[m] |= 1 << i
			}
			if bits.OnesCount32(part) == 1 {
				unclaimed[m] &^= part * 0o001001001
			}
		}
		if bits.OnesCount32(m) == 1 {
			loneIn[m] = m
		}
		for _, o := range [6][3]int{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}} {
			if need := uint32(1<<o[0] | 8<<o[1] | 64<<o[2]); m&need == need {
				viable[m] |= 7<<(3*o[0]) | 7<<(9+3*o[1]) | 7<<(18+3*o[2])
			}
		}
	}
}

func (p *position) setUp(givens *Digits) bool {
	for i := range 27 {
		p.words[i] = wholeBand
	}
	p.open = [3]uint32{wholeBand, wholeBand, wholeBand}
	for square, digit := range givens {
		if digit > 9 {
			return false
		}
		if digit != 0 {
			bit := uint32(1) << (square % 27)
			p.words[square/27*9+int(digit)-1] &^= 0o777 << (square % 27 / 9 * 9) &^ bit
			for d := range 9 {
				if d != int(digit)-1 {
					p.words[square/27*9+d] &^= bit
				}
			}
		}
	}
	return true
}

func (p *position) settle(dirty uint32) bool {
	for dirty != 0 {
		i := bits.TrailingZeros32(dirty)
		w := p.words[i]
		w &= viable[triadsOf[w&511]|triadsOf[w>>9&511]<<3|triadsOf[w>>18&511]<<6]
		if w == 0 {
			return false
		}
		keep := unclaimed[(w|w>>9|w>>18)&511]
		for _, o := range [2]int{(i + 9) % 27, (i + 18) % 27} {
			if p.words[o]&^keep != 0 {
				p.words[o] &= keep
				dirty |= 1 << o
			}
		}
		band := i / 9
		if solved := (loneIn[w&511] | loneIn[w>>9&511]<<9 | loneIn[w>>18&511]<<18) & p.open[band]; solved != 0 {
			p.open[band] &^= solved
			for o := band * 9; o < band*9+9; o++ {
				if p.words[o]&solved != 0 {
					p.words[o] &^= solved
					dirty |= 1 << o
				}
			}
		}
		p.words[i] = w
		dirty &^= 1 << i
	}
	return true
}

func (s *search) explore(p *position, dirty uint32) {
	for s.found < s.limit && s.guesses >= 0 && p.settle(dirty) {
		if p.open[0]|p.open[1]|p.open[2] == 0 {
			if s.found < 2 {
				for i, w := range p.words[:27] {
					for ; w != 0; w &= w - 1 {
						s.answers[s.found][i/9*27+bits.TrailingZeros32(w)] = uint8(i%9 + 1)
					}
				}
			}
			s.found++
			return
		}
		band, choice, rank := 0, uint32(0), 0
		for b := range 3 {
			var one, two, three uint32
			for _, w := range p.words[b*9 : b*9+9] {
				one, two, three = one|w, two|one&w, three|two&w
			}
			if one != wholeBand {
				return
			}
			for r, m := range [3]uint32{p.open[b], p.open[b] &^ three, p.open[b] &^ two} {
				if m != 0 && r+1 > rank {
					band, choice, rank = b, m&-m, r+1
				}
			}
		}
		i := band * 9
		for p.words[i]&choice == 0 {
			i++
		}
		dirty = 1 << i
		rest := 0o777 << (bits.TrailingZeros32(choice) / 9 * 9) &^ choice
		if rank == 3 {
			p.words[i] &^= rest
			continue
		}
		s.guesses--
		guess := *p
		guess.words[i] &^= rest
		s.explore(&guess, dirty)
		p.words[i] &^= choice
	}
}
