package book

import (
	"math"

	"fleetpress/generator/internal/pdf"
)

// kdp is every figure that Amazon KDP sets for a paperback, in points. The usual
// margins, text sizes and greys of a book are already within its other limits.
var kdp = struct {
	leastPages int
	// insideMargins rise with the number of pages. The last is the most that a book may have.
	insideMargins []insideMargin
	// A Letter-sized book on white paper stops sooner.
	letterPages             int
	leastTrim, mostTrim     pdf.Point
	thinnestLine            float64
	whitePage, creamPage    float64 // what a page adds to the spine
	spineTextPages          int
	spineClear, bleed, safe float64
	barcode                 pdf.Point
}{
	leastPages: 24,
	insideMargins: []insideMargin{
		{150, 0.375 * pdf.Inch}, {300, 0.5 * pdf.Inch}, {500, 0.625 * pdf.Inch}, {700, 0.75 * pdf.Inch}, {828, 0.875 * pdf.Inch},
	},
	letterPages:    590,
	leastTrim:      pdf.Point{X: 4 * pdf.Inch, Y: 6 * pdf.Inch},
	mostTrim:       pdf.Point{X: 8.5 * pdf.Inch, Y: 11.69 * pdf.Inch},
	thinnestLine:   0.87, // the limit is 0.86
	whitePage:      0.002252 * pdf.Inch,
	creamPage:      0.0025 * pdf.Inch,
	spineTextPages: 80,
	spineClear:     0.0625 * pdf.Inch,
	bleed:          0.125 * pdf.Inch,
	safe:           0.25 * pdf.Inch,
	barcode:        pdf.Point{X: 2 * pdf.Inch, Y: 1.2 * pdf.Inch},
}

type insideMargin struct {
	mostPages int
	least     float64
}

// pencilRoom is added to the least inside margin, so that a pencil can reach the squares by the spine.
const pencilRoom = 0.3 * pdf.Inch

// sameLength allows for rounding: A4 is 11.693 inches high, and KDP calls that 11.69.
const sameLength = 0.25

func (e *edition) checkKDPSettings() error {
	width, height := e.Paper.Width, e.Paper.Height
	switch {
	case e.Fold:
		return e.refuse(e.line("fold"), "cannot be folded, as KDP takes single pages only: take out `fold` or `printer`")
	case width < kdp.leastTrim.X-sameLength || width > kdp.mostTrim.X+sameLength ||
		height < kdp.leastTrim.Y-sameLength || height > kdp.mostTrim.Y+sameLength:
		return e.refuse(e.line("paper"), "cannot be on %s, as KDP's trims run from %gx%gin to %gx%.2fin: use a `paper` such as 6x9in or 8.5x11in",
			e.Paper.Name, kdp.leastTrim.X/pdf.Inch, kdp.leastTrim.Y/pdf.Inch, kdp.mostTrim.X/pdf.Inch, kdp.mostTrim.Y/pdf.Inch)
	}
	return nil
}

// typesetForKDP widens the inside margin until it suits the number of pages, which a
// wider margin can itself raise.
func (is *issue) typesetForKDP(f frame) (g *galley, err error) {
	for _, margin := range kdp.insideMargins {
		if g != nil && len(g.leaves) > margin.mostPages {
			continue
		}
		f.inner = max(margin.least+pencilRoom, f.outer+margin.least/2)
		if g, err = is.layOut(f); err != nil {
			return nil, err
		}
		if len(g.leaves) <= margin.mostPages {
			break
		}
	}
	return g, g.checkKDPLength()
}

func (g *galley) checkKDPLength() error {
	pages := len(g.leaves)
	most, where := kdp.insideMargins[len(kdp.insideMargins)-1].mostPages, ""
	if !g.Cream && math.Abs(g.Paper.Width-8.5*pdf.Inch) < sameLength && math.Abs(g.Paper.Height-11*pdf.Inch) < sameLength {
		most, where = kdp.letterPages, " at 8.5x11in on white paper"
	}
	switch {
	case pages < kdp.leastPages:
		mend := "give it more boards"
		if g.perPage > 1 {
			mend += ", or set `per-page: 1`"
		}
		return g.refuse(g.line("printer"), "has %d pages, and KDP needs at least %d: %s", pages, kdp.leastPages, mend)
	case pages > most:
		mend := "split its boards between books with `first` and `last`"
		if g.perPage < perPageChoices[0] {
			mend += ", or raise `per-page`"
		}
		return g.refuse(g.line("printer"), "has %d pages, and KDP takes at most %d%s: %s", pages, most, where, mend)
	}
	return nil
}

func (g *galley) spineWidth() float64 {
	if g.Cream {
		return float64(len(g.leaves)) * kdp.creamPage
	}
	return float64(len(g.leaves)) * kdp.whitePage
}
