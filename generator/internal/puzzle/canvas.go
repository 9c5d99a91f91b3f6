package puzzle

import (
	"strconv"

	"fleetpress/generator/internal/draw"
)

// Lengths, in squares.
const (
	margin    = 0.04 // holds the outer half of the frame
	countBand = 0.66
	countSize = 0.52
	digitSize = 0.62
	hullInset = 0.09 // a hull that takes digits is as roomy as it can be
	partInset = 0.14 // a solid part has more air round it
)

// canvas draws on the squares of one board.
type canvas struct {
	draw.Drawing
	puzzle        *Puzzle
	width, height int
}

func newCanvas(p *Puzzle) *canvas {
	c := &canvas{puzzle: p}
	c.width, c.height = p.Size()
	c.Grid = draw.Box{X: margin, Y: margin, W: float64(c.width), H: float64(c.height)}
	beyond := margin
	if _, _, hidden := p.Clues(); hidden < len(p.Rows)+len(p.Cols) {
		beyond = countBand
	}
	c.Width, c.Height = margin+c.Grid.W+beyond, margin+c.Grid.H+beyond
	return c
}

func (c *canvas) add(shape draw.Shape) { c.Shapes = append(c.Shapes, shape) }

func (c *canvas) box(square int) draw.Box {
	return draw.Box{X: margin + float64(square%c.width), Y: margin + float64(square/c.width), W: 1, H: 1}
}

// lines rules the grid: thin lines first, so that the thick ones cover their ends.
func (c *canvas) lines() {
	boxWidth, boxHeight := c.width, c.height
	if c.puzzle.HasDigits() {
		boxWidth, boxHeight = 3, 3
	}
	for _, role := range []draw.Role{draw.Rule, draw.Frame} {
		for row := range c.height + 1 {
			if y := margin + float64(row); (row%boxHeight == 0) == (role == draw.Frame) {
				c.add(draw.Line{Role: role, X1: margin, Y1: y, X2: margin + c.Grid.W, Y2: y})
			}
		}
		for col := range c.width + 1 {
			if x := margin + float64(col); (col%boxWidth == 0) == (role == draw.Frame) {
				c.add(draw.Line{Role: role, X1: x, Y1: margin, X2: x, Y2: margin + c.Grid.H})
			}
		}
	}
}

func (c *canvas) counts() {
	const middle = margin + countBand/2 + 0.03 // a little further from the frame than from the edge
	for row, count := range c.puzzle.Rows {
		c.count(count, c.Grid.W+middle, margin+float64(row)+0.5)
	}
	for col, count := range c.puzzle.Cols {
		c.count(count, margin+float64(col)+0.5, c.Grid.H+middle)
	}
}

func (c *canvas) count(count *int, x, y float64) {
	if count == nil {
		return
	}
	if *count > 9 {
		x -= 0.015 // two figures fill the band
	}
	c.add(draw.Text{Role: draw.Count, X: x, Y: y, Size: countSize, Text: strconv.Itoa(*count)})
}

// digits writes a grid's digits: the givens in one role and the rest in another.
func (c *canvas) digits(digits string) {
	for _, role := range []draw.Role{draw.Given, draw.Answer} {
		for square := range len(digits) {
			if digits[square] != empty && (c.puzzle.Givens[square] != empty) == (role == draw.Given) {
				at := c.box(square).Middle()
				c.add(draw.Text{Role: role, X: at.X, Y: at.Y, Size: digitSize, Text: digits[square : square+1]})
			}
		}
	}
}

// roundCorners says which corners of a shaped part are round, clockwise from the top left.
var roundCorners = map[byte][4]float64{
	'o': {1, 1, 1, 1},
	'L': {1, 0, 0, 1},
	'R': {0, 1, 1, 0},
	'T': {1, 1, 0, 0},
	'B': {0, 0, 1, 1},
	'M': {},
}

// shown draws the ship parts and the water that are clues.
func (c *canvas) shown() {
	for square, letter := range []byte(c.puzzle.Shown) {
		if letter != empty && letter != water {
			c.part(square, letter)
		}
	}
	for square, letter := range []byte(c.puzzle.Shown) {
		if letter == water {
			c.wave(square)
		}
	}
}

func (c *canvas) part(square int, letter byte) {
	if letter == ship {
		c.shapeless(draw.ShownHull, square)
		return
	}
	part := draw.Rect{Role: draw.ShownShip, Box: c.box(square).Inset(partInset)}
	if c.puzzle.HasDigits() {
		part = draw.Rect{Role: draw.ShownHull, Box: c.box(square).Inset(hullInset)}
	}
	for i, round := range roundCorners[letter] {
		part.Radii[i] = round * part.W / 2
	}
	c.add(part)
}

// shapeless draws a ship square that is neither round like a submarine nor sharp like a middle.
func (c *canvas) shapeless(role draw.Role, square int) {
	const radius = 0.17
	c.add(draw.Rect{Role: role, Box: c.box(square).Inset(hullInset + 0.02), Radii: [4]float64{radius, radius, radius, radius}})
}

// wave marks water: two ripples, or one low in the square where a digit needs the room.
func (c *canvas) wave(square int) {
	at := c.box(square).Middle()
	if c.puzzle.HasDigits() {
		c.add(ripple(at.X, at.Y+0.35, 0.06))
		return
	}
	c.add(ripple(at.X, at.Y-0.11, 0.1))
	c.add(ripple(at.X, at.Y+0.11, 0.1))
}

// ripple is two swells of a sine wave, with its middle at (x, y).
func ripple(x, y, height float64) draw.Curve {
	const swells, length = 4, 0.15 // each half of a swell is one piece
	x -= swells * length / 2
	y += height / 2
	points := append(make([]draw.Point, 0, 1+3*swells), draw.Point{X: x, Y: y})
	for range swells {
		height = -height
		points = append(points,
			draw.Point{X: x + 0.4*length, Y: y},
			draw.Point{X: x + 0.6*length, Y: y + height},
			draw.Point{X: x + length, Y: y + height})
		x, y = x+length, y+height
	}
	return draw.Curve{Role: draw.Water, Points: points}
}

// hulls draws each ship of an answer whole.
func (c *canvas) hulls(ships string, inset float64) {
	isShip := func(row, col int) bool {
		return row >= 0 && row < c.height && col >= 0 && col < c.width && ships[row*c.width+col] == ship
	}
	for square := range len(ships) {
		row, col := square/c.width, square%c.width
		if !isShip(row, col) || isShip(row-1, col) || isShip(row, col-1) {
			continue
		}
		box := c.box(square)
		for isShip(row, col+int(box.W)) {
			box.W++
		}
		for isShip(row+int(box.H), col) {
			box.H++
		}
		c.add(hull(draw.AnswerShip, box.Inset(inset)))
	}
}

func hull(role draw.Role, box draw.Box) draw.Rect {
	radius := min(box.W, box.H) / 2
	return draw.Rect{Role: role, Box: box, Radii: [4]float64{radius, radius, radius, radius}}
}
