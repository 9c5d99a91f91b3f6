// Package battlesheet draws the sheets on which two people play Sea Battle with pencils.
package battlesheet

import (
	"strconv"

	"fleetpress/generator/internal/book/typeset"
	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/pdf"
)

// TouchRules are the rules on touching ships, by their names in the table of words.
var TouchRules = []string{"apart", "touching"}

const players = 2

// Loose returns a page for each player, with a code that leads to the game if the site has an address.
func Loose(s *typeset.Styles, paper config.Paper, rule, siteURL string) []*pdf.Page {
	code, err := pdf.NewQR(siteURL + "sea-battle/index.html")
	pages := make([]*pdf.Page, players)
	for i := range pages {
		p := pdf.NewPage(paper.Width, paper.Height)
		area := p.Box().Inset(15 * pdf.MM)
		width := area.W
		if siteURL != "" && err == nil {
			p.QR(area.Right()-code.Side(), area.Y, code)
			label := s.Say("sea-battle.online")
			p.TextRight(area.Right(), area.Y+code.Side()+pdf.QRQuiet+s.Small.Size*pdf.Ascent, s.Small, label)
			width -= max(code.Side()+pdf.QRQuiet, s.Small.Width(label))
		}
		drawSheet(s, p, area, sheetHeading(s, width, playerName(s, i), rule), seas)
		pages[i] = p
	}
	return pages
}

// Page draws itself within the margins.
type Page = func(p *pdf.Page, area pdf.Box)

// ForBook returns the front and back of a leaf for each player, so that each can tear one
// out and hide it. A leaf holds two games, or one if each grid needs a page. ForBook
// returns nil if even so the grids would be too small.
func ForBook(s *typeset.Styles, area pdf.Box) []Page {
	fits := func(onPage ...sea) bool {
		heading := sheetHeading(s, area.W, s.Say("sea-battle.player-game", "number", "2", "game", "2"), "")
		return newSeaLayout(s, area.Below(area.Y+heading.Height()), onPage).square >= leastSeaSquare(s)
	}
	if !fits(ownSea) || !fits(enemySea) {
		return nil
	}
	var pages []Page
	for player := range players {
		for side := range 2 {
			owner, onPage := playerName(s, player), seas[side:side+1]
			if fits(seas...) {
				owner, onPage = s.Say("sea-battle.player-game", "number", strconv.Itoa(player+1), "game", strconv.Itoa(side+1)), seas
			}
			heading := sheetHeading(s, area.W, owner, "")
			pages = append(pages, func(p *pdf.Page, area pdf.Box) { drawSheet(s, p, area, heading, onPage) })
		}
	}
	return pages
}

func playerName(s *typeset.Styles, player int) string {
	return s.Say("sea-battle.player", "number", strconv.Itoa(player+1))
}

// sheetHeading names the game, the player and the touch rule. With no rule, the players tick one.
func sheetHeading(s *typeset.Styles, width float64, player, rule string) typeset.Column {
	heading := s.PageTitle(width, player, s.Say("sea-battle.title"))
	if rule != "" {
		return append(heading, typeset.Plain(0, width, s.Strong, s.Say("sea-battle."+rule))...)
	}
	size := s.Small.Size
	for _, rule := range TouchRules {
		heading = append(heading, typeset.Strip{Draw: func(p *pdf.Page, x, y float64) {
			p.Rect(pdf.Box{X: x + 0.5, Y: y + size*(typeset.Leading-0.9)/2, W: size * 0.9, H: size * 0.9}, 0, pdf.Paint{Stroke: pdf.Black, Width: 0.8})
		}})
		heading = append(heading, typeset.Paragraph(0, size*1.5, width, typeset.Leading, pdf.Span{Text: s.Say("sea-battle." + rule), Style: s.Small.In(pdf.Black)})...)
	}
	return heading
}

func drawSheet(s *typeset.Styles, p *pdf.Page, area pdf.Box, heading typeset.Column, onPage []sea) {
	room := area.Below(heading.Draw(p, area.X, area.Y))
	layout := newSeaLayout(s, room, onPage)
	for i, which := range onPage {
		drawSea(s, p, typeset.Tiling{Across: 1, Down: len(onPage), Gap: 0}.Cell(room, i), layout, which)
	}
}
