package digits

import (
	"cmp"
	"slices"
)

// journal remembers why each candidate went during the search for one step, so that
// a move can be worked back to the eliminations that it rests on.
type journal struct {
	board     *Board // with the digits placed so far, and no eliminations
	scratch   Board  // the copy that a search eliminates on
	givens    Squares
	holders   Candidates // the squares that hold each digit
	lastDigit int
	weigh     func(Technique) int // the effort of following one reason

	view         *Position // what the arguments of this round see
	eliminations []elimination
	removedBy    [81][10]uint16 // by square and digit: an index into eliminations
	best         move

	// The state of workBack.
	wanted         Strikes // candidates that have yet to be accounted for
	targets, again Strikes
	trial          Position
	doubts         []doubt
}

// elimination has either a fixed reason, or an argument and the position that it saw.
type elimination struct {
	technique Technique
	fixed     *Why
	argument  Argument
	view      *Position
	wanted    bool
}

// doubt is a candidate that was gone when an argument was made, and which it may not need to be.
type doubt struct{ square, digit, rank int }

func newJournal(b *Board) *journal {
	j := &journal{board: b, givens: b.layout.all.Without(b.open), lastDigit: 1, weigh: weight}
	for square := range j.givens.All() {
		j.holders[b.Digits[square]] = j.holders[b.Digits[square]].With(square)
	}
	return j
}

func (j *journal) write(square, digit int) {
	j.board.place(square, digit)
	j.holders[digit] = j.holders[digit].With(square)
}

func (j *journal) make(m *move) {
	j.write(m.square, m.digit)
	j.lastDigit = m.digit
}

// forget starts a search from the board, with no eliminations.
func (j *journal) forget() {
	j.scratch, j.eliminations = *j.board, j.eliminations[:0]
	j.scratch.journal = j
}

// blameNext puts lost candidates down to the elimination that is about to be noted.
func (j *journal) blameNext(square int, lost Set) {
	for digit := range lost.All() {
		j.removedBy[square][digit] = uint16(len(j.eliminations))
	}
}

// workBack visits the eliminations that took some candidates away, last first, and returns their
// weight. It stops once that reaches bound. During a visit j.targets is what the
// elimination is needed for, and j.trial the fullest position in which its argument holds.
func (j *journal) workBack(restsOn *Candidates, bound int, visit func(*elimination)) (cost int) {
	j.wanted.clear()
	for i := range j.eliminations {
		j.eliminations[i].wanted = false
	}
	j.wantAll(restsOn)
	for i := range slices.Backward(j.eliminations) {
		e := &j.eliminations[i]
		if !e.wanted || !j.takeTargets(i) {
			continue
		}
		if cost += j.weigh(e.technique); cost >= bound {
			break
		}
		if e.fixed != nil {
			j.wantAll(&e.fixed.RestsOn)
		} else {
			j.findGrounds(e)
		}
		if visit != nil {
			visit(e)
		}
	}
	return cost
}

func (j *journal) wantAll(c *Candidates) {
	for digit, squares := range c {
		for square := range squares.And(j.board.places[digit]).All() {
			j.want(square, digit)
		}
	}
}

func (j *journal) want(square, digit int) {
	j.wanted.Add(square, 1<<digit)
	j.eliminations[j.removedBy[square][digit]].wanted = true
}

// takeTargets moves the wanted candidates that one elimination removed to j.targets.
func (j *journal) takeTargets(index int) bool {
	j.targets.clear()
	for square := range j.wanted.Squares.All() {
		for digit := range j.wanted.Digits[square].All() {
			if int(j.removedBy[square][digit]) == index {
				j.targets.Add(square, 1<<digit)
			}
		}
		j.wanted.Digits[square] &^= j.targets.Digits[square]
	}
	return j.targets.Squares.Any()
}

// findGrounds finds what an argument rests on. It gives back, one by one, the candidates that
// earlier eliminations took, and wants those that the argument cannot do without.
func (j *journal) findGrounds(e *elimination) {
	j.trial = *e.view
	for _, d := range j.doubtsAbout(e) {
		bit := Set(1) << d.digit
		j.trial.Pencil[d.square] |= bit
		j.again.clear()
		e.argument.Strike(&j.trial, &j.again)
		switch {
		case !j.again.covers(&j.targets):
			j.trial.Pencil[d.square] &^= bit
			j.want(d.square, d.digit)
		case j.wanted.Digits[d.square]&j.again.Digits[d.square]&bit != 0:
			// This argument does the work of the earlier one as well.
			j.wanted.Digits[d.square] &^= bit
			j.targets.Add(d.square, bit)
		}
	}
}

// doubtsAbout lists first the candidates that it would be best to do without: those of
// eliminations that nothing else wants, and of those the latest, which rest on most.
func (j *journal) doubtsAbout(e *elimination) []doubt {
	j.doubts = j.doubts[:0]
	for square := range e.argument.Reads().All() {
		for digit := range (j.board.Pencil[square] &^ e.view.Pencil[square]).All() {
			rank := int(j.removedBy[square][digit])
			if !j.eliminations[rank].wanted {
				rank += len(j.eliminations)
			}
			j.doubts = append(j.doubts, doubt{square, digit, rank})
		}
	}
	slices.SortStableFunc(j.doubts, func(a, b doubt) int { return cmp.Compare(b.rank, a.rank) })
	return j.doubts
}
