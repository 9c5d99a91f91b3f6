package book

import (
	"fmt"

	"fleetpress/generator/internal/config"
)

// checkPaper refuses a size that the printer cannot make, and notes one that it may not offer.
func (e *edition) checkPaper() error {
	if err := e.printer.CheckPaper(e.book.Paper); err != nil {
		return e.refuse(e.line("paper"), "%v", err)
	}
	if !e.printer.Offers(e.book.Paper) {
		e.note("paper", "is on %s. %s makes only certain sizes, among them 6x9in, A5, A4 and Letter: check that it offers this one.", e.book.Paper.Name, e.printer.Name)
	}
	return nil
}

// layOutPaperback widens the inside margin until it suits the number of pages, which a
// wider margin can itself raise.
func (is *issue) layOutPaperback(f frame) (*typesetter, error) {
	for {
		t, err := is.layOut(f, false)
		if err != nil {
			return nil, err
		}
		needed := is.printer.InsideMargin(len(t.pages))
		if needed+overhang <= f.inner {
			return t, t.checkLength()
		}
		f.inner = needed + overhang
	}
}

func (t *typesetter) checkLength() error {
	pages, printer := len(t.pages), t.printer
	switch {
	case pages < printer.LeastPages:
		mend := "give it more boards"
		if t.perPage > 1 {
			mend += ", or set `per-page: 1`"
		}
		return t.refuse(t.line("printer"), "has %d pages, and %s needs at least %d: %s", pages, printer.Name, printer.LeastPages, mend)
	case printer.MostPages > 0 && pages > printer.MostPages:
		mend := "split its boards between books with `first` and `last`"
		if t.perPage < perPageChoices[0] {
			mend += ", or raise `per-page`"
		}
		return t.refuse(t.line("printer"), "has %d pages, and %s takes at most %d at %s: %s", pages, printer.Name, printer.MostPages, stockName(t.book), mend)
	}
	return nil
}

func stockName(book *config.Book) string {
	colour := "white"
	if book.Cream {
		colour = "cream"
	}
	return fmt.Sprintf("%s on %s paper", book.Paper.Name, colour)
}
