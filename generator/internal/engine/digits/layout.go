package digits

import (
	"math/bits"

	"fleetpress/generator/internal/grid"
)

// Layout is a board's size and units. It never changes once made.
type Layout struct {
	Side int
	// Units is the rows, then the columns, then the boxes or regions, then any diagonals.
	Units []Unit

	all       Squares
	unitsOf   [81]uint32 // a bit for each of Units
	peers     [81]Squares
	leftovers []leftover
}

// Unit is a group of squares that holds each digit once.
type Unit struct {
	Name    grid.Unit
	Squares Squares
	seats   []uint8 // Squares as a list
}

var (
	boxLayouts      = [...]*Layout{4: newBoxes(4), 6: newBoxes(6), 9: newBoxes(9)}
	diagonalLayouts = [...]*Layout{4: newDiagonals(4), 6: newDiagonals(6), 9: newDiagonals(9)}
)

// Boxes returns the layout of a plain sudoku of side 4, 6 or 9. At 6 a box is
// two rows by three columns.
func Boxes(side int) *Layout { return boxLayouts[side] }

// Diagonals returns Boxes with the two long diagonals as further units.
func Diagonals(side int) *Layout { return diagonalLayouts[side] }

// Regions returns a jigsaw's layout, from a letter for each square. There must
// be side letters, each used side times.
func Regions(side int, letters string) *Layout {
	l := newLines(side)
	for rest, index := l.all, 0; rest.Any(); index++ {
		letter := letters[rest.First()]
		region := l.where(func(row, column int) bool { return letters[row*side+column] == letter })
		l.add(grid.Region, index, region)
		rest = rest.Without(region)
	}
	l.leftovers = findLeftovers(l)
	return l
}

// WithCages returns a copy in which the squares of each cage are peers as well.
func (l *Layout) WithCages(cages []Squares) *Layout {
	caged := *l
	for _, cage := range cages {
		caged.separate(cage)
	}
	return &caged
}

func newLines(side int) *Layout {
	l := &Layout{Side: side, Units: make([]Unit, 0, 3*side+2)}
	var rows, columns [9]Squares
	for square := range side * side {
		l.all = l.all.With(square)
		rows[square/side], columns[square%side] = rows[square/side].With(square), columns[square%side].With(square)
	}
	for i := range side {
		l.add(grid.Row, i, rows[i])
	}
	for i := range side {
		l.add(grid.Column, i, columns[i])
	}
	return l
}

func newBoxes(side int) *Layout {
	l := newLines(side)
	height := 2 + side/9
	width := side / height
	for box := range side {
		l.add(grid.Box, box, l.where(func(row, column int) bool { return row/height*height+column/width == box }))
	}
	return l
}

func newDiagonals(side int) *Layout {
	l := newBoxes(side)
	l.add(grid.Diagonal, 0, l.where(func(row, column int) bool { return row == column }))
	l.add(grid.Diagonal, 1, l.where(func(row, column int) bool { return row+column == side-1 }))
	return l
}

func (l *Layout) where(holds func(row, column int) bool) (squares Squares) {
	for row := range l.Side {
		for column := range l.Side {
			if holds(row, column) {
				squares = squares.With(row*l.Side + column)
			}
		}
	}
	return squares
}

func (l *Layout) add(kind grid.UnitKind, index int, squares Squares) {
	for square := range squares.All() {
		l.unitsOf[square] |= 1 << len(l.Units)
	}
	l.Units = append(l.Units, Unit{grid.Unit{Kind: kind, Index: uint8(index)}, squares, squares.List()})
	l.separate(squares)
}

func (l *Layout) separate(squares Squares) {
	for square := range squares.All() {
		l.peers[square] = l.peers[square].Or(squares).Without(Only(square))
	}
}

// All returns every square of the board.
func (l *Layout) All() Squares { return l.all }

// Peers returns the squares that cannot hold the same digit as square.
func (l *Layout) Peers(square int) Squares { return l.peers[square] }

// Lines returns the rows, or the columns.
func (l *Layout) Lines(kind grid.UnitKind) []Unit { return l.Units[int(kind)*l.Side:][:l.Side] }

// Blocks returns the boxes or the regions.
func (l *Layout) Blocks() []Unit { return l.Units[2*l.Side:][:l.Side] }

// ofKind returns a bit for each row, each column, or each box or region.
func (l *Layout) ofKind(kind grid.UnitKind) uint32 { return (1<<l.Side - 1) << (int(kind) * l.Side) }

// unitOf returns a square's row, its column, or its box or region.
func (l *Layout) unitOf(square int, kind grid.UnitKind) *Unit {
	return &l.Units[bits.TrailingZeros32(l.unitsOf[square]&l.ofKind(kind))]
}

func (l *Layout) everyUnit() uint32 { return 1<<len(l.Units) - 1 }

// Opposite returns the square that a half turn takes square to.
func (l *Layout) Opposite(square int) int { return l.Side*l.Side - 1 - square }

// Beside returns the squares outside s that share a side with one of its own.
func (l *Layout) Beside(s Squares) Squares {
	columns := l.Lines(grid.Column)
	forward := func(s Squares, n int) Squares { return Squares{s.low << n, s.high<<n | s.low>>(64-n)} }
	back := func(s Squares, n int) Squares { return Squares{s.low>>n | s.high<<(64-n), s.high >> n} }
	across := forward(s, 1).Without(columns[0].Squares).Or(back(s.Without(columns[0].Squares), 1))
	return across.Or(forward(s, l.Side)).Or(back(s, l.Side)).And(l.all).Without(s)
}

// Connected reports whether squares, of which there are some, join up side to side.
func (l *Layout) Connected(squares Squares) bool {
	for edge := Only(squares.First()); edge.Any(); edge = l.Beside(edge).And(squares) {
		squares = squares.Without(edge)
	}
	return !squares.Any()
}
