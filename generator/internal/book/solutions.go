package book

import (
	"slices"
	"strconv"
	"strings"

	"fleetpress/generator/internal/book/typeset"
	"fleetpress/generator/internal/catalog"
	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/figure"
	"fleetpress/generator/internal/pdf"
)

func (t *typesetter) addSolutions() error {
	area, title := t.area(), t.style.Say("solutions.title")
	overline := ""
	if t.book.Solutions == config.SolutionsSeparate {
		overline = t.style.Overline().Shorten(t.title, area.W)
	}
	heading := append(t.style.PageTitle(area.W, overline, title), typeset.Plain(0, area.W, t.style.Small, t.solutionsKey())...)
	headingRoom := heading.Height() + t.style.Body.Size
	room := area.Below(area.Y + headingRoom)
	tiles, side := t.solutionsTiling(room, t.style.EasyToRead())
	if side == 0 {
		tiles, side = t.solutionsTiling(room, t.style.LeastToRead())
	}
	if side == 0 {
		return t.refuse(t.line("paper"), "has no room for solutions that can be read on %s: use a larger `paper`, or `solutions: none`", paperName(t.book))
	}
	for boards := range slices.Chunk(t.boards, tiles.Cells()) {
		first := t.solutionPage == nil
		pg := t.addPage(title, func(p *pdf.Page, area pdf.Box) {
			if first {
				heading.Draw(p, area.X, area.Y)
				area = area.Below(area.Y + headingRoom)
			}
			t.drawSolutions(p, area, tiles, side, boards)
		})
		if pg.opens = first; first {
			t.addChapter(title, 0, pg)
		}
		t.solutionPage = append(t.solutionPage, slices.Repeat([]*page{pg}, len(boards))...)
	}
	return nil
}

// solutionsKey tells how to read the solutions of the kinds that the book has.
func (t *typesetter) solutionsKey() string {
	var sentences []string
	add := func(key string, applies func(*catalog.Board) bool) {
		if slices.ContainsFunc(t.boards, applies) {
			sentences = append(sentences, t.style.Say("solutions."+key))
		}
	}
	add("digits", (*catalog.Board).HasDigits)
	add("ships", (*catalog.Board).HasFleet)
	add("shown", func(b *catalog.Board) bool { return !b.HasDigits() })
	return strings.Join(sentences, " ")
}

// solutionsTiling finds the fewest pages, and then the largest drawings that they can hold.
// It returns the side of a drawing, which is 0 if its squares would be too small.
func (t *typesetter) solutionsTiling(area pdf.Box, leastSquare float64) (best typeset.Tiling, bestSide float64) {
	const mostAcross, mostDown = 3, 4
	squares := 0.0
	for _, b := range t.boards {
		drawing := figure.Board(b.Puzzle)
		squares = max(squares, drawing.Width, drawing.Height)
	}
	fewest := len(t.boards) + 1
	for i := range mostAcross * mostDown {
		tiles := typeset.Tiling{Across: 1 + i%mostAcross, Down: 1 + i/mostAcross, Gap: area.W * 0.035}
		cell := tiles.Cell(area, 0)
		side := min(cell.W, cell.H-t.solutionCaptionHeight(), squares*t.style.LeastToRead()*2.4)
		pages := (len(t.boards) + tiles.Cells() - 1) / tiles.Cells()
		if side/squares >= leastSquare && (pages < fewest || pages == fewest && side > bestSide) {
			best, bestSide, fewest = tiles, side, pages
		}
	}
	return best, bestSide
}

func (t *typesetter) solutionCaptionHeight() float64 { return t.style.Small.Size * 1.5 }

func (t *typesetter) drawSolutions(p *pdf.Page, area pdf.Box, tiles typeset.Tiling, side float64, boards []*catalog.Board) {
	for i, b := range boards {
		cell := tiles.Cell(area, i)
		// The outer columns keep to the margins, so that the page has straight edges.
		if tiles.Across > 1 {
			cell.X += (cell.W - side) * float64(i%tiles.Across) / float64(tiles.Across-1)
		} else {
			cell.X += (cell.W - side) / 2
		}
		drawing := figure.Solved(b.Puzzle)
		square := side / max(drawing.Width, drawing.Height)
		t.drawSolutionCaption(p, pdf.Box{X: cell.X, Y: cell.Y, W: drawing.Grid.W * square, H: t.solutionCaptionHeight()}, b)
		p.Drawing(drawing, cell.X, cell.Y+t.solutionCaptionHeight(), square, t.style.Pen)
	}
	t.drawNotes(p, area, tiles.Rest(area, len(boards))...)
}

// drawSolutionCaption names the puzzle, and says as much as fits of where it is found.
func (t *typesetter) drawSolutionCaption(p *pdf.Page, box pdf.Box, b *catalog.Board) {
	number, style := t.numbers[b], t.style.Label.Sized(t.style.Small.Size)
	y := box.Y + style.Size*pdf.Ascent
	end := p.Text(box.X, y, style, style.Shorten(t.puzzleName(number), box.W))
	target := t.boardPage[number-1].number
	page := t.style.Say("page", "page", strconv.Itoa(target))
	for _, detail := range []string{t.style.Joined(t.style.Words.Level(b.Level), page), page} {
		if end+style.Size/2+t.style.Small.Width(detail) <= box.Right() {
			p.TextRight(box.Right(), y, t.style.Small, detail)
			break
		}
	}
	if t.book.Solutions == config.SolutionsBack {
		p.LinkToPage(box, target)
	}
}

// separateSolutions sets the solutions of a finished book as pages of their own. They
// are never folded, so they fill the sheet.
func (t *typesetter) separateSolutions() ([]*pdf.Page, error) {
	own := &typesetter{issue: t.issue, frame: t.newFrame(t.book.Paper.Width, t.book.Paper.Height), numbers: t.numbers, boardPage: t.boardPage}
	if err := own.addSolutions(); err != nil {
		return nil, err
	}
	own.numberPages()
	return own.pdfPages(), nil
}
