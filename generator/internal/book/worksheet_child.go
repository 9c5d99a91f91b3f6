package book

import (
	"math"
	"slices"
	"strconv"

	"fleetpress/generator/internal/boardbox"
	"fleetpress/generator/internal/book/typeset"
	"fleetpress/generator/internal/catalog"
	"fleetpress/generator/internal/draw"
	"fleetpress/generator/internal/figure"
	"fleetpress/generator/internal/pdf"
	"fleetpress/generator/internal/puzzle"
	"fleetpress/generator/internal/symbols"
)

// isForAChild reports whether a board is a small, plain sudoku.
func isForAChild(b *catalog.Board) bool {
	const largest = 6
	return b.Kind == "sudoku" && b.Clues.Shape().Digits <= largest
}

// squareForAChild is the square that it takes to draw a shape in, or to glue a picture on. It is 0 for other boards.
func squareForAChild(boards []*catalog.Board) (square float64) {
	for _, b := range boards {
		switch b.Symbols.Sort() {
		case symbols.Shapes:
			square = max(square, 12*pdf.MM)
		case symbols.Pictures:
			square = max(square, 15*pdf.MM)
		}
	}
	return square
}

// childsRule says a board's rule in a child's words, beside a row that is being finished.
func (t *typesetter) childsRule(b *catalog.Board, width float64) typeset.Column {
	size := t.style.Body.Size
	table, example := t.style.Words, figure.FinishedRow(b.Puzzle)
	text := func(measure float64) typeset.Column {
		task := table.Say("class.task."+string(b.Symbols.Sort()), "symbols", table.List("and", b.Symbols.Names(b.Clues.Shape().Digits, table)))
		even := func(style pdf.Style, text string) typeset.Column {
			block, _ := pdf.Fit(style.Sized(size*1.15), 1.3, measure, math.Inf(1), size*1.15, text)
			return typeset.Displayed(0, measure, pdf.Left, block)
		}
		return append(even(t.style.Strong.In(t.style.Accent), task), even(t.style.Body, table.Say("class.rule"))...)
	}
	square := min(max(size*1.9, t.style.Pen.SmallestText/symbols.DigitSize), width/example.Width)
	exampleWidth := example.Width * square
	picture := append(typeset.Paragraph(0, 0, exampleWidth, 1.5, pdf.Span{Text: table.Say("class.example"), Style: t.style.Small}),
		typeset.Strip{Height: example.Height * square, Draw: func(p *pdf.Page, x, y float64) { p.Drawing(example, x, y, square, t.style.Pen) }})
	measure := width - exampleWidth - size*1.5
	if measure < width*0.4 {
		return append(text(width), picture.After(size*0.4)...)
	}
	beside := text(measure)
	return typeset.Column{{Height: max(beside.Height(), picture.Height()), Draw: func(p *pdf.Page, x, y float64) {
		beside.Draw(p, x, y)
		picture.Draw(p, x+width-exampleWidth, y)
	}}}
}

// symbolRow shows a board's shapes or pictures, for which their names alone would not do.
func (t *typesetter) symbolRow(b *catalog.Board, width float64) typeset.Column {
	if sort := b.Symbols.Sort(); sort != symbols.Shapes && sort != symbols.Pictures {
		return nil
	}
	row := b.Symbols.Row()
	square := min(t.style.Body.Size*2.2, width/row.Width)
	return typeset.Column{{Space: square / 8, Height: square, Draw: func(p *pdf.Page, x, y float64) { p.Drawing(row, x, y, square, t.style.Pen) }}}
}

// toCutOut lists the digits that a board of pictures lacks, in order, which gives nothing away.
func toCutOut(b *catalog.Board) (missing []int) {
	if b.Symbols.Sort() != symbols.Pictures {
		return nil
	}
	for square, given := range b.Clues.Shape().Start.Digits {
		if given == puzzle.Empty {
			missing = append(missing, int(b.Solution.Digits[square]-'0'))
		}
	}
	slices.Sort(missing)
	return missing
}

func mostToCutOut(boards []*catalog.Board) (most int) {
	for _, b := range boards {
		most = max(most, len(toCutOut(b)))
	}
	return most
}

// pieceShare is the side of a piece to cut out, which is a little less than that of its square.
const pieceShare = 0.94

