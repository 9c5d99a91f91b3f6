package book

import (
	"math"
	"slices"
	"strconv"

	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/pdf"
)

// chart is the artwork of covers and openings: an imaginary coast, which differs with its seed.
type chart struct {
	*look
	box    pdf.Box
	seed   string
	shores []shore
	clear  []pdf.Box // what will stand on the chart, where a sounding would be cut
	roses  []rose
}

// shore is where the ground rises. Its place is in parts of the chart's width and
// height, and its reach in parts of the shorter of the two.
type shore struct{ x, y, reach float64 }

var (
	frontShores     = []shore{{0, 0.02, 0.42}, {1.02, 1, 0.46}, {-0.05, 0.62, 0.2}}
	backShores      = []shore{{1, 0.02, 0.42}, {1.02, 0.86, 0.36}, {0, 1.02, 0.24}}
	jacketShores    = []shore{{0.5, 0, 0.4}, {1.01, 1, 0.36}, {0, 0.95, 0.34}, {0.5, 1.04, 0.2}}
	tailpieceShores = []shore{{0.02, 0.9, 0.75}, {0.14, 0.3, 0.22}, {1.04, 1.05, 0.3}}
	openingShores   = []shore{{0, 1, 0.5}, {1.02, 0, 0.42}}
)

// Heights of the ground, where the open sea is about 0 and a shore's middle about 1.
const (
	coastHeight    = 0.62
	shallowsHeight = 0.44
	shoalHeight    = 0.28
)

func (c chart) draw(page *pdf.Page) {
	p := page.Within(c.box)
	ground := newRelief(c.box, c.shores, grid.NewRandom("chart", c.seed))
	p.Rect(c.box, 0, pdf.Paint{Fill: c.sea})
	for _, height := range []float64{-0.08, 0.03, 0.14} {
		p.Path(ground.contour(height), pdf.Paint{Stroke: c.contour, Width: 0.4, Dash: 4, Gap: 2.5})
	}
	p.Path(ground.contour(shoalHeight), pdf.Paint{Fill: c.shoal, Stroke: c.contour, Width: 0.5})
	p.Path(ground.contour(shallowsHeight), pdf.Paint{Fill: c.shallows, Stroke: c.contour, Width: 0.5})
	c.drawGraticule(p)
	p.Path(ground.contour(coastHeight), pdf.Paint{Fill: c.land, Stroke: c.ink, Width: 0.8})
	p.Path(ground.contour(0.85), pdf.Paint{Stroke: c.line, Width: 0.4})
	if !c.large { // figures too small to read would only worry a reader of large print
		c.drawSoundings(p, ground)
	}
	for _, r := range c.roses {
		r.draw(p, c.look)
	}
}

// drawFramed draws the chart within a plain line.
func (c chart) drawFramed(p *pdf.Page) {
	c.draw(p)
	p.Rect(c.box.Inset(0.4), 0, pdf.Paint{Stroke: c.ink, Width: 0.8})
}

func (c chart) drawGraticule(p *pdf.Page) {
	var lines pdf.Path
	pitch := min(c.box.W, c.box.H) / 3
	for x := c.box.X + pitch; x < c.box.Right()-1; x += pitch {
		lines.Segment(x, c.box.Y, x, c.box.Bottom())
	}
	for y := c.box.Y + pitch; y < c.box.Bottom()-1; y += pitch {
		lines.Segment(c.box.X, y, c.box.Right(), y)
	}
	p.Path(lines, pdf.Paint{Stroke: c.graticule, Width: 0.4})
}

// drawSoundings scatters depths over the water, each true to the relief under it.
func (c chart) drawSoundings(p *pdf.Page, ground *relief) {
	const size, deepest = smallestText, 46
	random := grid.NewRandom("soundings", c.seed)
	pitch := max(42, min(c.box.W, c.box.H)/10)
	places := tiling{across: max(1, int(c.box.W/pitch)), down: max(1, int(c.box.H/pitch))}
	for i := range places.cells() {
		cell := places.cell(c.box, i)
		x, y := cell.X+cell.W*(0.1+0.6*random.Float64()), cell.Y+cell.H*(0.25+0.6*random.Float64())
		depth := int(math.Round((coastHeight - ground.height(x, y)) * deepest))
		around := pdf.Box{X: x, Y: y - size, W: size * 1.3, H: size}.Inset(-3)
		underRose := slices.ContainsFunc(c.roses, func(r rose) bool { return r.covers(around) })
		if depth > 3 && !underRose && !slices.ContainsFunc(c.clear, around.Meets) {
			p.Path(pdf.Ornament(x, y, size, strconv.Itoa(depth)), pdf.Paint{Fill: c.sounding})
		}
	}
}

// borderWidth is the room that drawBorder takes outside the chart.
const borderWidth = 6

// drawBorder frames the chart with a scale of dark and light bars.
func (c chart) drawBorder(p *pdf.Page) {
	const bar, barLength = 2.6, 24
	var bars pdf.Path
	along := func(length float64, add func(start, size float64)) {
		count := 2*math.Round(length/barLength/2) + 1
		for i := 1.0; i < count; i += 2 {
			add(length*i/count, length/count)
		}
	}
	along(c.box.W, func(start, size float64) {
		bars.Rect(pdf.Box{X: c.box.X + start, Y: c.box.Y - bar, W: size, H: bar})
		bars.Rect(pdf.Box{X: c.box.X + start, Y: c.box.Bottom(), W: size, H: bar})
	})
	along(c.box.H, func(start, size float64) {
		bars.Rect(pdf.Box{X: c.box.X - bar, Y: c.box.Y + start, W: bar, H: size})
		bars.Rect(pdf.Box{X: c.box.Right(), Y: c.box.Y + start, W: bar, H: size})
	})
	p.Path(bars, pdf.Paint{Fill: c.ink})
	p.Rect(c.box, 0, pdf.Paint{Stroke: c.ink, Width: 0.5})
	p.Rect(c.box.Inset(-bar), 0, pdf.Paint{Stroke: c.ink, Width: 0.5})
	p.Rect(c.box.Inset(0.6-borderWidth), 0, pdf.Paint{Stroke: c.ink, Width: 1.2})
}
