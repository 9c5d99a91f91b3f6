package pdf

import (
	"math"
	"slices"
	"strings"
	"unicode"
)

// Span is text in one style. A "\n" in it ends a line.
type Span struct {
	Text  string
	Style Style
	URL   string // where a click leads, if anywhere
}

// Line is spans that fit side by side.
type Line struct {
	Spans []Span
	Width float64
}

// Line prints a line whose baseline starts at (x, y).
func (p *Page) Line(x, y float64, line Line) {
	for _, span := range line.Spans {
		end := p.Text(x, y, span.Style, span.Text)
		if span.URL != "" {
			p.LinkToURL(Box{X: x, Y: y - span.Style.Size*Ascent, W: end - x, H: span.Style.Size * (Ascent + Descent)}, span.URL)
		}
		x = end
	}
}

// letter is one character of a paragraph, with the span that it came from.
type letter struct {
	r      rune
	width  float64
	span   int
	hyphen float64 // the width of one in its style
	soft   bool    // a soft hyphen follows it
}

// Wrap breaks spans into lines no wider than width: between words or at a soft hyphen
// if it can, and within a word that is wider than a whole line.
func Wrap(width float64, spans ...Span) []Line {
	lines, _ := wrap(width, spans)
	return lines
}

func wrap(width float64, spans []Span) (lines []Line, splitWord bool) {
	for letters := spell(spans); len(letters) > 0; {
		end, split := lineEnd(letters, width)
		splitWord = splitWord || split
		line, last := letters[:end:end], letters[end-1]
		if end < len(letters) && takesHyphen(last, letters[end], split) {
			line = append(line, letter{r: '-', width: last.hyphen, span: last.span})
		}
		lines = append(lines, join(line, spans))
		for letters = letters[end:]; len(letters) > 0 && letters[0].r == ' '; {
			letters = letters[1:]
		}
	}
	return lines, splitWord
}

func spell(spans []Span) []letter {
	var letters []letter
	for i, span := range spans {
		letters = slices.Grow(letters, len(span.Text))
		_, hyphen := span.Style.Face.find('-')
		for n, line := range strings.Split(span.Text, "\n") {
			if n > 0 {
				letters = append(letters, letter{r: '\n', span: i})
			}
			for k, syllables := range strings.Split(line, "\u00ad") {
				if k > 0 && len(letters) > 0 {
					letters[len(letters)-1].soft = true
				}
				for _, r := range clean(syllables) {
					if r == ' ' && (len(letters) == 0 || letters[len(letters)-1].r == ' ') {
						continue
					}
					_, advance := span.Style.Face.find(r)
					letters = append(letters, letter{r: r, width: advance * span.Style.Size, span: i, hyphen: hyphen * span.Style.Size})
				}
			}
		}
	}
	return letters
}

// lineEnd returns how many letters go on the next line, which is at least one.
func lineEnd(letters []letter, width float64) (end int, splitWord bool) {
	const rounding = 1e-6
	used, cut := 0.0, 1
	for i, l := range letters {
		if l.r == '\n' {
			return i + 1, false
		}
		if i > 0 {
			before := letters[i-1]
			if !takesHyphen(before, l, true) || used+before.hyphen <= width {
				cut = i
				if takesHyphen(before, l, false) || mayBreak(before.r, l.r) {
					end = i
				}
			}
		}
		if used += l.width; used <= width+rounding || l.r == ' ' {
			continue
		}
		if end == 0 {
			return cut, true
		}
		return end, false
	}
	return len(letters), false
}

// takesHyphen reports whether a break between two letters is marked. A number or a code that is split gets no mark.
func takesHyphen(before, after letter, split bool) bool {
	if before.soft {
		return unicode.IsLetter(before.r) && unicode.IsLetter(after.r)
	}
	return split && unicode.IsLower(before.r) && unicode.IsLower(after.r)
}

