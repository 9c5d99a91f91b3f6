package puzzle

import "fleetpress/generator/internal/draw"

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
		c.clue(square, letter)
	}
}

func (c *canvas) clue(square int, letter byte) {
	switch letter {
	case empty:
	case water:
		c.wave(square, c.puzzle.HasDigits())
	case ship:
		c.shapeless(draw.ShownHull, square)
	default:
		part := draw.Rect{Role: draw.ShownShip, Box: c.box(square).Inset(c.shipInset())}
		if c.puzzle.HasDigits() {
			part.Role = draw.ShownHull
		}
		for i, round := range roundCorners[letter] {
			part.Radii[i] = round * part.W / 2
		}
		c.add(part)
	}
}

// shipInset is the space round a ship: as little as will do where it holds digits.
func (c *canvas) shipInset() float64 {
	if c.puzzle.HasDigits() {
		return 0.08
	}
	return 0.14
}

// shapeless draws a ship square that is neither round like a submarine nor sharp like a middle.
func (c *canvas) shapeless(role draw.Role, square int) {
	const radius = 0.17
	c.add(draw.Rect{Role: role, Box: c.box(square).Inset(c.shipInset() + 0.02), Radii: [4]float64{radius, radius, radius, radius}})
}

// wave marks water: two ripples, or one low in the square where a digit needs the room.
func (c *canvas) wave(square int, underDigit bool) {
	at := c.box(square).Middle()
	if underDigit {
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

// run is a straight stretch of ship squares.
type run struct{ first, across, down int }

// runs finds the stretches of '#' in a grid in which no two touch.
func (c *canvas) runs(ships string) []run {
	var runs []run
	for square := range len(ships) {
		row, col := square/c.width, square%c.width
		if ships[square] != ship || c.at(ships, row-1, col) == ship || c.at(ships, row, col-1) == ship {
			continue
		}
		r := run{first: square, across: 1, down: 1}
		for c.at(ships, row, col+r.across) == ship {
			r.across++
		}
		for c.at(ships, row+r.down, col) == ship {
			r.down++
		}
		runs = append(runs, r)
	}
	return runs
}

// at returns a letter of a grid, which has water all round it.
func (c *canvas) at(squares string, row, col int) byte {
	if row < 0 || row >= c.height || col < 0 || col >= c.width {
		return water
	}
	return squares[row*c.width+col]
}

// hulls draws each run as a whole ship.
func (c *canvas) hulls(runs []run) {
	for _, r := range runs {
		box := c.box(r.first)
		box.W, box.H = float64(r.across), float64(r.down)
		c.add(hull(draw.AnswerShip, box.Inset(c.shipInset())))
	}
}

func hull(role draw.Role, box draw.Box) draw.Rect {
	radius := min(box.W, box.H) / 2
	return draw.Rect{Role: role, Box: box, Radii: [4]float64{radius, radius, radius, radius}}
}
