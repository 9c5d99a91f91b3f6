package battlesheet

import (
	"strconv"
	"strings"

	"fleetpress/generator/internal/book/typeset"
	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/pdf"
)

// sea is one of the two grids of a battle sheet.
type sea struct {
	name      string // in the table of words
	fleetName string
	fleet
}

const (
	ownSea   = "own"
	enemySea = "enemy"

	// shipGap is the space between ships that are alike, in boxes.
	shipGap = 0.3
)

func seasOf(rules config.Battle) []sea {
	return []sea{{ownSea, rules.Fleet, fleets[rules.Fleet]}, {enemySea, rules.Fleet, fleets[rules.Fleet]}}
}

// listWidth is the longest row of the checklist, in boxes.
func (f fleet) listWidth() (boxes float64) {
	for _, ship := range f.ships {
		boxes = max(boxes, float64(ship.count)*(float64(ship.length)+shipGap)-shipGap)
	}
	return boxes
}

// seaLayout is the sizes that the grids on one sheet share.
type seaLayout struct {
	square float64
	top    float64 // from the top of a grid's room to its column letters
	band   float64 // for the letters above and the numbers to the left
	panel  float64 // the width of the checklist
}

func leastSeaSquare(s *typeset.Styles) float64 { return max(4.5*pdf.MM, s.Small.Size*1.15) }

func newSeaLayout(s *typeset.Styles, room pdf.Box, onPage []sea) seaLayout {
	fleet := onPage[0].fleet
	layout := seaLayout{band: s.Small.Size * 1.6, panel: max(room.W*0.24, s.Small.Size*5.5)}
	for _, ship := range fleet.ships {
		layout.panel = max(layout.panel, min(s.Small.Width(s.Say("sea-battle."+ship.name)), room.W*0.35))
	}
	for _, which := range onPage {
		layout.top = max(layout.top, s.Heading.Size+seaHeading(s, room.W, which).Height())
	}
	width := room.W - layout.band - s.Body.Size*1.5 - layout.panel
	height := room.H/float64(len(onPage)) - layout.top - layout.band - 1
	layout.square = min(width, height) / float64(fleet.size)
	return layout
}

func seaHeading(s *typeset.Styles, width float64, which sea) typeset.Column {
	heading := typeset.Headline(0, width, s.Heading, s.Say("sea-battle."+which.name))
	help := s.Say("sea-battle."+which.name+"-help", "number", s.Say("sea-battle.ships-in."+which.fleetName))
	return append(heading, typeset.Plain(0, width, s.Small, help)...)
}

func drawSea(s *typeset.Styles, p *pdf.Page, room pdf.Box, layout seaLayout, which sea) {
	top := seaHeading(s, room.W, which).Draw(p, room.X, room.Y+s.Heading.Size)
	side := layout.square * float64(which.size)
	grid := pdf.Box{X: room.X + layout.band, Y: top + layout.band, W: side, H: side}
	style := s.Label.Sized(s.Small.Size)
	letters := strings.Fields(s.Say("sea-battle.columns"))
	var rules pdf.Path
	for i := range which.size {
		offset := float64(i) * layout.square
		if i > 0 {
			rules.Segment(grid.X+offset, grid.Y, grid.X+offset, grid.Bottom())
			rules.Segment(grid.X, grid.Y+offset, grid.Right(), grid.Y+offset)
		}
		if i < len(letters) {
			p.Label(grid.X+offset+layout.square/2, grid.Y-layout.band*0.45, style, letters[i])
		}
		p.Label(grid.X-layout.band*0.55, grid.Y+offset+layout.square/2, style, strconv.Itoa(i+1))
	}
	p.Path(rules, pdf.Paint{Stroke: pdf.Grey(0.6), Width: s.Pen.ThinnestLine})
	p.Rect(grid, 0, pdf.Paint{Stroke: pdf.Black, Width: 1.6})

	gap := max(s.Body.Size*1.5, (room.Right()-grid.Right()-layout.panel)*0.3)
	panel := pdf.Box{X: grid.Right() + gap, Y: grid.Y, W: room.Right() - grid.Right() - gap, H: side}
	if which.name == enemySea {
		panel = panel.Below(panel.Y + drawShotKey(s, p, panel, grid.Y-layout.band*0.45))
	}
	drawChecklist(s, p, panel, layout.square, which.fleet)
}

// drawChecklist lists the ships, each with a box for every square.
func drawChecklist(s *typeset.Styles, p *pdf.Page, panel pdf.Box, square float64, fleet fleet) {
	rows := typeset.Tiling{Across: 1, Down: len(fleet.ships), Gap: 0}
	style := s.Small.In(pdf.Black)
	for i, ship := range fleet.ships {
		row := rows.Cell(panel, i)
		box := min(square*0.8, (panel.W-1)/fleet.listWidth(), row.H-style.Size*1.45)
		hull := pdf.Box{X: row.X, Y: row.Bottom() - box, W: box * float64(ship.length), H: box}
		p.Text(row.X, hull.Y-style.Size*0.4, style, style.Shorten(s.Say("sea-battle."+ship.name), row.W))
		for range ship.count {
			drawHull(s, p, hull, ship.length)
			hull.X += hull.W + box*shipGap
		}
	}
}

func drawHull(s *typeset.Styles, p *pdf.Page, hull pdf.Box, length int) {
	for k := 1; k < length; k++ {
		x := hull.X + float64(k)*hull.H
		p.Segment(x, hull.Y, x, hull.Bottom(), pdf.Paint{Stroke: pdf.Grey(0.6), Width: s.Pen.ThinnestLine})
	}
	p.Rect(hull, hull.H/2, pdf.Paint{Stroke: pdf.Black, Width: 1})
}

// drawShotKey shows a dot for a miss and a cross for a hit, with their middles at the height y.
// Long words take a second line, and it returns how much of the panel that uses.
func drawShotKey(s *typeset.Styles, p *pdf.Page, panel pdf.Box, y float64) (drop float64) {
	size := s.Small.Size
	baseline, indent := y+size*pdf.CapHeight/2, size*0.9
	word := func(key string) string { return s.Small.Shorten(s.Say("sea-battle."+key), panel.W-indent) }
	p.Circle(panel.X+size/3, y, size*0.18, pdf.Paint{Fill: pdf.Black})
	x := p.Text(panel.X+indent, baseline, s.Small, word("miss")) + size*0.6
	if x+indent+s.Small.Width(word("hit")) > panel.Right() {
		x, drop = panel.X, size*1.15
	}
	p.Text(x, baseline+drop, s.Label.Sized(size).In(pdf.Black), "X")
	p.Text(x+indent, baseline+drop, s.Small, word("hit"))
	return drop
}