func mayBreak(before, after rune) bool {
	switch before {
	case ' ': // French is often typed with an ordinary space before these
		return !strings.ContainsRune(":;?!", after)
	case '-', '–', '—', '/':
		return unicode.IsLetter(after)
	}
	// Chinese and Japanese have no spaces between words. An opening bracket stays with what follows it.
	const ideographicSpace = '\u3000'
	return after >= ideographicSpace && unicode.In(after, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Ps) &&
		before != '\u00a0' && before != '\u202f' && !unicode.In(before, unicode.Ps, unicode.Pi)
}

func join(letters []letter, spans []Span) Line {
	for len(letters) > 0 && (letters[len(letters)-1].r == ' ' || letters[len(letters)-1].r == '\n') {
		letters = letters[:len(letters)-1]
	}
	var line Line
	var run strings.Builder
	for i, l := range letters {
		run.WriteRune(l.r)
		line.Width += l.width
		if i == len(letters)-1 || letters[i+1].span != l.span {
			span := spans[l.span]
			span.Text = run.String()
			line.Spans = append(line.Spans, span)
			run.Reset()
		}
	}
	return line
}

// Block is a wrapped text in one style.
type Block struct {
	Lines   []Line
	Size    float64
	Leading float64 // from one baseline to the next, as a multiple of Size
}

// Set wraps a text to a width.
func Set(s Style, leading, width float64, text string) Block {
	return Block{Wrap(width, Span{Text: text, Style: s}), s.Size, leading}
}

// Fit sets a text as large as the room allows, from the style's size down to least,
// in lines of even length. It reports false if even least needs more height.
func Fit(s Style, leading, width, height, least float64, text string) (Block, bool) {
	const step = 0.95
	for {
		spans := []Span{{Text: text, Style: s}}
		lines, splitWord := wrap(width, spans)
		block := Block{lines, s.Size, leading}
		fits := block.Height() <= height
		if fits && !splitWord {
			block.Lines = balance(width, spans, lines)
			return block, true
		}
		if s.Size <= least {
			return block, fits
		}
		s.Size = max(least, s.Size*step)
	}
}

// Unsplit returns the style made smaller, down to least, until no word of a text is wider than a line.
func (s Style) Unsplit(text string, width, least float64) Style {
	block, _ := Fit(s, 1, width, math.Inf(1), least, text)
	return s.Sized(block.Size)
}

// balance narrows the measure while the lines stay as few, so that no title ends in a stray word.
func balance(width float64, spans []Span, lines []Line) []Line {
	const steps = 20
	for i := steps - 1; i > steps/2 && len(lines) > 1; i-- {
		narrower, splitWord := wrap(width*float64(i)/steps, spans)
		if splitWord || len(narrower) > len(lines) {
			break
		}
		lines = narrower
	}
	return lines
}

// Height is the room that the block takes.
func (b Block) Height() float64 { return float64(len(b.Lines)) * b.Size * b.Leading }

// Baseline returns how far below the top of its room a line stands.
func Baseline(size, leading float64) float64 { return size * (leading + CapHeight) / 2 }

// Align is where a line stands in its measure.
type Align float64

// The alignments.
const (
	Left   Align = 0
	Centre Align = 0.5
	Right  Align = 1
)

// Block prints a block from the top of a box, and returns where it ends.
func (p *Page) Block(in Box, align Align, b Block) (bottom float64) {
	y := in.Y + Baseline(b.Size, b.Leading)
	for _, line := range b.Lines {
		p.Line(in.X+(in.W-line.Width)*float64(align), y, line)
		y += b.Size * b.Leading
	}
	return in.Y + b.Height()
}

// Shorten returns a text that fits on one line, cut with an ellipsis if it must be.
func (s Style) Shorten(line string, width float64) string {
	const ellipsis = "…"
	if s.Width(line) <= width {
		return line
	}
	letters := spell([]Span{{Text: clean(line), Style: s}})
	end, _ := lineEnd(letters, width-s.Width(ellipsis))
	var kept strings.Builder
	for _, l := range letters[:end] {
		kept.WriteRune(l.r)
	}
	return strings.TrimRight(kept.String(), " ,;:-") + ellipsis
}
