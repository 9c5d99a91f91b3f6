package book

import (
	"fmt"
	"math"

	"fleetpress/generator/internal/book/typeset"
	"fleetpress/generator/internal/catalog"
	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/draw"
	"fleetpress/generator/internal/figure"
	"fleetpress/generator/internal/pdf"
	"fleetpress/generator/internal/puzzle"
)

// Sides of a square, in points.
const (
	leastForDigits = 6 * pdf.MM
	leastForMarks  = 5 * pdf.MM // shading a ship takes less room than writing a digit
	leastForLarge  = 10 * pdf.MM
	comfortable    = 9.5 * pdf.MM // what a book aims for when it does not say how many to a page
	largestSquare  = 22 * pdf.MM
)

// requirement is the most that any board of a section asks for. Laying out for it gives
// every board of the section the same size and place.
type requirement struct {
	width, height float64 // of the drawing, in squares
	fleet         *puzzle.Puzzle
	labelled      bool // the fleet's ships bear digits
	caption       caption
	code          float64 // the side of the QR code; 0 if there is none
	least         float64 // the smallest square that can be written in
	most          float64 // the largest square that is wanted
}

func (t *typesetter) requirement(boards []*catalog.Board) (requirement, error) {
	s := requirement{least: leastForMarks, most: largestSquare, fleet: boards[0].Puzzle}
	address := ""
	longestList := 0
	for _, b := range boards {
		drawing := figure.Board(b.Puzzle)
		s.width, s.height = max(s.width, drawing.Width), max(s.height, drawing.Height)
		if b.HasDigits() {
			s.least = max(s.least, leastForDigits, t.leastForSmallText(drawing))
		}
		if list := figure.FleetList(b.Puzzle, 0); len(list.Shapes) > longestList {
			s.fleet, s.labelled, longestList = b.Puzzle, list.Has(draw.Label), len(list.Shapes)
		}
		if len(t.address(b)) > len(address) {
			address = t.address(b)
		}
		s.caption.widen(t.style.Small, t.caption(b))
	}
	if t.style.Large {
		s.least = max(s.least, leastForLarge)
	}
	if address != "" {
		code, err := t.code(address)
		if err != nil {
			return s, t.refuse(t.book.Line, "cannot link to its boards, as %v: shorten `url`", err)
		}
		s.code = code.Side()
	}
	return s, nil
}

// leastForSmallText is the square at which a drawing's smallest text can be read, such as
// the sums of cages. Text that has a square to itself counts for nothing, as the pen enlarges it.
func (t *typesetter) leastForSmallText(d draw.Drawing) (least float64) {
	const sharesItsSquare = 0.4
	for _, shape := range d.Shapes {
		if text, ok := shape.(draw.Text); ok && text.Size < sharesItsSquare {
			least = max(least, t.style.Pen.SmallestText/text.Size)
		}
	}
	return least
}

// layout is where the parts of a board stand within its cell of the page.
type layout struct {
	tiles                            typeset.Tiling
	square, listSquare               float64
	caption, board, list, code, note pdf.Box
	beside                           bool // the rest stands beside the board, not above and below it
}

// fleet draws the ships to tick off, for a width in points.
func (l layout) fleet(p *puzzle.Puzzle, width float64) draw.Drawing {
	if l.beside {
		return figure.FleetPanel(p, width/l.listSquare)
	}
	return figure.FleetList(p, width/l.listSquare)
}

var perPageChoices = []int{12, 9, 6, 4, 2, 1}

// chooseLayouts gives each section a layout, all with the same number of boards to a page.
func (t *typesetter) chooseLayouts(requirements []requirement) ([]layout, error) {
	perPage := t.book.PerPage
	if perPage == 0 {
		perPage = 1
		if two, fits := t.layouts(requirements, t.area(), 2); fits && !t.style.Large && smallestSquare(two) >= comfortable {
			return two, nil
		}
	}
	layouts, fits := t.layouts(requirements, t.area(), perPage)
	if !fits {
		return nil, t.tooSmall(requirements, t.area(), perPage)
	}
	return layouts, nil
}

func smallestSquare(layouts []layout) float64 {
	smallest := math.Inf(1)
	for _, l := range layouts {
		smallest = min(smallest, l.square)
	}
	return smallest
}

// tooSmall refuses a layout, and names one that would fit.
func (t *typesetter) tooSmall(requirements []requirement, area pdf.Box, perPage int) error {
	layouts, _ := t.layouts(requirements, area, perPage)
	square, least := smallestSquare(layouts), 0.0
	for _, s := range requirements {
		least = max(least, s.least)
	}
	fault := "there is no room for them"
	if square > 0 {
		fault = fmt.Sprintf("their squares would be %.1f mm wide, too small to write in (the least is %.3g mm)", math.Floor(square/pdf.MM*10)/10, math.Round(least/pdf.MM*10)/10)
	}
	mend := "use a larger `paper`, such as a4, with `per-page: 1`"
	if t.book.Fold {
		mend = "use `per-page: 1` without `fold`, or on a larger `paper`"
	}
	for _, fewer := range perPageChoices {
		if _, fits := t.layouts(requirements, area, fewer); fits && fewer < perPage {
			mend = fmt.Sprintf("`per-page: %d` would fit, or use a larger `paper`", fewer)
			break
		}
	}
	return t.refuse(t.line("per-page", "paper"), "cannot have its boards %d to a page on %s, as %s: %s", perPage, paperName(t.book), fault, mend)
}

func paperName(book *config.Book) string {
	if book.Fold {
		return "folded " + book.Paper.Name
	}
	return book.Paper.Name
}

func (t *typesetter) layouts(requirements []requirement, area pdf.Box, perPage int) (layouts []layout, fit bool) {
	fit = true
	for _, s := range requirements {
		best := t.bestLayout(s, area, perPage)
		layouts, fit = append(layouts, best), fit && best.square >= s.least
	}
	return layouts, fit
}

// bestLayout has the largest squares.
func (t *typesetter) bestLayout(s requirement, area pdf.Box, perPage int) layout {
	stacked := bestTiling(s, area, perPage, t.stacked)
	if beside := bestTiling(s, area, perPage, t.sideBySide); beside.square > stacked.square {
		return beside
	}
	return stacked
}

// bestTiling tries each way to tile the page, with one arrangement of a cell.
func bestTiling(s requirement, area pdf.Box, perPage int, arrange func(requirement, pdf.Box, float64) (layout, bool)) layout {
	const shrink, hopeless = 0.99, 2 * pdf.MM
	var best layout
	for across := 1; across <= perPage; across++ {
		if perPage%across != 0 {
			continue
		}
		tiles := typeset.Tiling{Across: across, Down: perPage / across, Gap: area.W * 0.055}
		if across > 2 {
			tiles.Gap = area.W * 0.03
		}
		cell := tiles.Cell(area, 0)
		for square := min(cell.W/s.width, cell.H/s.height, s.most); square > max(best.square, hopeless); square *= shrink {
			if l, fits := arrange(s, cell, square); fits {
				best, best.tiles = l, tiles
			}
		}
	}
	return best
}
