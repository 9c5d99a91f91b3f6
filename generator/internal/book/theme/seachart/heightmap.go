package seachart

import (
	"math"
	"math/rand/v2"

	"fleetpress/generator/internal/draw"
	"fleetpress/generator/internal/pdf"
)

// heightMap is the height of the ground under a chart, sampled at the corners of a mesh.
type heightMap struct {
	box          pdf.Box
	step         float64
	across, down int
	heights      []float64
	next         []int // the edge to which a contour runs from each; all 0 between contours
}

// newHeightMap raises the shores, and roughens them with waves of several lengths. The mesh
// ends in a ring of deep water just outside the box, so that every contour is a loop.
func newHeightMap(box pdf.Box, shores []Shore, random *rand.Rand) *heightMap {
	const cellsOnShortSide, abyss = 36, -10
	unit := min(box.W, box.H)
	m := &heightMap{box: box, step: unit / cellsOnShortSide}
	m.across, m.down = int(box.W/m.step)+5, int(box.H/m.step)+5
	m.heights = make([]float64, m.across*m.down)
	m.next = make([]int, 2*len(m.heights))
	waves := randomWaves(random)
	for i := range m.heights {
		column, row := i%m.across, i/m.across
		if column == 0 || row == 0 || column == m.across-1 || row == m.down-1 {
			m.heights[i] = abyss
			continue
		}
		at := m.corner(i)
		x, y := (at.X-box.X)/unit, (at.Y-box.Y)/unit
		rise := 0.0
		for _, s := range shores {
			dx, dy := (x-s[0]*box.W/unit)/s[2], (y-s[1]*box.H/unit)/s[2]
			rise += 1.25 / (1 + 2*(dx*dx+dy*dy))
		}
		m.heights[i] = rise - 0.22
		for _, w := range waves {
			// Short waves fade out at sea, which leaves a ragged coast and smooth deep contours.
			m.heights[i] += w.height * min(1, rise+w.height*8) * math.Sin(w.x*x+w.y*y+w.phase)
		}
	}
	return m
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

func (m *heightMap) corner(i int) pdf.Point {
	return pdf.Point{X: m.box.X + (float64(i%m.across)-meshInset)*m.step, Y: m.box.Y + (float64(i/m.across)-meshInset)*m.step}
}

// height returns the sample nearest to a place within the box.
func (m *heightMap) height(x, y float64) float64 {
	nearest := func(offset float64) int { return int(math.Round(offset/m.step + meshInset)) }
	return m.heights[nearest(y-m.box.Y)*m.across+nearest(x-m.box.X)]
}

// contour outlines the ground above a height, by marching squares. Edge 2i of the mesh
// runs right from corner i, and edge 2i+1 runs down from it.
func (m *heightMap) contour(height float64) pdf.Path {
	next := m.next // edge 0 lies in deep water, so 0 can mean none
	for i := range len(m.heights) - m.across - 1 {
		corners := [4]int{i, i + 1, i + 1 + m.across, i + m.across}
		edges := [4]int{2 * i, 2*(i+1) + 1, 2 * (i + m.across), 2*i + 1}
		above := func(k int) bool { return m.heights[corners[k%4]] > height }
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
	var loop []pdf.Point
	for start := range next {
		loop = loop[:0]
		for edge := start; next[edge] != 0; edge, next[edge] = next[edge], 0 {
			loop = append(loop, m.crossing(edge, height))
		}
		m.addLoop(&path, loop)
	}
	return path
}

// bounds lies just outside the box. Contours stop there, so that not even hidden lines reach into a page's margins.
func (m *heightMap) bounds() pdf.Box { return m.box.Inset(-2) }

// crossing is where on an edge the ground has a height.
func (m *heightMap) crossing(edge int, height float64) pdf.Point {
	from, to := edge/2, edge/2+1
	if edge%2 == 1 {
		to = from + m.across
	}
	a, b, bounds := m.corner(from), m.corner(to), m.bounds()
	share := (height - m.heights[from]) / (m.heights[to] - m.heights[from])
	return pdf.Point{
		X: min(max(a.X+(b.X-a.X)*share, bounds.X), bounds.Right()),
		Y: min(max(a.Y+(b.Y-a.Y)*share, bounds.Y), bounds.Bottom()),
	}
}

// addLoop adds a loop in few points, since they are most of a cover's bytes. Where it
// runs round the bounds it is straight. Elsewhere it bends at every other point, from
// the middle of one side to the next.
func (m *heightMap) addLoop(path *pdf.Path, loop []pdf.Point) {
	bounds := m.bounds()
	hidden := func(p pdf.Point) bool {
		return p.X == bounds.X || p.X == bounds.Right() || p.Y == bounds.Y || p.Y == bounds.Bottom()
	}
	var kept []pdf.Point
	for i, p := range loop {
		before, after := loop[(i+len(loop)-1)%len(loop)], loop[(i+1)%len(loop)]
		turns := p == before || p == after || before.X != after.X && before.Y != after.Y
		if hidden(p) && turns || !hidden(p) && i%2 == 0 {
			kept = append(kept, p)
		}
	}
	const leastCorners = 4 // a smaller loop looks like dirt
	if len(kept) < leastCorners {
		return
	}
	middle := func(i int) pdf.Point {
		a, b := kept[i%len(kept)], kept[(i+1)%len(kept)]
		return pdf.Point{X: (a.X + b.X) / 2, Y: (a.Y + b.Y) / 2}
	}
	path.MoveTo(middle(0))
	for i := range kept {
		if corner, end := kept[(i+1)%len(kept)], middle(i+1); hidden(corner) {
			path.LineTo(corner)
			path.LineTo(end)
		} else {
			draw.Bend(path, middle(i), corner, end)
		}
	}
	path.Close()
}
