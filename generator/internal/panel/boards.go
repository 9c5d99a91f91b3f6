package panel

import (
	"slices"

	"fleetpress/generator/internal/boardbox"
	"fleetpress/generator/internal/book/typeset"
	"fleetpress/generator/internal/draw"
	"fleetpress/generator/internal/figure"
	"fleetpress/generator/internal/pdf"
)

// The least side of a square. Newspapers go smaller than books, to fit a single column.
const leastForDigits, leastForMarks = 4.5 * pdf.MM, 3.5 * pdf.MM

// measured is a panel with what its boards need, whatever its size.
type measured struct {
	*Panel
	puzzles                  []drawn
	leastSide, leastSolution float64
}

type drawn struct {
	Puzzle
	board draw.Drawing
}

func (p *Panel) measure() *measured {
	const leastBoard, leastSolution = 30 * pdf.MM, 18 * pdf.MM
	m := &measured{Panel: p, leastSide: leastBoard, leastSolution: leastSolution}
	for _, puzzle := range p.Puzzles {
		board, square := figure.Board(puzzle.Puzzle), leastForMarks
		if puzzle.HasDigits() {
			square = max(leastForDigits, boardbox.LeastForSmallText(board, smallestText))
		}
		m.puzzles, m.leastSide = append(m.puzzles, drawn{puzzle, board}), max(m.leastSide, square*max(board.Width, board.Height))
	}
	for _, solution := range p.Solutions {
		board, square := figure.SolvedSmall(solution.Puzzle), 2*pdf.MM
		if solution.HasDigits() {
			square = newSetter(p, 0).LeastToRead()
		}
		m.leastSolution = max(m.leastSolution, square*max(board.Width, board.Height))
	}
	return m
}

// picture is a drawing at a scale, in the middle of a width.
func (l *layout) picture(d draw.Drawing, square, width float64) typeset.Column {
	return typeset.Column{{Height: d.Height * square, Draw: func(p *pdf.Page, x, y float64) {
		p.Drawing(d, x+(width-d.Width*square)/2, y, square, l.Pen)
	}}}
}

func (l *layout) board(p drawn, width float64) typeset.Column {
	return l.picture(p.board, l.side/max(p.board.Width, p.board.Height), width)
}

// legend is the ships to find, or the symbols to write. It is empty for other boards.
func (l *layout) legend(p drawn, width float64) (typeset.Column, bool) {
	const labelShare = 0.5 // of a square, for a digit on a ship
	list, square := p.Symbols.Row(), min(l.Body.Size*2.2, width/float64(max(1, p.Symbols.Count())))
	if p.HasFleet() {
		if square = l.Body.Size * 1.3; figure.FleetList(p.Puzzle.Puzzle, 0).Has(draw.Label) {
			square = max(square, smallestText/labelShare)
		}
		list = figure.FleetList(p.Puzzle.Puzzle, width/square)
	}
	if len(list.Shapes) == 0 {
		return nil, true
	}
	return slices.Concat(l.space(0.5), l.picture(list, square, width)), list.Width*square <= width+0.01
}

// stacked sets a puzzle's name above its board, and its rule below.
func (l *layout) stacked(p drawn, width, headHeight float64) (typeset.Column, bool) {
	head, headFits := l.head(p.Puzzle, width)
	legend, legendFits := l.legend(p, width)
	return slices.Concat(head, typeset.Column{typeset.Blank(headHeight - head.Height())}, l.space(0.3),
		l.board(p, width), legend, l.rule(p.Puzzle, width)), headFits && legendFits
}

// sideBySide sets a puzzle's words to the right of its board. Beneath them may stand the solution that has the same place in its list.
func (l *layout) sideBySide(p drawn, place int, width float64) (typeset.Column, bool) {
	const leastMeasure = 10 // in font sizes
	indent := l.side + l.gap*0.7
	if width -= indent; width < leastMeasure*l.Body.Size {
		return nil, false
	}
	head, headFits := l.head(p.Puzzle, width)
	legend, legendFits := l.legend(p, width)
	words, solutionFits := slices.Concat(head, l.rule(p.Puzzle, width), legend), true
	if l.solutions == underWords && place < len(l.Solutions) {
		var solution typeset.Column
		solution, solutionFits = l.solutionBlock(l.Solutions[place:place+1], width, "")
		between := max(l.gap/2, l.side-words.Height()-solution.Height())
		words = slices.Concat(words, typeset.Column{typeset.Blank(between)}, solution)
	}
	return sideways([]typeset.Column{l.board(p, l.side), words}, indent), headFits && legendFits && solutionFits
}

// solutionBlock sets solutions in even rows, under their title. Where each puzzle has one beneath it, they line up.
func (l *layout) solutionBlock(solutions []Puzzle, width float64, address string) (typeset.Column, bool) {
	gap := l.gap / 2
	most := int((width + gap + 0.01) / (l.solutionSide + gap))
	if most == 0 {
		return nil, false
	}
	rows := (len(solutions) + most - 1) / most
	across := (len(solutions) + rows - 1) / rows
	room := (width+l.gap)/float64(across) - l.gap
	pitch := room + l.gap
	if room < l.solutionSide {
		room, pitch = l.solutionSide, (width-l.solutionSide)/float64(max(1, across-1))
	}
	block := l.subheading(l.SolutionsTitle, address, width)
	for row := range slices.Chunk(solutions, across) {
		var cells []typeset.Column
		for _, s := range row {
			cells = append(cells, l.solution(s, room))
		}
		block = slices.Concat(block, l.space(0.4), sideways(cells, pitch))
	}
	return block, true
}

// solution has its name beside it if the room allows, and otherwise above it.
func (l *layout) solution(s Puzzle, room float64) typeset.Column {
	d := boardbox.Solution(s.Board, l.solutionSide, smallestText)
	if l.solutionSide/max(d.Width, d.Height) < l.LeastToRead()*1.3 {
		d = figure.SolvedSmall(s.Puzzle)
	}
	picture := l.picture(d, l.solutionSide/max(d.Width, d.Height), l.solutionSide)
	indent := l.solutionSide + l.gap/2
	if label := l.solutionLabel(s, room-indent); label != nil {
		return sideways([]typeset.Column{picture, label}, indent)
	}
	return append(l.solutionLine(s, l.solutionSide), picture...)
}
