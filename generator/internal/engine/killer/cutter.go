package killer

import (
	"math/rand/v2"
	"slices"

	"fleetpress/generator/internal/engine/digits"
)

// board is the layout that Killers are dealt on.
var board = digits.Boxes(9)

const (
	centre      = 40
	largestCage = 6
	maxCuts     = 30 // tries at cutting one patch
)

// cutter divides a solved grid into connected cages that keep their pattern under a half turn.
type cutter struct {
	style
	r        *rand.Rand
	solution *digits.Grid
	// pairs has one cage of each two that lie opposite. The centre's is its own opposite.
	pairs []digits.Squares
}

func opposite(squares digits.Squares) (turned digits.Squares) {
	for square := range squares.All() {
		turned = turned.With(board.Opposite(square))
	}
	return turned
}

// clues lists the cages in the order of their first squares.
func (c *cutter) clues() Clues {
	cages := make([]Cage, 0, 2*len(c.pairs))
	for _, squares := range c.pairs {
		cages = append(cages, Cage{c.digitsOf(squares).Sum(), squares})
		if turned := opposite(squares); turned != squares {
			cages = append(cages, Cage{c.digitsOf(turned).Sum(), turned})
		}
	}
	slices.SortFunc(cages, func(a, b Cage) int { return a.Squares.First() - b.Squares.First() })
	return Clues{Side: board.Side, Cages: cages}
}

func (c *cutter) digitsOf(squares digits.Squares) (set digits.Set) {
	for square := range squares.All() {
		set |= 1 << c.solution[square]
	}
	return set
}

// around returns a square and its neighbours.
func (c *cutter) around(square int) digits.Squares {
	return board.Beside(digits.Only(square)).With(square)
}

// recut cuts afresh the cages that meet a patch, and their opposites. It reports whether it found a way.
func (c *cutter) recut(patch digits.Squares) bool {
	patch = patch.Or(opposite(patch))
	free := patch
	kept := slices.DeleteFunc(c.pairs, func(squares digits.Squares) bool {
		if squares.Meets(patch) {
			free = free.Or(squares).Or(opposite(squares))
		}
		return squares.Meets(patch)
	})
	for range maxCuts {
		if c.pairs = kept; c.cut(free) && c.inStyle() {
			return true
		}
	}
	return false
}

func (c *cutter) inStyle() bool {
	cages, singles := 0, 0
	for _, squares := range c.pairs {
		copies := 2
		if squares.Has(centre) {
			copies = 1
		}
		if cages += copies; squares.Len() == 1 {
			singles += copies
		}
	}
	return cages >= c.fewest && cages <= c.most && singles <= c.singles
}

// cut adds cages that cover the free squares.
func (c *cutter) cut(free digits.Squares) bool {
	first := len(c.pairs)
	for free.Any() {
		start := centre
		if !free.Has(centre) {
			start = c.mostHemmedIn(free)
		}
		cage := c.grow(digits.Only(start), free)
		free = free.Without(cage).Without(opposite(cage))
		if cage.Len() > 1 || c.singles > 0 {
			c.pairs = append(c.pairs, cage)
		} else if start == centre || !c.attach(start, c.pairs[first:]) {
			return false
		}
	}
	return true
}

// mostHemmedIn returns a free square with one free neighbour if there is one, since it would soon have none.
func (c *cutter) mostHemmedIn(free digits.Squares) int {
	for square := range free.All() {
		if square > centre {
			break
		}
		if neighbours[square].And(free).Len() <= 1 {
			return square
		}
	}
	return free.First()
}

var neighbours = func() (beside [81]digits.Squares) {
	for square := range beside {
		beside[square] = board.Beside(digits.Only(square))
	}
	return beside
}()

func (c *cutter) grow(cage, free digits.Squares) digits.Squares {
	size := c.sizes[c.r.IntN(len(c.sizes))]
	if c.singles > 0 && c.r.IntN(8) == 0 {
		size = 1
	}
	for cage.Len() < size {
		choices := board.Beside(cage).And(free)
		if !choices.Any() {
			break
		}
		square := choices.Pick(c.r)
		free = free.Without(digits.Only(square))
		cage, _ = c.extend(cage, square)
	}
	return cage
}

// extend adds a square to a cage, unless a digit would then repeat in it or in its opposite.
func (c *cutter) extend(cage digits.Squares, square int) (digits.Squares, bool) {
	wider := cage.With(square)
	if cage.Has(centre) {
		wider = wider.With(board.Opposite(square))
	} else if cage.Has(board.Opposite(square)) {
		return cage, false
	}
	if size := wider.Len(); size > largestCage || c.digitsOf(wider).Len() < size || c.digitsOf(opposite(wider)).Len() < size {
		return cage, false
	}
	return wider, true
}

// attach gives a square that is left alone, or its opposite, to one of some cages.
func (c *cutter) attach(square int, cages []digits.Squares) bool {
	for i, cage := range slices.Backward(cages) {
		for _, square := range [...]int{square, board.Opposite(square)} {
			if !neighbours[square].Meets(cage) {
				continue
			}
			if wider, ok := c.extend(cage, square); ok {
				cages[i] = wider
				return true
			}
		}
	}
	return false
}
