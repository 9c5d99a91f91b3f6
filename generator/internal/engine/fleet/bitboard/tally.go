package bitboard

// Tally holds a number from 0 to 127 for each line, one to a byte, so that eight
// lines are counted or compared at once.
type Tally [4]uint64

const (
	lowBits  = 0x0101010101010101
	highBits = 0x8080808080808080
)

// Count sets the tally to the number of a set's cells in each line.
func (t *Tally) Count(s Set) {
	c := s.transposed()
	*t = Tally{countRows(s.a) | countRows(s.b)<<32, countRows(s.c) | countRows(s.d)<<32,
		countRows(c.a) | countRows(c.b)<<32, countRows(c.c) | countRows(c.d)<<32}
}

// countRows counts the cells in a word's four rows into its four low bytes.
func countRows(w uint64) uint64 {
	w -= w >> 1 & 0x5555555555555555
	w = w&0x3333333333333333 + w>>2&0x3333333333333333
	w = (w + w>>4) & 0x0f0f0f0f0f0f0f0f
	w = (w + w>>8) & 0x00ff00ff00ff00ff
	w = (w | w>>8) & 0x0000ffff0000ffff
	return (w | w>>16) & 0xffffffff
}

// Of returns a line's number.
func (t *Tally) Of(l Line) int { return int(uint8(t[l/8%4] >> (l % 8 * 8))) }

// Raise adds to a line's number.
func (t *Tally) Raise(l Line, n int) { t[l/8%4] += uint64(n) << (l % 8 * 8) }

// Add adds another tally, line by line.
func (t *Tally) Add(u *Tally) { *t = Tally{t[0] + u[0], t[1] + u[1], t[2] + u[2], t[3] + u[3]} }

// AddToAll adds the same number to every line.
func (t *Tally) AddToAll(n int) {
	each := uint64(n) * lowBits
	*t = Tally{t[0] + each, t[1] + each, t[2] + each, t[3] + each}
}

// AtLeast returns the lines whose number is at least that in another tally.
func (t *Tally) AtLeast(u *Tally) LineSet {
	return flagged(t[0]|highBits-u[0], t[1]|highBits-u[1], t[2]|highBits-u[2], t[3]|highBits-u[3])
}

// Equal returns the lines whose number is that in another tally.
func (t *Tally) Equal(u *Tally) LineSet {
	return flagged(highBits-(t[0]^u[0]), highBits-(t[1]^u[1]), highBits-(t[2]^u[2]), highBits-(t[3]^u[3]))
}

// Zero returns the lines whose number is 0.
func (t *Tally) Zero() LineSet {
	return flagged(highBits-t[0], highBits-t[1], highBits-t[2], highBits-t[3])
}

// flagged returns the lines whose byte has its high bit set. Multiplying gathers a
// word's eight high bits in its top byte.
func flagged(a, b, c, d uint64) LineSet {
	const gather = 0x0002040810204081
	return LineSet(a&highBits*gather>>56 | b&highBits*gather>>56<<8 | c&highBits*gather>>56<<16 | d&highBits*gather>>56<<24)
}
