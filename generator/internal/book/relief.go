package book

import (
	"math"
	"math/rand/v2"

	"fleetpress/generator/internal/pdf"
)

// relief is the height of the ground under a chart, sampled at the corners of a mesh.
type relief struct {
	box          pdf.Box
	step         float64
	across, down int
	heights      []float64
}

// newRelief raises the shores, and roughens them with waves of several lengths. The mesh
// ends in a ring of deep water just outside the box, so that every contour is a loop.
func newRelief(box pdf.Box, shores []shore, random *rand.Rand) *relief {
	const cellsOnShortSide, abyss = 48, -10
	unit := min(box.W, box.H)
	r := &relief{box: box, step: unit / cellsOnShortSide}
	r.across, r.down = int(box.W/r.step)+5, int(box.H/r.step)+5
	r.heights = make([]float64, r.across*r.down)
	waves := randomWaves(random)
	for i := range r.heights {
		column, row := i%r.across, i/r.across
		if column == 0 || row == 0 || column == r.across-1 || row == r.down-1 {
			r.heights[i] = abyss
			continue
		}
		at := r.corner(i)
		x, y := (at.X-box.X)/unit, (at.Y-box.Y)/unit
		rise := 0.0
		for _, s := range shores {
			dx, dy := (x-s.x*box.W/unit)/s.reach, (y-s.y*box.H/unit)/s.reach
			rise += 1.25 / (1 + 2*(dx*dx+dy*dy))
		}
		r.heights[i] = rise - 0.22
		for _, w := range waves {
			// Short waves fade out at sea, which leaves a ragged coast and smooth deep contours.
			r.heights[i] += w.height * min(1, rise+w.height*8) * math.Sin(w.x*x+w.y*y+w.phase)
		}
	}
	return r
}

type wave struct{ x, y, phase, height float64 }

func randomWaves(random *rand.Rand) []wave {
	const goldenAngle = 2.39996 // keeps any two waves from running the same way
	waves := make([]wave, 11)
	frequency, heading := 6.0, random.Float64()*2*math.Pi
	for i := range waves {
		sin, cos := math.Sincos(heading)
		waves[i] = wave{frequency * cos, frequency * sin, random.Float64() * 2 * math.Pi, 0.3 / math.Pow(frequency, 0.78)}
		frequency, heading = frequency*1.27, heading+goldenAngle
	}
	return waves
}

// meshInset is how many cells of the mesh lie above the box, and to its left.
const meshInset = 1.5

func (r *relief) corner(i int) pdf.Point {
	return pdf.Point{X: r.box.X + (float64(i%r.across)-meshInset)*r.step, Y: r.box.Y + (float64(i/r.across)-meshInset)*r.step}
}

// height returns the sample nearest to a place within the box.
func (r *relief) height(x, y float64) float64 {
	nearest := func(offset float64) int { return int(math.Round(offset/r.step + meshInset)) }
	return r.heights[nearest(y-r.box.Y)*r.across+nearest(x-r.box.X)]
}

// contour outlines the ground above a height, by marching squares. Edge 2i of the mesh
// runs right from corner i, and edge 2i+1 runs down from it.
func (r *relief) contour(height float64) pdf.Path {
	next := make([]int, 2*len(r.heights)) // edge 0 lies in deep water, so 0 can mean none
	for i := range len(r.heights) - r.across - 1 {
		corners := [4]int{i, i + 1, i + 1 + r.across, i + r.across}
		edges := [4]int{2 * i, 2*(i+1) + 1, 2 * (i + r.across), 2*i + 1}
		above := func(k int) bool { return r.heights[corners[k%4]] > height }
		for k := range 4 {
			if !above(k) && above(k+1) {
				out := k + 1
				for above(out + 1) {
					out++
				}
				next[edges[k]] = edges[out%4]
			}
		}
	}
	var path pdf.Path
	for start := range next {
		var loop []pdf.Point
		for edge := start; next[edge] != 0; edge, next[edge] = next[edge], 0 {
			loop = append(loop, r.crossing(edge, height))
		}
		addSmoothLoop(&path, loop)
	}
	return path
}

// crossing is where on an edge the ground has a height. It is kept just outside the
// box at the furthest, so that not even hidden lines reach into a page's margins.
func (r *relief) crossing(edge int, height float64) pdf.Point {
	from, to := edge/2, edge/2+1
	if edge%2 == 1 {
		to = from + r.across
	}
	a, b, bounds := r.corner(from), r.corner(to), r.box.Inset(-2)
	share := (height - r.heights[from]) / (r.heights[to] - r.heights[from])
	return pdf.Point{
		X: min(max(a.X+(b.X-a.X)*share, bounds.X), bounds.Right()),
		Y: min(max(a.Y+(b.Y-a.Y)*share, bounds.Y), bounds.Bottom()),
	}
}

// addSmoothLoop rounds every corner of a loop, from the middle of one side to the next.
func addSmoothLoop(path *pdf.Path, loop []pdf.Point) {
	const leastCorners = 6 // a smaller loop looks like dirt
	if len(loop) < leastCorners {
		return
	}
	middle := func(i int) pdf.Point {
		a, b := loop[i%len(loop)], loop[(i+1)%len(loop)]
		return pdf.Point{X: (a.X + b.X) / 2, Y: (a.Y + b.Y) / 2}
	}
	path.MoveTo(middle(0).X, middle(0).Y)
	for i := range loop {
		path.Bend(middle(i), loop[(i+1)%len(loop)], middle(i+1))
	}
	path.Close()
}
