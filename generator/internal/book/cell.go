package book

import (
	"math"

	"fleetpress/generator/internal/pdf"
)

// stacked puts the caption and the code above the board, and the fleet below it.
func (t *typesetter) stacked(s requirement, cell pdf.Box, square float64) (layout, bool) {
	l := layout{square: square, listSquare: t.listSquare(s.labelled, square)}
	width := s.width * square
	gap := max(square*0.3, pdf.QRQuiet)
	l.caption = pdf.Box{X: (cell.W - width) / 2, W: width}
	if s.code > 0 {
		l.caption.W -= s.code + gap
	}
	text, fits := t.captionColumn(s.caption, l.caption.W)
	l.caption.H = max(text.Height(), s.code)
	l.code = pdf.Box{X: l.caption.X + width - s.code, Y: l.caption.H - s.code, W: s.code, H: s.code}
	l.board = pdf.Box{X: l.caption.X, Y: l.caption.H + gap, W: width, H: s.height * square}
	if !fits || l.board.Bottom() > cell.H {
		return l, false
	}
	list := l.fleet(s.fleet, width)
	l.list = pdf.Box{X: l.board.X, Y: l.board.Bottom(), W: width, H: list.Height * l.listSquare}
	if l.list.H > 0 {
		l.list.Y += gap
	}
	l.note = t.noteBox(s, l.board.X, l.list.Bottom(), width)
	spare := cell.H - l.note.Bottom()
	for _, box := range []*pdf.Box{&l.caption, &l.code, &l.board, &l.list, &l.note} {
		box.Y += spare * 0.3
	}
	return l, spare >= 0 && list.Width*l.listSquare <= width
}

// sideBySide puts the caption, the fleet and the code in a panel to the right of the board.
func (t *typesetter) sideBySide(s requirement, cell pdf.Box, square float64) (layout, bool) {
	l := layout{square: square, listSquare: t.listSquare(s.labelled, square*0.9), beside: true}
	gap := max(square*0.45, pdf.QRQuiet)
	l.board = pdf.Box{W: s.width * square, H: s.height * square}
	panel := pdf.Box{X: l.board.W + gap, W: cell.W - l.board.W - gap}
	if panel.W < max(s.code, 1) {
		return l, false
	}
	text, fits := t.captionColumn(s.caption, panel.W)
	list := l.fleet(s.fleet, panel.W)
	l.caption = pdf.Box{X: panel.X, W: panel.W, H: text.Height()}
	l.list = pdf.Box{X: panel.X, Y: l.caption.H + gap, W: panel.W, H: list.Height * l.listSquare}
	bottom := l.list.Bottom()
	if s.code > 0 {
		l.code = pdf.Box{X: panel.X, Y: max(bottom+gap, math.Floor(s.height)*square-s.code), W: s.code, H: s.code}
		bottom = l.code.Bottom()
	}
	l.note = t.noteBox(s, 0, l.board.H, l.board.W)
	return l, fits && max(bottom, l.note.Bottom()) <= cell.H && list.Width*l.listSquare <= panel.W
}

// listSquare is the scale of a fleet list: near the board's, and large enough for any digits on it.
func (t *typesetter) listSquare(labelled bool, square float64) float64 {
	const least, most, labelSize = 11, 30, 0.54
	scale := min(max(square*0.85, least), most)
	if t.style.Large || labelled {
		scale = max(scale, t.style.Pen.SmallestText/labelSize)
	}
	return scale
}
