// Package seachart draws the artwork of the theme `chart`.
package seachart

import (
	"math"
	"slices"

	"fleetpress/generator/internal/book/typeset"
	"fleetpress/generator/internal/draw"
	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/pdf"
)

// Chart is an imaginary coast, which differs with its seed.
type Chart struct {
	Palette
	Box    pdf.Box
	Seed   string
	Shores []Shore
	Depths bool      // whether to scatter them over the water
	Clear  []pdf.Box // what will stand on the chart, where a depth would be cut
	Roses  []Rose
}

// Palette is a chart's colours.
type Palette struct {
	typeset.Colours
	Sea, Shoal, Shallows, Land, Contour, Depth, Grid pdf.Colour
}

// Shore is where the ground rises: x and y in parts of the chart's width and height,
// and then its reach in parts of the shorter of the two.
type Shore [3]float64

// Heights of the ground, where the open sea is about 0 and a shore's middle about 1.
const (
	coastHeight    = 0.62
	shallowsHeight = 0.44
	shoalHeight    = 0.28
)

// Draw paints the chart within its box.
func (c Chart) Draw(page *pdf.Page) {
	p := page.Within(c.Box)
	ground := newHeightMap(c.Box, c.Shores, grid.NewRandom("chart", c.Seed))
	p.Rect(c.Box, 0, pdf.Paint{Fill: c.Sea})
	for _, height := range []float64{-0.08, 0.03, 0.14} {
		p.Path(ground.contour(height), pdf.Paint{Stroke: c.Contour, Width: 0.4, Dash: 4, Gap: 2.5})
	}
	p.Path(ground.contour(shoalHeight), pdf.Paint{Fill: c.Shoal, Stroke: c.Contour, Width: 0.5})
	p.Path(ground.contour(shallowsHeight), pdf.Paint{Fill: c.Shallows, Stroke: c.Contour, Width: 0.5})
	c.drawGridLines(p)
	p.Path(ground.contour(coastHeight), pdf.Paint{Fill: c.Land, Stroke: c.Ink, Width: 0.8})
	p.Path(ground.contour(0.85), pdf.Paint{Stroke: c.Line, Width: 0.4})
	if c.Depths {
		c.drawDepths(p, ground)
	}
	for _, r := range c.Roses {
		r.Draw(p, c.Colours)
	}
}

// DrawFramed draws the chart within a plain line.
func (c Chart) DrawFramed(p *pdf.Page) {
	c.Draw(p)
	p.Rect(c.Box.Inset(0.4), 0, pdf.Paint{Stroke: c.Ink, Width: 0.8})
}

func (c Chart) drawGridLines(p *pdf.Page) {
	var lines pdf.Path
	pitch := min(c.Box.W, c.Box.H) / 3
	for x := c.Box.X + pitch; x < c.Box.Right()-1; x += pitch {
		lines.Segment(x, c.Box.Y, x, c.Box.Bottom())
	}
	for y := c.Box.Y + pitch; y < c.Box.Bottom()-1; y += pitch {
		lines.Segment(c.Box.X, y, c.Box.Right(), y)
	}
	p.Path(lines, pdf.Paint{Stroke: c.Grid, Width: 0.4})
}

// drawDepths scatters depths over the water, each true to the ground under it.
func (c Chart) drawDepths(p *pdf.Page, ground *heightMap) {
	const size, deepest = typeset.SmallestText, 46
	random := grid.NewRandom("soundings", c.Seed)
	pitch := max(48, min(c.Box.W, c.Box.H)/9)
	places := typeset.Tiling{Across: max(1, int(c.Box.W/pitch)), Down: max(1, int(c.Box.H/pitch))}
	var figures pdf.Path
	for i := range places.Cells() {
		cell := places.Cell(c.Box, i)
		x, y := cell.X+cell.W*(0.1+0.6*random.Float64()), cell.Y+cell.H*(0.25+0.6*random.Float64())
		depth := int(math.Round((coastHeight - ground.height(x, y)) * deepest))
		around := pdf.Box{X: x, Y: y - size, W: size * 1.3, H: size}.Inset(-3)
		underRose := slices.ContainsFunc(c.Roses, func(r Rose) bool { return r.covers(around) })
		if depth > 3 && !underRose && !slices.ContainsFunc(c.Clear, around.Meets) {
			addNumber(&figures, x, y, size*pdf.CapHeight, depth)
		}
	}
	p.Path(figures, pdf.Paint{Stroke: c.Depth, Width: 0.55, Ends: draw.RoundEnds})
}

// BorderWidth is the room that DrawBorder takes outside the chart.
const BorderWidth = 6

// DrawBorder frames the chart with a scale of dark and light bars.
func (c Chart) DrawBorder(p *pdf.Page) {
	const bar, barLength = 2.6, 24
	var bars pdf.Path
	along := func(length float64, add func(start, size float64)) {
		count := 2*math.Round(length/barLength/2) + 1
		for i := 1.0; i < count; i += 2 {
			add(length*i/count, length/count)
		}
	}
	along(c.Box.W, func(start, size float64) {
		bars.Rect(pdf.Box{X: c.Box.X + start, Y: c.Box.Y - bar, W: size, H: bar})
		bars.Rect(pdf.Box{X: c.Box.X + start, Y: c.Box.Bottom(), W: size, H: bar})
	})
	along(c.Box.H, func(start, size float64) {
		bars.Rect(pdf.Box{X: c.Box.X - bar, Y: c.Box.Y + start, W: bar, H: size})
		bars.Rect(pdf.Box{X: c.Box.Right(), Y: c.Box.Y + start, W: bar, H: size})
	})
	p.Path(bars, pdf.Paint{Fill: c.Ink})
	p.Rect(c.Box, 0, pdf.Paint{Stroke: c.Ink, Width: 0.5})
	p.Rect(c.Box.Inset(-bar), 0, pdf.Paint{Stroke: c.Ink, Width: 0.5})
	p.Rect(c.Box.Inset(0.6-BorderWidth), 0, pdf.Paint{Stroke: c.Ink, Width: 1.2})
}
