package picture

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/kovidgoyal/imaging"

	"fleetpress/generator/internal/colour"
)

const secret = "51.5N 0.1W"

// flag is 40×20 and blue, with its top left quarter red. So are the files in testdata/.
func flag() image.Image {
	return imaging.Paste(imaging.New(40, 20, colour.RGB(0x0000ff)), imaging.New(20, 10, colour.RGB(0xff0000)), image.Point{})
}

func encoded(t testing.TB, format imaging.Format) []byte {
	var out bytes.Buffer
	if err := imaging.Encode(&out, flag(), format); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func fixture(t testing.TB, name string) []byte {
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// fromPhones is the flag in each format, with an orientation, and the secret wherever that format can hold one.
func fromPhones(t testing.TB, orientation byte) map[string][]byte {
	exif := slices.Concat([]byte("II*\x00\x08\x00\x00\x00\x01\x00\x12\x01\x03\x00\x01\x00\x00\x00"), []byte{orientation}, make([]byte, 7), []byte(secret))
	jpeg, png, gif := encoded(t, imaging.JPEG), encoded(t, imaging.PNG), encoded(t, imaging.GIF)
	const afterIHDR = 33
	webp := slices.Concat([]byte("RIFF....WEBPVP8X\x0a\x00\x00\x00\x0c\x00\x00\x00\x27\x00\x00\x13\x00\x00"), fixture(t, "lossy.webp")[12:],
		exifChunk("webp", exif), []byte("XMP \x0a\x00\x00\x00"+secret))
	binary.LittleEndian.PutUint32(webp[4:], uint32(len(webp)-8))
	return map[string][]byte{
		"jpeg": slices.Concat(jpeg[:2], exifChunk("jpeg", exif), []byte("\xff\xfe\x00\x0c"+secret+"\xff\xed\x00\x0c"+secret), jpeg[2:], []byte(secret)),
		"png":  slices.Concat(png[:afterIHDR], exifChunk("png", exif), png[afterIHDR:], []byte(secret)),
		"webp": webp,
		"gif":  slices.Concat(gif[:len(gif)-1], []byte("!\xfe\x0a"+secret+"\x00;")),
	}
}

// look names a picture's size, and the quarter that is red.
func look(t *testing.T, data []byte) string {
	t.Helper()
	p, err := Open("flag", data)
	if err != nil {
		t.Fatal(err)
	}
	pixels, err := p.Fill(p.Width, p.Height)
	if err != nil {
		t.Fatal(err)
	}
	seen := []string{fmt.Sprint(pixels.Rect.Dx(), "×", pixels.Rect.Dy())}
	for i, quarter := range []string{"top left", "top right", "bottom left", "bottom right"} {
		if c := pixels.NRGBAAt(p.Width*(1+2*(i%2))/4, p.Height*(1+2*(i/2))/4); c.R > 245 && c.B < 10 {
			seen = append(seen, quarter)
		}
	}
	return strings.Join(seen, " ")
}

func TestPicturesComeOutUprightAndWithoutMetadata(t *testing.T) {
	for i, want := range []string{
		"40×20 top left", "40×20 top right", "40×20 bottom right", "40×20 bottom left",
		"20×40 top left", "20×40 top right", "20×40 bottom right", "20×40 bottom left",
	} {
		for format, data := range fromPhones(t, byte(i+1)) {
			if format == "gif" && i > 0 {
				continue // which has no orientation
			}
			stripped, _ := Stripped(data)
			if before, after := look(t, data), look(t, stripped); before != want || after != want {
				t.Errorf("%s with orientation %d is %s, and %s once stripped, want %s", format, i+1, before, after, want)
			}
			if bytes.Contains(stripped, []byte(secret)) {
				t.Errorf("%s keeps its metadata", format)
			}
		}
	}
}

func TestCleanPicturesAreLeftAlone(t *testing.T) {
	for _, data := range [][]byte{
		fixture(t, "lossy.webp"), fixture(t, "interlaced-16-bit.png"), fixture(t, "progressive-cmyk.jpg"),
		encoded(t, imaging.JPEG), encoded(t, imaging.GIF),
	} {
		if stripped, _ := Stripped(data); !bytes.Equal(stripped, data) || look(t, data) != "40×20 top left" {
			t.Errorf("a %s is %s, and went from %d bytes to %d", formatOf(data), look(t, data), len(data), len(stripped))
		}
	}
}

func TestOtherFormatsLoseTheirMetadataInPlace(t *testing.T) {
	gps := "II*\x00\x08\x00\x00\x00" + "\x01\x00\x25\x88\x04\x00\x01\x00\x00\x00\x1a\x00\x00\x00\x00\x00\x00\x00" +
		"\x01\x00\x12\x00\x02\x00\x0a\x00\x00\x00\x2c\x00\x00\x00\x00\x00\x00\x00" + secret
	for _, data := range [][]byte{fixture(t, "with-place.heic"), fixture(t, "with-place.avif"), fixture(t, "with-place.tif"), []byte(gps)} {
		stripped, known := Stripped(data)
		if !IsPicture(data[:16]) || !bytes.Contains(data, []byte(secret)) || !known || len(stripped) != len(data) || bytes.Contains(stripped, []byte(secret)) {
			t.Errorf("the file that starts %q keeps its metadata, or changes its length", data[:12])
		}
	}
}

func TestCheckFindsFilesThatAreCutShort(t *testing.T) {
	for format, data := range fromPhones(t, 1) {
		data, _ = Stripped(data)
		if whole, cut := Check(data), Check(data[:len(data)-20]); whole != nil || cut == nil {
			t.Errorf("a whole %s gives %v, and one that is cut short %v", format, whole, cut)
		}
	}
}

func TestRefusals(t *testing.T) {
	png, enormous := encoded(t, imaging.PNG), encoded(t, imaging.GIF)
	copy(enormous[6:], "\xff\xff\xff\xff")
	for data, want := range map[string]string{
		"":                                "not a PNG, JPEG, WebP or GIF",
		"\x00\x00\x00\x18ftypheic":        "HEIC",
		"<?xml version=\"1.0\"?>\n<svg/>": "SVG",
		string(encoded(t, imaging.TIFF)):  "TIFF",
		string(png[:20]):                  "damaged",
		string(png[:len(png)-30]):         "damaged",
		string(enormous):                  "65535×65535 pixels (the limit is 64 megapixels)",
	} {
		p, err := Open("art/a", []byte(data))
		if err == nil {
			_, err = p.Fit(10, 10)
		}
		if err == nil || !strings.HasPrefix(err.Error(), "art/a: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAPaleLogoGetsADarkGround(t *testing.T) {
	for ink, dark := range map[colour.RGB]bool{colour.White: true, 0xc8102e: false} {
		logo := imaging.Paste(image.NewNRGBA(image.Rect(0, 0, 8, 8)), imaging.New(4, 4, ink), image.Point{})
		if got := Ground(logo); (got != colour.White) != dark {
			t.Errorf("a logo in %v stands on %v", ink, got)
		}
	}
}

func FuzzStripped(f *testing.F) {
	for _, data := range fromPhones(f, 6) {
		f.Add(data)
	}
	for _, name := range []string{"with-place.heic", "with-place.tif", "progressive-cmyk.jpg"} {
		f.Add(fixture(f, name))
	}
	f.Add(withProfile(f, imaging.JPEG, 0, wideProfile()))
	f.Add(withProfile(f, imaging.PNG, 0, wideProfile()))
	f.Fuzz(func(t *testing.T, data []byte) {
		if p, err := Open("a", data); err == nil && p.Width*p.Height < 10_000 {
			_, _ = p.Fit(4, 4)
		}
		_ = Check(data)
		once, _ := Stripped(data)
		if twice, _ := Stripped(once); len(twice) > len(once) {
			t.Errorf("stripping again takes %d bytes to %d", len(once), len(twice))
		}
	})
}
