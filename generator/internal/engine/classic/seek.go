package classic

import "math/rand/v2"

// maxMoves is how many changes to try before giving a grid up.
const maxMoves = 400

// Seek returns count givens of a solution that have no other answer, keep their pattern under a
// half turn, and suit the caller. It depends on nothing but r, and reports false if it gives up.
//
// It wanders among the puzzles that have solution as their only answer, shedding givens until
// count are left, and stops at the first that suits. A near miss is a far better start than a fresh dig.
func Seek(r *rand.Rand, solution *Digits, count int, suits func(givens Digits) bool) (Digits, bool) {
	d := newDig(r, solution, count)
	var untried pairs
	moved := true
	for range maxMoves {
		surplus := d.given.len() > count/2
		if moved && !surplus {
			if givens := d.givens(d.given); suits(givens) {
				return givens, true
			}
		}
		if untried == 0 {
			untried = d.given
		}
		out := untried.pick(r)
		untried &^= out
		moved = d.replace(out, surplus)
	}
	return Digits{}, false
}
