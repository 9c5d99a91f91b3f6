// Package theme is a book's look: its colours, its covers and the art on its pages.
package theme

import (
	"fleetpress/generator/internal/book/kdp"
	"fleetpress/generator/internal/book/typeset"
	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/pdf"
	"fleetpress/generator/internal/words"
)

// Paint draws what has been laid out.
type Paint func(p *pdf.Page)

// Theme draws what differs from one look to another. The same seed gives the same art.
type Theme interface {
	// Front and Back lay out the covers of a book for a home printer, within a box.
	Front(c *Cover, box pdf.Box) (Paint, error)
	Back(c *Cover, box pdf.Box) (Paint, error)
	// WrapAround lays out a paperback's cover, and TitlePage its first page.
	WrapAround(c *Cover, sheet kdp.Cover) (Paint, error)
	TitlePage(c *Cover, area pdf.Box) (Paint, error)
	// Opening fills a box with art, round the panel that announces a section.
	Opening(p *pdf.Page, box, panel pdf.Box, seed string)
	// Decorate fills a box at the foot of a half-empty page.
	Decorate(p *pdf.Page, box pdf.Box, seed string)
}

// New returns a book's theme, and the styles of its pages.
func New(book *config.Book, table *words.Table, faces typeset.Faces, pageWidth float64) (Theme, *typeset.Styles) {
	palette := chartColours
	if book.KDP {
		palette = chartGreys
	}
	style := typeset.NewStyles(table, faces, palette.Colours, pageWidth, book.LargePrint)
	if book.KDP {
		style.Pen.ThinnestLine = max(style.Pen.ThinnestLine, kdp.ThinnestLine)
	}
	return chart{style, palette}, style
}
