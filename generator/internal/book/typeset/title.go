package typeset

import (
	"slices"

	"fleetpress/generator/internal/pdf"
)

// FitTitle sets a title as large as the room allows, or somewhat smaller if that leaves no
// little word, such as "of", on a line of its own. It reports false if even least needs more height.
func FitTitle(style pdf.Style, width, height, least float64, title string) (pdf.Block, bool) {
	const step, smallest = 0.97, 0.7
	largest, fits := pdf.Fit(style, TitleLeading, width, height, least, title)
	for size := largest.Size; fits && size >= max(least, largest.Size*smallest); size *= step {
		if block, _ := pdf.Fit(style.Sized(size), TitleLeading, width, height, least, title); !hasStrayLine(block) {
			return block, true
		}
	}
	return largest, fits
}

// hasStrayLine looks for a very short line after the first, which may well be "The".
func hasStrayLine(block pdf.Block) bool {
	const short = 1.6 // ems: two or three letters
	return len(block.Lines) > 1 && slices.ContainsFunc(block.Lines[1:], func(line pdf.Line) bool { return line.Width < short*block.Size })
}
