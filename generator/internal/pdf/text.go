package pdf

import (
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/bidi"
	"golang.org/x/text/unicode/norm"

	"fleetpress/generator/internal/draw"
)

// Face is fonts in order of preference: each character comes from the first that has it.
type Face []*Font

// Style is how text looks.
type Style struct {
	Face    Face
	Size    float64
	Colour  Colour
	Slanted bool
	Rise    float64 // above the baseline, as for a footnote's mark
}

// Heights of the built-in fonts, as parts of the size.
const (
	CapHeight = draw.CapHeight
	Ascent    = 0.91
	Descent   = 0.22
)

// Sized returns the style at another size.
func (s Style) Sized(size float64) Style {
	s.Size = size
	return s
}

// In returns the style in another colour.
func (s Style) In(colour Colour) Style {
	s.Colour = colour
	return s
}

// Width measures one line of text.
func (s Style) Width(line string) float64 {
	width := 0.0
	for _, r := range clean(line) {
		_, advance := s.Face.find(r)
		width += advance
	}
	return width * s.Size
}

// find returns the font that prints r, which is nil if there is none, and r's width.
func (f Face) find(r rune) (*Font, float64) {
	if beyondReach(r) != "" {
		return nil, 0
	}
	for _, font := range f {
		if advance, ok := font.advance(r); ok {
			return font, advance
		}
	}
	return nil, 0
}

// shapedScripts would be misspelt by fpdf, which sets one glyph after another.
var shapedScripts = []*unicode.RangeTable{
	unicode.Bengali, unicode.Devanagari, unicode.Gujarati, unicode.Gurmukhi, unicode.Kannada, unicode.Khmer, unicode.Malayalam,
	unicode.Myanmar, unicode.Oriya, unicode.Sinhala, unicode.Tamil, unicode.Telugu, unicode.Tibetan,
}

// beyondReach says why no font could print r, or returns "".
func beyondReach(r rune) string {
	const firstRightToLeft, lastInReach = 0x0590, 0xFFFF
	switch {
	case unicode.IsControl(r):
		return "is a control code"
	case r < firstRightToLeft:
		return ""
	case r > lastInReach:
		return "is an emoji or another character beyond U+FFFF"
	case unicode.In(r, shapedScripts...):
		return "belongs to a script whose letters must be joined and reordered"
	}
	if properties, _ := bidi.LookupRune(r); properties.Class() == bidi.R || properties.Class() == bidi.AL {
		return "is written from right to left"
	}
	return ""
}

// The letters of Thai and Lao that stand above another, and those that reach up into their place.
const (
	upperMarks  = "\u0e31\u0e34\u0e35\u0e36\u0e37\u0e47\u0e48\u0e49\u0e4a\u0e4b\u0e4c\u0e4d\u0e4e" + "\u0eb1\u0eb4\u0eb5\u0eb6\u0eb7\u0ebb\u0ec8\u0ec9\u0eca\u0ecb\u0ecc\u0ecd"
	tallLetters = "ปฝฟฬ" + "ປຝຟ"
	ringVowels  = "\u0e33" + "\u0eb3" // whose ring stands over the letter before
)

// overprinted finds the first letter that fpdf would print on top of the one before,
// because it cannot move a mark out of another's way.
func overprinted(line string) *CharacterError {
	var before rune
	for _, r := range line {
		if r >= 'ก' && (strings.ContainsRune(upperMarks, r) && strings.ContainsRune(upperMarks+tallLetters, before) ||
			strings.ContainsRune(ringVowels, r) && strings.ContainsRune(upperMarks, before)) {
			return &CharacterError{Character: r, Text: line, stacked: true}
		}
		before = r
	}
	return nil
}

// clean composes accents with their letters, since fpdf cannot place one over the
// other, and takes out the invisible marks that word processors leave in text.
func clean(s string) string {
	return norm.NFC.String(strings.Map(func(r rune) rune {
		switch {
		case r == '\t' || r == '\n':
			return ' '
		case r <= unicode.MaxASCII:
			return r
		case r == '\u2011': // the no-break hyphen, which few fonts have
			return '\u2010'
		case unicode.In(r, unicode.Cf, unicode.Variation_Selector):
			return -1
		}
		return r
	}, s))
}

// CharacterError reports a character that cannot be printed.
type CharacterError struct {
	Character rune
	Text      string // in which it stands
	stacked   bool
}

// Error names the character, and says why it cannot be printed.
func (e *CharacterError) Error() string {
	name := fmt.Sprintf("%U", e.Character)
	if unicode.IsGraphic(e.Character) {
		name = fmt.Sprintf("“%c” (%s)", e.Character, name)
	}
	if reason := e.beyondReach(); reason != "" {
		return fmt.Sprintf("%s cannot be printed, because it %s", name, reason)
	}
	return "the font has no " + name
}

// FontWouldMend reports whether some other font could print the character.
func (e *CharacterError) FontWouldMend() bool { return e.beyondReach() == "" }

func (e *CharacterError) beyondReach() string {
	if e.stacked {
		return "belongs to a script, Thai or Lao, whose tone marks and vowels must be stacked"
	}
	return beyondReach(e.Character)
}

// Unprintable returns the first character of s that the face cannot print, or nil.
func (f Face) Unprintable(s string) *CharacterError {
	if lost := overprinted(clean(s)); lost != nil {
		return lost
	}
	for _, r := range clean(s) {
		if font, _ := f.find(r); font == nil {
			return &CharacterError{Character: r, Text: s}
		}
	}
	return nil
}

// text is a run of characters in one font.
type text struct {
	font    *Font
	x, y    float64
	size    float64
	colour  Colour
	slanted bool
	text    string
}

// Text prints one line whose baseline starts at (x, y), and returns where it ends.
func (p *Page) Text(x, y float64, s Style, line string) float64 {
	line = clean(line)
	if lost := overprinted(line); lost != nil {
		p.add(failure{lost})
		return x
	}
	run := text{x: x, y: y - s.Rise, size: s.Size, colour: s.Colour, slanted: s.Slanted}
	start := 0
	for i, r := range line {
		font, advance := s.Face.find(r)
		if font == nil {
			p.add(failure{&CharacterError{Character: r, Text: line}})
			return x
		}
		if font != run.font && i > 0 {
			run.text = line[start:i]
			p.add(run)
			run.x, start = x, i
		}
		run.font = font
		x += advance * s.Size
	}
	if run.text = line[start:]; run.text != "" {
		p.add(run)
	}
	return x
}

// TextRight prints one line that ends at x.
func (p *Page) TextRight(x, y float64, s Style, line string) {
	p.Text(x-s.Width(line), y, s, line)
}

// Label prints a short text with the middle of its capitals and digits at (x, y).
func (p *Page) Label(x, y float64, s Style, label string) {
	p.Text(x-s.Width(label)/2, y+s.Size*CapHeight/2, s, label)
}
