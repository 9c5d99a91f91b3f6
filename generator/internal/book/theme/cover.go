package theme

import (
	"errors"
	"slices"
	"strings"

	"fleetpress/generator/internal/book/kdp"
	"fleetpress/generator/internal/book/typeset"
	"fleetpress/generator/internal/draw"
	"fleetpress/generator/internal/pdf"
)

// Cover is what a book's covers say and show.
type Cover struct {
	Title, Subtitle, Byline string
	Kinds, Facts            []string
	Blurb, StockBlurb       []string // paragraphs: the publisher's, and those that stand in for them
	Board                   draw.Drawing
	Seed                    string
	URL                     string // of the site, which Code leads to if it is not nil
	Code                    *pdf.QR
	Notice                  func(width float64) typeset.Column // the small print, if it goes on the back
	SpineText               bool
}

// The ways in which a cover's words can be too many.
var (
	ErrLongTitle = errors.New("the title does not fit")
	ErrLongBlurb = errors.New("the blurb does not fit")
)

// TitleText sets the words of a cover or a title page, with the title as large as the room allows.
func (c *Cover) TitleText(s *typeset.Styles, width, height float64) (typeset.Column, error) {
	unit := min(width, height*1.8)
	size := max(s.Small.Size, unit*0.038)
	line := func(space float64, style pdf.Style, text string) typeset.Column {
		block, _ := pdf.Fit(style, 1.25, width, style.Size*2.6, s.Small.Size, text)
		return typeset.Displayed(space, width, s.Centred(), block)
	}
	var above typeset.Column
	if !strings.Contains(c.Title, s.Joined(c.Kinds...)) {
		style := s.Overline().Sized(size)
		above = line(0, style, s.JoinedWithin(width, style, c.Kinds))
	}
	below := line(size*0.5, s.Title.Sized(size*1.4), c.Subtitle)
	below = append(below, typeset.Strip{Space: size, Height: 1.5, Draw: func(p *pdf.Page, x, y float64) {
		x += (width - 3*size) * float64(s.Centred())
		p.Segment(x, y+0.75, x+3*size, y+0.75, pdf.Paint{Stroke: s.Accent, Width: 1.5})
	}})
	below = append(below, line(size, s.Body.Sized(size), s.JoinedWithin(width, s.Body.Sized(size), c.Facts))...)
	if c.Byline != c.Title {
		below = append(below, line(size*0.5, s.Title.Sized(size*1.4), c.Byline)...)
	}
	room := height - above.Height() - below.Height() - 1.5*size
	largest := max(s.Heading.Size, unit*0.135)
	style, words := byPhrase(s.Title.Sized(largest), c.Title, width, max(s.Small.Size, largest*0.6))
	title, fits := pdf.Fit(style, typeset.TitleLeading, width, room, max(s.Small.Size, 10), words)
	if !fits {
		return nil, ErrLongTitle
	}
	return slices.Concat(above, typeset.Displayed(size*0.5, width, s.Centred(), title), below), nil
}

// byPhrase breaks a long title after its comma or colon, if each part then fits a line at the size least.
func byPhrase(style pdf.Style, title string, width, least float64) (pdf.Style, string) {
	for _, mark := range []string{":", ","} {
		first, second, found := strings.Cut(title, mark+" ")
		size := min(style.Size, style.Size*width/max(style.Width(first+mark), style.Width(second)))
		if found && style.Width(title) > width && size >= least {
			return style.Sized(size), first + mark + "\n" + second
		}
	}
	return style, title
}

// fitBackText sets the words as large as they fit. If they never do, it keeps the publisher's own alone.
func (c *Cover) fitBackText(s *typeset.Styles, room pdf.Box, largest float64) (typeset.Column, bool) {
	for _, brief := range []bool{false, true} {
		for size := largest; size >= s.Small.Size; size -= 0.5 {
			if text := c.backText(s, room.W, size, brief); text.Height() <= room.H {
				return text, true
			}
		}
	}
	return nil, false
}

func (c *Cover) backText(s *typeset.Styles, width, size float64, brief bool) typeset.Column {
	var text typeset.Column
	blurb := c.Blurb
	if !brief {
		title, _ := pdf.Fit(s.Title.Sized(size*1.7), typeset.TitleLeading, width, size*4, s.Small.Size, c.Title)
		text = typeset.Displayed(0, width, pdf.Left, title)
		if blurb == nil {
			blurb = c.StockBlurb
		}
	}
	for _, words := range blurb {
		text = append(text, typeset.Plain(size*0.7, width, s.Body.Sized(size), words)...)
	}
	style := s.Overline().Sized(size)
	text = append(text, typeset.Plain(size*0.7, width, style, s.JoinedWithin(width, style, c.Facts))...)
	if c.Code != nil && !brief {
		text = append(text, c.invitation(s, width).After(size*1.4)...)
	}
	if c.Notice != nil {
		text = append(text, c.Notice(width).After(size*1.4)...)
	}
	return text
}

// invitation is a code that leads to the site, with its address beside it.
func (c *Cover) invitation(s *typeset.Styles, width float64) typeset.Column {
	indent := c.Code.Side() + 2*pdf.QRQuiet
	text := typeset.Paragraph(0, indent, width, typeset.Leading, pdf.Span{Text: s.Say("more-online"), Style: s.Label.Sized(s.Small.Size)})
	text = append(text, typeset.Paragraph(0, indent, width, typeset.Leading, pdf.Span{Text: typeset.ShortAddress(c.URL), Style: s.Small, URL: c.URL})...)
	height := max(c.Code.Side(), text.Height())
	return typeset.Column{{Height: height, Draw: func(p *pdf.Page, x, y float64) {
		p.QR(x, y+(height-c.Code.Side())/2, c.Code)
		text.Draw(p, x, y+(height-text.Height())/2)
	}}}
}

// drawSpine letters the spine from top to bottom, if it is wide enough for text that can be read.
func (c *Cover) drawSpine(p *pdf.Page, faces typeset.Faces, spine pdf.Box) {
	size := min((spine.W-2*kdp.SpineClear)/(pdf.Ascent+pdf.Descent), 20)
	if !c.SpineText || size < typeset.SmallestText {
		return
	}
	const end = 0.75 * pdf.Inch
	length := spine.H - 2*end
	title := pdf.Style{Face: faces.Bold, Size: size, Colour: pdf.White}
	author := pdf.Style{Face: faces.Text, Size: size, Colour: pdf.White}
	wanted := title.Width(c.Title) + author.Width(c.Byline) + 2*size
	size = max(typeset.SmallestText, min(size, size*length/wanted))
	title, author = title.Sized(size), author.Sized(size)

	byline := author.Shorten(c.Byline, max(length*0.35, length-title.Width(c.Title)-size))
	baseline := (spine.W + size*(pdf.Ascent-pdf.Descent)) / 2
	lettering := pdf.NewPage(spine.H, spine.W)
	lettering.Text(end, baseline, title, title.Shorten(c.Title, length-author.Width(byline)-size))
	lettering.TextRight(end+length, baseline, author, byline)
	p.Place(lettering, spine.Right(), 0, 90)
}
