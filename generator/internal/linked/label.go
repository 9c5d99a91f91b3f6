package linked

import (
	"iter"
	"slices"

	"fleetpress/generator/internal/fleet/bitboard"
)

var (
	none       bitboard.Set
	wholeBoard = bitboard.Rect(0, 0, side, side)
)

func cellOf(square int) bitboard.Cell { return bitboard.CellOf(square, side) }

// peers holds, for each cell, the others in its row, its column and its box.
var peers = func() (sets [256]bitboard.Set) {
	for cell := range wholeBoard.Cells() {
		top, left := cell.Row()/3*3, cell.Col()/3*3
		lines := bitboard.Row(cell.Row()).Cells().Or(bitboard.Column(cell.Col()).Cells())
		sets[cell] = lines.Or(bitboard.Rect(top, left, top+3, left+3)).And(wholeBoard).Without(cell)
	}
	return sets
}()

// digitSets holds a set of squares for each digit. Index 0 is not used.
type digitSets [10]bitboard.Set

// label stands for all the ships that carry the same digits, in either order.
type label struct {
	text  string // as the first of them is printed
	ships int
}

func groupLabels(texts []string) []label {
	labels := make([]label, 0, len(texts))
	for _, text := range texts {
		same := func(l label) bool { return l.text == text || l.text == backwards(text) }
		if i := slices.IndexFunc(labels, same); i >= 0 {
			labels[i].ships++
		} else {
			labels = append(labels, label{text, 1})
		}
	}
	return labels
}

func backwards(text string) string {
	digits := []byte(text)
	slices.Reverse(digits)
	return string(digits)
}

// fit is one way for a label to lie.
type fit struct {
	bitboard.Place
	text     string
	reversed bool
}

// digit returns what the fit puts in its i-th square.
func (f fit) digit(i int) int {
	if f.reversed {
		i = len(f.text) - 1 - i
	}
	return int(f.text[i] - '0')
}

// reading is a direction and, in its second bit, whether the label runs against it.
type reading uint8

func (r reading) direction() bitboard.Direction { return bitboard.Direction(r & 1) }

// readings returns the number of ways to read a label. One digit has only one.
func (l label) readings() reading {
	if len(l.text) == 1 {
		return 1
	}
	return 4
}

func (l label) at(start bitboard.Cell, r reading) fit {
	return fit{bitboard.Place{Start: start, Length: uint8(len(l.text)), Direction: r.direction()}, l.text, r&2 != 0}
}

// fitSet holds fits of one label: their first squares, by reading.
type fitSet [4]bitboard.Set

// spell returns the fits that begin at one of the starts, which are listed by
// direction, and that put each digit in a square that may hold it.
func (l label) spell(starts *[2]bitboard.Set, may *digitSets) (fits fitSet) {
	for r := range l.readings() {
		f, last := l.at(0, r), len(l.text)-1
		run := may[f.digit(last)]
		for i := last - 1; i >= 0; i-- {
			run = run.Back(f.Direction).And(may[f.digit(i)])
		}
		fits[r] = run.And(starts[f.Direction])
	}
	return fits
}

// each yields the fits in a set that cover any of some squares.
func (l label) each(fits *fitSet, through bitboard.Set) iter.Seq[fit] {
	return func(yield func(fit) bool) {
		for r := range l.readings() {
			if !fits[r].Any() {
				continue
			}
			for start := range fits[r].And(through.StartsThrough(len(l.text), r.direction())).Cells() {
				if !yield(l.at(start, r)) {
					return
				}
			}
		}
	}
}

// places counts the places among the fits, each of which may be read two ways.
func (s *fitSet) places() int { return s[0].Or(s[2]).Len() + s[1].Or(s[3]).Len() }
