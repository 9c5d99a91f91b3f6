package battleships

import (
	"strconv"

	"fleetpress/generator/internal/draw"
)

// Lengths, in squares.
const (
	countBand = 0.66
	countSize = 0.52
)

// Draw writes the counts along the right and bottom edges.
func (c *Clues) Draw(canvas *draw.Canvas) {
	const out = countBand/2 + 0.03 // a little further from the frame than from the edge
	write := func(count *int, x, y float64) {
		if count == nil {
			return
		}
		if *count > 9 {
			x -= 0.015 // two figures fill the band
		}
		canvas.Add(draw.Text{Role: draw.Count, X: canvas.Grid.X + x, Y: canvas.Grid.Y + y, Size: countSize, Text: strconv.Itoa(*count)})
	}
	for row, count := range c.Rows {
		write(count, canvas.Grid.W+out, float64(row)+0.5)
	}
	for col, count := range c.Cols {
		write(count, float64(col)+0.5, canvas.Grid.H+out)
	}
}
