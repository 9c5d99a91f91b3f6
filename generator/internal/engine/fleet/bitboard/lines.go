package bitboard

import (
	"iter"
	"math/bits"

	"fleetpress/generator/internal/grid"
)

// Line is a row (0 to 15) or a column (16 to 31).
type Line uint8

// Row returns the line of a row.
func Row(index int) Line { return Line(index) }

// Column returns the line of a column.
func Column(index int) Line { return Line(stride + index) }

// Direction returns the way in which the line runs.
func (l Line) Direction() Direction { return Direction(l / stride) }

// Index returns the number of the row or column.
func (l Line) Index() int { return int(l % stride) }

// Unit names the line.
func (l Line) Unit() grid.Unit {
	return grid.Unit{Kind: [...]grid.UnitKind{Across: grid.Row, Down: grid.Column}[l.Direction()], Index: uint8(l.Index())}
}

// Set returns the cells of the line whose bits are set in mask.
func (l Line) Set(mask uint16) Set {
	var lines Lines
	lines.Add(l, mask)
	return lines.Set()
}

// Cells returns every cell of the line.
func (l Line) Cells() Set { return LineSet(1 << l).Cells() }

// LineSet is a set of lines, one bit for each.
type LineSet uint32

// Along returns those of the lines that run in a direction.
func (s LineSet) Along(d Direction) LineSet { return s & (0xffff << (d & 1 * stride)) }

// Len returns the number of lines.
func (s LineSet) Len() int { return bits.OnesCount32(uint32(s)) }

// First returns the first line of a set that is not empty.
func (s LineSet) First() Line { return Line(bits.TrailingZeros32(uint32(s))) }

// All yields the rows and then the columns.
func (s LineSet) All() iter.Seq[Line] {
	return func(yield func(Line) bool) {
		for rest := uint32(s); rest != 0; rest &= rest - 1 {
			if !yield(Line(bits.TrailingZeros32(rest))) {
				return
			}
		}
	}
}

// Cells returns every cell of the lines.
func (s LineSet) Cells() Set {
	cols := uint64(s>>stride) * everyRow
	return Set{fourRows[s&15] | cols, fourRows[s>>4&15] | cols, fourRows[s>>8&15] | cols, fourRows[s>>12&15] | cols}
}

// fourRows turns four bits into the word in which those rows are full.
var fourRows = func() (words [16]uint64) {
	for rows := range words {
		for row := range 4 {
			words[rows] |= uint64(rows>>row&1) * 0xffff << (row * stride)
		}
	}
	return words
}()

// Lines holds a set twice, by rows and by columns, so that any line can be read
// or written as one mask.
type Lines [8]uint64

// Read fills the lines from a set.
func (ls *Lines) Read(s Set) {
	t := s.transposed()
	*ls = Lines{s.a, s.b, s.c, s.d, t.a, t.b, t.c, t.d}
}

// Mask returns a line's cells, the first in the lowest bit.
func (ls *Lines) Mask(l Line) uint16 { return uint16(ls[l/4%8] >> (l % 4 * stride)) }

// Len returns the number of cells in a line.
func (ls *Lines) Len(l Line) int { return bits.OnesCount16(ls.Mask(l)) }

// Add puts cells into one line. The lines that cross it do not change.
func (ls *Lines) Add(l Line, mask uint16) { ls[l/4%8] |= uint64(mask) << (l % 4 * stride) }

// Set returns the cells that are in any row or column.
func (ls *Lines) Set() Set {
	rows, cols := Set{ls[0], ls[1], ls[2], ls[3]}, Set{ls[4], ls[5], ls[6], ls[7]}
	if !cols.Any() {
		return rows
	}
	return rows.Or(cols.transposed())
}

// transposed swaps rows with columns by exchanging blocks of 8, 4, 2 and 1 cells.
func (s Set) transposed() Set {
	a, c := swapBlocks(s.a, s.c, 8, 0x00ff00ff00ff00ff)
	b, d := swapBlocks(s.b, s.d, 8, 0x00ff00ff00ff00ff)
	a, b = swapBlocks(a, b, 4, 0x0f0f0f0f0f0f0f0f)
	c, d = swapBlocks(c, d, 4, 0x0f0f0f0f0f0f0f0f)
	return Set{transposeWord(a), transposeWord(b), transposeWord(c), transposeWord(d)}
}

func swapBlocks(upper, lower uint64, size uint, mask uint64) (uint64, uint64) {
	moved := (upper>>size ^ lower) & mask
	return upper ^ moved<<size, lower ^ moved
}

func transposeWord(w uint64) uint64 {
	moved := (w ^ w>>30) & 0x00000000cccccccc
	w ^= moved ^ moved<<30
	moved = (w ^ w>>15) & 0x0000aaaa0000aaaa
	return w ^ moved ^ moved<<15
}
