package book_test

import (
	"image"
	"strings"
	"testing"

	"fleetpress/generator/internal/draw"
	"fleetpress/generator/internal/puzzle"
	"fleetpress/generator/internal/symbols"
)

const littleSeries = "\n  little: {kind: sudoku, size: 4, count: {easy: 3}}"

func TestSmallBoardsHaveTheirRuleInAChildsWords(t *testing.T) {
	text := site{series: littleSeries, books: "w: {series: little, worksheet: true}"}.print(t, "books/w.pdf").text()
	mentions(t, text, "Fill the gaps with 1, 2, 3 and 4.", "Which one is missing?")
	omits(t, text, "digit", "Cut out")
}

func TestASheetOfPicturesHasEachMissingOneToCutOut(t *testing.T) {
	const inTheExample = 7
	var pictures []symbols.Picture
	for i := range 4 {
		pixels := image.NewNRGBA(image.Rect(0, 0, 8, 8))
		pixels.Pix[4*i+3] = 255
		pictures = append(pictures, symbols.Picture{Name: "thing", Bitmap: draw.NewBitmap(pixels)})
	}
	for _, settings := range []string{"paper: a4", "paper: a5", "per-page: 2", "large-print: true"} {
		c := site{series: littleSeries, books: "w: {series: little, worksheet: true, " + settings + "}"}.catalog(t)
		missing := 0
		for _, b := range c.Series[0].Boards {
			b.Symbols = symbols.OwnPictures(pictures)
			missing += strings.Count(b.Clues.Shape().Start.Digits, string(puzzle.Empty))
		}
		document, err := planOf(t, c)[0].Document()
		if err != nil {
			t.Fatal(err)
		}
		shown := 0
		for _, page := range document.Pages {
			shown += strings.Count(string(page.SVG()), "<image ")
		}
		if want := 3*16 + inTheExample; missing == 0 || shown != want {
			t.Errorf("%s: the sheets show %d pictures, want %d: one for every square, on it or to cut out", settings, shown, want)
		}
	}
}
