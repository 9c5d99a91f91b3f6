package figure

import (
	"strconv"

	"fleetpress/generator/internal/draw"
)

// NumberPlaces makes room beside a drawing for the numbers of its rows and columns. It returns where the
// drawing's corner then lies, the x of the rows' numbers and the y of the columns', all in squares.
// The numbers keep to the sides that have no clues, so that they are not taken for any.
func NumberPlaces(d draw.Drawing, room float64) (corner, numbers draw.Point) {
	corner, numbers = draw.Point{X: room, Y: room}, draw.Point{X: room * 0.4, Y: room * 0.4}
	if d.Grid.X > draw.Edge {
		corner.X, numbers.X = 0, d.Grid.Right()+room*0.65
	}
	if d.Grid.Y > draw.Edge {
		corner.Y, numbers.Y = 0, d.Grid.Bottom()+room*0.65
	}
	return corner, numbers
}

// Numbered returns a board's drawing with those numbers, by which a caption names squares.
func Numbered(d draw.Drawing) draw.Drawing {
	const room, size = 0.45, 0.32
	corner, numbers := NumberPlaces(d, room)
	whole := draw.Drawing{Width: d.Width + room, Height: d.Height + room, Grid: d.Grid}
	whole.Grid.X, whole.Grid.Y = d.Grid.X+corner.X, d.Grid.Y+corner.Y
	whole.Place(d, corner.X, corner.Y)
	number := func(i int, x, y float64) {
		whole.Shapes = append(whole.Shapes, draw.Text{Role: draw.Note, X: x, Y: y, Size: size, Text: strconv.Itoa(i + 1)})
	}
	for i := range int(d.Grid.W) {
		number(i, whole.Grid.X+float64(i)+0.5, numbers.Y)
	}
	for i := range int(d.Grid.H) {
		number(i, numbers.X, whole.Grid.Y+float64(i)+0.5)
	}
	return whole
}
