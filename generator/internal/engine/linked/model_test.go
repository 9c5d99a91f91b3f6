package linked

import (
	"slices"

	"fleetpress/generator/internal/grid"
)

// model is the rules written the slow and obvious way, with no bitboard, for the
// tests to compare with.
type model struct {
	*Clues
	digits [81]uint8
	sea    [81]grid.Value // Ship, Water or 0
	gone   [81][10]bool   // eliminated candidates
}

func newModel(c *Clues, marks ...grid.Mark) *model {
	m := &model{Clues: c, digits: c.Givens}
	for square, digit := range c.Givens {
		if digit != 0 {
			m.sea[square] = grid.Water
		}
	}
	for _, mark := range marks {
		m.put(mark)
	}
	return m
}

func (m *model) put(mark grid.Mark) {
	if mark.Value <= 9 {
		m.digits[mark.Square] = uint8(mark.Value)
	} else {
		m.sea[mark.Square] = mark.Value
	}
}

func (m *model) has(mark grid.Mark) bool {
	return m.sea[mark.Square] == mark.Value || grid.Value(m.digits[mark.Square]) == mark.Value
}

func sees(a, b int) bool {
	return a != b && (a/9 == b/9 || a%9 == b%9 || a/27 == b/27 && a%9/3 == b%9/3)
}

func touches(a, b int) bool { return max(a/9-b/9, b/9-a/9, a%9-b%9, b%9-a%9) <= 1 }

func (m *model) allows(square int, digit uint8) bool {
	if m.digits[square] != 0 {
		return m.digits[square] == digit
	}
	for other, held := range m.digits {
		if held == digit && sees(square, other) {
			return false
		}
	}
	return !m.gone[square][digit]
}

// modelFit is a label and the square of each of its digits.
type modelFit struct {
	text string
	body []int
}

func (f modelFit) covers(square int) bool { return slices.Contains(f.body, square) }

func (f modelFit) near(square int) bool {
	return slices.ContainsFunc(f.body, func(s int) bool { return touches(s, square) })
}

// implies reports whether a ship that lay like this would make a mark true.
func (f modelFit) implies(mark grid.Mark) bool {
	i := slices.Index(f.body, int(mark.Square))
	if mark.Value == grid.Water {
		return i < 0 && f.near(int(mark.Square))
	}
	return i >= 0 && (mark.Value == grid.Ship || mark.Value == grid.Value(f.text[i]-'0'))
}

// fits lists every way for a label to lie, found ships included.
func (m *model) fits(text string) (fits []modelFit) {
	ways := [][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}
	if len(text) == 1 {
		ways = ways[:1]
	}
	for start := range 81 {
		for _, way := range ways {
			f := modelFit{text: text}
			for i := range text {
				row, col := start/9+i*way[0], start%9+i*way[1]
				if min(row, col) < 0 || max(row, col) > 8 || m.sea[row*9+col] == grid.Water || !m.allows(row*9+col, text[i]-'0') {
					break
				}
				f.body = append(f.body, row*9+col)
			}
			if len(f.body) == len(text) && m.hasRoom(f) {
				fits = append(fits, f)
			}
		}
	}
	return fits
}

func (m *model) hasRoom(f modelFit) bool {
	var rows, cols [9]int
	for square, value := range m.sea {
		if value == grid.Ship && f.near(square) && !f.covers(square) {
			return false
		}
		if value == grid.Ship || f.covers(square) {
			rows[square/9]++
			cols[square%9]++
		}
	}
	for i := range 9 {
		if m.Rows[i] >= 0 && rows[i] > m.Rows[i] || m.Cols[i] >= 0 && cols[i] > m.Cols[i] {
			return false
		}
	}
	return true
}

func (m *model) isFound(f modelFit) bool {
	for square, value := range m.sea {
		if f.covers(square) && (value != grid.Ship || m.digits[square] == 0) {
			return false
		}
		longer := append(slices.Clone(f.body), square)
		bends := func(line func(int) int) bool {
			return slices.ContainsFunc(longer, func(s int) bool { return line(s) != line(square) })
		}
		inLine := !bends(func(s int) int { return s / 9 }) || !bends(func(s int) int { return s % 9 })
		if value == 0 && f.near(square) && inLine {
			return false
		}
	}
	return true
}

// missingFits returns the fits for the ships of a label that are not found, and
// the number of those ships.
func (m *model) missingFits(text string) (fits []modelFit, missing int) {
	for _, other := range m.Labels {
		if other == text || other == Backwards(text) {
			missing++
		}
	}
	all := m.fits(text)
	fits = slices.DeleteFunc(slices.Clone(all), m.isFound)
	if missing -= len(all) - len(fits); missing == 0 {
		return nil, 0
	}
	return fits, missing
}

// answers adds every answer to a set, by filling the grid and then laying the fleet.
func (m *model) answers(found map[Answer]bool) {
	square := slices.Index(m.digits[:], 0)
	if square < 0 {
		m.lay(m.Labels, found)
		return
	}
	for digit := uint8(1); digit <= 9; digit++ {
		if next := *m; m.allows(square, digit) {
			next.digits[square] = digit
			next.answers(found)
		}
	}
}

func (m *model) lay(labels []string, found map[Answer]bool) {
	if len(labels) == 0 {
		m.addIfCounted(found)
		return
	}
	for _, f := range m.fits(labels[0]) {
		if slices.ContainsFunc(f.body, func(s int) bool { return m.sea[s] == grid.Ship }) {
			continue
		}
		next := *m
		for _, square := range f.body {
			next.sea[square] = grid.Ship
		}
		next.lay(labels[1:], found)
	}
}

func (m *model) addIfCounted(found map[Answer]bool) {
	lacking, text := slices.Concat(m.Rows, m.Cols), slices.Repeat([]byte{'.'}, 81)
	for square, value := range m.sea {
		if value == grid.Ship {
			text[square] = '#'
			lacking[square/9]--
			lacking[9+square%9]--
		}
	}
	if slices.Max(lacking) <= 0 {
		found[Answer{m.digits, string(text)}] = true
	}
}
