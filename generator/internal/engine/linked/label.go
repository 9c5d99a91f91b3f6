package linked

import (
	"iter"
	"slices"
	"strings"

	"fleetpress/generator/internal/engine/fleet/bitboard"
)

var (
	none        bitboard.Set
	wholeBoard  = bitboard.Rect(0, 0, side, side)
	everySquare = squaresOf(wholeBoard)
)

// cellAt holds the cell of each square.
var cellAt = slices.Collect(wholeBoard.Cells())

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
		same := func(l label) bool { return l.text == text || l.text == Backwards(text) }
		if i := slices.IndexFunc(labels, same); i >= 0 {
			labels[i].ships++
		} else {
			labels = append(labels, label{text, 1})
		}
	}
	return labels
}

// Backwards is a label as it reads from its other end.
func Backwards(text string) string {
	digits := []byte(text)
	slices.Reverse(digits)
	return string(digits)
}

// repeats reports whether the label has a digit twice, which no line of a sudoku has.
func (l label) repeats() bool {
	for i, digit := range []byte(l.text) {
		if strings.IndexByte(l.text, digit) < i {
			return true
		}
	}
	return false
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

// through returns those of some fits that cover any of some squares.
func (l label) through(fits *fitSet, squares bitboard.Set) fitSet {
	across, down := squares.StartsThrough(len(l.text), bitboard.Across), squares.StartsThrough(len(l.text), bitboard.Down)
	return fitSet{fits[0].And(across), fits[1].And(down), fits[2].And(across), fits[3].And(down)}
}

// each yields the fits in a set.
func (l label) each(fits *fitSet) iter.Seq[fit] {
	return func(yield func(fit) bool) {
		for r := range l.readings() {
			for rest := fits[r]; rest.Any(); rest = rest.Without(rest.First()) {
				if !yield(l.at(rest.First(), r)) {
					return
				}
			}
		}
	}
}

// spread adds to carrying the squares in which some fits put each digit.
func (l label) spread(fits *fitSet, carrying *digitSets) {
	for r := range l.readings() {
		f, squares := l.at(0, r), fits[r]
		for i := 0; i < len(l.text) && squares.Any(); i++ {
			carrying[f.digit(i)] = carrying[f.digit(i)].Or(squares)
			squares = squares.Forth(f.Direction)
		}
	}
}

// places counts the places among the fits, each of which may be read two ways.
func (s *fitSet) places() int { return s[0].Or(s[2]).Len() + s[1].Or(s[3]).Len() }
