package symbols_test

import (
	"bytes"
	"image/png"
	"regexp"
	"strings"
	"testing"

	"fleetpress/generator/internal/draw"
	"fleetpress/generator/internal/source"
	"fleetpress/generator/internal/symbols"
	"fleetpress/generator/internal/wordfile"
)

func TestNoSentenceAboutSymbolsSpeaksOfDigits(t *testing.T) {
	placeholders := regexp.MustCompile(`\{[^}]*\}`)
	sets := []symbols.Set{symbols.Alphabet(9), symbols.BuiltinShapes(9), symbols.OwnPictures([]symbols.Picture{{Name: "cat"}})}
	for language, digit := range map[string]string{"en": "digit", "de": "ziffer", "es": "número", "fr": "chiffre"} {
		table, _, err := wordfile.Load(source.Over(nil).In(language))
		if err != nil {
			t.Fatal(err)
		}
		for _, set := range sets {
			for _, kind := range []string{"sudoku", "jigsaw", "diagonal"} {
				for key := range table.Sections("digits", "hints", "play", "kinds."+kind, "panel.rule."+kind) {
					sentence := set.Words(table).For(kind, 9).Say(key)
					if strings.Contains(strings.ToLower(placeholders.ReplaceAllString(sentence, "")), digit) {
						t.Errorf("%s, %s: %s is %q", language, set.Sort(), key, sentence)
					}
				}
			}
		}
	}
}

func TestPhrasesKeepTheirPlaceholders(t *testing.T) {
	table := symbols.BuiltinShapes(4).Words(wordfile.Builtin())
	if got, want := table.Say("hints.move.digit", "digits", "heart", "squares", "the top"), "Put the heart at the top."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

// Shapes are compared as silhouettes, which is all that a poor photocopy leaves of them.
func TestShapesDifferInBlackAndWhite(t *testing.T) {
	const side = 40
	set := symbols.BuiltinShapes(9)
	var silhouettes [][]bool
	for digit := 1; digit <= set.Count(); digit++ {
		d := draw.Drawing{Width: 1, Height: 1, Shapes: []draw.Shape{set.Draw(digit, draw.Note, draw.Point{X: 0.5, Y: 0.5}, 1.25)}}
		data, _ := d.PNG(draw.Raster{Width: side})
		pixels, err := png.Decode(bytes.NewReader(data))
		if err != nil {
			t.Fatal(err)
		}
		inked := make([]bool, side*side)
		for i := range inked {
			grey, _, _, _ := pixels.At(i%side, i/side).RGBA()
			inked[i] = grey < 0x8000
		}
		for earlier, other := range silhouettes {
			differing := 0
			for i := range inked {
				if inked[i] != other[i] {
					differing++
				}
			}
			if differing < len(inked)/10 {
				t.Errorf("shapes %d and %d differ in only %d of %d pixels", earlier+1, digit, differing, len(inked))
			}
		}
		silhouettes = append(silhouettes, inked)
	}
}
