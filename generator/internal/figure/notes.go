package figure

import (
	"slices"

	"fleetpress/generator/internal/draw"
)

// notes pencils in candidates, with a line through each that is ruled out.
func (c *canvas) notes(e elimination) {
	write := c.notesInPlaces
	if c.shape.CornerClues {
		write = c.notesInLines
	}
	for square := range e.kept {
		write(c.Square(square).Middle(), e.kept[square], e.struck[square])
	}
}

// notesInPlaces gives each digit a place of its own in the square.
func (c *canvas) notesInPlaces(middle draw.Point, kept, struck []uint8) {
	const size, pitch = 0.32, 0.27
	for _, digit := range slices.Concat(kept, struck) {
		at := draw.Point{X: middle.X + (float64((digit-1)%3)-1)*pitch, Y: middle.Y + (float64((digit-1)/3)-1)*pitch}
		c.note(digit, at, size, slices.Contains(struck, digit))
	}
}

// notesInLines runs the digits together, clear of a cage's outline and its sum: those that stay, and then the others.
func (c *canvas) notesInLines(middle draw.Point, kept, struck []uint8) {
	const largest, width, pitch, mostOnALine = 0.29, 0.76, 0.27, 4
	if len(kept) > 0 && len(struck) >= mostOnALine {
		struck = nil // so many would be a smudge, and the few that stay say it all
	}
	lines := slices.DeleteFunc([][]uint8{kept, struck}, func(line []uint8) bool { return len(line) == 0 })
	if all := slices.Concat(kept, struck); len(lines) == 1 && len(all) > mostOnALine || len(kept) > mostOnALine+1 {
		lines = slices.Collect(slices.Chunk(all, (len(all)+1)/2))
	}
	y := middle.Y + 0.1 - pitch*float64(len(lines)-1)/2
	for _, line := range lines {
		step := min(0.7*largest, width/float64(len(line)))
		for i, digit := range line {
			at := draw.Point{X: middle.X + (float64(i)-float64(len(line)-1)/2)*step, Y: y}
			c.note(digit, at, min(largest, step/0.6), slices.Contains(struck, digit))
		}
		y += pitch
	}
}

func (c *canvas) note(digit uint8, at draw.Point, size float64, struck bool) {
	c.Add(c.symbols.Draw(int(digit), draw.Note, at, size))
	if across, up := 0.3*size, 0.36*size; struck {
		c.Add(draw.Line{Role: draw.Strike, X1: at.X - across, Y1: at.Y + up, X2: at.X + across, Y2: at.Y - up})
	}
}
