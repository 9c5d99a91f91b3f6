package figure

import (
	"slices"

	"fleetpress/generator/internal/draw"
	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/lists"
	"fleetpress/generator/internal/puzzle"
)

// notes pencils in the candidates that a reason speaks of: all those of its own
// squares, or if it is about one digit and no sum, that digit's wherever they are.
func (c *canvas) notes(digits string, reason *grid.Reason) {
	write := c.notesInPlaces
	if c.shape.CornerClues {
		write = c.notesInLines
	}
	for square := range len(digits) {
		var candidates []uint8
		for digit := uint8(1); int(digit) <= c.shape.Digits; digit++ {
			wanted := slices.Contains(reason.Squares, uint8(square)) || slices.Contains(reason.Targets, uint8(square))
			if len(reason.Digits) == 1 && len(reason.Sums) == 0 {
				wanted = reason.Digits[0] == digit
			}
			if wanted && digits[square] == puzzle.Empty && !c.sees(digits, square, '0'+digit) {
				candidates = append(candidates, digit)
			}
		}
		write(c.Square(square).Middle(), candidates)
	}
}

// notesInPlaces gives each digit a place of its own in the square.
func (c *canvas) notesInPlaces(middle draw.Point, candidates []uint8) {
	const size, pitch = 0.32, 0.27
	for _, digit := range candidates {
		x, y := middle.X+(float64((digit-1)%3)-1)*pitch, middle.Y+(float64((digit-1)/3)-1)*pitch
		c.Add(c.symbols.Draw(int(digit), draw.Note, draw.Point{X: x, Y: y}, size))
	}
}

// notesInLines runs the digits together, clear of a cage's outline and its sum.
func (c *canvas) notesInLines(middle draw.Point, candidates []uint8) {
	const size, pitch, mostOnALine = 0.27, 0.26, 4
	perLine, y := mostOnALine, middle.Y+0.02
	if len(candidates) > mostOnALine {
		perLine, y = (len(candidates)+1)/2, middle.Y-0.05
	}
	for line := range slices.Chunk(candidates, perLine) {
		text := lists.Map(line, func(digit uint8) byte { return '0' + digit })
		c.Add(draw.Text{Role: draw.Note, X: middle.X, Y: y, Size: size, Text: string(text)})
		y += pitch
	}
}

// sees reports whether a digit is already in one of a square's units.
func (c *canvas) sees(digits string, square int, digit byte) bool {
	return slices.ContainsFunc(c.shape.Units, func(unit grid.Group) bool {
		return slices.Contains(unit.Squares, uint8(square)) && slices.ContainsFunc(unit.Squares, func(peer uint8) bool { return digits[peer] == digit })
	})
}
