package panel

import (
	"slices"

	"fleetpress/generator/internal/book/typeset"
	"fleetpress/generator/internal/pdf"
)

// scheme is one way to divide a panel.
type scheme struct {
	across    int
	beside    bool // a puzzle's words stand beside its board, and not above and below it
	solutions place
}

// place is where the solutions go.
type place int

const (
	below place = iota
	right
	inEmptyCells // of the last row of puzzles
	underWords   // each beside a board
)

// layout is a scheme at one size of board and of solution.
type layout struct {
	*measured
	setter
	scheme
	side, solutionSide float64

	parts []part
}

// part is something that has its place, and is yet to be drawn.
type part func(*pdf.Page)

func (l *layout) draw(page *pdf.Page) {
	for _, part := range l.parts {
		part(page)
	}
}

func (l *layout) put(c typeset.Column, x, y float64) {
	l.parts = append(l.parts, func(p *pdf.Page) { c.Draw(p, x, y) })
}

func (m *measured) schemes() (all []scheme) {
	for _, beside := range []bool{false, true} {
		for across := len(m.puzzles); across > 0; across-- {
			hasEmptyCells := len(m.puzzles)%across != 0
			switch {
			case len(m.Solutions) == 0:
				all = append(all, scheme{across, beside, below})
			case hasEmptyCells:
				all = append(all, scheme{across, beside, inEmptyCells}, scheme{across, beside, below})
			case beside && len(m.Solutions) <= len(m.puzzles):
				all = append(all, scheme{across, beside, underWords})
				fallthrough
			default:
				all = append(all, scheme{across, beside, below}, scheme{across, beside, right})
			}
		}
	}
	return all
}

// The side of a solution, as a share of a board's: what it is given first, and the most that it takes of any room left over.
const usualSolution, largestSolution = 0.34, 0.6

func (m *measured) withSide(s scheme, size Size, side float64) *layout {
	return m.try(s, size, side, max(m.leastSolution, side*usualSolution))
}

func (m *measured) fits(size Size) bool {
	return slices.ContainsFunc(m.schemes(), func(s scheme) bool { return m.withSide(s, size, m.leastSide) != nil })
}

// bestLayout returns nil if nothing fits.
func (m *measured) bestLayout(size Size) (best *layout) {
	for _, s := range m.schemes() {
		l := largest(m.leastSide, min(size.Width, size.Height), func(side float64) *layout { return m.withSide(s, size, side) })
		if l != nil && (best == nil || l.worth() > best.worth()) {
			best = l
		}
	}
	if best == nil {
		return nil
	}
	return largest(best.solutionSide, best.side*largestSolution, func(solution float64) *layout { return m.try(best.scheme, size, best.side, solution) })
}

// worth ranks layouts by their boards, less a little for those that look less tidy.
func (l *layout) worth() float64 {
	worth := l.side
	if l.beside {
		worth *= 0.93
	}
	if len(l.puzzles)%l.across != 0 && l.solutions != inEmptyCells {
		worth *= 0.85
	}
	return worth
}

// largest finds the greatest length for which there is a layout. It returns nil if even the least has none.
func largest(least, most float64, try func(length float64) *layout) *layout {
	const closeEnough = 0.2
	found := try(least)
	for found != nil && most-least > closeEnough {
		middle := (least + most) / 2
		if l := try(middle); l != nil {
			found, least = l, middle
		} else {
			most = middle
		}
	}
	return found
}

// try places everything, or returns nil if it does not fit.
func (m *measured) try(s scheme, size Size, side, solutionSide float64) *layout {
	l := &layout{measured: m, setter: newSetter(m.Panel, side), scheme: s, side: side, solutionSide: solutionSide}
	area := pdf.Box{W: size.Width, H: size.Height}
	if heading := l.heading(m.Title, m.Subtitle, area.W); heading != nil {
		l.put(heading, 0, 0)
		area = area.Below(heading.Height() + l.gap/2)
	}
	fits := true
	switch {
	case len(m.Solutions) == 0:
		area = l.putFoot(area)
	case s.solutions == below:
		area, fits = l.putSolutionsBelow(area)
	case s.solutions == right:
		area, fits = l.putSolutionsRight(area)
	}
	if !fits || !l.putPuzzles(area) {
		return nil
	}
	return l
}

