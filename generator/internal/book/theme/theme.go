// Package theme is a book's look: its colours and type, its covers and the art on its
// pages. Each theme is a design, in a file of its own. What they share is here: the
// words of a cover, the publisher's pictures and the spine.
package theme

import (
	"slices"

	"fleetpress/generator/internal/book/printer"
	"fleetpress/generator/internal/book/typeset"
	"fleetpress/generator/internal/colour"
	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/pdf"
	"fleetpress/generator/internal/picture"
	"fleetpress/generator/internal/words"
)

// Paint draws what has been laid out.
type Paint func(p *pdf.Page)

// design is what differs from one theme to another. The same seed gives the same art.
type design interface {
	// colours are those of the pages' words and lines.
	colours() typeset.Colours
	// display is the face of titles. adjust makes any other change to the styles.
	display(faces typeset.Faces) pdf.Face
	adjust(s *typeset.Styles)

	front(s *typeset.Styles, c *Cover, on side) (Paint, error)
	back(s *typeset.Styles, c *Cover, on side) (Paint, error)
	// band is the colour of the spine.
	band() colour.RGB

	// emblem is a small mark for a title page. It may be nothing.
	emblem(p *pdf.Page, s *typeset.Styles, box pdf.Box)
	// opening fills a box round the panel that announces a section.
	opening(p *pdf.Page, s *typeset.Styles, box, panel pdf.Box, seed string)
	// decorate fills a box at the foot of a half-empty page. It may leave it empty.
	decorate(p *pdf.Page, s *typeset.Styles, box pdf.Box, seed string)
}

// side is the front or the back of a cover.
type side struct {
	whole pdf.Box // all the paper, to the bleed
	art   pdf.Box // as much of that as the printer reaches
	safe  pdf.Box // where words may stand
	press bool    // ink is no concern, as it is at home
	// pictured is set where the publisher's picture takes the place of the design's ground. Words
	// then need a solid ground of their own, since a press takes no transparency.
	pictured bool
}

// titleShare is how much of a cover's height the title may take: less over a picture, which is there to be seen.
func (on side) titleShare(usual float64) float64 {
	if on.pictured {
		return min(usual, 0.48)
	}
	return usual
}

// boardRoom is the part of a room in which to show boards. Over a picture they keep to its foot.
func (on side) boardRoom(s *typeset.Styles, c *Cover, room pdf.Box) pdf.Box {
	if !on.pictured {
		return room
	}
	height := on.unit() * 0.36
	for _, board := range c.Boards {
		height = max(height, leastCard(s, board)+1)
	}
	return room.Below(max(room.Y, room.Bottom()-height))
}

// unit is the length that a cover's sizes follow.
func (on side) unit() float64 { return min(on.safe.W, on.safe.H*0.8) }

// Theme is a design in one book's colour, with that book's pictures.
type Theme struct {
	design design
	// Pages are the styles of the book's pages, and cover those of its cover, which
	// is in colour even if the pages are not.
	Pages, cover *typeset.Styles
	pictures     Pictures
	noText       bool
	onScreen     bool
}

// Pictures are the publisher's own. Any may be nil.
type Pictures struct{ Logo, Front, Back *picture.Picture }

func (p Pictures) covers() []*picture.Picture {
	return slices.DeleteFunc([]*picture.Picture{p.Front, p.Back}, func(art *picture.Picture) bool { return art == nil })
}

// New returns the theme that a book's settings ask for.
func New(book *config.Book, press printer.Printer, table *words.Table, faces typeset.Faces, pictures Pictures, pageWidth float64) *Theme {
	accent := book.Look.Accent()
	t := &Theme{pictures: pictures, noText: book.Cover.NoText, onScreen: book.Paper.Tablet()}
	switch book.Look.Theme {
	case config.Plain:
		t.design = plain{accent}
	case config.Bold:
		t.design = bold{accent}
	case config.Playful:
		t.design = playful{accent}
	default:
		t.design = chart{accent, book.Look.Colour != ""}
	}
	if book.Font == "" || book.Look.Theme == config.Bold {
		faces.Display = t.design.display(faces)
	}
	styles := func(colours typeset.Colours) *typeset.Styles {
		s := typeset.NewStyles(table, faces, colours, pageWidth, book.LargePrint)
		_, s.Nautical = t.design.(chart)
		s.LogoPicture = pictures.Logo
		s.Pen.ThinnestLine = max(s.Pen.ThinnestLine, press.ThinnestLine)
		t.design.adjust(s)
		return s
	}
	t.cover = styles(t.design.colours())
	t.Pages = t.cover
	if press.Binds {
		t.Pages = styles(typeset.Colours{Ink: pdf.Black, Soft: pdf.Grey(0.75), Line: pdf.Grey(0.45), Accent: pdf.Black})
		t.Pages.InBlackInk(press.LightestGrey)
	}
	return t
}

// Lettered lists the cover pictures that bring their own words.
func (t *Theme) Lettered() []*picture.Picture {
	if !t.noText {
		return nil
	}
	return t.pictures.covers()
}

// Measure tells placed of the most room that each of the theme's pictures takes, with covers of a size.
func (t *Theme) Measure(cover pdf.Box, placed func(*picture.Picture, pdf.Box)) {
	for _, art := range t.pictures.covers() {
		placed(art, cover)
	}
	if logo := t.pictures.Logo; logo != nil {
		width, _ := t.Pages.Logo(min(cover.W, cover.H*0.8) * 0.1)
		placed(logo, pdf.Box{W: width, H: width / logo.Aspect()})
	}
}

// Opening fills a box with art, round the panel that announces a section.
func (t *Theme) Opening(p *pdf.Page, box, panel pdf.Box, seed string) {
	t.design.opening(p, t.Pages, box, panel, seed)
}

// Decorate fills a box at the foot of a half-empty page.
func (t *Theme) Decorate(p *pdf.Page, box pdf.Box, seed string) {
	t.design.decorate(p, t.Pages, box, seed)
}

func rgb(c colour.RGB) pdf.Colour { return pdf.RGB(int(c)) }

func fill(c colour.RGB) pdf.Paint { return pdf.Paint{Fill: rgb(c)} }

// onWhite is the shade of a colour in which words can be printed on paper.
func onWhite(c colour.RGB) pdf.Colour { return rgb(c.On(colour.White, colour.Legible)) }

// over returns the styles for words on a coloured ground. The accent stays as near to
// the wanted one as can be read there.
func over(s *typeset.Styles, ground, accent colour.RGB) *typeset.Styles {
	on := *s
	on.Ink, on.Soft, on.Accent = rgb(ground.Ink()), rgb(ground.Ink()), rgb(accent.On(ground, colour.Legible))
	for _, style := range []*pdf.Style{&on.Title, &on.Heading, &on.Label, &on.Body, &on.Strong, &on.Small} {
		style.Colour = on.Ink
	}
	return &on
}
