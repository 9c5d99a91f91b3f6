package book

import (
	"crypto/sha256"
	"fmt"
	"strconv"
	"strings"

	"fleetpress/generator/internal/catalog"
	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/pdf"
)

var (
	sheetPapers = []config.Paper{
		{Name: "A4", Width: 210 * pdf.MM, Height: 297 * pdf.MM},
		{Name: "Letter", Width: 8.5 * pdf.Inch, Height: 11 * pdf.Inch},
	}
	touchRules = []string{"apart", "touching"}
)

const players = 2

// sheetJobs lists the battle sheets that the Sea Battle page offers.
func (p *planner) sheetJobs() []Job {
	faces := p.typefaces(p.Config.Font, p.Config.FontBold)
	var jobs []Job
	for _, paper := range sheetPapers {
		l := newLook(p.Words, faces, &config.Book{Paper: paper})
		for _, rule := range touchRules {
			path := fmt.Sprintf("sea-battle/sheet-%s-%s.pdf", strings.ToLower(paper.Name), rule)
			title := l.say("sea-battle.sheet-title", "paper", paper.Name, "rule", l.say("sea-battle."+rule))
			jobs = append(jobs, Job{
				Download: catalog.Download{Path: path, Online: true, Part: catalog.Sheet, Title: title},
				Recipe:   sha256.Sum256(append(p.siteRecipe(faces), path...)),
				Render: func() ([]byte, error) {
					return faces.write(&pdf.Document{Pages: l.sheetPages(paper, rule, p.Config.URL), Title: title, Language: p.Config.Language})
				},
			})
		}
	}
	return jobs
}

func (l *look) sheetPages(paper config.Paper, rule, siteURL string) []*pdf.Page {
	code, err := pdf.NewQR(siteURL + "sea-battle/index.html")
	pages := make([]*pdf.Page, players)
	for i := range pages {
		p := pdf.NewPage(paper.Width, paper.Height)
		area := p.Box().Inset(15 * pdf.MM)
		width := area.W
		if siteURL != "" && err == nil {
			p.QR(area.Right()-code.Side(), area.Y, code)
			label := l.say("sea-battle.online")
			p.TextRight(area.Right(), area.Y+code.Side()+pdf.QRQuiet+l.small.Size*pdf.Ascent, l.small, label)
			width -= max(code.Side()+pdf.QRQuiet, l.small.Width(label))
		}
		l.drawSheet(p, area, l.sheetHeading(width, i+1, rule), seas)
		pages[i] = p
	}
	return pages
}

// addBattleSheets adds a sheet for each player, or a page for each grid where one page
// cannot hold both.
func (g *galley) addBattleSheets() error {
	area, title := g.area(), g.say("sea-battle.title")
	first := len(g.leaves)
	for player := range players {
		heading := g.sheetHeading(area.W, player+1, "")
		room := area.Below(area.Y + heading.height())
		pages := [][]sea{seas}
		if g.seaLayout(room, seas).square < g.leastSeaSquare() {
			pages = [][]sea{seas[:1], seas[1:]}
		}
		for _, onPage := range pages {
			if g.seaLayout(room, onPage).square < g.leastSeaSquare() {
				return g.refuse(g.line("extras"), "has no room for Sea Battle sheets on %s: use a larger `paper`, or take `sea-battle` out of `extras`", paperName(g.Book))
			}
			g.addTitledLeaf(func(p *pdf.Page, area pdf.Box) { g.drawNotes(p, area, g.drawSheet(p, area, heading, onPage)) })
		}
	}
	g.addChapter(title, 0, g.leaves[first])
	return nil
}

// sheetHeading names the game, the player and the touch rule. With no rule, the players tick one.
func (l *look) sheetHeading(width float64, player int, rule string) column {
	heading := l.pageTitle(width, l.say("sea-battle.player", "number", strconv.Itoa(player)), l.say("sea-battle.title"))
	if rule != "" {
		return append(heading, plain(0, width, l.strong, l.say("sea-battle."+rule))...)
	}
	size := l.small.Size
	for _, rule := range touchRules {
		heading = append(heading, strip{draw: func(p *pdf.Page, x, y float64) {
			p.Rect(pdf.Box{X: x + 0.5, Y: y + size*(leading-0.9)/2, W: size * 0.9, H: size * 0.9}, 0, pdf.Paint{Stroke: black, Width: 0.8})
		}})
		heading = append(heading, paragraph(0, size*1.5, width, leading, pdf.Span{Text: l.say("sea-battle." + rule), Style: l.small.In(black)})...)
	}
	return heading
}

// drawSheet returns the room that is left below the grids.
func (l *look) drawSheet(p *pdf.Page, area pdf.Box, heading column, onPage []sea) pdf.Box {
	room := area.Below(heading.draw(p, area.X, area.Y))
	layout := l.seaLayout(room, onPage)
	bottom := 0.0
	for i, s := range onPage {
		bottom = l.drawSea(p, tiling{1, len(onPage), 0}.cell(room, i), layout, s)
	}
	return area.Below(bottom + l.body.Size)
}
