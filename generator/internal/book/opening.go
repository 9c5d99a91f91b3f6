package book

import (
	"slices"
	"strconv"

	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/pdf"
)

// drawOpening announces a section on a panel over a piece of chart.
func (g *galley) drawOpening(p *pdf.Page, box pdf.Box, s section) {
	padding := min(box.W, box.H) * 0.06
	width := min(box.W*0.8, 26*g.body.Size) - 2*padding
	// A small place gets the wording that fits it, and at the least the title alone.
	var text column
	for detail := 2; detail >= 0; detail-- {
		if text = g.openingText(s, width, min(box.W, box.H), detail); text.height()+4*padding <= box.H {
			break
		}
	}
	panel := pdf.Box{W: width + 2*padding, H: text.height() + 2*padding}
	panel.X, panel.Y = box.X+(box.W-panel.W)/2, box.Y+(box.H-panel.H)*0.42
	art := chart{look: g.look, box: box, seed: g.Name + s.boards[0].ID, shores: openingShores, clear: []pdf.Box{panel}}
	if room := box.Bottom() - panel.Bottom(); room > box.W*0.3 {
		art.roses = []rose{{box.X + box.W*0.68, panel.Bottom() + room/2, min(room*0.36, box.W*0.2)}}
	}
	art.drawFramed(p)
	p.Rect(panel, 0, pdf.Paint{Fill: white, Stroke: g.ink, Width: 0.8})
	text.draw(p, panel.X+padding, panel.Y+padding)
}

func (g *galley) openingText(s section, width, side float64, detail int) column {
	first, last := s.boards[0], s.boards[len(s.boards)-1]
	set := func(space float64, style pdf.Style, text string) column {
		block, _ := pdf.Fit(style, leading, width, side, style.Size, text)
		return displayed(space, width, g.centred(), block)
	}
	size := max(g.heading.Size, side*0.11)
	title, _ := pdf.Fit(g.titling.Sized(size), titleLeading, width, size*2.3, g.small.Size, g.sectionTitle(s))
	text := displayed(size*0.1, width, g.centred(), title)
	if detail == 0 {
		return text
	}
	if first.Day == 0 {
		text = append(text, g.levelStrip(width, size*0.4, first.Level))
	}
	numbers := g.say("puzzle-range", "first", strconv.Itoa(g.numbers[first]), "last", strconv.Itoa(g.numbers[last]))
	if first == last {
		numbers = g.puzzleName(g.numbers[first])
	}
	if detail == 2 {
		text = append(set(0, g.eyebrow(), g.seriesTitle(first.Series)), text...)
		if first.Day == 0 {
			text = append(text, set(g.body.Size*0.7, g.body, g.say("levels."+first.Level.String()))...)
		}
	}
	return append(text, set(g.body.Size*0.6, g.small, numbers)...)
}

func (g *galley) levelStrip(width, size float64, level grid.Level) strip {
	return strip{space: size * 0.3, height: size, draw: func(p *pdf.Page, x, y float64) {
		g.pips(p, x+(width-pipsWidth(size))*float64(g.centred()), y+pdf.Baseline(size, 1), size, level)
	}}
}

// addTailpiece ends a page that is half empty with a strip of chart.
func (g *galley) addTailpiece(page *column, seed string) {
	area := g.area()
	room := area.H - page.height()
	height := min(room-4*g.body.Size, area.W*0.62)
	if height < area.W*0.36 {
		return
	}
	*page = slices.Concat(*page, column{{space: room - height, height: height, draw: func(p *pdf.Page, x, y float64) {
		box := pdf.Box{X: x, Y: y, W: area.W, H: height}
		art := chart{look: g.look, box: box, seed: g.Name + seed, shores: tailpieceShores}
		art.roses = []rose{{x + box.W*0.64, y + height*0.47, height * 0.33}}
		art.drawFramed(p)
	}}})
}
