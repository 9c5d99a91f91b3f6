// Package panel sets one day's puzzles for a newspaper: a page of exactly the size of
// their space, in black ink alone. Lengths are in points.
package panel

import (
	"errors"
	"math"
	"slices"

	"fleetpress/generator/internal/book/typeset"
	"fleetpress/generator/internal/catalog"
	"fleetpress/generator/internal/pdf"
	"fleetpress/generator/internal/words"
)

// Panel is what one day's space holds.
type Panel struct {
	Words *words.Table
	Faces typeset.Faces

	Title, Subtitle string // across the top; most papers set their own
	Puzzles         []Puzzle
	Solutions       []Puzzle
	SolutionsTitle  string // with no solutions, it may say where they will be
	Address         string // where the puzzles can be played, if anywhere
}

// Puzzle is a board with what a paper calls it.
type Puzzle struct {
	*catalog.Board
	Name   string
	Serial int    // its place in its series, from 1
	Credit string // its own title and setter, if any
}

// Size is a panel's width and height.
type Size struct{ Width, Height float64 }

// ErrTooSmall says that some board could not be written in, or some solution not be read.
var ErrTooSmall = errors.New("the panel is too small for its puzzles")

// Page draws the panel, with its boards as large as they can be.
func (p *Panel) Page(size Size) (*pdf.Page, error) {
	best := p.measure().bestLayout(size)
	if best == nil {
		return nil, ErrTooSmall
	}
	page := pdf.NewPage(size.Width, size.Height)
	best.draw(page)
	return page, nil
}

// Fits reports whether a size holds each of the panels.
func Fits(panels []*Panel, size Size) bool {
	for _, p := range panels {
		if !p.measure().fits(size) {
			return false
		}
	}
	return true
}

// SizesThatFit returns the nearest larger sizes that hold each of the panels, in whole
// millimetres: the narrowest, and one that is only wider.
func SizesThatFit(panels []*Panel, size Size) (sizes []Size) {
	const step, longest = 5 * pdf.MM, 600 * pdf.MM // a broadsheet's height
	grow := func(s Size, across, down float64) {
		for ; max(s.Width*across, s.Height*down) < longest; s.Width, s.Height = s.Width+step*across, s.Height+step*down {
			if Fits(panels, s) {
				sizes = append(sizes, s)
				return
			}
		}
	}
	size = Size{inMillimetres(size.Width), inMillimetres(size.Height)}
	narrowest := size
	for narrowest.Width < longest && !Fits(panels, Size{narrowest.Width, longest - step}) {
		narrowest.Width += step
	}
	grow(narrowest, 0, 1)
	grow(size, 1, 0)
	return slices.Compact(sizes)
}

func inMillimetres(length float64) float64 { return math.Ceil(length/pdf.MM-0.01) * pdf.MM }
