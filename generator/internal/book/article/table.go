package article

import (
	"strings"

	extensionast "github.com/yuin/goldmark/extension/ast"

	"fleetpress/generator/internal/book/typeset"
	"fleetpress/generator/internal/pdf"
)

// table is rows of cells, of which the first row is the heading.
type table struct {
	rows  [][]block
	align []pdf.Align
}

var alignments = map[extensionast.Alignment]pdf.Align{extensionast.AlignCenter: pdf.Centre, extensionast.AlignRight: pdf.Right}

func (r *reader) readTable(node *extensionast.Table) *table {
	t := &table{}
	for _, alignment := range node.Alignments {
		t.align = append(t.align, alignments[alignment])
	}
	for row := node.FirstChild(); row != nil; row = row.NextSibling() {
		var cells []block
		for cell := row.FirstChild(); cell != nil; cell = cell.NextSibling() {
			cells = append(cells, block{phrases: merged(r.readWords(cell, "a table"))})
		}
		t.rows = append(t.rows, cells)
	}
	return t
}

// cellSpans sets a cell a little smaller than the text, except in large print.
func (t *table) cellSpans(s *typeset.Styles, row, column int) []pdf.Span {
	style := s.Body
	if row == 0 {
		style = s.Strong
	}
	if !s.Large {
		style.Size *= 0.92
	}
	return t.rows[row][column].spans(s, style)
}

// widths gives each column the room of its longest word, and shares what is left by how
// much more each wants. It reports false if the words alone are too wide.
func (t *table) widths(s *typeset.Styles, width, gap float64) ([]float64, bool) {
	least, wanted := make([]float64, len(t.align)), make([]float64, len(t.align))
	spare, more := width-gap*float64(len(t.align)-1), 0.0
	for column := range t.align {
		for row := range t.rows {
			spans := t.cellSpans(s, row, column)
			for _, line := range pdf.Wrap(width, spans...) {
				wanted[column] = max(wanted[column], line.Width)
			}
			for _, span := range spans {
				for word := range strings.FieldsFuncSeq(span.Text, func(r rune) bool { return r <= ' ' }) {
					// A longer word, such as a web address, may be cut.
					least[column] = max(least[column], min(span.Style.Width(word), 7*span.Style.Size, wanted[column]))
				}
			}
		}
		spare, more = spare-least[column], more+wanted[column]-least[column]
	}
	for column := range least {
		if spare >= more {
			least[column] = wanted[column] + (spare-more)/float64(len(least))
		} else if spare > 0 {
			least[column] += (wanted[column] - least[column]) * spare / more
		}
	}
	return least, spare >= 0
}

// set rules the table across. A row stays whole if it can, no page has one row alone, and every
// page repeats the heading.
func (t *table) set(s *typeset.Styles, indent, width float64, notes *footnotes) typeset.Column {
	size := s.Body.Size
	widths, _ := t.widths(s, width-indent, size)
	rule := func(paint pdf.Paint) typeset.Strip {
		return typeset.Strip{Space: size * 0.3, Height: size * 0.3, Draw: func(p *pdf.Page, x, y float64) {
			p.Segment(x+indent, y, x+width, y, paint)
		}}
	}
	heading := append(t.setRow(s, 0, indent, widths, nil), rule(pdf.Paint{Stroke: s.Ink, Width: 1})).Kept()
	text := append(t.setRow(s, 0, indent, widths, notes), heading[len(heading)-1]).Kept()
	for row := 1; row < len(t.rows); row++ {
		below := rule(s.Hairline())
		below.Keep = len(t.rows) > 2 && (row == 1 || row == len(t.rows)-2)
		for _, strip := range append(t.setRow(s, row, indent, widths, notes).Kept(), below) {
			strip.Repeat = heading
			text = append(text, strip)
		}
	}
	return text.After(size)
}

// setRow gives a strip to each line of the row's tallest cell.
func (t *table) setRow(s *typeset.Styles, row int, indent float64, widths []float64, notes *footnotes) typeset.Column {
	const leading = 1.3
	cells, tallest := make([][]pdf.Line, len(widths)), 1
	for column, width := range widths {
		cells[column] = pdf.Wrap(width, t.cellSpans(s, row, column)...)
		tallest = max(tallest, len(cells[column]))
	}
	text := make(typeset.Column, tallest)
	for i := range text {
		text[i] = typeset.Strip{Height: s.Body.Size * leading, Draw: func(p *pdf.Page, x, y float64) {
			x += indent
			for column, lines := range cells {
				if i < len(lines) {
					p.Line(x+(widths[column]-lines[i].Width)*float64(t.align[column]), y+pdf.Baseline(s.Body.Size, leading), lines[i])
				}
				x += widths[column] + s.Body.Size
			}
		}}
	}
	for _, cell := range t.rows[row] {
		for _, p := range cell.phrases {
			notes.attach(&text[0], p.note)
		}
	}
	return text
}
