package book

import (
	"fmt"
	"math"

	"fleetpress/generator/internal/boardbox"
	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/pdf"
)

// comfortable is the square that a book aims for when it does not say how many to a page.
const comfortable = 9.5 * pdf.MM

var perPageChoices = []int{12, 9, 6, 4, 2, 1}

// chooseLayouts gives each section a layout, all with the same number of boards to a page.
func (t *typesetter) chooseLayouts(needs []boardbox.Need) ([]boardbox.Layout, error) {
	perPage := t.book.PerPage
	if perPage == 0 {
		perPage = 1
		if two, fits := t.layouts(needs, t.area(), 2); fits && !t.style.Large && !t.book.Paper.Tablet() && smallestSquare(two) >= comfortable {
			return two, nil
		}
	}
	layouts, fits := t.layouts(needs, t.area(), perPage)
	if !fits {
		return nil, t.tooSmall(needs, t.area(), perPage)
	}
	return layouts, nil
}

func smallestSquare(layouts []boardbox.Layout) float64 {
	smallest := math.Inf(1)
	for _, l := range layouts {
		smallest = min(smallest, l.Square)
	}
	return smallest
}

// tooSmall refuses a layout, and names one that would fit.
func (t *typesetter) tooSmall(needs []boardbox.Need, area pdf.Box, perPage int) error {
	layouts, _ := t.layouts(needs, area, perPage)
	square, least := smallestSquare(layouts), 0.0
	for _, s := range needs {
		least = max(least, s.Least)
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
		if _, fits := t.layouts(needs, area, fewer); fits && fewer < perPage {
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

func (t *typesetter) layouts(needs []boardbox.Need, area pdf.Box, perPage int) (layouts []boardbox.Layout, fit bool) {
	fit = true
	for _, s := range needs {
		best := t.setter().Best(s, area, perPage)
		layouts, fit = append(layouts, best), fit && best.Square >= s.Least
	}
	return layouts, fit
}
