package printer

import (
	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/pdf"
)

// coverRules say how a paperback's cover is measured.
type coverRules struct {
	bleed, safe         float64 // beyond the trim, and from the trim to any text
	spine, spinePerPage float64 // its width is the one, and the other for each page
	spineClear          float64 // from a fold to the spine's text
	spineTextPages      int     // the fewest for which the spine may be lettered
	barcode             bool    // one will be printed on the back
}

// Cover is the parts of a paperback's cover. Back and Front end at the trim, and the Whole and the Spine at the bleed.
type Cover struct {
	Whole, Back, Spine, Front pdf.Box
	Barcode                   pdf.Box // empty if there is none
	Safe                      float64 // from the trim to any text
	SpineText                 float64 // the height that letters may take across the spine; 0 or less for none
}

// Cover measures the cover of a book with so many pages.
func (p Printer) Cover(paper config.Paper, pages int) Cover {
	rules := p.cover
	c := Cover{Back: pdf.Box{X: rules.bleed, Y: rules.bleed, W: paper.Width, H: paper.Height}, Safe: rules.safe}
	c.Spine = pdf.Box{X: c.Back.Right(), W: rules.spine + float64(pages)*rules.spinePerPage, H: c.Back.H + 2*rules.bleed}
	c.Front = pdf.Box{X: c.Spine.Right(), Y: rules.bleed, W: c.Back.W, H: c.Back.H}
	c.Whole = pdf.Box{W: c.Front.Right() + rules.bleed, H: c.Spine.H}
	if pages >= rules.spineTextPages {
		c.SpineText = c.Spine.W - 2*rules.spineClear
	}
	if rules.barcode {
		c.Barcode = pdf.Box{X: c.Back.Right() - barcodeInset - barcodeWidth, Y: c.Back.Bottom() - barcodeInset - barcodeHeight, W: barcodeWidth, H: barcodeHeight}
	}
	return c
}
