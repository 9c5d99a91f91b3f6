package classic

import (
	"iter"
	"math/bits"
)

// Squares is a set of squares. The zero value is empty.
type Squares struct {
	// Two bands fill the low 54 bits of top, and the third lies in bottom, so
	// that no row or box is split between words.
	top, bottom uint64
}

const topSquares = 54

// Patterns within a word. In octal a digit is a triad, the three squares that a
// row shares with a box, so three digits are a row and nine a band.
const (
	wholeRow    = 0o777
	bandColumn  = 0o001_001_001
	bandStarts  = 1<<27 | 1
	bandTops    = bandStarts * wholeRow
	rowStarts   = bandStarts * bandColumn
	triadStarts = rowStarts * 0o111
)

var allSquares = Squares{1<<topSquares - 1, 1<<(81-topSquares) - 1}

// And returns the squares that are in both sets.
func (s Squares) And(t Squares) Squares { return Squares{s.top & t.top, s.bottom & t.bottom} }

// Or returns the squares that are in either set.
func (s Squares) Or(t Squares) Squares { return Squares{s.top | t.top, s.bottom | t.bottom} }

// Without returns the squares of s that are not in t.
func (s Squares) Without(t Squares) Squares { return Squares{s.top &^ t.top, s.bottom &^ t.bottom} }

// Any reports whether the set has a square.
func (s Squares) Any() bool { return s.top|s.bottom != 0 }

// Len counts the squares.
func (s Squares) Len() int { return bits.OnesCount64(s.top) + bits.OnesCount64(s.bottom) }

// All yields the squares in reading order.
func (s Squares) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range [2]uint64{s.top, s.bottom} {
			for ; word != 0; word &= word - 1 {
				if !yield(i*topSquares + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}

// unit numbers the rows 0–8, the columns 9–17 and the boxes 18–26.
type unit uint8

const unitCount = 27

// The board's geometry.
var (
	alone   [81]Squares
	peers   [81]Squares
	unitsOf [81][3]unit
)

func init() {
	var squaresOf [unitCount]Squares
	for square := range 81 {
		if square < topSquares {
			alone[square].top = 1 << square
		} else {
			alone[square].bottom = 1 << (square - topSquares)
		}
		row, column := unit(square/9), unit(square%9)
		unitsOf[square] = [3]unit{row, 9 + column, 18 + row/3*3 + column/3}
		for _, u := range unitsOf[square] {
			squaresOf[u] = squaresOf[u].Or(alone[square])
		}
	}
	for square, units := range unitsOf {
		peers[square] = squaresOf[units[0]].Or(squaresOf[units[1]]).Or(squaresOf[units[2]]).Without(alone[square])
	}
}
