// Package pdf sets text and shapes on pages, and writes the pages as a PDF.
//
// A Page only records what is on it. So a page can be drawn before its place in the
// file is known, and put on another page, as folded booklets and spines need. Lengths
// are in points, from the top left corner, and y grows downwards.
package pdf

import (
	"math"

	"fleetpress/generator/internal/draw"
)

// Points in other units.
const (
	Inch = 72.0
	MM   = Inch / 25.4
)

// Box is a rectangle on a page.
type Box = draw.Box

// Point is a place on a page.
type Point = draw.Point

// Colour is an opaque colour. The zero Colour paints nothing.
type Colour struct {
	r, g, b int
	paints  bool
}

// The ends of the greys.
var (
	White = Grey(0)
	Black = Grey(1)
)

// RGB returns the colour that CSS writes as #rrggbb.
func RGB(hex int) Colour { return Colour{hex >> 16 & 0xff, hex >> 8 & 0xff, hex & 0xff, true} }

// Grey returns a shade from 0, white, to 1, black. A negative shade paints nothing.
func Grey(shade float64) Colour {
	if shade < 0 {
		return Colour{}
	}
	return RGB(int(math.Round(255*(1-shade))) * 0x010101)
}

// Page is a list of things to paint, in order.
type Page struct {
	Width, Height float64
	items         []item
	links         []link
	bookmarks     []bookmark
	later         func(*Page)
}

// item is something that can be painted.
type item interface{ write(w *writer) }

// NewPage returns an empty page.
func NewPage(width, height float64) *Page { return &Page{Width: width, Height: height} }

// Deferred returns a page that is drawn only when it is written, and then forgotten,
// so that a long book is never in memory all at once.
func Deferred(width, height float64, draw func(*Page)) *Page {
	return &Page{Width: width, Height: height, later: draw}
}

func (p *Page) drawn() *Page {
	if p.later == nil {
		return p
	}
	page := NewPage(p.Width, p.Height)
	p.later(page)
	return page
}

// Box is the whole page.
func (p *Page) Box() Box { return Box{W: p.Width, H: p.Height} }

func (p *Page) add(it item) { p.items = append(p.items, it) }

// failure stands where something could not be set, and stops the writing.
type failure struct{ err error }

// Fail stops the writing of any file that has the page.
func (p *Page) Fail(err error) { p.add(failure{err}) }

type placed struct {
	page       *Page
	x, y, turn float64
}

// Place paints another page with its top left corner at (x, y), turned clockwise
// about that corner by some degrees. Its links and bookmarks are left behind.
func (p *Page) Place(other *Page, x, y, degrees float64) { p.add(placed{other, x, y, degrees}) }

type clipped struct {
	box  Box
	page *Page
}

// Within returns a page of the same size, of which only the box shows on p.
func (p *Page) Within(box Box) *Page {
	inner := NewPage(p.Width, p.Height)
	p.add(clipped{box, inner})
	return inner
}

type link struct {
	box  Box
	url  string
	page int
}

// LinkToURL makes a box lead to a web address.
func (p *Page) LinkToURL(box Box, url string) { p.links = append(p.links, link{box: box, url: url}) }

// LinkToPage makes a box lead to a page of the same document, counted from 1.
func (p *Page) LinkToPage(box Box, page int) { p.links = append(p.links, link{box: box, page: page}) }

type bookmark struct {
	title string
	depth int
}

// Bookmark lists the page in a reader's outline, at depth 0 or under the bookmark before.
func (p *Page) Bookmark(title string, depth int) {
	p.bookmarks = append(p.bookmarks, bookmark{title, depth})
}
