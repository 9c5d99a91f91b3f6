package fleet

import (
	"bytes"
	"context"
	"fmt"
	"math/rand/v2"

	"fleetpress/generator/internal/fleet/bitboard"
	"fleetpress/generator/internal/grid"
)

const (
	// dealTries bounds the fleets that one deal may try: a few seconds at most.
	dealTries = 20_000
	// redrawSweeps is how often each ship moves between tries. The fleet is already
	// random, and has only to become another one.
	redrawSweeps = 2
)

// Request says what to deal.
type Request struct {
	Width, Height int
	Fleet         []int
	Level         grid.Level
	// Shapes asks for clues as magazines print them: as few shapes and water squares
	// as will do, and at the higher levels some counts hidden. Without it, every
	// count is given, and three in ten ship squares are shown, with no shape.
	Shapes bool
	// Barred marks the squares that may not be shown. It may be nil.
	Barred []bool
}

// UnreachableError reports that a deal used up its tries: the fleet does not fit
// the board, or boards of that level are too rare on it.
type UnreachableError struct {
	Width, Height int
	Level         grid.Level
}

func (e *UnreachableError) Error() string {
	return fmt.Sprintf("found no %s board of size %d×%d for this fleet: choose another level or a larger size", e.Level, e.Width, e.Height)
}

// Deal returns a puzzle that needs exactly the level's tier, and its answer as '#'
// and '.'. It fails with an *UnreachableError or the context's error.
func Deal(ctx context.Context, r *rand.Rand, req Request) (clues Clues, ships string, err error) {
	if err := checkFleet(req.Width, req.Height, req.Fleet); err != nil {
		return Clues{}, "", err
	}
	unreachable := &UnreachableError{req.Width, req.Height, req.Level}
	d := dealer{Request: req, mixer: newMixer(r, req.Width, req.Height, req.Fleet)}
	if req.Level < grid.Easy || req.Level > grid.Expert || !d.lay() {
		return Clues{}, "", unreachable
	}
	d.bare.setFleet(req.Width, req.Height, req.Fleet)
	d.allowed = d.all
	for square, barred := range req.Barred {
		if barred {
			d.allowed = d.allowed.Without(bitboard.CellOf(square, req.Width))
		}
	}
	d.mix(mixSweeps)
	for range dealTries {
		if err := ctx.Err(); err != nil {
			return Clues{}, "", err
		}
		if shown, ok := d.try(); ok {
			return d.clues(shown), d.squares.Text(req.Width, req.Height), nil
		}
		d.mix(redrawSweeps)
	}
	return Clues{}, "", unreachable
}

// dealer looks for clues to the fleet in its mixer.
type dealer struct {
	Request
	mixer
	allowed bitboard.Set // squares that may be shown
	bare    layout       // the fleet and its counts
	trial   layout       // bare, with the squares last tried
}

// try shows squares until the level's tier finishes the board, takes back those
// that it can spare, and reports whether the result needs that tier.
func (d *dealer) try() (shown bitboard.Set, ok bool) {
	d.chooseCounts()
	least, most := d.shownRange()
	for n := min(least, d.squares.And(d.allowed).Len()); n > 0; n-- {
		shown = shown.With(d.pick(d.squares.And(d.allowed).Minus(shown)))
	}
	b := d.solve(shown)
	for !b.Done() {
		choices := d.choices(b.open)
		if !choices.Any() {
			return none, false
		}
		shown = shown.With(d.pick(choices))
		b = d.solve(shown)
	}
	level := b.level
	for untried := shown; shown.Len() > least && untried.Any(); {
		cell := d.pick(untried)
		untried = untried.Without(cell)
		if b = d.solve(shown.Without(cell)); b.Done() {
			shown, level = shown.Without(cell), b.level
		}
	}
	return shown, level == d.Level && shown.Len() <= most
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
	var ships bitboard.Lines
	ships.Read(d.squares)
	d.bare.counted = d.countedLines(bitboard.Row(0), d.Height) | d.countedLines(bitboard.Column(0), d.Width)
	for line := range d.bare.counted.All() {
		d.bare.counts[line] = int8(ships.Len(line))
	}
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
// clue in four is water.
func (d *dealer) choices(open bitboard.Set) bitboard.Set {
	open = open.And(d.allowed)
	ship, water := open.And(d.squares), open.Minus(d.squares)
	if d.Shapes && water.Any() && (!ship.Any() || d.r.IntN(4) == 0) {
		return water
	}
	return ship
}

func (d *dealer) pick(from bitboard.Set) bitboard.Cell { return from.Nth(d.r.IntN(from.Len())) }

// solve shows some squares, and returns what the level's tier makes of them.
func (d *dealer) solve(shown bitboard.Set) Board {
	d.trial = d.bare
	for cell := range shown.Cells() {
		d.trial.show(cell, d.letter(cell))
	}
	b := d.trial.board()
	b.Advance(d.Level)
	return b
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
				list[i] = int(d.bare.counts[line])
			}
		}
		return list
	}
	return Clues{
		Width: d.Width, Height: d.Height, Fleet: append([]int(nil), d.Fleet...),
		Rows: counts(bitboard.Row(0), d.Height), Cols: counts(bitboard.Column(0), d.Width),
		Shown: string(text),
	}
}
