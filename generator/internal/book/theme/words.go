package theme

import (
	"errors"
	"slices"
	"strings"

	"fleetpress/generator/internal/book/article"
	"fleetpress/generator/internal/book/typeset"
	"fleetpress/generator/internal/draw"
	"fleetpress/generator/internal/pdf"
)

// Cover is what a book's covers say and show.
type Cover struct {
	Title, Subtitle, Byline string
	Kinds, Facts            []string
	Blurb, StockBlurb       []string       // paragraphs: the publisher's, and those that stand in for them
	Number, Volume          string         // "2" and "Volume 2", or empty
	Boards                  []draw.Drawing // one of each kind
	Seed                    string
	URL                     string // of the site, which Code leads to if it is not nil
	Code                    *pdf.QR
	Notice                  func(width float64) typeset.Column // the small print, if it goes on the back
}

// The ways in which a cover's words can be too many.
var (
	ErrLongTitle = errors.New("the title does not fit")
	ErrLongBlurb = errors.New("the blurb does not fit")
)

// smallSize is the size of a cover's lesser words, beside a title in so much room.
func smallSize(s *typeset.Styles, width, height float64) float64 {
	return max(s.Small.Size, min(width, height*1.8)*0.038)
}

// line sets a few words on one or two lines, smaller if they need it.
func line(s *typeset.Styles, space, width float64, style pdf.Style, text string) typeset.Column {
	block, _ := pdf.Fit(style, 1.25, width, style.Size*2.6, s.Small.Size, text)
	return typeset.Displayed(space, width, s.Centred(), block)
}

// titleLead is how many times larger than the lesser words a title must be to catch the eye first.
const titleLead = 2.4

// heading sets the kinds, the title and the subtitle. The title is as large as the room
// allows, up to largest. size is that of the lesser words, which shrink to let a long title lead.
func (c *Cover) heading(s *typeset.Styles, width, height, size, largest float64) (typeset.Column, error) {
	largest = max(s.Heading.Size, largest)
	style, words := byPhrase(s.Title.Sized(largest), c.Title, width, max(s.Small.Size, largest*0.6))
	for ; ; size = max(s.Small.Size, size*0.92) {
		above, below := c.overline(s, width, size), line(s, size*0.6, width, s.Title.Sized(size*1.3), c.Subtitle)
		room := height - above.Height() - below.Height() - size
		title, fits := typeset.FitTitle(style, width, room, max(s.Small.Size, 10), words)
		if size > s.Small.Size && title.Size < titleLead*size {
			continue
		}
		if !fits {
			return nil, ErrLongTitle
		}
		return slices.Concat(above, typeset.Displayed(size*0.5, width, s.Centred(), title), below), nil
	}
}

// overline names the book's kinds, unless its title does.
func (c *Cover) overline(s *typeset.Styles, width, size float64) typeset.Column {
	if strings.Contains(c.Title, s.Joined(c.Kinds...)) {
		return nil
	}
	style := s.Overline().Sized(size)
	return line(s, 0, width, style, s.JoinedWithin(width, style, c.Kinds))
}

// credits sums the book up, and says whose it is.
func (c *Cover) credits(s *typeset.Styles, width, size float64) typeset.Column {
	text := line(s, size, width, s.Body.Sized(size), s.JoinedWithin(width, s.Body.Sized(size), c.Facts))
	if c.Byline != c.Title {
		text = append(text, line(s, size*0.5, width, s.Title.Sized(size*1.4), c.Byline)...)
	}
	return text
}

// titleAndCredits sets all the words of a front cover as one block, under the logo.
func (c *Cover) titleAndCredits(s *typeset.Styles, width, height float64) (typeset.Column, error) {
	size := smallSize(s, width, height)
	above := logo(s, width, size*2.6)
	below := line(s, size*0.6, width, s.Overline().Sized(size*1.3), c.Volume)
	below = slices.Concat(below, typeset.Column{rule(s, size, width, 3*size)}, c.credits(s, width, size))
	text, err := c.heading(s, width, height-above.Height()-below.Height()-size*0.5, size, min(width, height*1.8)*0.16)
	return slices.Concat(above, text.After(size*0.8), below), err
}

// rule is a short line in the accent.
func rule(s *typeset.Styles, space, width, length float64) typeset.Strip {
	return typeset.Strip{Space: space, Height: 1.5, Draw: func(p *pdf.Page, x, y float64) {
		x += (width - length) * float64(s.Centred())
		p.Segment(x, y+0.75, x+length, y+0.75, pdf.Paint{Stroke: s.Accent, Width: 1.5})
	}}
}

// logo sets the logo, if there is one, with a white margin that shows on a coloured ground.
func logo(s *typeset.Styles, width, height float64) typeset.Column {
	margin := height * 0.1
	wide, draw := s.Logo(height - 2*margin)
	if wide == 0 {
		return nil
	}
	return typeset.Column{{Height: height, Draw: func(p *pdf.Page, x, y float64) {
		box := pdf.Box{X: x + (width-wide-2*margin)*float64(s.Centred()), Y: y, W: wide + 2*margin, H: height}
		p.Rect(box, margin, pdf.Paint{Fill: pdf.White})
		draw(p, box.X+margin, y+margin)
	}}}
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

// backText sets the back's words as large as they fit. If they never do, it keeps the publisher's own alone.
func (c *Cover) backText(s *typeset.Styles, room pdf.Box, unit float64) (typeset.Column, error) {
	for _, brief := range []bool{false, true} {
		for size := max(s.Body.Size, unit*0.036); size >= s.Small.Size; size -= 0.5 {
			if text := c.backTextAt(s, room.W, size, brief); text.Height() <= room.H {
				return text, nil
			}
		}
	}
	return nil, ErrLongBlurb
}

func (c *Cover) backTextAt(s *typeset.Styles, width, size float64, brief bool) typeset.Column {
	var text typeset.Column
	blurb := c.Blurb
	if !brief {
		title, _ := typeset.FitTitle(s.Title.Sized(size*1.7), width, size*4, s.Small.Size, c.Title)
		text = typeset.Displayed(0, width, pdf.Left, title)
		if blurb == nil {
			blurb = c.StockBlurb
		}
	}
	for _, words := range blurb {
		text = append(text, typeset.Paragraph(size*0.7, 0, width, typeset.Leading, article.Emphasised(s, s.Body.Sized(size), words)...)...)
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
