package fleet

import (
	"slices"
	"strings"

	"fleetpress/generator/internal/grid"
)

// model is the rules and the tiers written the slow and obvious way, with no
// bitboard and no code of the package's, for the tests to compare with.
type model struct {
	*Clues
	known []grid.Value // 0 is open
}

func newModel(c *Clues, marks ...grid.Mark) *model {
	m := &model{c, make([]grid.Value, c.Width*c.Height)}
	for square, letter := range c.Shown {
		if letter == '~' {
			m.known[square] = grid.Water
		} else if letter != '.' {
			m.known[square] = grid.Ship
		}
	}
	for _, mark := range marks {
		m.known[mark.Square] = mark.Value
	}
	return m
}

const offBoard = -1

func (m *model) move(square, down, right int) int {
	row, col := square/m.Width+down, square%m.Width+right
	if row < 0 || row >= m.Height || col < 0 || col >= m.Width {
		return offBoard
	}
	return row*m.Width + col
}

func (m *model) at(square int) grid.Value {
	if square == offBoard {
		return grid.Water
	}
	return m.known[square]
}

func (m *model) letter(square int) byte {
	if m.Shown == "" {
		return '.'
	}
	return m.Shown[square]
}

func (m *model) holding(squares []int, value grid.Value) []int {
	return slices.DeleteFunc(slices.Clone(squares), func(s int) bool { return m.at(s) != value })
}

func (m *model) corners(s int) []int {
	return []int{m.move(s, -1, -1), m.move(s, -1, 1), m.move(s, 1, -1), m.move(s, 1, 1)}
}

func (m *model) halo(body []int) (around []int) {
	for _, s := range body {
		for i := range 9 {
			if n := m.move(s, i/3-1, i%3-1); n != offBoard && !slices.Contains(body, n) && !slices.Contains(around, n) {
				around = append(around, n)
			}
		}
	}
	return around
}

type modelLine struct {
	squares []int
	count   int
}

func (m *model) run(start, length, down, right int) (squares []int) {
	for i := range length {
		squares = append(squares, m.move(start, i*down, i*right))
	}
	return squares
}

func (m *model) countedLines() (lines []modelLine) {
	for row, count := range m.Rows {
		lines = append(lines, modelLine{m.run(row*m.Width, m.Width, 0, 1), count})
	}
	for col, count := range m.Cols {
		lines = append(lines, modelLine{m.run(col, m.Height, 1, 0), count})
	}
	return slices.DeleteFunc(lines, func(l modelLine) bool { return l.count < 0 })
}

// modelShip is a place for a ship, with the letters that would show it.
type modelShip struct {
	body, halo []int
	letters    string
}

func (m *model) everyPlace(length int) (ships []modelShip) {
	inner := strings.Repeat("M", max(length-2, 0))
	for start := range m.known {
		across, down := m.run(start, length, 0, 1), m.run(start, length, 1, 0)
		if length == 1 {
			ships = append(ships, modelShip{across, m.halo(across), "o"})
			continue
		}
		if !slices.Contains(across, offBoard) {
			ships = append(ships, modelShip{across, m.halo(across), "L" + inner + "R"})
		}
		if !slices.Contains(down, offBoard) {
			ships = append(ships, modelShip{down, m.halo(down), "T" + inner + "B"})
		}
	}
	return ships
}

func (m *model) suitsClues(ship modelShip) bool {
	for i, s := range ship.body {
		if letter := m.letter(s); letter != '.' && letter != '#' && letter != ship.letters[i] {
			return false
		}
	}
	return true
}

// answers lists every answer, by trying every place for every ship.
func (m *model) answers() map[string]bool {
	found, lines := map[string]bool{}, m.countedLines()
	places := map[int][]modelShip{}
	for _, length := range m.Fleet {
		places[length] = m.everyPlace(length)
	}
	text := []byte(strings.Repeat(".", len(m.known)))
	taken := func(s int) bool { return text[s] == '#' }
	var lay func(ships []int)
	lay = func(ships []int) {
		if len(ships) == 0 {
			if m.meetsClues(text, lines) {
				found[string(text)] = true
			}
			return
		}
		for _, ship := range places[ships[0]] {
			if m.suitsClues(ship) && !slices.ContainsFunc(ship.body, taken) && !slices.ContainsFunc(ship.halo, taken) {
				paint(text, ship.body, '#')
				lay(ships[1:])
				paint(text, ship.body, '.')
			}
		}
	}
	lay(m.Fleet)
	return found
}

func paint(text []byte, squares []int, letter byte) {
	for _, s := range squares {
		text[s] = letter
	}
}

func (m *model) meetsClues(text []byte, lines []modelLine) bool {
	for s, value := range m.known {
		if value == grid.Ship && text[s] != '#' {
			return false
		}
	}
	return !slices.ContainsFunc(lines, func(line modelLine) bool {
		for _, s := range line.squares {
			if text[s] == '#' {
				line.count--
			}
		}
		return line.count != 0
	})
}
