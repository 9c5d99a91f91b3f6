package digits

import (
	"slices"

	"fleetpress/generator/internal/grid"
)

// Pencil holds a set of digits for each square.
type Pencil [81]Set

// Position is what a player has written: digits, and the candidates of the other
// squares. A filled square has no candidates.
type Position struct {
	Digits Grid
	Pencil Pencil
}

// Board is a sudoku part-way through being reasoned out.
type Board struct {
	Position
	layout *Layout
	rule   Rule
	open   Squares
	places Candidates // Pencil again, by digit

	// What has changed, so that no technique looks twice at the same thing.
	stale   [10]uint32 // by digit: the units in which it has lost a place
	settled [10]uint32 // by digit: the units that hold it
	lone    Squares    // squares that came down to one candidate
	touched Squares    // squares that lost a candidate
	left    unsearched

	// classicOrder is how a Tracer chooses among equal findings: rows before columns, and one web of links
	// at a time. The choice sets the length of a few hints, and so which boards a seed deals.
	classicOrder bool

	strikes Strikes
	used    *[]grid.Technique // nil unless the board is being graded
	journal *journal          // nil unless the board traces
}

// Board returns a board that holds only the givens. It reasons quickly, and keeps no steps.
func (p *Puzzle) Board() *Board {
	l := p.Layout
	b := &Board{layout: l, rule: p.Rule, open: l.all, touched: l.all}
	b.Digits = p.Givens
	var seen [10]Squares
	for square, digit := range p.Givens[:l.Side*l.Side] {
		if digit == 0 {
			continue
		}
		if int(digit) > l.Side || seen[digit].Has(square) {
			b.rule, b.open = nil, l.all
			return b // with no candidates, so that nothing follows
		}
		seen[digit], b.open = seen[digit].Or(l.peers[square]), b.open.Without(Only(square))
		b.settled[digit] |= l.unitsOf[square]
	}
	for digit := 1; digit <= l.Side; digit++ {
		b.places[digit], b.stale[digit] = b.open.Without(seen[digit]), l.everyUnit()
		for square := range b.places[digit].All() {
			b.Pencil[square] |= 1 << digit
		}
	}
	b.lone = b.withCandidates(1)
	return b
}

// Open returns the squares that have no digit yet.
func (b *Board) Open() Squares { return b.open }

// Places returns the open squares that might hold digit.
func (b *Board) Places(digit int) Squares { return b.places[digit] }

// withCandidates returns the squares that have just so many candidates, up to three.
func (b *Board) withCandidates(count int) Squares {
	var one, two, three, four Squares // at least so many
	for _, places := range b.places[1:] {
		one, two, three, four = one.Or(places), two.Or(one.And(places)), three.Or(two.And(places)), four.Or(three.And(places))
	}
	return [...]Squares{1: one.Without(two), 2: two.Without(three), 3: three.Without(four)}[count]
}

// strike takes digits, all of which are candidates, from a square.
func (b *Board) strike(square int, digits Set) {
	only, units := Only(square), b.layout.unitsOf[square]
	for digit := range digits.All() {
		b.places[digit] = b.places[digit].Without(only)
		b.stale[digit] |= units
	}
	b.Pencil[square] &^= digits
	b.touched = b.touched.Or(only)
	if b.Pencil[square].Single() {
		b.lone = b.lone.Or(only)
	}
}

func (b *Board) place(square, digit int) {
	b.strike(square, b.Pencil[square])
	b.Digits[square], b.open = uint8(digit), b.open.Without(Only(square))
	b.settled[digit] |= b.layout.unitsOf[square]

	losers := b.places[digit].And(b.layout.peers[square])
	b.places[digit], b.touched = b.places[digit].Without(losers), b.touched.Or(losers)
	for peer := range losers.All() {
		b.stale[digit] |= b.layout.unitsOf[peer]
		if b.Pencil[peer] &^= 1 << digit; b.Pencil[peer].Single() {
			b.lone = b.lone.With(peer)
		}
	}
}

// Place writes a digit, if it is a candidate of the square.
func (b *Board) Place(square, digit int) {
	if b.Pencil[square].Has(digit) {
		b.place(square, digit)
	}
}

// ListTechniques has the board add each technique that it uses to a list, once.
func (b *Board) ListTechniques(used *[]grid.Technique) { b.used = used }

func (b *Board) note(t Technique) {
	if b.used != nil && !slices.Contains(*b.used, t.Name) {
		*b.used = append(*b.used, t.Name)
	}
}

// nakedSingleTier is where naked singles come in. A Rule speaks by narrowing a
// square's candidates, so even its easy boards need them.
func (b *Board) nakedSingleTier() grid.Level {
	if b.rule != nil {
		return grid.Easy
	}
	return nakedSingle.Tier
}

// finish reasons, easiest technique first, until those up to tier find no more.
//
// Whatever a technique finds stays within its tier's reach when candidates go,
// so the order of deductions cannot change a board's level.
func (b *Board) finish(tier grid.Level) Outcome {
	outcome := Outcome{Level: grid.Easy}
	var unseen [grid.Beyond]Squares // by tier: what has changed since the rule last looked
	for now := grid.Easy; b.open.Any(); {
		switch {
		case now > tier:
			return Outcome{Level: grid.Beyond, RuleLevel: outcome.RuleLevel, Open: b.open}
		case b.useTier(now):
		case b.rule != nil && b.applyRule(now, &unseen):
			outcome.RuleLevel = max(outcome.RuleLevel, now)
		default:
			now++
			continue
		}
		outcome.Level, now = max(outcome.Level, now), grid.Easy
	}
	return outcome
}

// Advance uses the easiest plain technique, up to a tier, that finds something. It places
// digits or makes one elimination, and reports false if it can do neither.
func (b *Board) Advance(tier grid.Level) bool {
	for now := grid.Easy; now <= tier; now++ {
		if b.useTier(now) {
			return true
		}
	}
	return false
}

// useTier uses the plain techniques of one tier.
func (b *Board) useTier(tier grid.Level) bool {
	if tier >= grid.Hard {
		return b.eliminate(tier)
	}
	return tier == grid.Easy && b.placeHiddenSingles() || tier == b.nakedSingleTier() && b.placeNakedSingles()
}

func (b *Board) applyRule(tier grid.Level, unseen *[grid.Beyond]Squares) bool {
	for i := range unseen {
		unseen[i] = unseen[i].Or(b.touched)
	}
	changed := unseen[tier]
	b.touched, unseen[tier] = Squares{}, Squares{}
	b.rule.Apply(b, tier, changed)
	return b.touched.Any()
}

func (b *Board) placeHiddenSingles() bool {
	before := b.open
	for digit := 1; digit <= b.layout.Side; digit++ {
		units := b.stale[digit] &^ b.settled[digit]
		b.stale[digit] = 0
		for u := range members(units) {
			if places := b.places[digit].And(b.layout.Units[u].Squares); places.Len() == 1 {
				b.place(places.First(), digit)
				b.note(hiddenSingle)
			}
		}
	}
	return b.open != before
}

func (b *Board) placeNakedSingles() bool {
	before, singles := b.open, b.lone.And(b.open)
	b.lone = Squares{}
	for square := range singles.All() {
		if b.Pencil[square] != 0 { // on a board with no answer, two singles may clash
			b.place(square, b.Pencil[square].Lowest())
			b.note(nakedSingle)
		}
	}
	return b.open != before
}
