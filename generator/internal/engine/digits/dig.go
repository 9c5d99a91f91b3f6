package digits

import (
	"math/rand/v2"

	"fleetpress/generator/internal/grid"
)

// Dig describes the givens wanted for a solved grid. They keep their pattern under a half turn.
type Dig struct {
	Level        grid.Level
	Fewest, Most int
	// Moves is how many changes to try before giving the grid up.
	Moves int
	// Suits has the last word on a puzzle that has the level and the number of givens.
	Suits func(*Puzzle, Outcome) bool
}

// Seek sets p.Givens to some of solution, and reports whether it found what is wanted.
//
// It wanders among the puzzles that the level's techniques finish, shedding a pair of
// givens where it can and trading it for another where it cannot, and stops at the first
// of the right level. A near miss is a far better start than a fresh dig.
func (d *Dig) Seek(r *rand.Rand, p *Puzzle, solution *Grid) bool {
	l := p.Layout
	pair := func(among Squares) Squares {
		square := among.Pick(r)
		return Only(square).With(l.Opposite(square))
	}
	try := func(given Squares) Outcome {
		p.Givens = solution.Only(given)
		return p.Try(d.Level)
	}
	var given, untried Squares
	for given.Len() < d.Most-1 {
		given = given.Or(pair(l.all.Without(given)))
	}
	outcome := try(given)
	for ; outcome.Level == grid.Beyond; outcome = try(given) {
		given = given.Or(pair(outcome.Open))
	}
	for range d.Moves {
		if outcome.Level == d.Level && given.Len() >= d.Fewest && given.Len() <= d.Most && d.Suits(p, outcome) {
			return true
		}
		if untried = untried.And(given); !untried.Any() {
			untried = given
		}
		if !given.Any() {
			return false
		}
		out := pair(untried)
		untried = untried.Without(out)
		next := given.Without(out)
		if next.Len() < d.Fewest {
			next = next.Or(pair(l.all.Without(given)))
		}
		outcome = try(next)
		if elsewhere := outcome.Open.Without(out); elsewhere.Any() && next.Len() < given.Len() {
			next = next.Or(pair(elsewhere))
			outcome = try(next)
		}
		if outcome.Level != grid.Beyond {
			given = next
		}
	}
	return false
}
