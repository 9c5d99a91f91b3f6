package sudoku

import "math/bits"

// This file is the arithmetic with which the exact search narrows one digit's
// places. Each function works on a word of one or two bands.

// triads sums up each band in its lowest nine bits: bit 3×box + row is set if
// that triad has a place. Multiplying lays three copies of the triads' first
// bits eight apart, which interleaves the rows, and never carries.
func triads(word uint64) uint64 {
	return (word | word>>1 | word>>2) & triadStarts * (1<<16 | 1<<8 | 1) >> 16
}

// fitBands maps a band's triads to the squares that are worth keeping. A digit
// takes three triads of a band, in different rows and different boxes, so a
// triad that is in none of those six arrangements can go. No squares are left
// if no arrangement is.
var fitBands = func() (table [512]uint32) {
	for _, boxes := range [6][3]int{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}} {
		needed, squares := 0, uint32(0)
		for row, box := range boxes {
			needed |= 1 << (3*box + row)
			squares |= 0o7 << (9*row + 3*box)
		}
		for present := range table {
			if present&needed == needed {
				table[present] |= squares
			}
		}
	}
	return table
}()

// columns sums up each band in its lowest nine bits: those of the columns that have a place.
func columns(word uint64) uint64 { return word | word>>9 | word>>18 }

// fitColumns returns the squares that a band may keep, given the columns in which
// it and the other two have places. It loses a column that another band's box is
// down to, and the rest of a box in which a column has nowhere else to go.
func fitColumns(own, other, third uint64) uint64 {
	return uint64(sole.avoid[other] & sole.avoid[third] & sole.prefer[own&^(other|third)])
}

// sole maps a mask of columns to a band's squares, by way of the columns that
// are the only one of their box in the mask.
var sole = func() (tables struct{ avoid, prefer [512]uint32 }) {
	for mask := range uint32(512) {
		var columns, beside uint32
		for _, box := range [3]uint32{0o007, 0o070, 0o700} {
			if bits.OnesCount32(mask&box) == 1 {
				columns, beside = columns|mask&box, beside|box&^mask
			}
		}
		tables.avoid[mask] = (wholeRow &^ columns) * bandColumn // all but those columns
		tables.prefer[mask] = (wholeRow &^ beside) * bandColumn // all but the rest of their boxes
	}
	return tables
}()

// aloneInRow keeps the rows that have one place. The subtraction takes the first
// place from every row, the addition carries into the last bit of each row that
// has more, and that bit is then spread over the row. An empty row would borrow
// from the next and give nonsense, but then the position has no answer, as
// fitBands finds at the layer's next turn.
func aloneInRow(word uint64) uint64 {
	more := word & (word - rowStarts)
	crowded := (more>>1 + rowStarts*0o377) & (rowStarts * 0o400)
	return word &^ (crowded<<1 - crowded>>8)
}
