// Package draw describes a picture as plain shapes and text, so that one drawing
// serves the web page, the SVG download and the printed book.
//
// Lengths are in squares of the board, and y grows downwards. A shape has a role
// and no colour: each medium decides how a role looks.
package draw

import "slices"

// Drawing is shapes in painting order, within a frame whose corner is (0, 0).
type Drawing struct {
	Width, Height float64
	// Grid is where the board's squares lie, if the drawing has any.
	Grid   Box
	Shapes []Shape
}

// Shape is a Line, a Path, a Curve, a Rect, a Text or an Image.
type Shape interface {
	// Trace takes a pen round the shape's outline.
	Trace(Pen)
	Ink() Ink
	role() Role
	moved(dx, dy float64) Shape
}

// Line is a straight stroke with square ends.
type Line struct {
	Role
	X1, Y1, X2, Y2 float64
}

// Path is a stroke of straight pieces, from each point to the next. Its ends are
// cut off flat, so it is the shape for a dashed role.
type Path struct {
	Role
	Points []Point
	// Closed joins the last point to the first.
	Closed bool
}

// Curve is a stroke made of cubic Bézier pieces: a start, then for each piece
// two control points and an end.
type Curve struct {
	Role
	// Name, if it has one, lets a style sheet give each of the built-in shapes its colour.
	Name   string
	Points []Point
}

// Rect is a rectangle whose corners may be round, which also makes circles and hulls.
type Rect struct {
	Role
	Box
	// Radii go clockwise from the top left corner.
	Radii [4]float64
}

// Text is a short label. X is its middle, and Y the middle of its digits' height.
type Text struct {
	Role
	X, Y float64
	Size float64 // of the font
	Text string
}

// Role says what a shape stands for. In SVG it is the shape's class.
type Role string

// The roles.
const (
	Rule       Role = "rule"        // the line between two squares
	Frame      Role = "frame"       // the line round a box, and round the board
	Given      Role = "given"       // a digit that is a clue
	Answer     Role = "answer"      // a digit of the solution
	Count      Role = "count"       // a line's count of ship squares
	ShownShip  Role = "shown-ship"  // a ship part that is a clue, with no digit to be written on it
	ShownHull  Role = "shown-hull"  // a ship square that is a clue, light enough to take a digit
	AnswerShip Role = "answer-ship" // a ship of the solution
	Water      Role = "water"       // a mark for water
	FleetShip  Role = "fleet-ship"  // a ship in the list to tick off
	Label      Role = "label"       // a digit in the fleet list
	Highlight  Role = "highlight"   // a square that an example points to
	Target     Role = "target"      // the outline of a square that an example's step acts on
	Note       Role = "note"        // a pencil mark in an example
	Strike     Role = "strike"      // the line through a pencil mark that a step rules out
	Cage       Role = "cage"        // the dashed outline of a cage
	CageSum    Role = "cage-sum"    // the small sum in a cage's corner
	LineSum    Role = "line-sum"    // a sum that stands outside its row or column
	Diagonal   Role = "diagonal"    // a line through the squares of a diagonal that is a unit

	GivenShape  Role = "given-shape"  // a shape in the place of a Given
	AnswerShape Role = "answer-shape" // of an Answer
	NoteShape   Role = "note-shape"   // of a Note
	GivenGround Role = "given-ground" // in a solution, the square of a picture that was given
)

// None is the shade of a fill or stroke that is not painted.
const None = -1

// Ink is how a role looks in black on white. Shades run from 0, white, to 1, black.
type Ink struct {
	Fill, Stroke float64
	Width        float64 // of the stroke
	Dash, Gap    float64 // a solid stroke has no Gap
	Bold         bool
}

var inks = map[Role]Ink{
	Rule:       {Fill: None, Stroke: 1, Width: 0.018}, // a photocopier drops a grey line, however dark
	Frame:      {Fill: None, Stroke: 1, Width: 0.06},
	Given:      {Fill: 1, Stroke: None, Bold: true},
	Answer:     {Fill: 1, Stroke: None},
	Count:      {Fill: 1, Stroke: None, Bold: true},
	ShownShip:  {Fill: 1, Stroke: None},
	ShownHull:  {Fill: 0.22, Stroke: 1, Width: 0.05},
	AnswerShip: {Fill: 0.22, Stroke: 1, Width: 0.03},
	Water:      {Fill: None, Stroke: 1, Width: 0.045},
	FleetShip:  {Fill: None, Stroke: 1, Width: 0.045},
	Label:      {Fill: 1, Stroke: None, Bold: true},
	Highlight:  {Fill: 0.12, Stroke: None},
	Target:     {Fill: None, Stroke: 1, Width: 0.11}, // with no colour, only weight tells it from a frame
	Note:       {Fill: 1, Stroke: None},
	Strike:     {Fill: None, Stroke: 1, Width: 0.025},
	Cage:       {Fill: None, Stroke: 1, Width: 0.02, Dash: 0.08, Gap: 0.06},
	CageSum:    {Fill: 1, Stroke: None, Bold: true},
	LineSum:    {Fill: 1, Stroke: None, Bold: true},
	Diagonal:   {Fill: None, Stroke: 1, Width: 0.014}, // thin, because digits are written over it

	GivenShape:  {Fill: 0.22, Stroke: 1, Width: 0.05},
	AnswerShape: {Fill: 0, Stroke: 1, Width: 0.025},
	GivenGround: {Fill: 0.3, Stroke: None},
	NoteShape:   {Fill: 1, Stroke: None},
}

// Ink returns the role's look on paper.
func (r Role) Ink() Ink { return inks[r] }

func (r Role) role() Role { return r }

// Has reports whether any of a drawing's shapes has a role.
func (d Drawing) Has(role Role) bool {
	return slices.ContainsFunc(d.Shapes, func(shape Shape) bool { return shape.role() == role })
}

// RoleOf returns what a shape stands for.
func RoleOf(shape Shape) Role { return shape.role() }
