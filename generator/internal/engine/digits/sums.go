package digits

// Sum adds up the digits.
func (s Set) Sum() (sum int) {
	for digit := range s.All() {
		sum += digit
	}
	return sum
}

// SetsOf returns every set of so many different digits that has the sum, lowest digits first.
func SetsOf(size, sum int) []Set {
	if size < 0 || size >= len(setsBySum) || sum < 0 || sum >= len(setsBySum[0]) {
		return nil
	}
	return setsBySum[size][sum]
}

var setsBySum = func() (sets [10][46][]Set) {
	var grow func(set Set, from int)
	grow = func(set Set, from int) {
		sets[set.Len()][set.Sum()] = append(sets[set.Len()][set.Sum()], set)
		for digit := from; digit <= 9; digit++ {
			grow(set|1<<digit, digit+1)
		}
	}
	grow(0, 1)
	return sets
}()

// Lists returns each set as a list, which is how a reason holds them.
func Lists(sets []Set) [][]uint8 {
	lists := make([][]uint8, len(sets))
	for i, set := range sets {
		lists[i] = set.List()
	}
	return lists
}

// Rest is what a group of squares still lacks of its sum.
type Rest struct {
	Sum   int // that the open squares must make
	Used  Set // the digits of the filled ones
	Any   Set // the candidates of the open ones
	Count int // of the open ones
	Open  [9]uint8
	Can   [9]Set // the candidates of each
}

// Read sets r from squares that must add up to sum. At most nine of them may be open.
func (r *Rest) Read(p *Position, squares Squares, sum int) {
	r.Sum, r.Used, r.Any, r.Count = sum, 0, 0, 0
	for square := range squares.All() {
		if digit := p.Digits[square]; digit != 0 {
			r.Sum, r.Used = r.Sum-int(digit), r.Used|1<<digit
			continue
		}
		r.Open[r.Count], r.Can[r.Count] = uint8(square), p.Pencil[square]
		r.Any, r.Count = r.Any|p.Pencil[square], r.Count+1
	}
}

// Squares returns the open squares.
func (r *Rest) Squares() []uint8 { return append([]uint8(nil), r.Open[:r.Count]...) }

// Sets appends the sets that the candidates leave for open squares that all see each
// other: those in which each digit has a square, and each square a digit.
func (r *Rest) Sets(sets []Set) []Set {
	for _, set := range SetsOf(r.Count, r.Sum) {
		if set&^r.Any == 0 && r.serves(set) {
			sets = append(sets, set)
		}
	}
	return sets
}

func (r *Rest) serves(set Set) bool {
	for _, can := range r.Can[:r.Count] {
		if can&set == 0 {
			return false
		}
	}
	return true
}

// Places returns the open squares that might hold digit.
func (r *Rest) Places(digit int) (places Squares) {
	for i, can := range r.Can[:r.Count] {
		if can.Has(digit) {
			places = places.With(int(r.Open[i]))
		}
	}
	return places
}

// Keep strikes from the open squares all but these digits.
func (r *Rest) Keep(digits Set, s *Strikes) {
	for i, can := range r.Can[:r.Count] {
		s.Add(int(r.Open[i]), can&^digits)
	}
}

// Shared returns the digits that are in any of the sets, and those that are in all.
func Shared(sets []Set) (inAny, inAll Set) {
	for _, set := range sets {
		inAny |= set
	}
	inAll = inAny
	for _, set := range sets {
		inAll &= set
	}
	return inAny, inAll
}
