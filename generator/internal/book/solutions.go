package book

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"fleetpress/generator/internal/boardbox"
	"fleetpress/generator/internal/book/typeset"
	"fleetpress/generator/internal/catalog"
	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/pdf"
)

// solved is the boards whose solutions the issue prints.
func (is *issue) solved() []*catalog.Board { return cmp.Or(is.previous, is).boards }

func (is *issue) solutionsTitle() string {
	if is.previous != nil {
		return is.style.Say("solutions.previous", "date", is.style.Words.Date("day", is.previous.week))
	}
	return is.style.Say("solutions.title")
}

func (t *typesetter) addSolutions() error {
	area, title := t.area(), t.solutionsTitle()
	overline := ""
	if t.book.Solutions == config.SolutionsSeparate {
		overline = t.title
		if t.book.Worksheet && t.book.Subtitle != "" { // which may be all that tells one week's key from the next
			overline = t.style.Joined(t.title, t.dated(t.book.Subtitle))
		}
		overline = t.style.Overline().Shorten(overline, area.W)
	}
	heading := append(t.style.PageTitle(area.W, overline, title), typeset.Plain(0, area.W, t.style.Small, t.solutionsKey())...)
	headingRoom := heading.Height() + t.style.Body.Size
	l, err := t.solutionsLayout(area.Below(area.Y + headingRoom))
	if err != nil {
		return err
	}
	for boards := range slices.Chunk(t.solved(), l.perPage) {
		before, top := len(t.solutionPage), area.Y
		if before == 0 {
			top += headingRoom
		}
		pg := t.addPage(title, func(p *pdf.Page, area pdf.Box) {
			if before == 0 {
				heading.Draw(p, area.X, area.Y)
			}
			for i, b := range boards {
				t.drawSolution(p, l.place(area.Below(top), i), b, before+i+1)
			}
		})
		if rows := (len(boards) + l.tiles.Across - 1) / l.tiles.Across; rows < l.tiles.Down {
			t.offerNotes(pg, l.tiles.Rest(area.Below(top), rows*l.tiles.Across)...)
		}
		if pg.opens = before == 0; pg.opens {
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
		if slices.ContainsFunc(t.solved(), applies) {
			sentences = append(sentences, t.style.Say("solutions."+key))
		}
	}
	add("digits", (*catalog.Board).HasDigits)
	add("ships", (*catalog.Board).HasFleet)
	add("shown", func(b *catalog.Board) bool { return !b.HasDigits() })
	return strings.Join(sentences, " ")
}

// solutionsLayout is how solutions share a page.
type solutionsLayout struct {
	tiles   typeset.Tiling
	perPage int
	side    float64 // of a drawing
}

// place keeps the outer columns to the margins, so that the page has straight edges,
// unless that would leave a gulf between them.
func (l solutionsLayout) place(area pdf.Box, i int) pdf.Box {
	cell, share := l.tiles.Cell(area, i), 0.5
	if l.tiles.Across > 1 && l.side > 0.85*cell.W {
		share = float64(i%l.tiles.Across) / float64(l.tiles.Across-1)
	}
	return pdf.Box{X: cell.X + (cell.W-l.side)*share, Y: cell.Y, W: l.side}
}

// solutionsLayout follows `solutions-per-page`. Without it, it finds the fewest pages on
// which solutions are easy to read, or failing that can be read.
func (t *typesetter) solutionsLayout(area pdf.Box) (solutionsLayout, error) {
	squares, asked := boardbox.WidestSolution(t.solved()), t.book.SolutionsPerPage
	least, most := squares*t.style.LeastToRead(), squares*boardbox.LargestSquare/2
	if t.book.Worksheet { // a teacher's key fills its side, as the boards do
		most = squares * boardbox.LargestSquare
	}
	if asked > 0 {
		l := t.tileSolutions(area, asked, most)
		for l.perPage > 1 && l.side < least {
			l = t.tileSolutions(area, l.perPage-1, l.side+least)
		}
		if l.side >= least && l.perPage == asked {
			return l, nil
		} else if l.side >= least {
			return l, t.refuse(t.line("solutions-per-page"), "cannot have its solutions %d to a page on %s, as they would be too small to read: `solutions-per-page: %d` would fit", asked, paperName(t.book), l.perPage)
		}
	}
	sides := []float64{squares * t.style.EasyToRead(), least}
	if t.smallSolutions {
		sides = sides[1:]
	}
	for _, wanted := range sides {
		var best solutionsLayout
		pages := func(l solutionsLayout) int { return (len(t.solved()) + l.perPage - 1) / l.perPage }
		for _, perPage := range []int{1, 2, 3, 4, 6, 8, 9, 12} {
			l := t.tileSolutions(area, perPage, max(least*2.4, most))
			if l.side >= wanted && l.tiles.Cells() == perPage && (best.perPage == 0 || pages(l) < pages(best) || pages(l) == pages(best) && l.side > best.side) {
				best = l
			}
		}
		if best.perPage > 0 {
			return best, nil
		}
	}
	return solutionsLayout{}, t.refuse(t.line("paper"), "has no room for solutions that can be read on %s: use a larger `paper`, or `solutions: none`", paperName(t.book))
}

// tileSolutions finds the rows and columns that give the largest drawings, up to a side.
func (t *typesetter) tileSolutions(area pdf.Box, perPage int, most float64) solutionsLayout {
	best := solutionsLayout{perPage: perPage}
	for across := 1; across <= perPage; across++ {
		tiles := typeset.Tiling{Across: across, Down: (perPage + across - 1) / across, Gap: area.W * 0.035}
		cell := tiles.Cell(area, 0)
		if side := min(cell.W, cell.H-t.setter().SolutionCaptionHeight(), most); side > best.side {
			best.tiles, best.side = tiles, side
		}
	}
	return best
}

// drawSolution prints a solution, with as much as fits of where its puzzle is found.
func (t *typesetter) drawSolution(p *pdf.Page, box pdf.Box, b *catalog.Board, number int) {
	level := t.style.Words.Level(b.Level)
	c := boardbox.SolutionCaption{Names: []string{t.puzzleName(number), strconv.Itoa(number)}, Details: []string{level}}
	if t.previous == nil && !t.book.Worksheet {
		target := t.boardPage[number-1].number
		page := t.style.Say("page", "page", strconv.Itoa(target))
		c.Details = []string{t.style.Joined(level, page), page}
		if t.book.Solutions == config.SolutionsBack {
			c.Target = target
		}
	}
	t.setter().DrawSolution(p, box, b, c)
}

// separateSolutions sets the solutions of a finished book as pages of their own. They
// are never folded, so they fill the sheet.
func (t *typesetter) separateSolutions() ([]*pdf.Page, error) {
	own := &typesetter{issue: t.issue, frame: t.newFrame(t.book.Paper.Width, t.book.Paper.Height), numbers: t.numbers, boardPage: t.boardPage}
	if err := own.addSolutions(); err != nil {
		return nil, err
	}
	own.numberPages()
	own.pages[0].bare = len(own.pages) == 1
	return own.pdfPages(), nil
}
