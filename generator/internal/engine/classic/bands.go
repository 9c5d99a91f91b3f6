package classic

// This file is the arithmetic with which the exact search narrows one digit's
// places. A band is three boxes side by side, and a stack three on top of one another.

// triads sums up each band in its lowest nine bits: bit 3×box + row is set if
// that triad has a place. Multiplying lays three copies of the triads' first
// bits eight apart, which interleaves the rows, and never carries.
func triads(word uint64) uint64 {
	return (word | word>>1 | word>>2) & triadStarts * (1<<16 | 1<<8 | 1) >> 16
}

// arrangements tabulates a digit's choice of three from a square of three by three, no
// two in line: a triad for each row and box of a band, or a column for each band of a
// stack. Bit 3×a + b of an index says that choice (a, b) is open. The entry joins what
// keep gives for every choice that some arrangement uses, and is 0 if there is none.
func arrangements(keep func(a, b int) uint64) (table [512]uint64) {
	for _, order := range [6][3]int{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}} {
		needed, kept := 0, uint64(0)
		for a, b := range order {
			needed, kept = needed|1<<(3*a+b), kept|keep(a, b)
		}
		for open := range table {
			if open&needed == needed {
				table[open] |= kept
			}
		}
	}
	return table
}

var (
	// bandFits maps a band's triads to the squares that are worth keeping.
	bandFits = arrangements(func(box, row int) uint64 { return 0o7 << (9*row + 3*box) })
	// stackFits maps the columns of the first stack to those that are worth keeping.
	stackFits = arrangements(func(band, column int) uint64 { return 1 << (27*band + column) })
)

// columns sums up a board in one word: bit 27×band + column is set if the band has a
// place in that column.
type columns uint64

func columnsOf(s Squares) columns {
	return columns((s.top|s.top>>9|s.top>>18)&bandTops | (s.bottom|s.bottom>>9|s.bottom>>18)&wholeRow<<54)
}

// fit returns the columns that suit their stacks.
func (c columns) fit() columns { return c.fitFirst() + 8*((c>>3).fitFirst()+8*(c>>6).fitFirst()) }

// fitFirst multiplies to gather the first stack's nine bits at the top of the word.
func (c columns) fitFirst() columns {
	return columns(stackFits[c&(7|7<<27|7<<54)*(1<<55|1<<31|1<<7)>>55])
}

func (c columns) squares() Squares {
	return Squares{uint64(c) & bandTops * bandColumn, uint64(c) >> 54 * bandColumn}
}

// aloneInRow keeps the rows that have one place. The subtraction takes the first
// place from every row, the addition carries into the last bit of each row that
// has more, and that bit is then spread over the row. No row may be empty, or it
// would borrow from the next.
func aloneInRow(word uint64) uint64 {
	more := word & (word - rowStarts)
	crowded := (more>>1 + rowStarts*0o377) & (rowStarts * 0o400)
	return word &^ (crowded<<1 - crowded>>8)
}
