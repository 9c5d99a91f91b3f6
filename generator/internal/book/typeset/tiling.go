package typeset

import "fleetpress/generator/internal/pdf"

// Tiling divides an area into equal cells, row by row.
type Tiling struct {
	Across, Down int
	Gap          float64
}

// Cells counts the cells.
func (t Tiling) Cells() int { return t.Across * t.Down }

// Cell returns one of them, counted from 0.
func (t Tiling) Cell(area pdf.Box, i int) pdf.Box {
	width := (area.W+t.Gap)/float64(t.Across) - t.Gap
	height := (area.H+t.Gap)/float64(t.Down) - t.Gap
	return pdf.Box{
		X: area.X + float64(i%t.Across)*(width+t.Gap), Y: area.Y + float64(i/t.Across)*(height+t.Gap),
		W: width, H: height,
	}
}

// Rest returns the room that is left after some cells: the end of a row, and the rows below.
func (t Tiling) Rest(area pdf.Box, used int) []pdf.Box {
	var boxes []pdf.Box
	if used%t.Across != 0 {
		box := t.Cell(area, used)
		box.W = area.Right() - box.X
		boxes = append(boxes, box)
		used += t.Across - used%t.Across
	}
	if used < t.Cells() {
		boxes = append(boxes, area.Below(t.Cell(area, used).Y))
	}
	return boxes
}
