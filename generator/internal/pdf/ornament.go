package pdf

import (
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// Ornament returns sloping figures as an outline, from the start of their baseline.
// It is for artwork, which a search or a screen reader should not take for text.
func Ornament(x, y, size float64, figures string) Path {
	var path Path
	var buffer sfnt.Buffer
	font := Sans()
	for _, r := range figures {
		glyph, _ := font.outlines.GlyphIndex(&buffer, r) // the built-in font is sound
		segments, _ := font.outlines.LoadGlyph(&buffer, glyph, fixed.I(em), nil)
		at := func(p fixed.Point26_6) Point {
			dx, dy := float64(p.X)/64/em*size, float64(p.Y)/64/em*size
			return Point{x + dx - slope*dy, y + dy}
		}
		var last Point
		for _, segment := range segments {
			end := at(segment.Args[0])
			switch segment.Op {
			case sfnt.SegmentOpMoveTo:
				path.MoveTo(end.X, end.Y)
			case sfnt.SegmentOpQuadTo:
				control := end
				end = at(segment.Args[1])
				path.Bend(last, control, end)
			default:
				path.LineTo(end.X, end.Y)
			}
			last = end
		}
		advance, _ := font.advance(r)
		x += advance * size
	}
	return path
}
