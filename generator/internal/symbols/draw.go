package symbols

import (
	"strconv"

	"fleetpress/generator/internal/draw"
)

// Shapes and pictures fill more of a square than a digit does. These are their sides, for a font size of 1.
const shapeSide, pictureSide = 1.12, 1.35

var shapeRoles = map[draw.Role]draw.Role{draw.Given: draw.GivenShape, draw.Answer: draw.AnswerShape, draw.Note: draw.NoteShape}

// Draw returns a digit's symbol in the role Given, Answer or Note. Its middle and size are those that the digit would have.
func (s Set) Draw(digit int, role draw.Role, middle draw.Point, size float64) draw.Shape {
	around := func(side float64) draw.Box {
		if side *= size; role == draw.Note { // pencil marks stand closer than their font size
			side = 0.75 * size
		}
		return draw.Box{X: middle.X - side/2, Y: middle.Y - side/2, W: side, H: side}
	}
	text := strconv.Itoa(digit)
	switch s.Sort() {
	case Shapes:
		return s.shapes[digit-1].in(around(shapeSide), shapeRoles[role])
	case Pictures:
		return draw.Image{Role: role, Box: around(pictureSide), Bitmap: s.pictures[digit-1].Bitmap}
	case Letters:
		text = string(s.letters[digit-1])
	}
	return draw.Text{Role: role, X: middle.X, Y: middle.Y, Size: size, Text: text}
}

// DigitSize is the font size of a digit in a square of side 1.
const DigitSize = 0.62

// Alone draws a digit's symbol as it stands in a square, without the square.
func (s Set) Alone(digit int, role draw.Role) draw.Drawing {
	return draw.Drawing{Width: 1, Height: 1, Shapes: []draw.Shape{s.Draw(digit, role, draw.Point{X: 0.5, Y: 0.5}, DigitSize)}}
}

// Row draws all the symbols side by side, a square to each, to show what a board is filled with.
func (s Set) Row() draw.Drawing {
	var row draw.Drawing
	for i := range s.Count() {
		row.Place(s.Alone(i+1, draw.Given), float64(i), 0)
	}
	return row
}
