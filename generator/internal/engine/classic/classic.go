// Package classic counts the answers of 9×9 sudokus, and digs givens out of solved grids. It is
// several times as fast as the general counter in package digits, and knows no human technique.
//
// A unit is a row, a column or a box, and a band is three boxes side by side.
// Two squares are peers, and see each other, when they share a unit. A
// candidate is a digit that a square might still hold.
package classic

import "encoding/binary"

// Side is the number of rows, of columns and of digits.
const Side = 9

// Digits is a grid, row by row. An empty square is 0.
type Digits [81]uint8

// filled returns the squares that hold a digit. It reads eight at a time, since
// a branch on each would be mispredicted for most givens.
func (d *Digits) filled() Squares {
	const lowBits, highBits = 0x7f7f7f7f7f7f7f7f, 0x8080808080808080
	var masks [2]uint64
	for start := 0; start < 80; start += 8 {
		eight := binary.LittleEndian.Uint64(d[start:])
		// Adding carries into the high bit of each byte that is not 0, and
		// multiplying gathers those eight bits in the top byte.
		nonZero := (eight&lowBits + lowBits | eight) & highBits
		masks[start/64] |= nonZero * 0x0002040810204081 >> 56 << (start % 64)
	}
	masks[1] |= uint64(min(d[80], 1)) << (80 - 64)
	return Squares{masks[0] & allSquares.top, masks[0]>>topSquares | masks[1]<<(64-topSquares)}
}
