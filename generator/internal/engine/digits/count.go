package digits

import (
	"context"
	"math"
	"math/rand/v2"

	"fleetpress/generator/internal/grid"
)

const (
	// maxSteps bounds one count to about three seconds. A step is the work of looking over one
	// unit or fixing one square, and the rest is priced to match, so that every kind of
	// board gets about the same time. A published board takes some hundreds of guesses at most.
	maxSteps  = 80_000_000
	guessCost = 7
	// cancelEvery is the number of guesses between looks at the context.
	cancelEvery = 1024
)

// Constraint is a further clue, as the counter sees it.
type Constraint interface {
	// Squares returns those that it bears on.
	Squares() Squares
	// Prune takes away options that cannot meet the clue, and returns the squares
	// that lost any. It reports false if the clue cannot be met, which it must
	// notice at the latest when each of its squares has one option.
	Prune(options *Pencil) (changed Squares, ok bool)
	// Cost is about how many steps one Prune is worth.
	Cost() int
}

// Tally is the number of answers found, and the first two.
type Tally struct {
	N             int
	First, Second Grid
}

// Count counts a sudoku's answers exactly, up to limit. Givens that clash have
// none. The error is grid.ErrBudget or the context's.
func Count(ctx context.Context, l *Layout, givens *Grid, limit int, constraints ...Constraint) (Tally, error) {
	s := search{ctx: ctx, layout: l, limit: limit, mostGuesses: math.MaxInt, constraints: constraints}
	s.run(givens)
	return s.Tally, s.err
}

// RandomGrid returns a random solved grid. It reports false if it meets none soon,
// as on a jigsaw that has none.
func RandomGrid(r *rand.Rand, l *Layout, constraints ...Constraint) (Grid, bool) {
	s := search{ctx: context.Background(), layout: l, limit: 1, mostGuesses: 200, constraints: constraints, r: r}
	s.run(&Grid{})
	return s.First, s.N == 1
}

type search struct {
	Tally
	ctx                context.Context
	layout             *Layout
	constraints        []Constraint
	scopes             []Squares // of the constraints
	limit, mostGuesses int
	guesses, steps     int
	r                  *rand.Rand // shuffles the guesses, if not nil
	// blame counts the dead ends that each square had a part in. Guessing where they
	// happen keeps a search from solving the easy part of a board over and over.
	blame [81]int
	err   error
}

// node is the options of every square. A fixed square has one, which its peers have lost.
type node struct {
	options Pencil
	fixed   Squares
}

func (s *search) run(givens *Grid) {
	s.scopes = make([]Squares, len(s.constraints))
	for i, c := range s.constraints {
		s.scopes[i] = c.Squares()
	}
	var n node
	for square := range s.layout.all.All() {
		n.options[square] = UpTo(s.layout.Side)
		if digit := givens[square]; digit != 0 {
			if n.options[square] &= 1 << digit; n.options[square] == 0 {
				return
			}
		}
	}
	if s.limit > 0 {
		s.explore(&n, s.layout.all)
	}
}

// explore counts the answers below a node, and uses the node up.
func (s *search) explore(n *node, changed Squares) {
	for s.propagate(n, changed) {
		if n.fixed == s.layout.all {
			s.record(n)
			return
		}
		if !s.spend() {
			return
		}
		square, digit := s.choose(n)
		guess := *n
		guess.options[square], changed = digit, Only(square)
		if s.explore(&guess, changed); s.N >= s.limit || s.err != nil {
			return
		}
		n.options[square] &^= digit
	}
}

func (s *search) spend() bool {
	s.steps += guessCost
	if s.guesses++; s.guesses > s.mostGuesses || s.steps > maxSteps {
		s.err = grid.ErrBudget
	} else if s.guesses%cancelEvery == 0 {
		s.err = s.ctx.Err()
	}
	return s.err == nil
}

func (s *search) record(n *node) {
	if s.N++; s.N <= 2 {
		answer := [...]*Grid{&s.First, &s.Second}[s.N-1]
		for square := range s.layout.all.All() {
			answer[square] = uint8(n.options[square].Lowest())
		}
	}
}

// choose returns the square with the fewest options for its blame, and one of them.
func (s *search) choose(n *node) (best int, digit Set) {
	const benefitOfDoubt = 4
	fewest, blame := 1, 0
	for square := range s.layout.all.Without(n.fixed).All() {
		if count, own := n.options[square].Len(), s.blame[square]+benefitOfDoubt; count*blame < fewest*own {
			best, fewest, blame = square, count, own
		}
	}
	options := n.options[best]
	if s.r != nil {
		for range s.r.IntN(fewest) {
			options &= options - 1
		}
	}
	return best, options & -options
}

// propagate draws the conclusions that need no guess, cheapest first. It reports false at a dead end.
func (s *search) propagate(n *node, changed Squares) (ok bool) {
	var forUnits, forConstraints Squares
	for {
		switch {
		case changed.Any():
			forUnits, forConstraints = forUnits.Or(changed), forConstraints.Or(changed)
			changed, ok = s.fix(n, changed)
		case forUnits.Any():
			changed, ok = s.cover(n, forUnits)
			forUnits = Squares{}
		case forConstraints.Any():
			changed, ok = s.prune(n, forConstraints)
			forConstraints = Squares{}
		default:
			return true
		}
		if !ok {
			return false
		}
	}
}

// fix takes the digit of each square that has one option from its peers.
func (s *search) fix(n *node, squares Squares) (changed Squares, ok bool) {
	for square := range squares.Without(n.fixed).All() {
		digit := n.options[square]
		if !digit.Single() {
			continue
		}
		s.steps++
		n.fixed = n.fixed.With(square)
		for peer := range s.layout.peers[square].Without(n.fixed).All() {
			if n.options[peer]&digit == 0 {
				continue
			}
			if n.options[peer] &^= digit; n.options[peer] == 0 {
				return s.fail(Only(square).With(peer))
			}
			changed = changed.With(peer)
		}
	}
	return changed, true
}

// cover sees that each unit has room for every digit, and gives a digit its only place.
func (s *search) cover(n *node, squares Squares) (changed Squares, ok bool) {
	every := UpTo(s.layout.Side)
	for i := range s.layout.Units {
		u := &s.layout.Units[i]
		loose := u.Squares.Without(n.fixed)
		if !u.Squares.Meets(squares) || !loose.Any() {
			continue
		}
		s.steps++
		var once, twice Set
		for _, square := range u.seats {
			once, twice = once|n.options[square], twice|once&n.options[square]
		}
		if once != every {
			return s.fail(loose)
		}
		if (once &^ twice).Len() == s.layout.Side-loose.Len() {
			continue // only the fixed digits have one place
		}
		for square := range loose.All() {
			if own := n.options[square] &^ twice; own.Len() > 1 {
				return s.fail(loose)
			} else if own != 0 && own != n.options[square] {
				n.options[square], changed = own, changed.With(square)
			}
		}
	}
	return changed, true
}

func (s *search) prune(n *node, squares Squares) (changed Squares, ok bool) {
	for i, scope := range s.scopes {
		if !scope.Meets(squares) {
			continue
		}
		s.steps += s.constraints[i].Cost()
		lost, ok := s.constraints[i].Prune(&n.options)
		if !ok {
			return s.fail(scope)
		}
		changed = changed.Or(lost)
	}
	return changed, true
}

func (s *search) fail(culprits Squares) (Squares, bool) {
	for square := range culprits.All() {
		s.blame[square]++
	}
	return Squares{}, false
}
