package book

import "fleetpress/generator/internal/pdf"

// tiling divides an area into equal cells, row by row.
type tiling struct {
	across, down int
	gap          float64
}

func (t tiling) cells() int { return t.across * t.down }

func (t tiling) cell(area pdf.Box, i int) pdf.Box {
	width := (area.W+t.gap)/float64(t.across) - t.gap
	height := (area.H+t.gap)/float64(t.down) - t.gap
	return pdf.Box{
		X: area.X + float64(i%t.across)*(width+t.gap), Y: area.Y + float64(i/t.across)*(height+t.gap),
		W: width, H: height,
	}
}

// rest returns the room that is left after some cells: the end of a row, and the rows below.
func (t tiling) rest(area pdf.Box, used int) []pdf.Box {
	var boxes []pdf.Box
	if used%t.across != 0 {
		box := t.cell(area, used)
		box.W = area.Right() - box.X
		boxes = append(boxes, box)
		used += t.across - used%t.across
	}
	if used < t.cells() {
		boxes = append(boxes, area.Below(t.cell(area, used).Y))
	}
	return boxes
}
