// Package bitboard is the geometry of boards up to 15×15: sets of squares, the
// lines that cross them, and the places where a ship may lie. It knows no rule of
// any puzzle, so solvers and counters can share it and still check each other.
package bitboard

import (
	"iter"
	"math/bits"
)

// stride is the number of bits in a row. The spare sixteenth column keeps a
// shift by one square from wrapping into the next row.
const stride = 16

// everyRow times a row's mask repeats it in the four rows of a word.
const everyRow = 0x0001000100010001

// Cell is a square's position in a Set, which is the same on boards of any width.
type Cell uint8

// At returns the cell in a row and a column.
func At(row, col int) Cell { return Cell(row*stride + col) }

// CellOf returns the cell of a square, counted row by row on a board of this width.
func CellOf(square, width int) Cell { return At(square/width, square%width) }

// Row returns the cell's row.
func (c Cell) Row() int { return int(c / stride) }

// Col returns the cell's column.
func (c Cell) Col() int { return int(c % stride) }

// Square is the inverse of CellOf.
func (c Cell) Square(width int) int { return c.Row()*width + c.Col() }

// Set is a set of cells, four rows to a word. It is a struct because the compiler
// keeps a struct of four words in registers, but not an array.
type Set struct{ a, b, c, d uint64 }

var only = func() (sets [256]Set) {
	for c := range sets {
		var w [4]uint64
		w[c/64] = 1 << (c % 64)
		sets[c] = Set{w[0], w[1], w[2], w[3]}
	}
	return sets
}()

// Only returns the set that holds one cell.
func Only(c Cell) Set { return only[c] }

// Or returns the cells in either set.
func (s Set) Or(t Set) Set { return Set{s.a | t.a, s.b | t.b, s.c | t.c, s.d | t.d} }

// And returns the cells in both sets.
func (s Set) And(t Set) Set { return Set{s.a & t.a, s.b & t.b, s.c & t.c, s.d & t.d} }

// Minus returns the cells that are not in t.
func (s Set) Minus(t Set) Set { return Set{s.a &^ t.a, s.b &^ t.b, s.c &^ t.c, s.d &^ t.d} }

// With returns the set with one more cell.
func (s Set) With(c Cell) Set { return s.Or(only[c]) }

// Without returns the set with one cell fewer.
func (s Set) Without(c Cell) Set { return s.Minus(only[c]) }

// Any reports whether the set has a cell.
func (s Set) Any() bool { return s.a|s.b|s.c|s.d != 0 }

// Meets reports whether the sets share a cell.
func (s Set) Meets(t Set) bool { return s.a&t.a|s.b&t.b|s.c&t.c|s.d&t.d != 0 }

// Within reports whether every cell is also in t.
func (s Set) Within(t Set) bool { return s.a&^t.a|s.b&^t.b|s.c&^t.c|s.d&^t.d == 0 }

// Has reports whether the set holds a cell.
func (s Set) Has(c Cell) bool { return s.Meets(only[c]) }

// Len returns the number of cells.
func (s Set) Len() int {
	return bits.OnesCount64(s.a) + bits.OnesCount64(s.b) + bits.OnesCount64(s.c) + bits.OnesCount64(s.d)
}

// First returns the first cell, in reading order, of a set that is not empty.
func (s Set) First() Cell {
	switch {
	case s.a != 0:
		return Cell(bits.TrailingZeros64(s.a))
	case s.b != 0:
		return Cell(64 + bits.TrailingZeros64(s.b))
	case s.c != 0:
		return Cell(128 + bits.TrailingZeros64(s.c))
	}
	return Cell(192 + bits.TrailingZeros64(s.d))
}

// Bounds returns the first and last rows and columns of a set that is not empty.
func (s Set) Bounds() (firstRow, firstCol, lastRow, lastCol int) {
	words := s.a | s.b | s.c | s.d
	cols := uint16(words | words>>16 | words>>32 | words>>48)
	last := bits.Len64(s.a)
	switch {
	case s.d != 0:
		last = 192 + bits.Len64(s.d)
	case s.c != 0:
		last = 128 + bits.Len64(s.c)
	case s.b != 0:
		last = 64 + bits.Len64(s.b)
	}
	return s.First().Row(), bits.TrailingZeros16(cols), Cell(last - 1).Row(), bits.Len16(cols) - 1
}

// Nth returns the cell that has n cells before it. n must be less than Len.
func (s Set) Nth(n int) Cell {
	word, base := s.a, 0
	for _, next := range [...]uint64{s.b, s.c, s.d} {
		size := bits.OnesCount64(word)
		if n < size {
			break
		}
		word, base, n = next, base+64, n-size
	}
	for range n {
		word &= word - 1
	}
	return Cell(base + bits.TrailingZeros64(word))
}

// Cells yields the cells in reading order.
func (s Set) Cells() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for i, word := range [...]uint64{s.a, s.b, s.c, s.d} {
			for ; word != 0; word &= word - 1 {
				if !yield(Cell(i*64 + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}

// The four shifts move every cell by one square. A cell that leaves the board may
// land in the spare row or column, so meet the result with a set on the board.

// East moves every cell to the right.
func (s Set) East() Set { return Set{s.a << 1, s.b << 1, s.c << 1, s.d << 1} }

// West moves every cell to the left.
func (s Set) West() Set { return Set{s.a >> 1, s.b >> 1, s.c >> 1, s.d >> 1} }

// South moves every cell down.
func (s Set) South() Set {
	return Set{s.a << 16, s.b<<16 | s.a>>48, s.c<<16 | s.b>>48, s.d<<16 | s.c>>48}
}

// North moves every cell up.
func (s Set) North() Set {
	return Set{s.a>>16 | s.b<<48, s.b>>16 | s.c<<48, s.c>>16 | s.d<<48, s.d >> 16}
}

// Back moves every cell one square against a direction.
func (s Set) Back(d Direction) Set {
	if d == Across {
		return s.West()
	}
	return s.North()
}

// Forth moves every cell one square along a direction.
func (s Set) Forth(d Direction) Set {
	if d == Across {
		return s.East()
	}
	return s.South()
}

// Corners returns the cells that touch one of the set's at a corner.
func (s Set) Corners() Set {
	sides := s.East().Or(s.West())
	return sides.North().Or(sides.South())
}

// Sides returns the cells that share a side with one of the set's.
func (s Set) Sides() Set { return s.East().Or(s.West()).Or(s.North()).Or(s.South()) }

// Grown returns the set and every cell that touches it.
func (s Set) Grown() Set {
	wide := s.Or(s.East()).Or(s.West())
	return wide.Or(wide.North()).Or(wide.South())
}

// Starts returns the cells from which a run of this length stays within the set.
func (s Set) Starts(length int, d Direction) Set {
	if d == Across {
		for range length - 1 {
			s = s.And(s.West())
		}
		return s
	}
	for range length - 1 {
		s = s.And(s.North())
	}
	return s
}

// StartsThrough returns the cells from which a run of this length meets the set.
func (s Set) StartsThrough(length int, d Direction) Set {
	const inside = 0x7fff * everyRow
	for range length - 1 {
		s = s.Or(s.Back(d).And(Set{inside, inside, inside, inside}))
	}
	return s
}

// Text writes a board row by row: '#' for the cells in the set, '.' for the rest.
func (s Set) Text(width, height int) string {
	var text [(stride - 1) * (stride - 1)]byte
	for i := range width * height {
		text[i] = '.'
	}
	for c := range s.Cells() {
		text[c.Square(width)] = '#'
	}
	return string(text[:width*height])
}
