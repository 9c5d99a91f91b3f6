package book

import (
	"slices"

	"fleetpress/generator/internal/boardbox"
	"fleetpress/generator/internal/book/typeset"
	"fleetpress/generator/internal/catalog"
	"fleetpress/generator/internal/pdf"
)

// solutionsLayout is how solutions share their pages, the first of which has a heading.
type solutionsLayout struct {
	first, later solutionsPage
	side         float64 // of every drawing
}

// solutionsPage is the places on one page.
type solutionsPage struct {
	tiles       typeset.Tiling
	count       int
	top, bottom float64 // the room left above and below them
}

func (s solutionsPage) room(area pdf.Box) pdf.Box {
	area.H -= s.bottom
	return area.Below(area.Y + s.top)
}

// place keeps the outer columns to the margins, so that the page has straight edges,
// unless that would leave a gulf between them.
func (s solutionsPage) place(area pdf.Box, i int, side float64) pdf.Box {
	cell, share := s.tiles.Cell(s.room(area), i), 0.5
	if s.tiles.Across > 1 && side > 0.85*cell.W {
		share = float64(i%s.tiles.Across) / float64(s.tiles.Across-1)
	}
	return pdf.Box{X: cell.X + (cell.W-side)*share, Y: cell.Y, W: side}
}

func (l solutionsLayout) pages(solutions int) int {
	return 1 + (max(0, solutions-l.first.count)+l.later.count-1)/l.later.count
}

// solutionSquares returns the square in which a solution is easy to read, and the least in which it can be.
func (t *typesetter) solutionSquares() (easy, least float64) {
	if !t.style.Large {
		return t.style.EasyToRead(), t.style.LeastToRead()
	}
	// Large print is easy to read at any spacing, so its digits stand as close as lines of text.
	// A ship's outline takes some of the square.
	least = t.style.Pen.SmallestText * 1.15
	if slices.ContainsFunc(t.solved(), func(b *catalog.Board) bool { return b.HasFleet() && b.HasDigits() }) {
		least = t.style.Pen.SmallestText * 1.25
	}
	return least, least
}

// solutionsLayout follows `solutions-per-page`. Without it, it finds the fewest pages on
// which solutions are easy to read, or failing that can be read.
func (t *typesetter) solutionsLayout(heading float64) (solutionsLayout, error) {
	squares, asked := boardbox.WidestSolution(t.solved()), t.book.SolutionsPerPage
	easy, least := t.solutionSquares()
	easy, least = easy*squares, least*squares
	most := squares * boardbox.LargestSquare / 2
	if t.book.Worksheet { // a teacher's key fills its side, as the boards do
		most = squares * boardbox.LargestSquare
	}
	for count := asked; count > 0; count-- {
		l := t.tileSolutions(count, heading, max(least, most))
		if l.side < least {
			l = t.tileFullPages(count, heading, max(least, most))
		}
		if l.side >= least && count == asked {
			return l, nil
		} else if l.side >= least {
			return l, t.refuse(t.line("solutions-per-page"), "cannot have its solutions %d to a page on %s, as they would be too small to read: `solutions-per-page: %d` would fit", asked, paperName(t.book), count)
		}
	}
	for _, wanted := range []float64{easy, least} {
		if l := t.fewestPages(heading, wanted, max(least*2.4, most)); l.side > 0 && (wanted == least || !t.thin) {
			return l, nil
		}
	}
	return solutionsLayout{}, t.refuse(t.line("paper"), "has no room for solutions that can be read on %s: use a larger `paper`, or `solutions: none`", paperName(t.book))
}

// fewestPages has the largest drawings of the layouts that take the fewest pages. Its side is 0 if none is large enough.
func (t *typesetter) fewestPages(heading, least, most float64) (best solutionsLayout) {
	pages := func(l solutionsLayout) int { return l.pages(len(t.solved())) }
	for _, count := range []int{1, 2, 3, 4, 6, 8, 9, 12} {
		for _, l := range []solutionsLayout{t.tileSolutions(count, heading, most), t.tileFullPages(count, heading, most)} {
			if l.side >= least && l.later.tiles.Cells() == count && (best.side == 0 || pages(l) < pages(best) || pages(l) == pages(best) && l.side > best.side) {
				best = l
			}
		}
	}
	return best
}

// tileSolutions finds the rows and columns that give the largest drawings, up to a side,
// with as many under the heading as on a later page.
func (t *typesetter) tileSolutions(count int, heading, most float64) (best solutionsLayout) {
	for across := 1; across <= count; across++ {
		later := solutionsPage{tiles: typeset.Tiling{Across: across, Down: (count + across - 1) / across, Gap: t.area().W * 0.03}, count: count}
		first := later
		first.top = heading
		if side := min(t.solutionSide(first), most); side > best.side {
			best = solutionsLayout{first, later, side}
		}
	}
	return best
}

// tileFullPages sizes the drawings for the later pages, and gives a row of the first to the heading.
func (t *typesetter) tileFullPages(count int, heading, most float64) solutionsLayout {
	l := t.tileSolutions(count, 0, most)
	if l.first.tiles.Down <= 1 {
		return solutionsLayout{}
	}
	row := l.later.tiles.Cell(t.area(), 0).H + l.later.tiles.Gap
	l.first.tiles.Down--
	l.first.count, l.first.top, l.first.bottom = l.first.tiles.Cells(), heading, max(0, row-heading)
	l.side = min(l.side, t.solutionSide(l.first))
	return l
}

func (t *typesetter) solutionSide(s solutionsPage) float64 {
	cell := s.tiles.Cell(s.room(t.area()), 0)
	return min(cell.W, cell.H-t.setter().SolutionCaptionHeight())
}