// putFoot closes a panel that has no solutions, and returns the room that is left.
func (l *layout) putFoot(area pdf.Box) pdf.Box {
	if l.SolutionsTitle == "" {
		return area
	}
	foot := append(l.space(0.5), l.subheading(l.SolutionsTitle, l.Address, area.W)...)
	l.put(foot, area.X, area.Bottom()-foot.Height())
	area.H -= foot.Height()
	return area
}

// putSolutionsBelow returns the room that is left.
func (l *layout) putSolutionsBelow(area pdf.Box) (pdf.Box, bool) {
	block, fits := l.solutionBlock(l.Solutions, area.W, l.Address)
	l.put(block, area.X, area.Bottom()-block.Height())
	area.H -= block.Height() + l.gap*0.7
	return area, fits
}

// putSolutionsRight takes as few columns as hold the solutions, and returns the room that is left.
func (l *layout) putSolutionsRight(area pdf.Box) (pdf.Box, bool) {
	for columns := 1; columns <= len(l.Solutions); columns++ {
		width := float64(columns)*(l.solutionSide+l.gap/2) - l.gap/2
		if block, fits := l.solutionBlock(l.Solutions, width, l.Address); fits && block.Height() <= area.H {
			block = append(block, l.space(0.8)...)
			l.put(append(block, l.notes(width, area.H-block.Height())...), area.Right()-width, area.Y)
			area.W -= width + l.gap
			return area, true
		}
	}
	return area, false
}

// putPuzzles sets them in rows, which share any height that is left over. Much of it becomes room for notes.
func (l *layout) putPuzzles(area pdf.Box) bool {
	width := (area.W+l.gap)/float64(l.across) - l.gap
	if width < l.side {
		return false
	}
	var rows []typeset.Column
	spare := area.H + l.gap*0.7
	for first := 0; first < len(l.puzzles); first += l.across {
		row, fits := l.row(first, width)
		if !fits {
			return false
		}
		rows, spare = append(rows, row), spare-row.Height()-l.gap*0.7
	}
	if notes := l.notes(area.W, spare-l.gap*0.7); notes != nil {
		rows, spare = append(rows, notes), 0
	}
	y := area.Y
	for _, row := range rows {
		l.put(row, area.X, y)
		y += row.Height() + l.gap*0.7 + spare/float64(len(rows))
	}
	return spare >= 0
}

// row sets the puzzles from the first that belongs in it, each in a cell of a width.
func (l *layout) row(first int, width float64) (typeset.Column, bool) {
	puzzles := l.puzzles[first:min(first+l.across, len(l.puzzles))]
	headHeight := 0.0 // so that the boards line up
	for _, p := range puzzles {
		head, _ := l.head(p.Puzzle, width)
		headHeight = max(headHeight, head.Height())
	}
	var cells []typeset.Column
	for i, p := range puzzles {
		cell, fits := l.stacked(p, width, headHeight)
		if l.beside {
			cell, fits = l.sideBySide(p, first+i, width)
		}
		if !fits {
			return nil, false
		}
		cells = append(cells, cell)
	}
	if empty := l.across - len(puzzles); empty > 0 && l.solutions == inEmptyCells {
		block, fits := l.solutionBlock(l.Solutions, float64(empty)*(width+l.gap)-l.gap, l.Address)
		return sideways(append(cells, block), width+l.gap), fits
	}
	return sideways(cells, width+l.gap), true
}

// sideways stands columns next to each other, so far apart.
func sideways(columns []typeset.Column, pitch float64) typeset.Column {
	row := typeset.Strip{Draw: func(p *pdf.Page, x, y float64) {
		for i, c := range columns {
			c.Draw(p, x+float64(i)*pitch, y)
		}
	}}
	for _, c := range columns {
		row.Height = max(row.Height, c.Height())
	}
	return typeset.Column{row}
}
