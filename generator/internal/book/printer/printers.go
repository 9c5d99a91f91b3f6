package printer

import (
	"cmp"

	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/pdf"
)

const inch, mm = pdf.Inch, pdf.MM

// KDP's place for the barcode, at the lower right of the back. It serves for the others too.
const barcodeWidth, barcodeHeight, barcodeInset = 2 * inch, 1.2 * inch, 0.25 * inch

// For returns the printer that a book's settings name, for that book's paper.
func For(book *config.Book) Printer {
	switch book.Printer {
	case config.KDPPrinter:
		return kdp(book)
	case config.LuluPrinter:
		return lulu()
	case config.OtherPrinter:
		return other(book)
	}
	return Printer{LeastDPI: 200} // below which a home printer shows the pixels
}

// press is what the makers of paperbacks have in common.
func press(name string) Printer {
	return Printer{Name: name, Binds: true, LeastDPI: 300, ThinnestLine: 0.87, LightestGrey: 0.1} // the limit for lines is 0.86
}

func kdp(book *config.Book) Printer {
	const pencilRoom = 0.3 * inch // KDP's margins alone would leave squares too deep in the fold to write in
	p := press("KDP")
	p.smallest, p.largest = trim{4 * inch, 6 * inch}, trim{8.5 * inch, 11.69 * inch}
	p.Margin = 0.25 * inch
	p.insideMargins = []insideMargin{{150, 0.375 * inch}, {300, 0.5 * inch}, {500, 0.625 * inch}, {700, 0.75 * inch}, {828, 0.875 * inch}}
	for i := range p.insideMargins {
		p.insideMargins[i].margin += pencilRoom
	}
	p.cover = coverRules{bleed: 0.125 * inch, safe: 0.25 * inch, spinePerPage: 0.002252 * inch, spineClear: 0.0625 * inch, spineTextPages: 80, barcode: true}
	white, cream := kdpMostPages(book.Paper)
	p.LeastPages, p.MostPages = 24, white
	if book.Cream {
		p.MostPages, p.cover.spinePerPage = cream, 0.0025*inch
	}
	return p
}

func kdpMostPages(paper config.Paper) (white, cream int) {
	is := func(width, height float64) bool { return trim{width * inch, height * inch}.is(paper) }
	switch {
	case is(8.5, 11), is(8.5, 8.5):
		return 590, 550
	case is(8.27, 11.69):
		return 780, 730
	case is(8.25, 6), is(8.25, 8.25):
		return 800, 750
	}
	return 828, 776
}

func lulu() Printer {
	p := press("Lulu")
	p.trims = []trim{{6 * inch, 9 * inch}, {148 * mm, 210 * mm}, {210 * mm, 297 * mm}, {8.5 * inch, 11 * inch}}
	p.LeastPages, p.MostPages = 32, 800
	p.LightestGrey = 0.2
	p.Margin = 0.5 * inch
	p.insideMargins = []insideMargin{{60, 0.5 * inch}, {150, 0.625 * inch}, {400, 1 * inch}, {600, 1.125 * inch}, {800, 1.25 * inch}}
	p.cover = coverRules{bleed: 0.125 * inch, safe: 0.5 * inch, spine: 0.06 * inch, spinePerPage: inch / 444, spineClear: 0.125 * inch, spineTextPages: 81, barcode: true}
	return p
}

// other takes its figures from the printer's own template, by way of the settings.
func other(book *config.Book) Printer {
	p := press("your printer")
	p.insideMargins = []insideMargin{{margin: cmp.Or(book.Margin, 15*mm)}}
	p.cover = coverRules{bleed: 3 * mm, safe: 0.25 * inch, spine: book.Spine, spineClear: 0.0625 * inch, barcode: book.ISBN != ""}
	if book.Lines["bleed"] > 0 { // which may be 0
		p.cover.bleed = book.Bleed
	}
	return p
}
