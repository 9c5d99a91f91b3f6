package bitboard

import (
	"slices"
	"testing"

	"fleetpress/generator/internal/grid"
)

// eachRandomSet gives check many sets of every density, with their cells in order.
func eachRandomSet(check func(Set, []Cell)) {
	r := grid.NewRandom("test", "sets")
	for range 300 {
		squares := r.Perm(grid.MaxSide * grid.MaxSide)[:1+r.IntN(1+r.IntN(225))]
		slices.Sort(squares)
		var s Set
		var cells []Cell
		for _, square := range squares {
			cell := CellOf(square, grid.MaxSide)
			s, cells = s.With(cell), append(cells, cell)
		}
		check(s, cells)
	}
}

func TestSetsListTheirCells(t *testing.T) {
	eachRandomSet(func(s Set, cells []Cell) {
		if got := slices.Collect(s.Cells()); !slices.Equal(got, cells) || s.Len() != len(cells) {
			t.Fatalf("got %v, want %v", got, cells)
		}
		var cols []int
		for i, cell := range cells {
			if cols = append(cols, cell.Col()); s.Nth(i) != cell {
				t.Fatalf("cell %d of %v is %d", i, cells, s.Nth(i))
			}
		}
		top, left, bottom, right := s.Bounds()
		if top != cells[0].Row() || bottom != cells[len(cells)-1].Row() || left != slices.Min(cols) || right != slices.Max(cols) {
			t.Fatalf("%v lies within %d, %d, %d, %d", cells, top, left, bottom, right)
		}
	})
}

func TestLinesAndTalliesMatchTheCells(t *testing.T) {
	eachRandomSet(func(s Set, cells []Cell) {
		var want, got Lines
		var tally, three Tally
		for _, cell := range cells {
			want.Add(Row(cell.Row()), 1<<cell.Col())
			want.Add(Column(cell.Col()), 1<<cell.Row())
		}
		if got.Read(s); got != want || got.Set() != s {
			t.Fatalf("%v reads as %x", cells, got)
		}
		tally.Count(s)
		three.AddToAll(3)
		for line := range (^LineSet(0)).All() {
			n := want.Len(line)
			in := func(lines LineSet) bool { return lines>>line&1 != 0 }
			if tally.Of(line) != n || line.Cells().And(s).Len() != n ||
				in(tally.Zero()) != (n == 0) || in(tally.Equal(&three)) != (n == 3) || in(tally.AtLeast(&three)) != (n >= 3) {
				t.Fatalf("line %d of %v has %d cells, but the tally is %x", line, cells, n, tally)
			}
		}
	})
}

func TestAZoneIsItsBodyGrown(t *testing.T) {
	board := Rect(0, 0, grid.MaxSide, grid.MaxSide)
	for length := 1; length <= grid.MaxSide; length++ {
		for _, d := range Directions(length) {
			for start := range board.Starts(length, d).Cells() {
				p := Place{start, uint8(length), d}
				body := p.Body()
				if body.Len() != length || body != p.Line().Set(p.Mask()) || p.Zone().And(board) != body.Grown().And(board) {
					t.Fatalf("%+v has the wrong body or zone", p)
				}
			}
		}
	}
}
