// Package printer is what each printer asks of a book, in points. The usual text sizes and
// margins of a book are already within any limit that is not here.
package printer

import (
	"fmt"
	"math"
	"slices"

	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/pdf"
)

// Printer is the rules that one book must keep. A zero field sets no limit.
type Printer struct {
	Name string // as messages have it
	// Binds is true of a maker of paperbacks. It takes an even number of pages in black ink,
	// with no links or metadata, and the cover as a file of its own.
	Binds bool

	LeastDPI     float64
	ThinnestLine float64
	LightestGrey float64 // from 0, white, to 1, black

	LeastPages, MostPages int
	Margin                float64 // on every side of a page
	insideMargins         []insideMargin

	smallest, largest trim
	trims             []trim // the ones that it is known to offer, if it offers only some

	cover coverRules
}

// insideMargin is the margin beside the binding for a book of up to so many pages.
type insideMargin struct {
	pages  int
	margin float64
}

// InsideMargin is the least that a book of so many pages is given.
func (p Printer) InsideMargin(pages int) (margin float64) {
	for _, step := range p.insideMargins {
		if margin = step.margin; pages <= step.pages {
			break
		}
	}
	return margin
}

// trim is the size of a finished page.
type trim struct{ width, height float64 }

// sameLength allows for rounding: A4 is 11.693 inches high, and KDP calls that 11.69.
const sameLength = 0.5

func (t trim) is(paper config.Paper) bool {
	return math.Abs(paper.Width-t.width) < sameLength && math.Abs(paper.Height-t.height) < sameLength
}

func (t trim) holds(other trim) bool {
	return other.width < t.width+sameLength && other.height < t.height+sameLength
}

func (t trim) String() string {
	return fmt.Sprintf("%.4gx%.4gin", t.width/pdf.Inch, t.height/pdf.Inch)
}

// CheckPaper refuses a size that the printer cannot make. Its error follows "The book …".
func (p Printer) CheckPaper(paper config.Paper) error {
	if size := (trim{paper.Width, paper.Height}); p.largest != (trim{}) && (!p.largest.holds(size) || !size.holds(p.smallest)) {
		return fmt.Errorf("cannot be on %s, as %s's trims run from %s to %s: use a `paper` such as 6x9in or 8.5x11in", paper.Name, p.Name, p.smallest, p.largest)
	}
	return nil
}

// Offers is false if the printer has a list of sizes, and this one is not known to be on it.
func (p Printer) Offers(paper config.Paper) bool {
	return p.trims == nil || slices.ContainsFunc(p.trims, func(t trim) bool { return t.is(paper) })
}
