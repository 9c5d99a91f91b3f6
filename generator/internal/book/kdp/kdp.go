// Package kdp is every figure that Amazon KDP sets for a paperback, in points. The usual
// margins, text sizes and greys of a book are already within its other limits.
package kdp

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/pdf"
)

// The limits that hold for every trim.
const (
	LeastPages     = 24
	ThinnestLine   = 0.87 // the limit is 0.86
	LeastDPI       = 300
	SpineTextPages = 80
	SpineClear     = 0.0625 * pdf.Inch
	Safe           = 0.25 * pdf.Inch // from the trim to any text

	leastWidth, leastHeight = 4 * pdf.Inch, 6 * pdf.Inch
	mostWidth, mostHeight   = 8.5 * pdf.Inch, 11.69 * pdf.Inch
	whitePage, creamPage    = 0.002252 * pdf.Inch, 0.0025 * pdf.Inch // what a page adds to the spine
	bleed                   = 0.125 * pdf.Inch
	barcodeW, barcodeH      = 2 * pdf.Inch, 1.2 * pdf.Inch

	// sameLength allows for rounding: A4 is 11.693 inches high, and KDP calls that 11.69.
	sameLength = 0.5
)

// InsideMargin is the least that a book of so many pages may have.
func InsideMargin(pages int) float64 {
	steps, _ := slices.BinarySearch([]int{150, 300, 500, 700}, pages)
	return (0.375 + 0.125*float64(steps)) * pdf.Inch
}

// Check refuses settings that KDP cannot print, and names the key at fault.
func Check(book *config.Book) (key string, err error) {
	width, height := book.Paper.Width, book.Paper.Height
	switch {
	case book.Fold:
		return "fold", errors.New("cannot be folded, as KDP takes single pages only: take out `fold` or `printer`")
	case width < leastWidth-sameLength || width > mostWidth+sameLength || height < leastHeight-sameLength || height > mostHeight+sameLength:
		return "paper", fmt.Errorf("cannot be on %s, as KDP's trims run from %gx%gin to %gx%.2fin: use a `paper` such as 6x9in or 8.5x11in",
			book.Paper.Name, leastWidth/pdf.Inch, leastHeight/pdf.Inch, mostWidth/pdf.Inch, mostHeight/pdf.Inch)
	}
	return "", nil
}

// mostPages is the longest that a book may be on each paper: at the trims, in inches, that stop sooner, and then at any other.
var mostPages = []struct {
	width, height float64
	white, cream  int
}{
	{8.5, 11, 590, 550}, {8.5, 8.5, 590, 550}, {8.27, 11.69, 780, 730}, {8.25, 6, 800, 750}, {8.25, 8.25, 800, 750},
	{white: 828, cream: 776},
}

// MostPages is the longest that a book may be, and where that holds.
func MostPages(book *config.Book) (most int, where string) {
	limit := mostPages[len(mostPages)-1]
	for _, trim := range mostPages {
		if math.Abs(book.Paper.Width-trim.width*pdf.Inch) < sameLength && math.Abs(book.Paper.Height-trim.height*pdf.Inch) < sameLength {
			limit = trim
		}
	}
	if book.Cream {
		return limit.cream, " at " + book.Paper.Name + " on cream paper"
	}
	return limit.white, " at " + book.Paper.Name + " on white paper"
}

// Cover is the parts of a paperback's cover. Back and Front end at the trim, and the Whole and the Spine at the bleed.
type Cover struct{ Whole, Back, Spine, Front, Barcode pdf.Box }

// NewCover measures the cover of a book with so many pages.
func NewCover(book *config.Book, pages int) Cover {
	thickness := whitePage
	if book.Cream {
		thickness = creamPage
	}
	c := Cover{Back: pdf.Box{X: bleed, Y: bleed, W: book.Paper.Width, H: book.Paper.Height}}
	c.Spine = pdf.Box{X: c.Back.Right(), W: float64(pages) * thickness, H: c.Back.H + 2*bleed}
	c.Front = pdf.Box{X: c.Spine.Right(), Y: bleed, W: c.Back.W, H: c.Back.H}
	c.Whole = pdf.Box{W: c.Front.Right() + bleed, H: c.Spine.H}
	c.Barcode = pdf.Box{X: c.Back.Right() - Safe - barcodeW, Y: c.Back.Bottom() - Safe - barcodeH, W: barcodeW, H: barcodeH}
	return c
}
