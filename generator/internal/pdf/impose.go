package pdf

// Impose lays pages two to a side, so that the sheets fold into a booklet. The pages
// are of one size, and a multiple of four. A printer that flips on the long edge
// needs the backs upside down.
func Impose(pages []*Page, longEdge bool) []*Page {
	width, height := pages[0].Width, pages[0].Height
	var sides []*Page
	for i := range len(pages) / 2 {
		left, right := pages[len(pages)-1-i], pages[i]
		back := i%2 == 1
		if back {
			left, right = right, left
		}
		side := NewPage(2*width, height)
		if back && longEdge {
			side.Place(left, 2*width, height, 180)
			side.Place(right, width, height, 180)
		} else {
			side.Place(left, 0, 0, 0)
			side.Place(right, width, 0, 0)
		}
		sides = append(sides, side)
	}
	return sides
}
