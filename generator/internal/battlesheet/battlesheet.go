// Package battlesheet draws the sheets on which two people play Sea Battle with pencils.
package battlesheet

import (
	"strconv"
	"strings"

	"fleetpress/generator/internal/book/typeset"
	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/pdf"
)

const players = 2

// Path is the file's address on one paper, from the site's root.
func (d Download) Path(paper config.Paper) string {
	return "sea-battle/sheet-" + strings.ToLower(paper.Name) + "-" + d.name + ".pdf"
}

// Title names the paper and the rules.
func (d Download) Title(s *typeset.Styles, paper config.Paper) string {
	return s.Say("sea-battle.sheet-title", "paper", paper.Name, "rule", strings.Join(ruleLines(s, d.rules), ". "))
}

// Pages returns a page for each player, with a code that leads to the game if the site has an address.
func (d Download) Pages(s *typeset.Styles, paper config.Paper, siteURL string) []*pdf.Page {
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
		drawSheet(s, p, area, sheetHeading(s, width, playerName(s, i), d.rules), seasOf(d.rules))
		pages[i] = p
	}
	return pages
}

// Page draws itself within the margins.
type Page = func(p *pdf.Page, area pdf.Box)

// Leaves returns the front and back of a book's leaf for each player, so that each can tear one
// out and hide it. A leaf holds two games, or one if each grid needs a page. Leaves
// returns nil if even so the grids would be too small.
func Leaves(s *typeset.Styles, area pdf.Box, rules config.Battle) []Page {
	seas := seasOf(rules)
	headingFor := func(player string) typeset.Column {
		if rules.Stated {
			return sheetHeading(s, area.W, player, rules)
		}
		return headingToTick(s, area.W, player)
	}
	fits := func(onPage ...sea) bool {
		heading := headingFor(s.Say("sea-battle.player-game", "number", "2", "game", "2"))
		return newSeaLayout(s, area.Below(area.Y+heading.Height()), onPage).square >= leastSeaSquare(s)
	}
	if !fits(seas[0]) || !fits(seas[1]) {
		return nil
	}
	var pages []Page
	for player := range players {
		for side := range 2 {
			owner, onPage := playerName(s, player), seas[side:side+1]
			if fits(seas...) {
				owner, onPage = s.Say("sea-battle.player-game", "number", strconv.Itoa(player+1), "game", strconv.Itoa(side+1)), seas
			}
			heading := headingFor(owner)
			pages = append(pages, func(p *pdf.Page, area pdf.Box) { drawSheet(s, p, area, heading, onPage) })
		}
	}
	return pages
}

func playerName(s *typeset.Styles, player int) string {
	return s.Say("sea-battle.player", "number", strconv.Itoa(player+1))
}

// sheetHeading names the game, the player and the rules.
func sheetHeading(s *typeset.Styles, width float64, player string, rules config.Battle) typeset.Column {
	heading := s.PageTitle(width, player, s.Say("sea-battle.title"))
	for _, line := range ruleLines(s, rules) {
		heading = append(heading, typeset.Plain(0, width, s.Strong, line)...)
	}
	return heading
}

// headingToTick leaves the touch rule to the players, for a site that has no house rules.
func headingToTick(s *typeset.Styles, width float64, player string) typeset.Column {
	heading := s.PageTitle(width, player, s.Say("sea-battle.title"))
	size := s.Small.Size
	for _, rule := range []string{"apart", "touching"} {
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
