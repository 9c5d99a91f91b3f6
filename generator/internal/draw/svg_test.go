package draw

import (
	"encoding/xml"
	"strings"
	"testing"
)

func sample() Drawing {
	var d Drawing
	d.Place(Drawing{Width: 2, Height: 1, Shapes: []Shape{
		Line{Role: Frame, X2: 2},
		Line{Role: Frame, Y2: 1},
		Rect{Role: ShownShip, Box: Box{W: 1, H: 1}, Radii: [4]float64{0.5, 0, 0, 0.5}},
		Curve{Role: Water, Points: []Point{{0, 0}, {0.1, 0}, {0.1, 0.2}, {0.2, 0.2}}},
		Path{Role: Cage, Points: []Point{{0, 0}, {1, 0}, {1, 1}}, Closed: true},
		Text{Role: Given, X: 1.5, Y: 0.5, Size: 0.6, Text: "<"},
	}}, 1, 0)
	return d
}

func TestInlineSVG(t *testing.T) {
	want := `<svg class="drawing" role="img" aria-label="a &#34;b&#34;" viewBox="0 0 300 100" text-anchor="middle">` +
		`<path class="frame" stroke-width="6" stroke-linecap="square" d="M100 0H300M100 0V100"/>` +
		`<path class="shown-ship" d="M150 0H200V100H150a50 50 0 0 1 -50 -50V50a50 50 0 0 1 50 -50z"/>` +
		`<path class="water" stroke-width="4.5" stroke-linecap="round" stroke-linejoin="round" d="M100 0C110 0 110 20 120 20"/>` +
		`<path class="cage" stroke-width="2" stroke-dasharray="8 6" d="M100 0 200 0 200 100z"/>` +
		`<g class="given" font-weight="700" font-size="60"><text x="250" y="71">&lt;</text></g></svg>`
	if got := sample().InlineSVG(`a "b"`); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestFileSVGStandsAlone(t *testing.T) {
	const title = `</title><b>"&`
	text := sample().FileSVG(title + "\x01")
	var file struct {
		XMLName xml.Name
		Title   string `xml:"title"`
		Paths   []struct {
			Fill string `xml:"fill,attr"`
		} `xml:"path"`
	}
	if err := xml.Unmarshal(text, &file); err != nil {
		t.Fatal(err)
	}
	if file.XMLName.Space != "http://www.w3.org/2000/svg" || !strings.HasPrefix(file.Title, title) {
		t.Errorf("read back as %+v", file)
	}
	if file.Paths[0].Fill != "#fff" || file.Paths[1].Fill != "none" || file.Paths[2].Fill != "#000000" {
		t.Errorf("the paper, a line and a ship are filled with %v", file.Paths)
	}
}
