package digits

import (
	"cmp"
	"slices"

	"fleetpress/generator/internal/grid"
)

// maxLeftover is the most squares in a group that a player is asked to compare.
const maxLeftover = 4

// leftover compares a band of lines with as many regions. Both hold each digit equally
// often, so the squares that only the band has hold the same digits as those that only
// the regions have.
type leftover struct {
	lines  []Unit
	groups [2]Squares
}

// findLeftovers lists the bands that start at an edge, or are up to three lines wide.
func findLeftovers(l *Layout) (found []leftover) {
	for _, kind := range [...]grid.UnitKind{grid.Row, grid.Column} {
		for width := 1; width <= l.Side/2; width++ {
			for first := 0; first+width <= l.Side; first++ {
				if width > 3 && first != 0 && first+width != l.Side {
					continue
				}
				o := newLeftover(l.Lines(kind)[first:first+width], l.Blocks())
				if size := o.groups[0].Len(); size > 0 && size <= maxLeftover {
					found = append(found, o)
				}
			}
		}
	}
	slices.SortStableFunc(found, func(a, b leftover) int { return cmp.Compare(a.groups[0].Len(), b.groups[0].Len()) })
	return found
}

// newLeftover has empty groups unless as many regions as lines lie mostly in the band.
func newLeftover(lines, regions []Unit) leftover {
	var band, matched Squares
	for _, line := range lines {
		band = band.Or(line.Squares)
	}
	for _, region := range regions {
		if 2*region.Squares.And(band).Len() > len(regions) {
			matched = matched.Or(region.Squares)
		}
	}
	if matched.Len() != band.Len() {
		return leftover{}
	}
	return leftover{lines, [2]Squares{band.Without(matched), matched.Without(band)}}
}

// compareLeftovers rules out of one group the digits that the other cannot hold.
func (b *Board) compareLeftovers() bool {
	for i := range b.layout.leftovers {
		o := &b.layout.leftovers[i]
		for side, group := range o.groups {
			absent := b.everyDigit()
			for square := range group.All() {
				absent &^= b.Pencil[square] | 1<<b.Digits[square]
			}
			var spare Set
			other := o.groups[1-side]
			for square := range other.All() {
				spare |= b.Pencil[square] & absent
			}
			if b.Remove(leftovers, spare, other, func() Why {
				reason := grid.Reason{Digits: spare.List(), Squares: group.List(), Evidence: other.List(), Count: group.Len()}
				for _, line := range o.lines {
					reason.Units = append(reason.Units, line.Name)
				}
				return Why{Reason: reason, RestsOn: gone(spare, group)}
			}) {
				return true
			}
		}
	}
	return false
}
