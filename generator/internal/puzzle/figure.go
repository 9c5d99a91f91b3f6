package puzzle

import (
	"slices"
	"strconv"

	"fleetpress/generator/internal/draw"
	"fleetpress/generator/internal/grid"
)

// Figure is a picture of one deduction, with the words that explain it.
type Figure struct {
	Drawing        draw.Drawing
	Title, Caption string
}

// moment is one step of a trace, with the steps that came before it.
type moment struct {
	half   string
	before []grid.Step
	step   grid.Step
}

func (t trace) moment(i int) moment {
	return moment{half: t.half, before: t.Steps[:i], step: t.Steps[i]}
}

// figure shows the first reason of a step. If that is the whole step, its move is
// made; if it only rules digits out, pencil marks show which.
func (n narrator) figure(p *Puzzle, m moment) Figure {
	reason := &m.step.Reasons[0]
	figure := Figure{Title: n.table.Say(string(reason.Technique) + ".name"), Caption: string(n.appendWhy(nil, m.step.Reasons[:1]))}
	at := newPosition(p, m)
	lit, targets := n.pattern(reason), squareSet{}
	moves := len(m.step.Reasons) == 1
	if moves {
		at.mark(m.step.Marks)
		figure.Caption += " " + n.picturedMove(m.step.Marks)
		for _, mark := range m.step.Marks {
			targets.put(int(mark.Square))
		}
	} else {
		targets.add(reason.Targets)
	}

	c := newCanvas(p)
	c.highlight(&lit)
	c.lines()
	c.position(at)
	if !moves {
		c.notes(string(at.digits), reason)
	}
	c.outline(&targets)
	c.counts()
	figure.Drawing = c.Drawing
	if len(p.Labels) > 0 || m.half == fleetHalf && m.step.Tier > grid.Easy {
		figure.Drawing = withFleetList(c.Drawing, p)
	}
	return figure
}

// picturedMove names a few marks, and leaves more than that to the picture.
func (n narrator) picturedMove(marks []grid.Mark) string {
	const few = 2
	switch {
	case len(marks) <= few:
		return n.move(marks, n.squareNames)
	case slices.ContainsFunc(marks, func(mark grid.Mark) bool { return mark.Value != marks[0].Value }):
		return n.table.Say("hints.move.pictured")
	}
	return n.move(marks, func([]uint8) string { return n.table.Say("hints.outlined") })
}

func (c *canvas) highlight(squares *squareSet) {
	for square := range squares.all {
		c.add(draw.Rect{Role: draw.Highlight, Box: c.box(square)})
	}
}

// outline draws round each patch of squares.
func (c *canvas) outline(squares *squareSet) {
	for square := range squares.all {
		b, row, col := c.box(square), square/c.width, square%c.width
		edge := func(outer bool, x, y, across, down float64) {
			if outer {
				c.add(draw.Line{Role: draw.Target, X1: x, Y1: y, X2: x + across, Y2: y + down})
			}
		}
		edge(row == 0 || !squares.has(square-c.width), b.X, b.Y, 1, 0)
		edge(row == c.height-1 || !squares.has(square+c.width), b.X, b.Y+1, 1, 0)
		edge(col == 0 || !squares.has(square-1), b.X, b.Y, 0, 1)
		edge(col == c.width-1 || !squares.has(square+1), b.X+1, b.Y, 0, 1)
	}
}

// notes pencils in the candidates that a reason speaks of: all those of its own
// squares, or if it is about one digit, that digit's wherever they are.
func (c *canvas) notes(digits string, reason *grid.Reason) {
	const size, pitch = 0.32, 0.27
	for square := range len(digits) {
		for digit := range uint8(side) {
			wanted := slices.Contains(reason.Squares, uint8(square)) || slices.Contains(reason.Targets, uint8(square))
			if len(reason.Digits) == 1 {
				wanted = reason.Digits[0] == digit+1
			}
			if wanted && digits[square] == empty && !sees(digits, square, '1'+digit) {
				at := c.box(square).Middle()
				x, y := at.X+(float64(digit%3)-1)*pitch, at.Y+(float64(digit/3)-1)*pitch
				c.add(draw.Text{Role: draw.Note, X: x, Y: y, Size: size, Text: strconv.Itoa(int(digit) + 1)})
			}
		}
	}
}

// sees reports whether a digit is already in a square's row, column or box.
func sees(digits string, square int, digit byte) bool {
	row, col := square/side, square%side
	for i := range side {
		inBox := (row/3*3+i/3)*side + col/3*3 + i%3
		if digits[row*side+i] == digit || digits[i*side+col] == digit || digits[inBox] == digit {
			return true
		}
	}
	return false
}
