package fleet

import (
	"math/bits"
	"slices"

	"fleetpress/generator/internal/grid"
)

// verdicts is what one sweep of a tier concludes, by square.
type verdicts map[int]grid.Value

func (v verdicts) set(value grid.Value, squares ...int) {
	for _, s := range squares {
		if s != offBoard {
			v[s] = value
		}
	}
}

// agreement gathers the verdicts that every one of some cases shares.
func (v verdicts) agreement(cases []verdicts) {
	if len(cases) == 0 {
		return
	}
	for s, value := range cases[0] {
		if !slices.ContainsFunc(cases, func(other verdicts) bool { return other[s] != value }) {
			v[s] = value
		}
	}
}

func (m *model) countsAndCorners() verdicts {
	v := verdicts{}
	for s := range m.known {
		if m.at(s) == grid.Ship {
			v.set(grid.Water, m.corners(s)...)
			m.readShape(v, s)
		}
	}
	for _, line := range m.countedLines() {
		ships, open := m.holding(line.squares, grid.Ship), m.holding(line.squares, 0)
		if len(ships) == line.count {
			v.set(grid.Water, open...)
		} else if len(ships)+len(open) == line.count {
			v.set(grid.Ship, open...)
		}
	}
	return v
}

func (m *model) readShape(v verdicts, s int) {
	left, right, up, down := m.move(s, 0, -1), m.move(s, 0, 1), m.move(s, -1, 0), m.move(s, 1, 0)
	if next, ok := map[byte]int{'o': offBoard, 'L': right, 'R': left, 'T': down, 'B': up}[m.letter(s)]; ok {
		v.set(grid.Water, left, right, up, down)
		v.set(grid.Ship, next)
	}
	if m.letter(s) == 'M' && (m.at(left) == grid.Water || m.at(right) == grid.Water) {
		v.set(grid.Ship, up, down)
	}
	if m.letter(s) == 'M' && (m.at(up) == grid.Water || m.at(down) == grid.Water) {
		v.set(grid.Ship, left, right)
	}
}

func (m *model) wholeLines() verdicts {
	v := verdicts{}
	for _, line := range m.countedLines() {
		var ways []verdicts
		for mask := range uint(1) << len(line.squares) {
			if bits.OnesCount(mask) == line.count && m.isWay(line, mask) {
				way := verdicts{}
				for i, s := range line.squares {
					if way[s] = grid.Water; mask>>i&1 != 0 {
						way[s] = grid.Ship
						way.set(grid.Water, m.corners(s)...)
					}
				}
				ways = append(ways, way)
			}
		}
		v.agreement(ways)
	}
	return v
}

func (m *model) isWay(line modelLine, mask uint) bool {
	run := 0
	for i, s := range line.squares {
		ship := mask>>i&1 != 0
		if run++; !ship {
			run = 0
		}
		lopsided := m.letter(s) == 'M' && mask<<1>>i&1 != mask>>(i+1)&1
		if lopsided || run > slices.Max(m.Fleet) || m.at(s) != 0 && ship != (m.at(s) == grid.Ship) {
			return false
		}
	}
	return true
}

func (m *model) isFinished(ship modelShip) bool {
	first, last := ship.body[0], ship.body[len(ship.body)-1]
	var ends []int
	if ship.letters[0] != 'T' {
		ends = append(ends, m.move(first, 0, -1), m.move(last, 0, 1))
	}
	if ship.letters[0] != 'L' {
		ends = append(ends, m.move(first, -1, 0), m.move(last, 1, 0))
	}
	return len(m.holding(ship.body, grid.Ship)) == len(ship.body) && len(m.holding(ends, grid.Water)) == len(ends)
}

func (m *model) hasRoom(ship modelShip, lines []modelLine) bool {
	if len(m.holding(ship.body, grid.Water))+len(m.holding(ship.halo, grid.Ship)) > 0 || !m.suitsClues(ship) {
		return false
	}
	return !slices.ContainsFunc(lines, func(line modelLine) bool {
		ships := 0
		for _, s := range line.squares {
			if m.at(s) == grid.Ship || slices.Contains(ship.body, s) {
				ships++
			}
		}
		return ships > line.count
	})
}

// placesLeft returns what each place for a missing ship of one length would settle.
func (m *model) placesLeft(length int) (places []verdicts) {
	missing := len(slices.DeleteFunc(slices.Clone(m.Fleet), func(l int) bool { return l != length }))
	lines := m.countedLines()
	for _, ship := range m.everyPlace(length) {
		if m.isFinished(ship) {
			missing--
		} else if m.hasRoom(ship, lines) {
			place := verdicts{}
			place.set(grid.Ship, ship.body...)
			place.set(grid.Water, ship.halo...)
			places = append(places, place)
		}
	}
	if missing <= 0 {
		return nil
	}
	return places
}

func (m *model) fleetReasoning() verdicts {
	v := verdicts{}
	var all []verdicts
	for length := 1; length <= slices.Max(m.Fleet); length++ {
		places := m.placesLeft(length)
		v.agreement(places)
		all = append(all, places...)
	}
	for s := range m.known {
		covering := slices.DeleteFunc(slices.Clone(all), func(place verdicts) bool { return place[s] != grid.Ship })
		if m.at(s) == grid.Ship {
			v.agreement(covering)
		} else if len(covering) == 0 {
			v.set(grid.Water, s)
		}
	}
	return v
}

func (m *model) sweep(tier grid.Level) verdicts {
	switch tier {
	case grid.Easy:
		return m.countsAndCorners()
	case grid.Medium:
		return m.wholeLines()
	}
	return m.fleetReasoning()
}

func (m *model) take(v verdicts) (progress bool) {
	for s, value := range v {
		if m.known[s] == 0 {
			m.known[s], progress = value, true
		}
	}
	return progress
}

// level grades a puzzle that has an answer.
func (m *model) level() grid.Level {
	left := func() (squares int) {
		for _, length := range m.Fleet {
			squares += length
		}
		return squares - len(slices.DeleteFunc(slices.Clone(m.known), func(v grid.Value) bool { return v != grid.Ship }))
	}
	level := grid.Easy
	for left() > 0 {
		switch {
		case m.take(m.countsAndCorners()):
		case m.take(m.wholeLines()):
			level = max(level, grid.Medium)
		case !m.take(m.fleetReasoning()):
			return grid.Beyond
		case level < grid.Hard:
			level = grid.Hard
		default:
			level = grid.Expert
		}
	}
	return level
}
