package boardbox

import (
	"slices"

	"fleetpress/generator/internal/catalog"
	"fleetpress/generator/internal/draw"
	"fleetpress/generator/internal/figure"
	"fleetpress/generator/internal/pdf"
)

// roomForTwoFigures is the width, in font sizes, in which a sum stands clear of its neighbours.
const roomForTwoFigures = 1.5

// Solution draws a board's answer for a picture whose longer side is so many points. It
// leaves out the clues, such as the sums of cages, that would be under a size there.
func Solution(b *catalog.Board, side, smallestText float64) draw.Drawing {
	drawing := figure.Solved(b.Puzzle)
	least := LeastForSmallText(drawing, smallestText)
	if drawing.Has(draw.LineSum) {
		least = max(least, roomForTwoFigures*smallestText)
	}
	if side/max(drawing.Width, drawing.Height) < least {
		return figure.SolvedSmall(b.Puzzle)
	}
	return drawing
}

// WidestSolution is the longest side of any of the boards' solutions, in squares.
func WidestSolution(boards []*catalog.Board) (squares float64) {
	for _, b := range boards {
		drawing := figure.Board(b.Puzzle)
		squares = max(squares, drawing.Width, drawing.Height)
	}
	return squares
}

// SolutionCaption is the line above a solution. Each part has its wordings from the longest
// to the shortest, and the first that fits is printed.
type SolutionCaption struct {
	Names, Details []string // on the left, and on the right
	Target         int      // the page that it links to, or 0
}

// SolutionCaptionHeight is the room that a solution takes beyond its width.
func (s Setter) SolutionCaptionHeight() float64 { return s.Style.Small.Size * 1.5 }

// DrawSolution prints a solution under its caption, from the top of a box and as wide as it.
func (s Setter) DrawSolution(p *pdf.Page, box pdf.Box, b *catalog.Board, c SolutionCaption) {
	drawing := Solution(b, box.W, s.Style.Pen.SmallestText)
	square := box.W / max(drawing.Width, drawing.Height)
	line := pdf.Box{X: box.X, Y: box.Y, W: drawing.Grid.Right() * square, H: s.SolutionCaptionHeight()}
	s.drawSolutionCaption(p, line, c)
	p.Drawing(drawing, box.X, line.Bottom(), square, s.Style.Pen)
}

func (s Setter) drawSolutionCaption(p *pdf.Page, line pdf.Box, c SolutionCaption) {
	small, bold := s.Style.Small, s.Style.Label.Sized(s.Style.Small.Size)
	y := line.Y + bold.Size*pdf.Ascent
	name := c.Names[len(c.Names)-1]
	if i := slices.IndexFunc(c.Names, func(name string) bool { return bold.Width(name) <= line.W }); i >= 0 {
		name = c.Names[i]
	}
	room := line.Right() - p.Text(line.X, y, bold, bold.Shorten(name, line.W)) - bold.Size/2
	if i := slices.IndexFunc(c.Details, func(detail string) bool { return small.Width(detail) <= room }); i >= 0 {
		p.TextRight(line.Right(), y, small, c.Details[i])
	}
	if c.Target > 0 {
		p.LinkToPage(line, c.Target)
	}
}
