package classic

import (
	"math/bits"

	"fleetpress/generator/internal/grid"
)

// technique is an index into techniques.
type technique uint8

const (
	hiddenSingle technique = iota
	nakedSingle
	pointing
	claiming
	nakedPair
	hiddenPair
	nakedTriple
	hiddenTriple
	xWing
	skyscraper
	xyWing
	xyzWing
	swordfish
	colouring
)

// Techniques lists every technique, easiest first.
var Techniques = []grid.Technique{
	hiddenSingle: "digits.hidden-single",
	nakedSingle:  "digits.naked-single",
	pointing:     "digits.pointing",
	claiming:     "digits.claiming",
	nakedPair:    "digits.naked-pair",
	hiddenPair:   "digits.hidden-pair",
	nakedTriple:  "digits.naked-triple",
	hiddenTriple: "digits.hidden-triple",
	xWing:        "digits.x-wing",
	skyscraper:   "digits.skyscraper",
	xyWing:       "digits.xy-wing",
	xyzWing:      "digits.xyz-wing",
	swordfish:    "digits.swordfish",
	colouring:    "digits.colouring",
}

func (t technique) tier() grid.Level {
	switch {
	case t == hiddenSingle:
		return grid.Easy
	case t == nakedSingle:
		return grid.Medium
	case t <= hiddenTriple:
		return grid.Hard
	}
	return grid.Expert
}

func (t technique) why(reason grid.Reason, restsOn Candidates) Why {
	reason.Technique = Techniques[t]
	return Why{Reason: reason, Tier: t.tier(), RestsOn: restsOn}
}

// Advance uses the easiest technique up to tier that finds something, and
// returns that technique's tier. It places digits (a tracing board just one) or
// makes one elimination.
//
// Whatever a technique finds stays within its tier's reach when candidates go,
// so the order of deductions cannot change a board's level.
func (b *Board) Advance(tier grid.Level) (grid.Level, bool) {
	t, ok := b.placeSingles(tier)
	if !ok && tier >= grid.Hard {
		t, ok = b.eliminate(tier)
	}
	if !ok {
		return 0, false
	}
	b.used |= 1 << t
	return t.tier(), true
}

func (b *Board) eliminate(tier grid.Level) (technique, bool) {
	if t, ok := b.lock(); ok {
		return t, true
	}
	var marks pencilMarks
	marks.read(b)
	for t := nakedPair; t <= colouring && t.tier() <= tier; t++ {
		if b.try(t, &marks) {
			return t, true
		}
	}
	return 0, false
}

// try is a switch, not a table of functions, so that the board and its pencil
// marks can stay on the stack.
func (b *Board) try(t technique, marks *pencilMarks) bool {
	switch t {
	case nakedPair:
		return b.nakedSubset(t, 2, marks)
	case hiddenPair:
		return b.hiddenSubset(t, 2, marks)
	case nakedTriple:
		return b.nakedSubset(t, 3, marks)
	case hiddenTriple:
		return b.hiddenSubset(t, 3, marks)
	case xWing:
		return b.fish(t, 2, marks)
	case skyscraper:
		return b.skyscraper(marks)
	case xyWing:
		return b.wing(t, marks.withTwo, marks)
	case xyzWing:
		return b.wing(t, marks.withThree, marks)
	case swordfish:
		return b.fish(t, 3, marks)
	default:
		return b.colour(marks)
	}
}

// Used lists the techniques that Advance has used, easiest first.
func (b *Board) Used() []grid.Technique { return grid.Chosen(Techniques, uint32(b.used)) }

// pencilMarks is the candidates, indexed in the ways that patterns are sought.
type pencilMarks struct {
	digits             [81]uint16       // bit d: the square might hold d
	seats              [unitCount]table // by unit and digit: the seats that might hold it
	withTwo, withThree Squares          // squares with just so many candidates
}

func (m *pencilMarks) read(b *Board) {
	var one, two, three, four Squares // at least so many candidates
	for digit := 1; digit <= 9; digit++ {
		places := b.Places(digit)
		one, two, three, four = one.Or(places), two.Or(one.And(places)), three.Or(two.And(places)), four.Or(three.And(places))
		for square := range places.All() {
			m.digits[square] |= 1 << digit
			units, seats := &unitsOf[square], &seatsOf[square]
			m.seats[units[grid.Row]][digit] |= 1 << (seats[grid.Row] & 15)
			m.seats[units[grid.Column]][digit] |= 1 << (seats[grid.Column] & 15)
			m.seats[units[grid.Box]][digit] |= 1 << (seats[grid.Box] & 15)
		}
	}
	m.withTwo, m.withThree = two.Without(three), three.Without(four)
}

const allDigits uint16 = 0b11_1111_1110

// gone returns the candidates that pair each of digits with each of squares.
func gone(digits uint16, squares Squares) (c Candidates) {
	for digit := range members(digits) {
		c[digit] = squares
	}
	return c
}

func digitList(digits uint16) []uint8 {
	list := make([]uint8, 0, bits.OnesCount16(digits))
	for digit := range members(digits) {
		list = append(list, uint8(digit))
	}
	return list
}
