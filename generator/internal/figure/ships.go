package figure

import (
	"fleetpress/generator/internal/draw"
	"fleetpress/generator/internal/puzzle"
)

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
	for square, letter := range []byte(c.shape.Start.Ships) {
		c.clue(square, letter)
	}
}

func (c *canvas) clue(square int, letter byte) {
	switch letter {
	case puzzle.Empty:
	case puzzle.Water:
		c.wave(square, c.shape.Digits > 0)
	case puzzle.Ship:
		c.shapeless(draw.ShownHull, square)
	default:
		part := draw.Rect{Role: draw.ShownShip, Box: c.Square(square).Inset(c.shipInset())}
		if c.shape.Digits > 0 {
			part.Role = draw.ShownHull
		}
		for i, round := range roundCorners[letter] {
			part.Radii[i] = round * part.W / 2
		}
		c.Add(part)
	}
}

// shipInset is the space round a ship: as little as will do where it holds digits.
func (c *canvas) shipInset() float64 {
	if c.shape.Digits > 0 {
		return 0.08
	}
	return 0.14
}

// shapeless draws a ship square that is neither round like a submarine nor sharp like a middle.
func (c *canvas) shapeless(role draw.Role, square int) {
	const radius = 0.17
	c.Add(draw.Rect{Role: role, Box: c.Square(square).Inset(c.shipInset() + 0.02), Radii: [4]float64{radius, radius, radius, radius}})
}

// wave marks water: two ripples, or one low in the square where a digit needs the room.
func (c *canvas) wave(square int, underDigit bool) {
	at := c.Square(square).Middle()
	if underDigit {
		c.Add(ripple(at.X, at.Y+0.35, 0.06))
		return
	}
	c.Add(ripple(at.X, at.Y-0.11, 0.1))
	c.Add(ripple(at.X, at.Y+0.11, 0.1))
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

// run is a straight stretch of ship squares.
type run struct{ first, across, down int }

// runs finds the stretches of '#' in a grid in which no two touch.
func (c *canvas) runs(ships string) []run {
	var runs []run
	for square := range len(ships) {
		row, col := square/c.Columns, square%c.Columns
		if ships[square] != puzzle.Ship || c.at(ships, row-1, col) == puzzle.Ship || c.at(ships, row, col-1) == puzzle.Ship {
			continue
		}
		r := run{first: square, across: 1, down: 1}
		for c.at(ships, row, col+r.across) == puzzle.Ship {
			r.across++
		}
		for c.at(ships, row+r.down, col) == puzzle.Ship {
			r.down++
		}
		runs = append(runs, r)
	}
	return runs
}

// at returns a letter of a grid, which has water all round it.
func (c *canvas) at(squares string, row, col int) byte {
	if row < 0 || row >= c.Rows || col < 0 || col >= c.Columns {
		return puzzle.Water
	}
	return squares[row*c.Columns+col]
}

// hulls draws each run as a whole ship.
func (c *canvas) hulls(runs []run) {
	for _, r := range runs {
		box := c.Square(r.first)
		box.W, box.H = float64(r.across), float64(r.down)
		c.Add(hull(draw.AnswerShip, box.Inset(c.shipInset())))
	}
}

func hull(role draw.Role, box draw.Box) draw.Rect {
	radius := min(box.W, box.H) / 2
	return draw.Rect{Role: role, Box: box, Radii: [4]float64{radius, radius, radius, radius}}
}
