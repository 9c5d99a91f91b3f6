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
	before []grid.Step
	step   grid.Step
}

func (t trace) moment(i int) moment { return moment{before: t.Steps[:i], step: t.Steps[i]} }

// figure shows the first reason of a step. If that is the whole step, its move is
// made; if it only rules digits out, pencil marks show which.
func (n narrator) figure(p *Puzzle, m moment) Figure {
	reason := &m.step.Reasons[0]
	caption := string(n.appendWhy(nil, m.step.Reasons[:1]))
	var marks []grid.Mark
	for _, step := range m.before {
		marks = append(marks, step.Marks...)
	}
	var lit, targets squareSet
	n.addUnits(&lit, reason.Units)
	lit.add(reason.Squares)
	lit.add(reason.Evidence)
	moves := len(m.step.Reasons) == 1
	if moves {
		marks = append(marks, m.step.Marks...)
		caption += " " + n.move(m.step.Marks)
		for _, mark := range m.step.Marks {
			targets[mark.Square] = true
		}
	} else {
		targets.add(reason.Targets)
	}

	c := newCanvas(p)
	c.shade(draw.Highlight, &lit, 0)
	c.lines()
	c.shown()
	digits := c.marks(marks)
	if !moves && p.HasDigits() {
		c.notes(digits, reason)
	}
	c.shade(draw.Target, &targets, 0.035)
	c.counts()
	return Figure{Drawing: c.Drawing, Title: n.table.Say(string(reason.Technique) + ".name"), Caption: caption}
}

func (c *canvas) shade(role draw.Role, squares *squareSet, inset float64) {
	for square, in := range squares {
		if in {
			c.add(draw.Rect{Role: role, Box: c.box(square).Inset(inset)})
		}
	}
}

// marks draws the givens and what a player has added, and returns the digits.
func (c *canvas) marks(marks []grid.Mark) string {
	digits := []byte(c.puzzle.Givens)
	for _, mark := range marks {
		if mark.Value == grid.Ship {
			c.shapeless(draw.AnswerShip, int(mark.Square))
		}
	}
	for _, mark := range marks {
		if mark.Value == grid.Water {
			c.wave(int(mark.Square))
		} else if mark.Value != grid.Ship {
			digits[mark.Square] = '0' + byte(mark.Value)
		}
	}
	c.digits(string(digits))
	return string(digits)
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
