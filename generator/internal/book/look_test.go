package book_test

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var themes = []string{"chart", "plain", "bold", "playful"}

// picturePNG is a picture in one grey, of which the top half is clear.
func picturePNG(width, height int, grey uint8) string {
	pixels := image.NewNRGBA(image.Rect(0, 0, width, height))
	draw.Draw(pixels, image.Rect(0, height/2, width, height), image.NewUniform(color.Gray{Y: grey}), image.Point{}, draw.Src)
	var out strings.Builder
	_ = png.Encode(&out, pixels) // a Builder does not fail
	return out.String()
}

func withPictures(s site) site {
	s.files = map[string]string{"front.png": picturePNG(60, 90, 40), "back.png": picturePNG(60, 90, 120), "logo.png": picturePNG(30, 30, 0)}
	return s
}

func TestEveryThemeHoldsALongTitleAndKeepsToItsWords(t *testing.T) {
	const title = "The Very Big Book of Puzzles for Long Winter Evenings"
	for _, theme := range themes {
		t.Run(theme, func(t *testing.T) {
			t.Parallel()
			pdf := withPictures(site{books: "a: {series: digits, last: 1, paper: a5, rules: false, logo: logo.png, colour: yellow, volume: 3, " +
				"blurb: '1. *Fair* and **square**', theme: " + theme + ", title: " + title + "}"}).print(t, "books/a.pdf")
			pdf.isSound()
			mentions(t, pdf.pages()[0], title, "Volume 3")
			mentions(t, pdf.text(), "1. Fair and square")
			if nautical := regexp.MustCompile(`water|breeze|Ship’s`).MatchString(pdf.text()); nautical != (theme == "chart") {
				t.Errorf("the words are nautical: %t", nautical)
			}
		})
	}
}

func TestEveryThemeMeetsKDP(t *testing.T) {
	for _, theme := range themes {
		t.Run(theme, func(t *testing.T) {
			t.Parallel()
			cover := paperback(110, "paper: 6x9in, solutions: none, volume: 2, theme: "+theme).print(t, "a-cover.pdf")
			cover.meetsKDP()
			if got := strings.Count(cover.text(), "Volume 2"); got != 2 {
				t.Errorf("the volume stands %d times, want once on the front and once on the spine", got)
			}
			inside := paperback(20, "paper: 6x9in, solutions: none, theme: "+theme).print(t, "a.pdf")
			inside.meetsKDP()
			omits(t, inside.source(), " rg ", " RG ")
		})
	}
}

func TestThinSpinesDiffer(t *testing.T) {
	spine := func(volume string) string {
		cover := paperback(20, "paper: 6x9in, volume: "+volume).print(t, "a-cover.pdf").pictures(36, 1, 1)[0]
		var down []byte
		for y := range cover.Rect.Dy() {
			down = append(down, cover.GrayAt(cover.Rect.Dx()/2, y).Y)
		}
		return string(down)
	}
	if spine("1") == spine("2") {
		t.Error("two volumes have the same spine")
	}
}

func TestCoverPictures(t *testing.T) {
	const settings = "paper: 6x9in, cover: front.png, back-cover: back.png, logo: logo.png"
	s := withPictures(paperback(20, settings))
	pdf := s.print(t, "a-cover.pdf")
	mentions(t, pdf.text(), "Voyage")
	omits(t, pdf.source(), "/SMask", "/Mask", "/Transparency")
	scan := pdf.pictures(36, 1, 1)[0]
	if back, front := scan.GrayAt(0, scan.Rect.Dy()-2).Y, scan.GrayAt(scan.Rect.Dx()-2, scan.Rect.Dy()-2).Y; back != 120 || front != 40 {
		t.Errorf("the corners of the bleed are %d and %d, want the pictures' 120 and 40", back, front)
	}
	job := s.job(t, "a-cover.pdf")
	mentions(t, strings.Join(s.job(t, "a.pdf").Notes, "\n"), "front.png: prints at only 10 dpi in the book `a`", "1838×2775 pixels")
	for range 5 { // two pictures of one width would come out in either order
		if !bytes.Equal(render(t, job), render(t, s.job(t, "a-cover.pdf"))) {
			t.Fatal("the same inputs gave other bytes")
		}
	}
	for name := range s.files {
		changed := withPictures(s)
		changed.files[name] = picturePNG(60, 90, 77)
		if changed.job(t, "a-cover.pdf").CacheKey == job.CacheKey {
			t.Errorf("a new %s would leave the old cover in the cache", name)
		}
	}
	omits(t, withPictures(paperback(20, settings+", cover-text: false")).print(t, "a-cover.pdf").text(), "Voyage")
	omits(t, strings.Join(s.job(t, "a.pdf").Notes, "\n"), "cropping")
	square := withPictures(paperback(20, "paper: 6x9in, cover: logo.png, cover-text: false"))
	mentions(t, strings.Join(square.job(t, "a.pdf").Notes, "\n"), "logo.png: loses 34% to cropping", "156×235 mm")
	s.files["front.png"] = s.files["front.png"][:60]
	mentions(t, s.refusal(t), "front.png: is damaged")
}

func TestNoCover(t *testing.T) {
	if got := paths(paperback(20, "paper: 6x9in, cover: false").plan(t)); !slices.Equal(got, []string{"a.pdf"}) {
		t.Errorf("a paperback with no cover has %v", got)
	}
	first := site{books: "a: {series: daily, every: week, cover: false, blurb: Unseen}"}.print(t, "books/a/2027-01-11.pdf")
	mentions(t, first.pages()[0], "Puzzle 1")
	omits(t, first.text(), "Unseen")
}

func TestPicturesTablesAndFootnotes(t *testing.T) {
	s := withPage("# Results\n\nWe met.[^when]\n\n![The hall](art/the%20hall.png \"Our hall\")\n\nName | Score\n--|--:\n" +
		strings.Repeat("A. Setter | 12\n", 40) + "\n[^when]: On *Tuesday*.\n")
	s.files["art/the hall.png"] = picturePNG(100, 50, 90)
	pdf := s.print(t, "books/a.pdf")
	pdf.isSound()
	pages := pdf.pages()
	mentions(t, pages[3], "We met.1", "Our hall", "Name Score A. Setter 12", "1. On Tuesday.")
	mentions(t, pages[4], "Name Score A. Setter 12")
	if got := strings.Count(pdf.text(), "A. Setter 12"); got != 40 {
		t.Errorf("%d of 40 rows were printed", got)
	}
	mentions(t, pdf.run("pdfimages", "-list", pdf.file), " 100    50 ")
	mentions(t, strings.Join(s.job(t, "books/a.pdf").Notes, "\n"), "art/the hall.png: prints at only 96 dpi")
}
