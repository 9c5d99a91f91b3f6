// Package grid is the vocabulary that solvers, drawings and pages share.
//
// A square is an index into a board, counted row by row from 0. A mark is a
// digit, a ship or water written in a square. A step is one deduction that ends
// in marks, and a trace is the steps that finish a board.
package grid

import (
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"math/rand/v2"
)

// MaxSide is the most rows or columns that a board may have.
const MaxSide = 15

// ErrBudget reports a search that used up its steps. Budgets count steps and
// never time, so that every machine reaches the same result.
var ErrBudget = errors.New("the search ran out of steps")

// NewRandom returns the random stream that belongs to a seed and a name. Each
// puzzle draws from its own, so the order of dealing cannot change a board.
func NewRandom(seed, name string) *rand.Rand {
	sum := sha256.Sum256([]byte(seed + "\x00" + name))
	return rand.New(rand.NewPCG(binary.LittleEndian.Uint64(sum[:]), binary.LittleEndian.Uint64(sum[8:])))
}
