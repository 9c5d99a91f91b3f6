package book

import (
	"strings"

	"fleetpress/generator/internal/pdf"
)

// backPanel sets the back cover's words in a cartouche, with a compass rose below it.
func (g *galley) backPanel(l *look, room pdf.Box) (panel, error) {
	unit := min(room.W, room.H*0.8)
	margin, padding := unit*0.09, unit*0.06
	box := room.Inset(margin)
	text, fits := g.fitBackText(l, box.Inset(padding), max(l.body.Size, unit*0.027))
	if !fits {
		return panel{}, g.refuse(g.line("blurb", "copyright", "paper"), "has more words than its back cover can hold on %s: shorten its `blurb`, or use a larger `paper`", paperName(g.Book))
	}
	box.H = text.height() + 2*padding
	below := room.Below(box.Bottom())
	return panel{
		boxes: []pdf.Box{box},
		rose:  rose{below.X + below.W*0.38, below.Y + below.H/2, min(below.H*0.36, below.W*0.2)},
		draw: func(p *pdf.Page) {
			drawCartouche(p, box, white, l.ink)
			text.draw(p, box.X+padding, box.Y+padding)
		},
	}, nil
}

// fitBackText sets the words as large as they fit. If they never do, it keeps the publisher's own alone.
func (g *galley) fitBackText(l *look, room pdf.Box, largest float64) (column, bool) {
	for _, brief := range []bool{false, true} {
		for size := largest; size >= l.small.Size; size -= 0.5 {
			if text := g.backText(l, room.W, size, brief); text.height() <= room.H {
				return text, true
			}
		}
	}
	return nil, false
}

func (g *galley) backText(l *look, width, size float64, brief bool) column {
	var text column
	blurb := strings.Split(g.dated(g.Blurb), "\n")
	if !brief {
		title, _ := pdf.Fit(l.titling.Sized(size*1.7), titleLeading, width, size*4, l.small.Size, g.title)
		text = displayed(0, width, pdf.Left, title)
		if g.Blurb == "" {
			blurb = g.stockBlurb()
		}
	}
	for _, words := range blurb {
		text = append(text, plain(size*0.7, width, l.body.Sized(size), words)...)
	}
	style := l.eyebrow().Sized(size)
	text = append(text, plain(size*0.7, width, style, l.joinedWithin(width, style, g.facts()))...)
	if g.Online && !brief {
		text = append(text, g.invitation(l, width).after(size*1.4)...)
	}
	if g.Weekly {
		text = append(text, g.notice(width).after(size*1.4)...)
	}
	return text
}

// stockBlurb describes a book whose publisher has not.
func (g *galley) stockBlurb() []string {
	var paragraphs []string
	if kinds := g.kinds(); len(kinds) == 1 {
		paragraphs = append(paragraphs, g.words.Say("kinds."+kinds[0]+".summary"))
	}
	if !g.Weekly { // whose notice makes the promise already
		paragraphs = append(paragraphs, g.promise())
	}
	return paragraphs
}

// invitation is a code that leads to the site, with its address beside it.
func (g *galley) invitation(l *look, width float64) column {
	code, err := g.code(g.site.URL)
	if g.site.URL == "" || err != nil {
		return nil
	}
	indent := code.Side() + 2*pdf.QRQuiet
	text := paragraph(0, indent, width, leading, pdf.Span{Text: g.say("more-online"), Style: l.label.Sized(l.small.Size)})
	text = append(text, paragraph(0, indent, width, leading, pdf.Span{Text: shortAddress(g.site.URL), Style: l.small, URL: g.site.URL})...)
	height := max(code.Side(), text.height())
	return column{{height: height, draw: func(p *pdf.Page, x, y float64) {
		p.QR(x, y+(height-code.Side())/2, code)
		text.draw(p, x, y+(height-text.height())/2)
	}}}
}
