package killer

import (
	"slices"

	"fleetpress/generator/internal/engine/digits"
)

// swap is two sets of squares, each of one digit, that can trade digits and leave every unit whole.
// It gives a second answer unless some cage has a square of just one of them.
type swap [2]digits.Squares

// findSwaps lists the swaps of a solved grid.
func findSwaps(solution *digits.Grid) (swaps []swap) {
	var holders [10]digits.Squares
	for square, digit := range solution {
		holders[digit] = holders[digit].With(square)
	}
	for low := 1; low < board.Side; low++ {
		for high := low + 1; high <= board.Side; high++ {
			for rest := holders[low].Or(holders[high]); rest.Any(); {
				linked := seenInTurn(rest)
				if rest = rest.Without(linked); linked.Len() <= largestSwap {
					swaps = append(swaps, swap{linked.And(holders[low]), linked.And(holders[high])})
				}
			}
		}
	}
	return swaps
}

// largestSwap leaves out those that cages hardly ever hide.
const largestSwap = 6

// seenInTurn returns the first of some squares, those of them that it sees, those that they see, and so on.
func seenInTurn(squares digits.Squares) (linked digits.Squares) {
	for fresh := digits.Only(squares.First()); fresh.Any(); fresh = fresh.Without(linked) {
		square := fresh.First()
		linked, fresh = linked.With(square), fresh.Or(board.Peers(square).And(squares))
	}
	return linked
}

// hiddenSwap returns the squares of a swap that changes no cage's sum, if there is one.
// About two cuts in five have one, and this finds it far sooner than solving does.
func hiddenSwap(swaps []swap, cages []Cage) digits.Squares {
	for _, s := range swaps {
		notices := func(cage Cage) bool { return cage.Squares.Meets(s[0]) != cage.Squares.Meets(s[1]) }
		if !slices.ContainsFunc(cages, notices) {
			return s[0].Or(s[1])
		}
	}
	return digits.Squares{}
}
