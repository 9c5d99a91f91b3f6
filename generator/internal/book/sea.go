package book

import (
	"strconv"
	"strings"

	"fleetpress/generator/internal/pdf"
)

// sea is one of the two grids of a battle sheet, by its name in the table of words.
type sea string

const (
	ownSea   sea = "own"
	enemySea sea = "enemy"

	seaSide     = 10
	longestShip = 5
)

var (
	seas = []sea{ownSea, enemySea}

	battleFleet = []struct {
		name   string
		length int
	}{{"carrier", longestShip}, {"cruiser", 4}, {"frigate", 3}, {"submarine", 3}, {"destroyer", 2}}
)

// seaLayout is the sizes that the grids on one sheet share.
type seaLayout struct {
	square float64
	top    float64 // from the top of a grid's room to its column letters
	band   float64 // for the letters above and the numbers to the left
	panel  float64 // the width of the checklist
}

func (l *look) leastSeaSquare() float64 { return max(4.5*pdf.MM, l.small.Size*1.15) }

func (l *look) seaLayout(room pdf.Box, onPage []sea) seaLayout {
	layout := seaLayout{band: l.small.Size * 1.6, panel: max(room.W*0.24, longestShip*l.small.Size*1.1)}
	for _, s := range onPage {
		layout.top = max(layout.top, l.heading.Size+l.seaHeading(room.W, s).height())
	}
	width := room.W - layout.band - l.body.Size*1.5 - layout.panel
	height := room.H/float64(len(onPage)) - layout.top - layout.band - 1
	layout.square = min(width, height) / seaSide
	return layout
}

func (l *look) seaHeading(width float64, s sea) column {
	heading := headline(0, width, l.heading, l.say("sea-battle."+string(s)))
	return append(heading, plain(0, width, l.small, l.say("sea-battle."+string(s)+"-help"))...)
}

func (l *look) drawSea(p *pdf.Page, room pdf.Box, layout seaLayout, s sea) (bottom float64) {
	top := l.seaHeading(room.W, s).draw(p, room.X, room.Y+l.heading.Size)
	side := layout.square * seaSide
	grid := pdf.Box{X: room.X + layout.band, Y: top + layout.band, W: side, H: side}
	style := l.label.Sized(l.small.Size)
	letters := strings.Fields(l.say("sea-battle.columns"))
	var rules pdf.Path
	for i := range seaSide {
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
	p.Path(rules, pdf.Paint{Stroke: pdf.Grey(0.6), Width: l.pen.ThinnestLine})
	p.Rect(grid, 0, pdf.Paint{Stroke: black, Width: 1.6})

	gap := max(l.body.Size*1.5, (room.Right()-grid.Right()-layout.panel)*0.3)
	panel := pdf.Box{X: grid.Right() + gap, Y: grid.Y, W: room.Right() - grid.Right() - gap, H: side}
	l.drawChecklist(p, panel, layout.square)
	if s == enemySea {
		l.drawShotKey(p, panel.X, grid.Y-layout.band*0.45)
	}
	return grid.Bottom()
}

// drawChecklist lists the ships, each with a box for every square.
func (l *look) drawChecklist(p *pdf.Page, panel pdf.Box, square float64) {
	rows := tiling{1, len(battleFleet), 0}
	style := l.small.In(black)
	for i, ship := range battleFleet {
		row := rows.cell(panel, i)
		box := min(square*0.8, (panel.W-1)/longestShip, row.H-style.Size*1.45)
		hull := pdf.Box{X: row.X, Y: row.Bottom() - box, W: box * float64(ship.length), H: box}
		p.Text(row.X, hull.Y-style.Size*0.4, style, style.Shorten(l.say("sea-battle."+ship.name), row.W))
		for k := 1; k < ship.length; k++ {
			x := hull.X + float64(k)*box
			p.Segment(x, hull.Y, x, hull.Bottom(), pdf.Paint{Stroke: pdf.Grey(0.6), Width: l.pen.ThinnestLine})
		}
		p.Rect(hull, box/2, pdf.Paint{Stroke: black, Width: 1})
	}
}

// drawShotKey shows a dot for a miss and a cross for a hit, with their middles at the height y.
func (l *look) drawShotKey(p *pdf.Page, x, y float64) {
	size := l.small.Size
	baseline := y + size*pdf.CapHeight/2
	p.Circle(x+size*0.2, y, size*0.18, pdf.Paint{Fill: black})
	x = p.Text(x+size*0.65, baseline, l.small, l.say("sea-battle.miss")) + size*0.6
	p.Text(p.Text(x, baseline, l.label.Sized(size).In(black), "X")+size*0.25, baseline, l.small, l.say("sea-battle.hit"))
}
