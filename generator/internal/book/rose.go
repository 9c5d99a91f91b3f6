package book

import (
	"math"

	"fleetpress/generator/internal/pdf"
)

// rose is a compass rose round (x, y). One too small to show its points is not drawn.
type rose struct{ x, y, radius float64 }

const leastRose = 24

func (r rose) covers(box pdf.Box) bool {
	return r.radius >= leastRose && math.Hypot(box.X+box.W/2-r.x, box.Y+box.H/2-r.y) < r.radius+box.W/2
}

// at returns the point at a bearing in degrees, and a share of the radius from the middle.
func (r rose) at(bearing, share float64) pdf.Point {
	sin, cos := math.Sincos(bearing * math.Pi / 180)
	return pdf.Point{X: r.x + sin*share*r.radius, Y: r.y - cos*share*r.radius}
}

func (r rose) draw(p *pdf.Page, l *look) {
	if r.radius < leastRose {
		return
	}
	const ring = 0.8
	line := pdf.Paint{Stroke: l.accent, Width: 0.6}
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
	p.Circle(r.x, r.y, r.radius*ring, line)
	p.Circle(r.x, r.y, r.radius*0.46, line)
	for bearing := 45.0; bearing < 360; bearing += 90 {
		r.drawPoint(p, bearing, 0.62, l.ink)
	}
	for bearing := 90.0; bearing < 360; bearing += 90 {
		r.drawPoint(p, bearing, 0.92, l.ink)
	}
	r.drawPoint(p, 0, 1, l.accent)
}

// drawPoint draws one point of the star: half dark and half light, as if lit from the side.
func (r rose) drawPoint(p *pdf.Page, bearing, length float64, colour pdf.Colour) {
	const waist = 0.15
	var dark, light pdf.Path
	dark.Polygon(r.at(0, 0), r.at(bearing, length), r.at(bearing+45, waist))
	light.Polygon(r.at(0, 0), r.at(bearing, length), r.at(bearing-45, waist))
	p.Path(light, pdf.Paint{Fill: white, Stroke: colour, Width: 0.5})
	p.Path(dark, pdf.Paint{Fill: colour, Stroke: colour, Width: 0.5})
}
