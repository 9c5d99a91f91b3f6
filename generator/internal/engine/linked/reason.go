package linked

import (
	"slices"

	"fleetpress/generator/internal/engine/digits"
	"fleetpress/generator/internal/engine/fleet/bitboard"
	"fleetpress/generator/internal/grid"
)

// This file has the techniques that join the halves. Each reads the survey, and
// reports whether it changed the board. A solver that traces stops at the first
// marks that it makes; any other takes all that it finds.

// markByLabels marks what the fits of each label agree on.
func (s *solver) markByLabels(tier grid.Level) (progress bool) {
	var c consensus
	for i := range s.labels {
		l := &s.labels[i]
		places := l.fits.places()
		if l.missing == 0 || places > l.missing && tier < grid.Medium {
			continue
		}
		sel, t := selection{s.labels[i : i+1], wholeBoard}, labelOverlap
		c.gather(sel)
		if places == l.missing {
			t, c.body, c.halo = onlyPlace, c.reach, c.reach.Grown().Minus(c.reach)
		}
		if progress = s.conclude(t, sel, &c) || progress; progress && s.tracing() {
			break
		}
	}
	return progress
}

// markBySquares marks what the fits over each ship square agree on.
func (s *solver) markBySquares(tier grid.Level) (progress bool) {
	var c consensus
	ships := s.ships.Ships().Minus(s.found)
	// Whatever covers one square of a run covers it all, so its first stands for it.
	for cell := range ships.Minus(ships.East()).Minus(ships.South()).Cells() {
		sel, t := selection{s.labels, bitboard.Only(cell)}, squareOverlap
		if c.gather(sel); c.text != "" && c.body == c.reach {
			t = onlyLabel
		}
		if progress = t.tier() <= tier && s.conclude(t, sel, &c) || progress; progress && s.tracing() {
			break
		}
	}
	return progress
}

// carried returns where any missing ship could put each digit.
func (s *solver) carried() (carrying digitSets) {
	for i := range s.labels {
		l := &s.labels[i]
		l.spread(&l.fits, &carrying)
	}
	return carrying
}

// clearUnreached marks as water the squares that no fit covers. Only a count can
// make use of that, so it leaves other lines alone.
func (s *solver) clearUnreached() bool {
	unreached := s.ships.Open().And(s.counted.Cells())
	for _, squares := range s.carried() {
		unreached = unreached.Minus(squares)
	}
	if s.tracing() && unreached.Any() {
		unreached = unreached.And(s.fullestLine(unreached).Cells())
	}
	return s.conclude(noLabel, selection{s.labels, unreached}, &consensus{halo: unreached})
}

// fullestLine returns the counted line that has most of some squares.
func (s *solver) fullestLine(squares bitboard.Set) bitboard.Line {
	var lines bitboard.Lines
	lines.Read(squares)
	best := s.counted.First()
	for line := range s.counted.All() {
		if lines.Len(line) > lines.Len(best) {
			best = line
		}
	}
	return best
}

// limitShipSquares rules out of each ship square the digits that no fit puts there.
func (s *solver) limitShipSquares() (progress bool) {
	ships := s.ships.Ships().And(s.empty)
	carrying := s.carried()
	for cell := range ships.Cells() {
		progress = s.limit(squareDigits, selection{s.labels, bitboard.Only(cell)}, cell, &carrying) || progress
	}
	return progress
}

// limitByLabels rules out what one label does not allow, however it lies: another
// digit on a square that it covers and, at Expert, one of its digits in a square
// that sees every place for that digit.
func (s *solver) limitByLabels(tier grid.Level) (progress bool) {
	var c consensus
	for i := range s.labels {
		l := &s.labels[i]
		if l.missing == 0 {
			continue
		}
		sel := selection{s.labels[i : i+1], wholeBoard}
		c.gather(sel)
		for cell := range c.body.And(s.empty).Cells() {
			progress = s.limit(labelDigits, sel, cell, &c.carrying) || progress
		}
		for digit := 1; digit <= 9 && tier >= grid.Expert; digit++ {
			if c.carrying[digit].Any() {
				progress = s.remove(shadow, sel, digit, seeingAll(c.carrying[digit])) || progress
			}
		}
	}
	return progress
}

// limit rules out of a cell the digits that are not carried there.
func (s *solver) limit(t technique, sel selection, cell bitboard.Cell, carrying *digitSets) (progress bool) {
	for digit := 1; digit <= 9; digit++ {
		if s.may[digit].Minus(carrying[digit]).Has(cell) {
			progress = s.remove(t, sel, digit, bitboard.Only(cell)) || progress
		}
	}
	return progress
}

func seeingAll(squares bitboard.Set) bitboard.Set {
	seeing := wholeBoard
	for cell := range squares.Cells() {
		seeing = seeing.And(peers[cell])
	}
	return seeing
}

// conclude marks what is new in a consensus.
func (s *solver) conclude(t technique, sel selection, c *consensus) bool {
	ship, water := c.body.And(s.ships.Open()), c.halo.And(s.ships.Open())
	marks := s.marks[:0]
	if settled := c.settled().And(s.empty); settled.Any() {
		for digit := 1; digit <= 9; digit++ {
			marks = appendMarks(marks, settled.And(c.carrying[digit]), grid.Value(digit))
		}
	}
	if len(marks) == 0 && !ship.Or(water).Any() {
		return false
	}
	if t == onlyPlace && !ship.Or(water).Any() && len(c.text) > 1 { // a submarine has no way round
		t = oneWay
	}
	before := s.digits.Open()
	if s.tracing() {
		all := appendMarks(appendMarks(slices.Clone(marks), ship, grid.Ship), water, grid.Water)
		s.digitTracer.Conclude(t.named(), all, s.explainMarks(t, sel, c, all))
	} else {
		for _, mark := range marks {
			s.digits.Place(int(mark.Square), int(mark.Value))
		}
	}
	s.used |= 1 << t
	return s.ships.Mark(ship, water) || s.digits.Open() != before
}

func appendMarks(marks []grid.Mark, cells bitboard.Set, value grid.Value) []grid.Mark {
	for cell := range cells.Cells() {
		marks = append(marks, grid.Mark{Square: uint8(cell.Square(side)), Value: value})
	}
	return marks
}

// remove rules a digit out of some squares.
func (s *solver) remove(t technique, sel selection, digit int, cells bitboard.Set) bool {
	if cells = cells.And(s.may[digit]).And(s.empty); !cells.Any() {
		return false
	}
	return s.digits.Remove(t.named(), 1<<digit, squaresOf(cells), func() digits.Why { return s.explainRemoval(t, sel, digit) })
}

func squaresOf(cells bitboard.Set) (squares digits.Squares) {
	for cell := range cells.Cells() {
		squares = squares.With(cell.Square(side))
	}
	return squares
}
