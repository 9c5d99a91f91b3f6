package config

import (
	"strings"
	"testing"
)

func TestBooksTakeTheSitesLook(t *testing.T) {
	site := mustLoad(t, `theme: Bold
color: 0A6B52
logo: fonts/plain.ttf
series:
  play: {kind: sudoku, count: {easy: 1}}
books:
  same: {series: play, cover: no}
  other: {series: play, theme: plain, colour: teal, logo: false, cover: fonts/plain.ttf, cover-text: false, volume: IV}`)
	same(t, site.Books[0].Look, Look{Bold, "#0a6b52", "fonts/plain.ttf"})
	same(t, site.Books[0].Cover, Cover{None: true})
	same(t, site.Books[1].Look, Look{Theme: Plain, Colour: "#008080"})
	same(t, site.Books[1].Cover, Cover{Front: "fonts/plain.ttf", NoText: true, Volume: "IV"})
}

func TestMistakesInALook(t *testing.T) {
	for text, want := range map[string]string{
		"colour: #0a6b52": "comment", "colour: #fa6b52": "comment", "colour: greenish": "is not a colour",
		"theme: bolt": "did you mean `bold`?", "logo: none.png": "no file `none.png`",
		inBook("series: play", "cover-text: false"):                           "name the picture with `cover`",
		inBook("series: play", "cover: false", "back-cover: fonts/plain.ttf"): "leaves out the back cover too",
		inBook("series: play", "volume: Volume 2"):                            "the number alone",
	} {
		if _, err := load(text); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("got %v, want one mistake with %q, for:\n%s", err, want, text)
		}
	}
}
