package boardbox

import (
	"slices"

	"fleetpress/generator/internal/book/typeset"
	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/pdf"
)

const captionLeading = 1.3

// Caption is what is said beside a board. All but its name and level may be empty.
type Caption struct {
	Name       string
	Level      grid.Level
	Date, Kind string
	// Title and Author follow the name. Note stands beneath the board.
	Title, Author, Note string
	Hint, Solution      Reference
}

// Reference is a line that names another page, and links to it.
type Reference struct {
	Text string
	Page int
}

func (c *Caption) parts() []*string {
	return []*string{&c.Name, &c.Date, &c.Kind, &c.Hint.Text, &c.Solution.Text, &c.Title, &c.Author, &c.Note}
}

// widen takes from another caption each part that is wider.
func (c *Caption) widen(s *typeset.Styles, other Caption) {
	theirs := other.parts()
	for i, ours := range c.parts() {
		if *theirs[i] != *ours && s.Small.Width(*theirs[i]) > s.Small.Width(*ours) {
			*ours = *theirs[i]
		}
	}
	if c.Level == 0 || s.Small.Width(s.Words.Level(other.Level)) > s.Small.Width(s.Words.Level(c.Level)) {
		c.Level = other.Level
	}
}

// captionColumn sets a caption, and reports whether its name and level each keep to a line.
func (s Setter) captionColumn(c Caption, width float64) (typeset.Column, bool) {
	style := s.Style
	size, levelWidth := style.Small.Size, s.levelIndent()+style.Small.Width(style.Words.Level(c.Level))
	if style.Label.Width(c.Name) > width || levelWidth > width {
		return nil, false
	}
	small := func(text string) typeset.Column {
		return typeset.Paragraph(0, 0, width, captionLeading, pdf.Span{Text: text, Style: style.Small})
	}
	name, credits := typeset.Headline(0, width, style.Label, c.Name), s.creditLines(c, width)
	link := func(r Reference) typeset.Column { return small(r.Text).Linked(width, func() int { return r.Page }) }
	reference := append(link(c.Hint), link(c.Solution)...)
	kind := typeset.Paragraph(0, 0, width, captionLeading, pdf.Span{Text: c.Kind, Style: style.Overline()})
	if start := style.Label.Width(c.Name) + size; s.Compact && start+levelWidth <= width {
		level := typeset.Strip{Draw: func(p *pdf.Page, x, y float64) {
			s.drawLevel(p, x+start, y+pdf.Baseline(style.Label.Size, typeset.TitleLeading), c.Level)
		}}
		return slices.Concat(typeset.Column{level}, name, credits, kind, small(c.Date), reference), true
	}
	// The date shares the level's line if there is room.
	var details typeset.Column
	rest := style.Joined("", c.Date)
	if c.Date == "" || levelWidth+style.Small.Width(rest) > width {
		rest, details = "", small(c.Date)
	}
	level := typeset.Strip{Space: size * 0.2, Height: size * captionLeading, Draw: func(p *pdf.Page, x, y float64) {
		y += pdf.Baseline(size, captionLeading)
		s.drawLevel(p, x, y, c.Level)
		p.Text(x+levelWidth, y, style.Small, rest)
	}}
	return slices.Concat(name, credits, kind, typeset.Column{level}, details, reference), true
}

// Level sets a level's dots and name, on a line of their own.
func (s Setter) Level(level grid.Level) typeset.Column {
	size := s.Style.Small.Size
	return typeset.Column{{Space: size * 0.2, Height: size * captionLeading, Draw: func(p *pdf.Page, x, y float64) {
		s.drawLevel(p, x, y+pdf.Baseline(size, captionLeading), level)
	}}}
}

func (s Setter) levelIndent() float64 {
	return typeset.LevelDotsWidth(s.Style.Small.Size) + s.Style.Small.Size*0.25
}

func (s Setter) drawLevel(p *pdf.Page, x, y float64, level grid.Level) {
	s.Style.LevelDots(p, x, y, s.Style.Small.Size, level)
	p.Text(x+s.levelIndent(), y, s.Style.Small.In(s.Style.Ink), s.Style.Words.Level(level))
}

// creditLines sets a puzzle's title and author.
func (s Setter) creditLines(c Caption, width float64) typeset.Column {
	style := s.Style
	title := typeset.Paragraph(style.Small.Size*0.15, 0, width, captionLeading, pdf.Span{Text: c.Title, Style: style.Strong.In(style.Accent)})
	return append(title, typeset.Paragraph(0, 0, width, captionLeading, pdf.Span{Text: c.Author, Style: style.Small.In(style.Ink)})...)
}

func (s Setter) noteLines(note string, width float64) typeset.Column {
	return typeset.Paragraph(0, 0, width, captionLeading, pdf.Span{Text: note, Style: s.Style.Small.In(pdf.Black)})
}

// noteBox is the room for the longest note, from a height downwards. A shorter one can wrap
// worse, which a narrower measure allows for.
func (s Setter) noteBox(n Need, x, below, width float64) pdf.Box {
	box := pdf.Box{X: x, Y: below, W: width, H: s.noteLines(n.caption.Note, width*0.93).Height()}
	if box.H > 0 {
		box.Y += s.Style.Small.Size * 0.6
	}
	return box
}
