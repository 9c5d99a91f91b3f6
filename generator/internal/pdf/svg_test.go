package pdf

import (
	"encoding/xml"
	"strings"
	"testing"
)

func TestSVGHasEachLetterOnceAndNoMarkupOfTheText(t *testing.T) {
	inner := Deferred(100, 50, func(p *Page) {
		p.Within(Box{W: 80, H: 40}).Text(10, 20, Style{Face: Face{Sans()}, Size: 10, Colour: RGB(0x0a6b52)}, "<a>&a")
	})
	page := NewPage(200, 100)
	page.Place(inner, 200, 100, 180)
	page.Rect(Box{X: 1, Y: 2, W: 3, H: 4}, 0, Paint{Stroke: Black, Width: 1})
	picture := page.SVG()
	if err := xml.Unmarshal(picture, new(struct{})); err != nil {
		t.Fatal(err)
	}
	for part, want := range map[string]int{
		"<a>": 0, "<defs>": 4, "<use ": 5, `fill="#0a6b52"`: 1, "translate(200.00 100.00) rotate(180)": 1,
		`clip-path="url(#c1)"`: 1, `d="M1.00 2.00 L4.00 2.00 L4.00 6.00 L1.00 6.00 Z" fill="none"`: 1,
	} {
		if got := strings.Count(string(picture), part); got != want {
			t.Errorf("%s is there %d times, not %d, in:\n%s", part, got, want, picture)
		}
	}
}