// piecesInARow is how many fit beside the number of their puzzle.
func (w *worksheet) piecesInARow(square float64) int {
	return max(1, int((w.area().W-w.pieceIndent())/(square*pieceShare)))
}

func (w *worksheet) pieceIndent() float64 {
	return w.style.Label.Width(strconv.Itoa(len(w.boards)) + "0")
}

// aboveCutOuts is the room that a side has for its boards, at a size of square.
func (w *worksheet) aboveCutOuts(s side, square float64) pdf.Box {
	if w.mostToCutOut > 0 {
		across := w.piecesInARow(square)
		rows := (w.mostToCutOut + across - 1) / across
		s.room.H -= w.cutLine().Height() + float64(s.boards)*(float64(rows)*square*pieceShare+w.style.Small.Size/2)
	}
	return s.room
}

// arrangeAboveCutOuts finds the largest square by halving, since the pieces grow with it.
func (w *worksheet) arrangeAboveCutOuts(s side) (best boardbox.Layout) {
	const closeEnough = 0.5
	need := w.need
	for fitted, failed := 0.0, need.Most; failed-fitted > closeEnough; need.Most = (fitted + failed) / 2 {
		if l := w.arrange(need, w.aboveCutOuts(s, need.Most), s.boards); l.Square == need.Most {
			best, fitted = l, need.Most
		} else {
			failed = need.Most
		}
	}
	return best
}

func (w *worksheet) cutPaint() pdf.Paint {
	return pdf.Paint{Stroke: pdf.Black, Width: max(0.6, w.style.Pen.ThinnestLine), Dash: 3.5, Gap: 2.5}
}

// cutLine is where the pieces are cut from the sheet.
func (w *worksheet) cutLine() typeset.Column {
	size, width := w.style.Body.Size, w.area().W
	scissors := pdf.Style{Face: pdf.Face{pdf.WideBold()}, Size: size * 1.6, Colour: pdf.Black}
	line := typeset.Column{{Height: size * 2, Draw: func(p *pdf.Page, x, y float64) {
		y += size * 1.3
		p.Segment(p.Text(x, y+scissors.Size*0.36, scissors, "✂"), y, x+width, y, w.cutPaint())
	}}}
	return append(line, typeset.Paragraph(0, 0, width, 1.3, pdf.Span{Text: w.style.Words.Say("class.cut-out"), Style: w.style.Body})...)
}

// cutOuts is the pictures that some boards lack, in a strip for each. The first of them has a place among all the boards.
func (w *worksheet) cutOuts(boards []*catalog.Board, first int, square float64) (strips typeset.Column) {
	side := square * pieceShare
	for i, b := range boards {
		number, space := strconv.Itoa(first+i+1), w.style.Small.Size/2
		for row := range slices.Chunk(toCutOut(b), w.piecesInARow(square)) {
			label := number
			strips = append(strips, typeset.Strip{Space: space, Height: side, Draw: func(p *pdf.Page, x, y float64) {
				p.Text(x, y+(side+w.style.Label.Size*pdf.CapHeight)/2, w.style.Label, label)
				w.drawPieces(p, pdf.Box{X: x + w.pieceIndent(), Y: y, W: side, H: side}, b.Symbols, row, label != "")
			}})
			number, space = "", 0
		}
	}
	if strips == nil {
		return nil
	}
	return append(w.cutLine(), strips...)
}

// drawPieces draws a row of them from the first one's box. Each line is drawn once, or its dashes would fill in.
func (w *worksheet) drawPieces(p *pdf.Page, box pdf.Box, set symbols.Set, digits []int, topRow bool) {
	var cuts pdf.Path
	left := box.X
	for _, digit := range digits {
		p.Drawing(set.Alone(digit, draw.Given), box.X, box.Y, box.W, w.style.Pen)
		cuts.Segment(box.X, box.Y, box.X, box.Bottom())
		box.X += box.W
	}
	cuts.Segment(box.X, box.Y, box.X, box.Bottom())
	cuts.Segment(left, box.Bottom(), box.X, box.Bottom())
	if topRow {
		cuts.Segment(left, box.Y, box.X, box.Y)
	}
	p.Path(cuts, w.cutPaint())
}
