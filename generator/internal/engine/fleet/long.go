package fleet

import (
	"fleetpress/generator/internal/engine/fleet/bitboard"
	"fleetpress/generator/internal/grid"
)

// LongTrace returns steps that find every ship square of a puzzle's one answer, which is '#'
// among '.'. They go on by what-ifs where the tiers stop, and reveal a square wherever those do.
func LongTrace(c *Clues, answer string) []grid.Step {
	t := NewTracer(c)
	var steps []grid.Step
	for !t.Done() {
		step, ok := t.Next(grid.Expert)
		if !ok {
			step, ok = t.WhatIf()
		}
		if !ok {
			step = t.Reveal(answer)
		}
		steps = append(steps, step)
	}
	return Prune(steps)
}

// Reveal gives away the ship square of the answer after which the tiers get furthest. The board must not be Done.
func (t *Tracer) Reveal(answer string) grid.Step {
	var best bitboard.Cell
	leastOpen := len(answer)
	for cell := range t.open.Cells() {
		if answer[cell.Square(t.width)] != anyShip {
			continue
		}
		if open := t.openAfter(bitboard.Only(cell), none); open < leastOpen {
			best, leastOpen = cell, open
		}
	}
	t.Mark(bitboard.Only(best), none)
	return grid.Revealing(grid.Mark{Square: uint8(best.Square(t.width)), Value: grid.Ship})
}
