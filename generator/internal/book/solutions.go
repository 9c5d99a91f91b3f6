package book

import (
	"slices"
	"strconv"
	"strings"

	"fleetpress/generator/internal/catalog"
	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/pdf"
	"fleetpress/generator/internal/puzzle"
)

// leastToRead is the smallest square of a drawing that is only read, never written in.
func (l *look) leastToRead() float64 {
	const digitShare = 0.68 // of a square, at the most
	return l.pen.SmallestText / digitShare
}

// easyToRead is the square that such a drawing should have if the page allows.
func (l *look) easyToRead() float64 { return max(4.3*pdf.MM, l.leastToRead()) }

func (g *galley) addSolutions() error {
	area, title := g.area(), g.say("solutions.title")
	eyebrow := ""
	if g.Solutions == config.SolutionsSeparate {
		eyebrow = g.eyebrow().Shorten(g.title, area.W)
	}
	heading := append(g.pageTitle(area.W, eyebrow, title), plain(0, area.W, g.small, g.solutionsKey())...)
	headingRoom := heading.height() + g.body.Size
	room := area.Below(area.Y + headingRoom)
	t, side := g.solutionsTiling(room, g.easyToRead())
	if side == 0 {
		t, side = g.solutionsTiling(room, g.leastToRead())
	}
	if side == 0 {
		return g.refuse(g.line("paper"), "has no room for solutions that can be read on %s: use a larger `paper`, or `solutions: none`", paperName(g.Book))
	}
	for boards := range slices.Chunk(g.boards, t.cells()) {
		first := g.solutionLeaf == nil
		lf := g.addLeaf(title, func(p *pdf.Page, area pdf.Box) {
			if first {
				heading.draw(p, area.X, area.Y)
				area = area.Below(area.Y + headingRoom)
			}
			g.drawSolutions(p, area, t, side, boards)
		})
		if lf.opens = first; first {
			g.addChapter(title, 0, lf)
		}
		g.solutionLeaf = append(g.solutionLeaf, slices.Repeat([]*leaf{lf}, len(boards))...)
	}
	return nil
}

// solutionsKey tells how to read the solutions of the kinds that the book has.
func (g *galley) solutionsKey() string {
	var sentences []string
	add := func(key string, applies func(*catalog.Board) bool) {
		if slices.ContainsFunc(g.boards, applies) {
			sentences = append(sentences, g.say("solutions."+key))
		}
	}
	add("digits", (*catalog.Board).HasDigits)
	add("ships", (*catalog.Board).HasFleet)
	add("shown", func(b *catalog.Board) bool { return !b.HasDigits() })
	return strings.Join(sentences, " ")
}

// solutionsTiling finds the fewest pages, and then the largest drawings that they can hold.
// It returns the side of a drawing, which is 0 if its squares would be too small.
func (g *galley) solutionsTiling(area pdf.Box, leastSquare float64) (best tiling, bestSide float64) {
	const mostAcross, mostDown = 3, 4
	squares := 0.0
	for _, b := range g.boards {
		drawing := puzzle.Board(b.Puzzle)
		squares = max(squares, drawing.Width, drawing.Height)
	}
	fewest := len(g.boards) + 1
	for i := range mostAcross * mostDown {
		t := tiling{1 + i%mostAcross, 1 + i/mostAcross, area.W * 0.035}
		cell := t.cell(area, 0)
		side := min(cell.W, cell.H-g.solutionCaptionHeight(), squares*g.leastToRead()*2.4)
		pages := (len(g.boards) + t.cells() - 1) / t.cells()
		if side/squares >= leastSquare && (pages < fewest || pages == fewest && side > bestSide) {
			best, bestSide, fewest = t, side, pages
		}
	}
	return best, bestSide
}

func (g *galley) solutionCaptionHeight() float64 { return g.small.Size * 1.5 }

func (g *galley) drawSolutions(p *pdf.Page, area pdf.Box, t tiling, side float64, boards []*catalog.Board) {
	for i, b := range boards {
		cell := t.cell(area, i)
		// The outer columns keep to the margins, so that the page has straight edges.
		if t.across > 1 {
			cell.X += (cell.W - side) * float64(i%t.across) / float64(t.across-1)
		} else {
			cell.X += (cell.W - side) / 2
		}
		drawing := puzzle.Solved(b.Puzzle)
		square := side / max(drawing.Width, drawing.Height)
		g.drawSolutionCaption(p, pdf.Box{X: cell.X, Y: cell.Y, W: drawing.Grid.W * square, H: g.solutionCaptionHeight()}, b)
		p.Drawing(drawing, cell.X, cell.Y+g.solutionCaptionHeight(), square, g.pen)
	}
	g.drawNotes(p, area, t.rest(area, len(boards))...)
}

// drawSolutionCaption names the puzzle, and says as much as fits of where it is found.
func (g *galley) drawSolutionCaption(p *pdf.Page, box pdf.Box, b *catalog.Board) {
	number, style := g.numbers[b], g.label.Sized(g.small.Size)
	y := box.Y + style.Size*pdf.Ascent
	end := p.Text(box.X, y, style, style.Shorten(g.puzzleName(number), box.W))
	target := g.boardLeaf[number-1].number
	page := g.say("page", "page", strconv.Itoa(target))
	for _, detail := range []string{g.joined(g.words.Level(b.Level), page), page} {
		if end+style.Size/2+g.small.Width(detail) <= box.Right() {
			p.TextRight(box.Right(), y, g.small, detail)
			break
		}
	}
	if g.Solutions == config.SolutionsBack {
		p.LinkToPage(box, target)
	}
}

// separateSolutions sets the solutions of a finished book as pages of their own. They
// are never folded, so they fill the sheet.
func (g *galley) separateSolutions() ([]*pdf.Page, error) {
	own := &galley{issue: g.issue, frame: g.newFrame(g.Paper.Width, g.Paper.Height), numbers: g.numbers, boardLeaf: g.boardLeaf}
	if err := own.addSolutions(); err != nil {
		return nil, err
	}
	own.numberLeaves()
	return own.pages(), nil
}
