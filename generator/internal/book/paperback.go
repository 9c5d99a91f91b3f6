package book

import (
	"fleetpress/generator/internal/book/kdp"
	"fleetpress/generator/internal/pdf"
)

// typesetForKDP widens the inside margin until it suits the number of pages, which a
// wider margin can itself raise.
func (is *issue) typesetForKDP(f frame) (*typesetter, error) {
	for margin := kdp.InsideMargin(0); ; {
		f.inner = f.kdpInner(margin)
		t, err := is.layOut(f, false)
		if err != nil {
			return nil, err
		}
		needed := kdp.InsideMargin(len(t.pages))
		if needed <= margin {
			return t, t.checkKDPLength()
		}
		margin = needed
	}
}

// kdpInner is the inside margin where KDP asks for at least so much.
func (f frame) kdpInner(least float64) float64 {
	const pencilRoom = 0.3 * pdf.Inch // so that a pencil can reach the squares by the spine
	return max(least+pencilRoom, f.outer+least/2)
}

func (t *typesetter) checkKDPLength() error {
	pages := len(t.pages)
	most, where := kdp.MostPages(t.book)
	switch {
	case pages < kdp.LeastPages:
		mend := "give it more boards"
		if t.perPage > 1 {
			mend += ", or set `per-page: 1`"
		}
		return t.refuse(t.line("printer"), "has %d pages, and KDP needs at least %d: %s", pages, kdp.LeastPages, mend)
	case pages > most:
		mend := "split its boards between books with `first` and `last`"
		if t.perPage < perPageChoices[0] {
			mend += ", or raise `per-page`"
		}
		return t.refuse(t.line("printer"), "has %d pages, and KDP takes at most %d%s: %s", pages, most, where, mend)
	}
	return nil
}
