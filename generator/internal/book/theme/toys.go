package theme

import (
	"math"
	"slices"

	"fleetpress/generator/internal/draw"
	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/pdf"
)

// toys draws the playful theme's art: faces, dice, stars and confetti.
type toys struct {
	ink     pdf.Colour
	colours []pdf.Colour
}

// scatter drops toys of about a size wherever a box has room, the largest first.
func (t toys) scatter(p *pdf.Page, box pdf.Box, size float64, seed string, taken []pdf.Box) {
	const tries = 250
	random := grid.NewRandom("toys", seed)
	taken = slices.Clone(taken)
	placed := 0
	for _, sort := range []struct {
		scale, apart float64 // in sizes
		draw         []func(*pdf.Page, pdf.Box, pdf.Colour)
	}{
		{1, 0.75, []func(*pdf.Page, pdf.Box, pdf.Colour){t.face, t.die, t.face, t.star}},
		{0.5, 0.45, []func(*pdf.Page, pdf.Box, pdf.Colour){t.star, t.squiggle}},
		{0.16, 0.4, []func(*pdf.Page, pdf.Box, pdf.Colour){t.dot}},
	} {
		side := size * sort.scale
		room := box.Inset(side * 0.15) // a tilted toy reaches beyond its box
		var alike []pdf.Box
		for range tries {
			at := pdf.Box{X: room.X + random.Float64()*(room.W-side), Y: room.Y + random.Float64()*(room.H-side), W: side, H: side}
			if room.H < side || slices.ContainsFunc(taken, at.Inset(-size*0.15).Meets) || slices.ContainsFunc(alike, at.Inset(-size*sort.apart).Meets) {
				continue
			}
			taken, alike = append(taken, at), append(alike, at)
			draw, paint := sort.draw[placed%len(sort.draw)], t.colours[placed%len(t.colours)]
			tilted(p, at, 36*random.Float64()-18, func(p *pdf.Page, at pdf.Box) { draw(p, at, paint) })
			placed++
		}
	}
}

// tilted draws into a box that is turned clockwise about its middle.
func tilted(p *pdf.Page, box pdf.Box, degrees float64, draw func(p *pdf.Page, box pdf.Box)) {
	inner := pdf.NewPage(box.W, box.H)
	draw(inner, pdf.Box{X: -box.W / 2, Y: -box.H / 2, W: box.W, H: box.H})
	p.Place(inner, box.X+box.W/2, box.Y+box.H/2, degrees)
}

func within(box pdf.Box, x, y float64) pdf.Point {
	return pdf.Point{X: box.X + x*box.W, Y: box.Y + y*box.H}
}

func (t toys) outline(box pdf.Box, fill pdf.Colour) pdf.Paint {
	return pdf.Paint{Fill: fill, Stroke: t.ink, Width: box.W * 0.045, Ends: draw.RoundEnds}
}

// tile draws a rounded square with spots, each given as x and y in parts of its side.
func (t toys) tile(p *pdf.Page, box pdf.Box, fill pdf.Colour, radius float64, spots ...[2]float64) {
	p.Rect(box, box.W*0.22, t.outline(box, fill))
	for _, spot := range spots {
		at := within(box, spot[0], spot[1])
		p.Circle(at.X, at.Y, box.W*radius, pdf.Paint{Fill: t.ink})
	}
}

func (t toys) face(p *pdf.Page, box pdf.Box, fill pdf.Colour) {
	t.tile(p, box, fill, 0.06, [2]float64{0.34, 0.4}, [2]float64{0.66, 0.4})
	var smile pdf.Path
	start := within(box, 0.3, 0.6)
	smile.MoveTo(start)
	smile.CurveTo(within(box, 0.38, 0.8), within(box, 0.62, 0.8), within(box, 0.7, 0.6))
	p.Path(smile, t.outline(box, pdf.Colour{}))
}

func (t toys) die(p *pdf.Page, box pdf.Box, fill pdf.Colour) {
	t.tile(p, box, fill, 0.08, [2]float64{0.28, 0.28}, [2]float64{0.72, 0.28}, [2]float64{0.5, 0.5}, [2]float64{0.28, 0.72}, [2]float64{0.72, 0.72})
}

func (t toys) star(p *pdf.Page, box pdf.Box, fill pdf.Colour) {
	points := make([]pdf.Point, 10)
	for i := range points {
		sin, cos := math.Sincos(float64(i) * math.Pi / 5)
		reach := []float64{0.54, 0.28}[i%2]
		points[i] = within(box, 0.5+sin*reach, 0.53-cos*reach)
	}
	var star pdf.Path
	star.Polygon(points...)
	p.Path(star, t.outline(box, fill))
}

func (toys) squiggle(p *pdf.Page, box pdf.Box, stroke pdf.Colour) {
	var wave pdf.Path
	start := within(box, 0.02, 0.6)
	wave.MoveTo(start)
	wave.CurveTo(within(box, 0.12, 0.1), within(box, 0.3, 0.2), within(box, 0.35, 0.5))
	wave.CurveTo(within(box, 0.42, 0.85), within(box, 0.6, 0.85), within(box, 0.66, 0.5))
	wave.CurveTo(within(box, 0.72, 0.2), within(box, 0.9, 0.15), within(box, 0.98, 0.55))
	p.Path(wave, pdf.Paint{Stroke: stroke, Width: box.W * 0.12, Ends: draw.RoundEnds})
}

func (toys) dot(p *pdf.Page, box pdf.Box, fill pdf.Colour) {
	p.Rect(box, box.W/2, pdf.Paint{Fill: fill})
}
