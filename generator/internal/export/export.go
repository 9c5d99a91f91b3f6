// Package export makes pictures of single boards, to place in a newsletter or a page layout.
package export

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"fleetpress/generator/internal/draw"
	"fleetpress/generator/internal/figure"
	"fleetpress/generator/internal/pdf"
	"fleetpress/generator/internal/puzzle"
)

// Limits, which keep a slip in a flag from giving a speck or filling the memory.
const (
	leastWidth, mostWidth   = 10 * pdf.MM, 1200 * pdf.MM
	leastDPI, mostDPI       = 50, 2400
	leastPixels, mostPixels = 100, 6000
)

// Style is the format and the size of the pictures.
type Style struct {
	format string
	width  float64 // in points
	dpi    int
}

var widthPattern = regexp.MustCompile(`^(\d*\.?\d+) ?(mm|cm|in|pt|px)$`)

// NewStyle checks a format, a width such as "80mm", and a resolution.
func NewStyle(format, width string, dpi int) (Style, error) {
	s := Style{format: strings.ToLower(format), dpi: dpi}
	if !slices.Contains([]string{"png", "svg", "pdf"}, s.format) {
		return s, fmt.Errorf("boards cannot be exported as %q: give --format png, svg or pdf", format)
	}
	if dpi < leastDPI || dpi > mostDPI {
		return s, fmt.Errorf("%d dpi is outside the limits: give --dpi from %d to %d", dpi, leastDPI, mostDPI)
	}
	match := widthPattern.FindStringSubmatch(strings.ToLower(strings.Replace(strings.TrimSpace(width), ",", ".", 1)))
	if match == nil {
		return s, fmt.Errorf("%q is not a width: give --width a number and then mm, cm, in, pt or px, as in 80mm", width)
	}
	amount, _ := strconv.ParseFloat(match[1], 64) // the pattern lets only numbers through
	s.width = amount * map[string]float64{"mm": pdf.MM, "cm": 10 * pdf.MM, "in": pdf.Inch, "pt": 1, "px": pdf.Inch / float64(dpi)}[match[2]]
	if s.width < leastWidth || s.width > mostWidth {
		return s, fmt.Errorf("%s is outside the limits: give a --width that comes to between %.0f and %.0f mm", width, leastWidth/pdf.MM, mostWidth/pdf.MM)
	}
	if s.format == "png" && (s.pixels() < leastPixels || s.pixels() > mostPixels) {
		return s, fmt.Errorf("%s at %d dpi is %d pixels, and a PNG may be from %d to %d wide: change --width or --dpi, or give --format svg or pdf",
			width, dpi, s.pixels(), leastPixels, mostPixels)
	}
	return s, nil
}

func (s Style) pixels() int { return int(math.Round(s.width / pdf.Inch * float64(s.dpi))) }

// File is a picture that is yet to be drawn.
type File struct {
	Name   string // within the folder, with slashes
	Render func() ([]byte, error)
}

// Files returns a picture of a board with its fleet, and one of its solution.
func (s Style) Files(p *puzzle.Puzzle) []File {
	file := func(name string, drawn func(*puzzle.Puzzle) draw.Drawing) File {
		return File{Name: name + "." + s.format, Render: func() ([]byte, error) { return s.render(drawn(p).Cropped(), name) }}
	}
	return []File{file(p.ID, figure.Sheet), file(p.ID+"-solution", s.solution)}
}

// smallestText is the size in points below which a clue cannot be read.
const smallestText = 5

// widthToRead is the width in points at which all the text of a drawing can be read.
func widthToRead(d draw.Drawing) (least float64) {
	for _, shape := range d.Shapes {
		if text, is := shape.(draw.Text); is {
			least = max(least, smallestText*d.Width/text.Size)
		}
	}
	return least
}

// LeastWidth is the width in whole millimetres at which a board's clues can be read.
func LeastWidth(p *puzzle.Puzzle) float64 { return math.Ceil(widthToRead(figure.Sheet(p)) / pdf.MM) }

// Width is that of the pictures, in whole millimetres.
func (s Style) Width() float64 { return math.Round(s.width / pdf.MM) }

// solution leaves out the clues, such as the sums of cages, if they would be too small to read.
func (s Style) solution(p *puzzle.Puzzle) draw.Drawing {
	if solved := figure.Solved(p); s.width >= widthToRead(solved) {
		return solved
	}
	return figure.SolvedSmall(p)
}

func (s Style) render(d draw.Drawing, title string) ([]byte, error) {
	switch s.format {
	case "svg":
		return d.OutlinedSVG(title, s.width/pdf.MM), nil
	case "pdf":
		return pdf.Single(d, title, s.width)
	}
	return d.PNG(draw.Raster{Width: s.pixels(), DPI: s.dpi})
}
