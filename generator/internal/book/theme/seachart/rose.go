package seachart

import (
	"math"

	"fleetpress/generator/internal/book/typeset"
	"fleetpress/generator/internal/pdf"
)

// Rose is a compass rose round (X, Y). One too small to show its points is not drawn.
type Rose struct{ X, Y, Radius float64 }

const leastRose = 24

func (r Rose) covers(box pdf.Box) bool {
	return r.Radius >= leastRose && math.Hypot(box.X+box.W/2-r.X, box.Y+box.H/2-r.Y) < r.Radius+box.W/2
}

// at returns the point at a bearing in degrees, and a share of the radius from the middle.
func (r Rose) at(bearing, share float64) pdf.Point {
	sin, cos := math.Sincos(bearing * math.Pi / 180)
	return pdf.Point{X: r.X + sin*share*r.Radius, Y: r.Y - cos*share*r.Radius}
}

// Draw paints the rose.
func (r Rose) Draw(p *pdf.Page, c typeset.Colours) {
	if r.Radius < leastRose {
		return
	}
	const ring = 0.8
	line := pdf.Paint{Stroke: c.Accent, Width: 0.6}
	var ticks pdf.Path
	for bearing := 0; bearing < 360; bearing += 5 {
		inner := ring - 0.05
		if bearing%15 == 0 {
			inner = ring - 0.09
		}
		from, to := r.at(float64(bearing), inner), r.at(float64(bearing), ring)
		ticks.Segment(from.X, from.Y, to.X, to.Y)
	}
	p.Path(ticks, line)
	p.Circle(r.X, r.Y, r.Radius*ring, line)
	p.Circle(r.X, r.Y, r.Radius*0.46, line)
	for bearing := 45.0; bearing < 360; bearing += 90 {
		r.drawPoint(p, bearing, 0.62, c.Ink)
	}
	for bearing := 90.0; bearing < 360; bearing += 90 {
		r.drawPoint(p, bearing, 0.92, c.Ink)
	}
	r.drawPoint(p, 0, 1, c.Accent)
}

// drawPoint draws one point of the star: half dark and half light, as if lit from the side.
func (r Rose) drawPoint(p *pdf.Page, bearing, length float64, colour pdf.Colour) {
	const waist = 0.15
	var dark, light pdf.Path
	dark.Polygon(r.at(0, 0), r.at(bearing, length), r.at(bearing+45, waist))
	light.Polygon(r.at(0, 0), r.at(bearing, length), r.at(bearing-45, waist))
	p.Path(light, pdf.Paint{Fill: pdf.White, Stroke: colour, Width: 0.5})
	p.Path(dark, pdf.Paint{Fill: colour, Stroke: colour, Width: 0.5})
}
