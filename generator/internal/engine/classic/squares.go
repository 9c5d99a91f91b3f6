package classic

import (
	"iter"
	"math/bits"

	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/lists"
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
	wholeBox    = 0o007_007_007
	bandColumn  = 0o001_001_001
	bandStarts  = 1<<27 | 1
	bandTops    = bandStarts * wholeRow
	boxCorners  = bandStarts * 0o111
	rowStarts   = bandStarts * bandColumn
	triadStarts = rowStarts * 0o111
)

var allSquares = Squares{1<<topSquares - 1, 1<<(81-topSquares) - 1}

// Only returns the set of one square.
func Only(square int) Squares { return alone[square] }

// And returns the squares that are in both sets.
func (s Squares) And(t Squares) Squares { return Squares{s.top & t.top, s.bottom & t.bottom} }

// Or returns the squares that are in either set.
func (s Squares) Or(t Squares) Squares { return Squares{s.top | t.top, s.bottom | t.bottom} }

// Without returns the squares of s that are not in t.
func (s Squares) Without(t Squares) Squares { return Squares{s.top &^ t.top, s.bottom &^ t.bottom} }

// Any reports whether the set has a square.
func (s Squares) Any() bool { return s.top|s.bottom != 0 }

// Has reports whether square is in the set.
func (s Squares) Has(square int) bool { return s.And(alone[square]).Any() }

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

// rest returns the set without its first square.
func (s Squares) rest() Squares {
	top, borrow := bits.Sub64(s.top, 1, 0)
	return Squares{s.top & top, s.bottom & (s.bottom - borrow)}
}

// first returns the lowest square of a set that is not empty.
func (s Squares) first() int {
	word, offset := s.top, 0
	if word == 0 {
		word, offset = s.bottom, topSquares
	}
	return offset + bits.TrailingZeros64(word)
}

func (s Squares) appendTo(list []uint8) []uint8 {
	for square := range s.All() {
		list = append(list, uint8(square))
	}
	return list
}

func (s Squares) list() []uint8 { return s.appendTo(make([]uint8, 0, s.Len())) }

// Candidates holds a set of squares for each digit. Index 0 is not used.
type Candidates [10]Squares

// unit numbers the rows 0–8, the columns 9–17 and the boxes 18–26.
type unit uint8

const unitCount = 27

func unitAt(kind grid.UnitKind, index int) unit { return unit(int(kind)*9 + index) }

func (u unit) named() grid.Unit { return grid.Unit{Kind: grid.UnitKind(u / 9), Index: uint8(u % 9)} }

func named(units ...unit) []grid.Unit { return lists.Map(units, unit.named) }

// The board's geometry.
var (
	alone     [81]Squares
	peers     [81]Squares
	unitsOf   [81][3]unit  // by grid.UnitKind
	seatsOf   [81][3]uint8 // where, from 0 to 8, a square comes in each of its units
	squaresOf [unitCount]Squares
	seated    [unitCount][9]uint8 // the square in each seat
)

func init() {
	for square := range 81 {
		if square < topSquares {
			alone[square].top = 1 << square
		} else {
			alone[square].bottom = 1 << (square - topSquares)
		}
		row, column := square/9, square%9
		unitsOf[square] = [3]unit{unitAt(grid.Row, row), unitAt(grid.Column, column), unitAt(grid.Box, row/3*3+column/3)}
		seatsOf[square] = [3]uint8{uint8(column), uint8(row), uint8(row%3*3 + column%3)}
		for kind, u := range unitsOf[square] {
			squaresOf[u] = squaresOf[u].Or(alone[square])
			seated[u][seatsOf[square][kind]] = uint8(square)
		}
	}
	for square, units := range unitsOf {
		peers[square] = squaresOf[units[0]].Or(squaresOf[units[1]]).Or(squaresOf[units[2]]).Without(alone[square])
	}
}

// members yields the positions of a mask's set bits.
func members(mask uint16) iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := mask; rest != 0; rest &= rest - 1 {
			if !yield(bits.TrailingZeros16(rest)) {
				return
			}
		}
	}
}
