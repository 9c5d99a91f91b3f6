package seachart

import (
	"strconv"
	"strings"

	"fleetpress/generator/internal/pdf"
)

// strokes are the digits 0 to 9 as an engraver cuts them: each is one stroke through
// points, given as 0 to 6 across and 0 to 9 up. They are not text, which a search or a
// screen reader would find, nor a font's outlines, which take ten times the bytes.
var strokes = [10]string{
	"20 02 07 29 49 67 62 40 20",
	"17 39 30",
	"07 29 49 67 55 00 60",
	"08 29 59 67 35 63 51 30 01",
	"50 59 02 62",
	"69 19 05 36 64 62 30 01",
	"59 29 06 02 20 40 62 54 35 03",
	"09 69 20",
	"35 17 29 49 57 35 03 01 30 61 63 35",
	"10 40 63 67 49 29 07 15 34 66",
}

// addNumber adds sloping figures to a path, from the start of their baseline.
func addNumber(path *pdf.Path, x, y, height float64, number int) {
	unit := height / 9
	for _, digit := range strconv.Itoa(number) {
		draw := path.MoveTo
		for point := range strings.FieldsSeq(strokes[digit-'0']) {
			across, up := float64(point[0]-'0'), float64(point[1]-'0')
			draw(pdf.Point{X: x + (0.8*across+0.2*up)*unit, Y: y - up*unit})
			draw = path.LineTo
		}
		x += 7.2 * unit
	}
}
