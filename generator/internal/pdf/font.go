package pdf

import (
	"bytes"
	"errors"
	"math"
	"strings"
	"sync"

	"codeberg.org/go-fonts/dejavu/dejavusansbold"
	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"codeberg.org/go-fonts/liberation/liberationserifregular"
	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// The built-in fonts. They cover Latin, Greek and Cyrillic.
var (
	Sans     = builtin(liberationsansregular.TTF)
	SansBold = builtin(liberationsansbold.TTF)
	Serif    = builtin(liberationserifregular.TTF)
	WideBold = builtin(dejavusansbold.TTF)
)

func builtin(data []byte) func() *Font {
	return sync.OnceValue(func() *Font {
		f, err := parse(data)
		if err != nil {
			panic(err) // the files are compiled in, and every test reads them
		}
		return f
	})
}

// em is the size at which glyphs are measured: a PDF states widths in thousandths.
const em = 1000

// Font is a TrueType font. It is safe to share between goroutines.
type Font struct {
	name     string
	data     []byte
	outlines *sfnt.Font

	mu       sync.Mutex
	buffer   sfnt.Buffer
	advances map[rune]float64
}

var errDamaged = errors.New("is damaged, or is not a TrueType font")

// ErrVariable refuses a variable font whose default weight is too light to read.
var ErrVariable = errors.New("is a variable font, which would print in its thinnest weight")

// Variable reports whether the font has a range of weights, of which a PDF gets only the default.
func (f *Font) Variable() bool { return table(f.data, "fvar") != nil }

// ParseFont reads a user's font. An error completes the sentence "The file …".
func ParseFont(data []byte) (*Font, error) {
	switch {
	case bytes.HasPrefix(data, []byte("OTTO")):
		return nil, errors.New("is an OpenType font with PostScript outlines, not a TrueType one")
	case bytes.HasPrefix(data, []byte("ttcf")):
		return nil, errors.New("is a collection of fonts, not a single one")
	case bytes.HasPrefix(data, []byte("wOF")):
		return nil, errors.New("is a web font (WOFF), not a TrueType one")
	}
	f, err := parse(data)
	if err != nil {
		return nil, errDamaged
	}
	if err := checkTables(data); err != nil {
		return nil, err
	}
	const lightestRegular = 350
	if f.Variable() && uint16At(table(data, "OS/2"), 4) < lightestRegular {
		return nil, ErrVariable
	}
	// fpdf reads parts of a font that sfnt does not, so only a trial tells.
	page := NewPage(em, em)
	page.add(text{font: f, size: 1, text: " "})
	if _, err := (&Document{Pages: []*Page{page}}).Bytes(); err != nil {
		return nil, errDamaged
	}
	return f, nil
}

func parse(data []byte) (*Font, error) {
	outlines, err := sfnt.Parse(data)
	if err != nil {
		return nil, err
	}
	name, _ := outlines.Name(nil, sfnt.NameIDPostScript) // a font may be nameless
	name = strings.Map(func(r rune) rune {
		if r >= 'a' && r <= 'z' || r >= '0' && r <= '9' {
			return r
		}
		return -1
	}, strings.ToLower(name))
	return &Font{name: name, data: data, outlines: outlines, advances: map[rune]float64{}}, nil
}

const lacking = -1

// advance returns a character's width at size 1, and whether the font can print it.
func (f *Font) advance(r rune) (float64, bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	width, known := f.advances[r]
	if !known {
		width = f.measure(r)
		f.advances[r] = width
	}
	return width, width != lacking
}

func (f *Font) measure(r rune) float64 {
	glyph, err := f.outlines.GlyphIndex(&f.buffer, r)
	if err != nil || glyph == 0 {
		return lacking
	}
	// fpdf would embed a damaged outline, and the reader would show a gap.
	if _, err := f.outlines.LoadGlyph(&f.buffer, glyph, fixed.I(1), nil); err != nil {
		return lacking
	}
	units := f.outlines.UnitsPerEm()
	width, err := f.outlines.GlyphAdvance(&f.buffer, glyph, fixed.Int26_6(units), font.HintingNone)
	if err != nil {
		return lacking
	}
	return math.Round(float64(width)*em/float64(units)) / em
}
