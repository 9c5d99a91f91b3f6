package fleet

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"fleetpress/generator/internal/engine/fleet/bitboard"
)

const (
	// layTries bounds the attempts to get a whole fleet onto the board.
	layTries = 20_000
	// mixSweeps is how often each ship moves before a fleet counts as random.
	mixSweeps = 20
)

// Random returns a place for each ship, longest first, with every arrangement
// equally likely. It reports false if it finds no way to fit the fleet.
func Random(r *rand.Rand, width, height int, fleet []int) ([]bitboard.Place, bool) {
	m := newMixer(r, width, height, fleet)
	if !m.lay() {
		return nil, false
	}
	m.mix(mixSweeps)
	return m.ships, true
}

// mixer holds a fleet whose ships move at random. Laying ships one after another
// favours some arrangements: it keeps long ships off the edges. Moving one ship to
// any place that the others leave free favours none, and soon wears the bias away.
type mixer struct {
	r       *rand.Rand
	all     bitboard.Set
	ships   []bitboard.Place
	squares bitboard.Set
}

func newMixer(r *rand.Rand, width, height int, fleet []int) mixer {
	ships := make([]bitboard.Place, len(fleet))
	for i, length := range fleet {
		ships[i].Length = uint8(length)
	}
	slices.SortFunc(ships, func(a, b bitboard.Place) int { return cmp.Compare(b.Length, a.Length) })
	return mixer{r: r, all: bitboard.Rect(0, 0, height, width), ships: ships}
}

func (m *mixer) lay() bool {
	for range layTries {
		m.squares = none
		laid := 0
		for laid < len(m.ships) && m.drop(&m.ships[laid]) {
			laid++
		}
		if laid == len(m.ships) {
			return true
		}
	}
	return false
}

func (m *mixer) mix(sweeps int) {
	for range sweeps {
		for i := range m.ships {
			m.squares = m.squares.Minus(m.ships[i].Body())
			m.drop(&m.ships[i])
		}
	}
}

// drop puts a ship in one of the free places, if there is one.
func (m *mixer) drop(ship *bitboard.Place) bool {
	free := m.all.Minus(m.squares.Grown())
	across, down := free.Starts(int(ship.Length), bitboard.Across), none
	if ship.Length > 1 {
		down = free.Starts(int(ship.Length), bitboard.Down)
	}
	flat := across.Len()
	places := flat + down.Len()
	if places == 0 {
		return false
	}
	if n := m.r.IntN(places); n < flat {
		ship.Start, ship.Direction = across.Nth(n), bitboard.Across
	} else {
		ship.Start, ship.Direction = down.Nth(n-flat), bitboard.Down
	}
	m.squares = m.squares.Or(ship.Body())
	return true
}
