package draw

import (
	"bytes"
	"encoding/xml"
	"image/color"
	"image/png"
	"math"
	"testing"
)

func TestPNGIsPaintedAndCarriesItsDensity(t *testing.T) {
	data, err := sample().PNG(Raster{Width: 600, DPI: 300})
	if err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	if size := picture.Bounds().Size(); size.X != 600 || size.Y != 200 {
		t.Errorf("it is %v, want 600 by 200", size)
	}
	for _, want := range []struct {
		what string
		x, y int
		grey uint8
	}{{"paper", 50, 100, 255}, {"the ship", 300, 100, 0}, {"the frame", 500, 2, 0}, {"beside the ship's round end", 215, 190, 255}} {
		if got := color.GrayModel.Convert(picture.At(want.x, want.y)).(color.Gray).Y; got != want.grey {
			t.Errorf("%s is %d, want %d", want.what, got, want.grey)
		}
	}
	if !bytes.Contains(data, []byte("pHYs\x00\x00\x2e\x23\x00\x00\x2e\x23\x01")) { // 11,811 to the metre
		t.Error("it does not say 300 dpi")
	}
}

func TestCroppedHoldsJustTheInk(t *testing.T) {
	d := Drawing{Width: 9, Height: 9, Shapes: []Shape{Line{Role: Frame, X1: 2, Y1: 3, X2: 5, Y2: 3}}}.Cropped()
	if math.Abs(d.Width-3.08) > 1e-9 || math.Abs(d.Height-0.08) > 1e-9 || math.Abs(d.Shapes[0].(Line).X1-0.04) > 1e-9 {
		t.Errorf("cropped to %+v", d)
	}
}

func TestOutlinedSVGNeedsNoFont(t *testing.T) {
	text := sample().OutlinedSVG("a < b", 90)
	var file struct {
		Width  string     `xml:"width,attr"`
		Height string     `xml:"height,attr"`
		Title  string     `xml:"title"`
		Paths  []struct{} `xml:"path"`
	}
	if err := xml.Unmarshal(text, &file); err != nil {
		t.Fatal(err)
	}
	if file.Width != "90mm" || file.Height != "30mm" || file.Title != "a < b" || len(file.Paths) != 5 || bytes.Contains(text, []byte("font")) {
		t.Errorf("read back as %+v from %s", file, text)
	}
}
