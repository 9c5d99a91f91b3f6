package fleet

import (
	"bytes"
	"slices"

	"fleetpress/generator/internal/engine/fleet/bitboard"
	"fleetpress/generator/internal/grid"
)

const (
	// revealMargin is how many squares too many a try may show, in the hope that
	// later ones make earlier ones needless.
	revealMargin = 2
	// tellingDraws is the number of squares among which the next to show is chosen.
	tellingDraws = 4
)

// dealer looks for clues to the fleet in its mixer.
type dealer struct {
	Request
	mixer
	allowed bitboard.Set // squares that may be shown
	bare    layout       // the fleet and its counts
	trial   layout       // bare, with the squares last tried
}

// try looks for squares to show with which the fleet needs exactly the level's tier.
func (d *dealer) try() (shown bitboard.Set, ok bool) {
	d.chooseCounts()
	showable := d.squares.And(d.allowed)
	// Many fleets cannot be reasoned out even with all that they may show.
	if !d.Shapes && d.grade(showable) == grid.Beyond {
		return none, false
	}
	least, most := d.shownRange()
	if shown, ok = d.reveal(least, most+revealMargin); !ok {
		return none, false
	}
	for shown.Len() < least && showable.Minus(shown).Any() {
		shown = shown.With(d.pick(showable.Minus(shown)))
	}
	// Water stays even where it could be spared, or few boards would show any.
	for untried := shown.And(d.squares); shown.Len() > least && untried.Any(); {
		cell := d.pick(untried)
		untried = untried.Without(cell)
		if d.grade(shown.Without(cell)) != grid.Beyond {
			shown = shown.Without(cell)
		}
	}
	return shown, shown.Len() <= most && d.grade(shown) == d.Level
}

// reveal shows one more square whenever the level's tier stalls, until it finishes.
// The lower tiers carry on from where they stalled. Rounds have to start afresh, so
// they wait until the least number of squares is shown.
func (d *dealer) reveal(least, most int) (shown bitboard.Set, ok bool) {
	d.trial = d.bare
	stalled := d.trial.board()
	for {
		stalled.Advance(min(d.Level, grid.Medium))
		b := stalled
		if d.Level >= grid.Hard && shown.Len() >= least {
			b.Advance(d.Level)
		}
		choices := d.choices(b.open)
		if b.Done() || !choices.Any() || shown.Len() == most {
			return shown, b.Done()
		}
		cell := d.pickTelling(&b, choices)
		shown = shown.With(cell)
		d.trial.show(cell, d.letter(cell))
		stalled.Mark(d.trial.shownShip, d.trial.shownWater)
	}
}

// pickTelling draws a few squares, and returns the one that would clear most water
// if it were ship. Fewer fleets then need more squares than a board may show.
func (d *dealer) pickTelling(b *Board, choices bitboard.Set) (best bitboard.Cell) {
	var ships bitboard.Tally
	ships.Count(b.ship)
	ships.AddToAll(1)
	oneShort := b.counted & b.counts.Equal(&ships)
	most := -1
	for range tellingDraws {
		cell := d.pick(choices)
		met := oneShort & (1<<bitboard.Row(cell.Row()) | 1<<bitboard.Column(cell.Col()))
		if gain := bitboard.Only(cell).Corners().Or(met.Cells()).And(b.open).Len(); gain > most {
			best, most = cell, gain
		}
	}
	return best
}

// shownRange returns how many squares a board should show.
func (d *dealer) shownRange() (least, most int) {
	if d.Shapes {
		return 1, max(d.Width, d.Height)
	}
	least = (3*d.bare.total + 5) / 10
	return least, least + 1
}

// chooseCounts counts the fleet's lines, and hides some.
func (d *dealer) chooseCounts() {
	d.bare.counts.Count(d.squares)
	d.bare.counted = d.countedLines(bitboard.Row(0), d.Height) | d.countedLines(bitboard.Column(0), d.Width)
}

// countedLines picks the rows, or the columns, that show their count. It never
// hides just one, which the fleet's total would give away.
func (d *dealer) countedLines(first bitboard.Line, lines int) bitboard.LineSet {
	hidden := 0
	switch {
	case d.Shapes && d.Level == grid.Hard && lines >= 10:
		hidden = 2
	case d.Shapes && d.Level == grid.Expert && lines >= 6:
		hidden = lines / 3
	}
	counted := bitboard.LineSet(1<<lines - 1)
	for hidden > 0 {
		if line := bitboard.LineSet(1) << d.r.IntN(lines); counted&line != 0 {
			counted &^= line
			hidden--
		}
	}
	return counted << first
}

// choices returns the open squares from which to show one more. With shapes, one
// clue in five is water.
func (d *dealer) choices(open bitboard.Set) bitboard.Set {
	open = open.And(d.allowed)
	ship, water := open.And(d.squares), open.Minus(d.squares)
	if d.Shapes && water.Any() && (!ship.Any() || d.r.IntN(5) == 0) {
		return water
	}
	return ship
}

func (d *dealer) pick(from bitboard.Set) bitboard.Cell { return from.Nth(d.r.IntN(from.Len())) }

// grade returns the tier that finishes the board with some squares shown, or Beyond
// if the level's tier does not.
func (d *dealer) grade(shown bitboard.Set) grid.Level {
	d.trial = d.bare
	for cell := range shown.Cells() {
		d.trial.show(cell, d.letter(cell))
	}
	b := d.trial.board()
	if b.Advance(d.Level); !b.Done() {
		return grid.Beyond
	}
	return b.level
}

// letter returns the clue that shows a cell.
func (d *dealer) letter(cell bitboard.Cell) byte {
	if !d.Shapes {
		return anyShip
	}
	for _, ship := range d.ships {
		if ship.Body().Has(cell) {
			return shapeAt(ship, cell)
		}
	}
	return water
}

func (d *dealer) clues(shown bitboard.Set) Clues {
	text := bytes.Repeat([]byte{unknown}, d.Width*d.Height)
	for cell := range shown.Cells() {
		text[cell.Square(d.Width)] = d.letter(cell)
	}
	counts := func(first bitboard.Line, lines int) []int {
		list := make([]int, lines)
		for i := range list {
			list[i] = Hidden
			if line := first + bitboard.Line(i); d.bare.counted>>line&1 != 0 {
				list[i] = d.bare.counts.Of(line)
			}
		}
		return list
	}
	return Clues{
		Width: d.Width, Height: d.Height, Fleet: slices.Clone(d.Fleet),
		Rows: counts(bitboard.Row(0), d.Height), Cols: counts(bitboard.Column(0), d.Width),
		Shown: string(text),
	}
}
