package digits

import (
	"fmt"
	"slices"

	"fleetpress/generator/internal/grid"
)

// paper checks hints as a doubtful reader would: it has only the digits that it
// is told of, and believes only what each sentence claims. It uses none of the
// package's tables or bit tricks.
type paper [81][10]bool // whether a square might hold a digit

func within(u grid.Unit, square uint8) bool {
	row, column := square/9, square%9
	return [...]uint8{grid.Row: row, grid.Column: column, grid.Box: row/3*3 + column/3}[u.Kind] == u.Index
}

func sees(a, b uint8) bool {
	return a != b && (a/9 == b/9 || a%9 == b%9 || a/27 == b/27 && a%9/3 == b%9/3)
}

func newPaper(digits *Grid) *paper {
	var p paper
	for square := range uint8(81) {
		for digit := uint8(1); digit <= 9; digit++ {
			p[square][digit] = digits[square] == 0 || digits[square] == digit
		}
		for other := range uint8(81) {
			if digits[other] != 0 && sees(square, other) {
				p[square][digits[other]] = false
			}
		}
	}
	return &p
}

func every[T any](items []T, holds func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !holds(item) })
}

func (p *paper) places(digit uint8, units ...grid.Unit) (squares []uint8) {
	for square := range uint8(81) {
		if p[square][digit] && slices.ContainsFunc(units, func(u grid.Unit) bool { return within(u, square) }) {
			squares = append(squares, square)
		}
	}
	return squares
}

func (p *paper) onlyAt(digit uint8, u grid.Unit, squares ...uint8) bool {
	return every(p.places(digit, u), func(square uint8) bool { return slices.Contains(squares, square) })
}

func (p *paper) canOnlyBe(square uint8, digits ...uint8) bool {
	return every(otherDigits(digits), func(digit uint8) bool { return !p[square][digit] })
}

func otherDigits(digits []uint8) []uint8 {
	return slices.DeleteFunc([]uint8{1, 2, 3, 4, 5, 6, 7, 8, 9}, func(d uint8) bool { return slices.Contains(digits, d) })
}

func allSee(targets []uint8, squares ...uint8) bool {
	return every(targets, func(target uint8) bool {
		return every(squares, func(square uint8) bool { return sees(target, square) })
	})
}

// follows returns an error unless a step follows from the givens and its needs.
func follows(givens Grid, step grid.Step) error {
	for _, need := range step.Needs {
		givens[need.Square] = uint8(need.Value)
	}
	p := newPaper(&givens)
	for i, r := range step.Reasons {
		lost, ok := p.check(r)
		if !ok {
			return fmt.Errorf("reason %d does not hold: %+v", i+1, r)
		}
		for _, target := range r.Targets {
			for _, digit := range lost {
				p[target][digit] = false
			}
		}
	}
	if mark := step.Marks[0]; !p.canOnlyBe(mark.Square, uint8(mark.Value)) {
		return fmt.Errorf("the reasons do not settle %+v", mark)
	}
	return nil
}

// check reports whether a reason holds, and the digits that its targets lose.
func (p *paper) check(r grid.Reason) (lost []uint8, ok bool) {
	d, s := r.Digits, r.Squares
	inUnit := func(square uint8) bool { return within(r.Units[0], square) }
	inPattern := func(square uint8) bool { return slices.Contains(s, square) }
	switch r.Technique {
	case nakedSingle.Name:
		return nil, inUnit(s[0]) && p.canOnlyBe(s[0], d[0])
	case hiddenSingle.Name, hiddenPair.Name, hiddenTriple.Name:
		confined := func(digit uint8) bool { return p.onlyAt(digit, r.Units[0], s...) }
		return otherDigits(d), len(d) == len(s) && every(d, confined) && every(r.Targets, inPattern)
	case nakedPair.Name, nakedTriple.Name:
		limited := func(square uint8) bool { return inUnit(square) && p.canOnlyBe(square, d...) }
		return d, len(d) == len(s) && every(s, limited) && allSee(r.Targets, s...)
	case pointing.Name, claiming.Name:
		crossing := func(square uint8) bool { return within(r.Units[1], square) }
		return d, every(p.places(d[0], r.Units[0]), crossing) && every(r.Targets, crossing) && !slices.ContainsFunc(r.Targets, inUnit)
	case xWing.Name, swordfish.Name:
		return d, p.isFish(r)
	case skyscraper.Name:
		return d, p.onlyAt(d[0], r.Units[0], s[0], s[2]) && p.onlyAt(d[0], r.Units[1], s[1], s[3]) && sees(s[2], s[3]) && allSee(r.Targets, s[:2]...)
	case xyWing.Name:
		return d[:1], p.canOnlyBe(s[0], d[1:]...) && p.hasPincers(r) && allSee(r.Targets, s[1:]...)
	case xyzWing.Name:
		return d[:1], p.canOnlyBe(s[0], d...) && p.hasPincers(r) && allSee(r.Targets, s...)
	case colouring.Name:
		return d, p.isChain(r)
	}
	return nil, false
}

func (p *paper) isFish(r grid.Reason) bool {
	crossing := func(square uint8) uint8 {
		return [...]uint8{grid.Row: square % 9, grid.Column: square / 9}[r.Units[0].Kind]
	}
	crossings := map[uint8]bool{}
	for _, square := range r.Squares {
		crossings[crossing(square)] = true
	}
	covered := func(square uint8) bool { return crossings[crossing(square)] }
	return len(crossings) == len(r.Units) && every(p.places(r.Digits[0], r.Units...), covered) &&
		every(r.Targets, func(target uint8) bool {
			return covered(target) && every(r.Units, func(u grid.Unit) bool { return !within(u, target) })
		})
}

func (p *paper) hasPincers(r grid.Reason) bool {
	d, s := r.Digits, r.Squares
	return allSee(s[1:], s[0]) && p.canOnlyBe(s[1], d[0], d[1]) && p.canOnlyBe(s[2], d[0], d[2])
}

func (p *paper) isChain(r grid.Reason) bool {
	s := r.Squares
	for i, u := range r.Units {
		if !within(u, s[i]) || !within(u, s[i+1]) || !p.onlyAt(r.Digits[0], u, s[i], s[i+1]) {
			return false
		}
	}
	return len(s)%2 == 0 && len(s) == len(r.Units)+1 && allSee(r.Targets, s[0], s[len(s)-1])
}
