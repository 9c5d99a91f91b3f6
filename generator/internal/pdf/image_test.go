package pdf

import (
	"bytes"
	"image"
	"image/color"
	"testing"
)

func TestPicturesOfOneWidthAreOpaqueAndAlwaysInOneOrder(t *testing.T) {
	page := NewPage(100, 100)
	for i := range 6 {
		pixels := image.NewNRGBA(image.Rect(0, 0, 8, 4))
		pixels.Set(i, 1, color.NRGBA{R: 200, A: 100})
		img, err := NewImage(pixels, i%2 == 0)
		if err != nil {
			t.Fatal(err)
		}
		page.Image(Box{X: 0, Y: 0, W: 80, H: 40}, img)
		page.Image(Box{X: 0, Y: 50, W: 80, H: 40}, img)
	}
	var first []byte
	for range 10 {
		data, err := (&Document{Pages: []*Page{page}}).Bytes()
		if err != nil {
			t.Fatal(err)
		}
		if first == nil {
			first = data
		}
		if !bytes.Equal(data, first) {
			t.Fatal("the same page gave other bytes")
		}
	}
	for text, want := range map[string]int{"/Height 4\n": 6, "/DCTDecode": 3, "Mask": 0, "/Transparency": 0} {
		if got := bytes.Count(first, []byte(text)); got != want {
			t.Errorf("the file has %q %d times, want %d", text, got, want)
		}
	}
}
