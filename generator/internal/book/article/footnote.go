package article

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"fleetpress/generator/internal/book/typeset"
	"fleetpress/generator/internal/pdf"
)

// footnotes are an article's notes while it is set, by their numbers.
type footnotes struct {
	waiting map[int]typeset.Column
	tallest float64 // the most that one line may bring to the foot of its page
}

func (a *Article) setFootnotes(s *typeset.Styles, width, pageHeight float64) *footnotes {
	notes := &footnotes{waiting: map[int]typeset.Column{}, tallest: pageHeight / 3}
	style := s.Small.In(pdf.Black)
	indent := style.Width(strconv.Itoa(len(a.notes))+".") + style.Size/2
	for number, blocks := range a.notes {
		var text typeset.Column
		for _, b := range blocks {
			b.phrases = slices.Insert(slices.Clone(b.phrases), 0, phrase{text: strings.TrimLeft(b.marker+" ", " ")})
			text = append(text, typeset.Paragraph(style.Size*0.3, indent, width, typeset.Leading, b.spans(s, style)...)...)
		}
		notes.waiting[number] = text.Marked(indent-style.Size/2, style, strconv.Itoa(number)+".")
	}
	return notes
}

// attach puts a note on the page of the first strip that refers to it, unless it is too long.
func (f *footnotes) attach(strip *typeset.Strip, number int) {
	if f != nil && f.waiting[number] != nil && slices.Concat(strip.Notes, f.waiting[number]).Height() <= f.tallest {
		strip.Notes = slices.Concat(strip.Notes, f.waiting[number])
		delete(f.waiting, number)
	}
}

// attachToLines finds the line of a paragraph on which each of its references falls.
func (f *footnotes) attachToLines(text typeset.Column, lines []pdf.Line, phrases []phrase) {
	for _, p := range phrases {
		if p.note == 0 {
			continue
		}
		at := slices.IndexFunc(lines, func(line pdf.Line) bool {
			return slices.ContainsFunc(line.Spans, func(span pdf.Span) bool { return marks(span, p.note) })
		})
		f.attach(&text[max(at, 0)], p.note)
	}
}

// pages cuts a text into pages, with notes at their feet. Those left over follow the text.
func (f *footnotes) pages(s *typeset.Styles, text typeset.Column, height float64) []typeset.Column {
	size := s.Small.Size
	rule := typeset.Strip{Space: size, Height: size * 0.3, Keep: true, Draw: func(p *pdf.Page, x, y float64) {
		p.Segment(x, y, x+6*size, y, s.Hairline())
	}}
	if len(f.waiting) > 0 {
		text = append(text, rule)
	}
	for _, number := range slices.Sorted(maps.Keys(f.waiting)) {
		text = append(text, f.waiting[number]...)
	}
	pages := text.Pages(height - rule.Space - rule.Height)
	for i, page := range pages {
		foot := typeset.Column{rule}
		for _, strip := range page {
			foot = append(foot, strip.Notes...)
		}
		if len(foot) > 1 {
			pages[i] = slices.Concat(page, foot.After(height-page.Height()-foot.Height()))
		}
	}
	return pages
}

// noteMark is a reference to a note: raised figures, which large print has in brackets at full size.
func noteMark(s *typeset.Styles, style pdf.Style, number int) pdf.Span {
	if s.Large {
		return pdf.Span{Text: "[" + strconv.Itoa(number) + "]", Style: style}
	}
	raised := style.Sized(max(style.Size*0.68, s.Pen.SmallestText))
	raised.Rise = style.Size * 0.33
	return pdf.Span{Text: strconv.Itoa(number), Style: raised}
}

// marks reports whether a span is the reference to a note. Of two together, the second starts with a comma.
func marks(span pdf.Span, number int) bool {
	return span.Text == "["+strconv.Itoa(number)+"]" || span.Style.Rise > 0 && strings.TrimPrefix(span.Text, ",") == strconv.Itoa(number)
}
