package digits

import "fleetpress/generator/internal/grid"

// Rule is the techniques for a variant's further clues, such as cages.
type Rule interface {
	// Apply offers the board every deduction of just this tier, through Argue and
	// Conclude. It may pass over one that reads none of the changed squares.
	Apply(b *Board, tier grid.Level, changed Squares)
	// SumClues lists the clues for a what-if to follow.
	SumClues() []SumClue
}

// Technique is a way of reasoning, and the lowest level that may need it.
type Technique struct {
	Name grid.Technique
	Tier grid.Level
}

// Names returns the techniques' names.
func Names(techniques ...Technique) []grid.Technique {
	names := make([]grid.Technique, len(techniques))
	for i, t := range techniques {
		names[i] = t.Name
	}
	return names
}

// Argument is one technique at one place on the board. It need not say what it
// rests on: a trace finds that out, by giving candidates back and asking again.
type Argument interface {
	// Reads returns the squares whose digits and candidates Strike goes by.
	Reads() Squares
	// Strike adds the candidates that it rules out in p.
	Strike(p *Position, s *Strikes)
	// Reason words why none of some targets can be any of some digits. The trace fills
	// in the Technique and the Targets.
	Reason(p *Position, targets Squares, lost Set) grid.Reason
}

// Strikes is some candidates that go.
type Strikes struct {
	Squares Squares
	Digits  Pencil
}

// Add strikes digits from a square.
func (s *Strikes) Add(square int, digits Set) {
	if digits != 0 {
		s.Squares = s.Squares.With(square)
		s.Digits[square] |= digits
	}
}

func (s *Strikes) clear() {
	for square := range s.Squares.All() {
		s.Digits[square] = 0
	}
	s.Squares = Squares{}
}

func (s *Strikes) covers(other *Strikes) bool {
	for square := range other.Squares.All() {
		if other.Digits[square]&^s.Digits[square] != 0 {
			return false
		}
	}
	return true
}

// Argue takes away the candidates that an argument rules out.
func (b *Board) Argue(t Technique, a Argument) {
	if b.journal == nil {
		a.Strike(&b.Position, &b.strikes)
	} else {
		a.Strike(b.journal.view, &b.strikes)
	}
	if b.strikes.Squares.Any() && b.takeStrikes() {
		b.note(t)
		if b.journal != nil {
			b.journal.eliminations = append(b.journal.eliminations, elimination{technique: t, argument: a, view: b.journal.view})
		}
	}
}

// takeStrikes carries out b.strikes, and reports whether that was news.
func (b *Board) takeStrikes() (news bool) {
	for square := range b.strikes.Squares.All() {
		if lost := b.strikes.Digits[square] & b.Pencil[square]; lost != 0 {
			b.strike(square, lost)
			news = true
			if b.journal != nil {
				b.journal.blameNext(square, lost)
			}
		}
	}
	b.strikes.clear()
	return news
}

// Conclude places a digit that follows from the clues and the digits in the
// squares read, with no need of candidates. Only a trace calls reason.
func (b *Board) Conclude(t Technique, square, digit int, read Squares, reason func() grid.Reason) {
	switch {
	case digit < 1 || digit > 9 || !b.Pencil[square].Has(digit): // the board has no answer
	case b.journal == nil:
		b.place(square, digit)
		b.note(t)
	case b.journal.best.digit == 0 || weight(t) < b.journal.best.cost:
		b.journal.best = move{technique: t, square: square, digit: digit, cost: weight(t), read: read, reason: reason()}
	}
}
