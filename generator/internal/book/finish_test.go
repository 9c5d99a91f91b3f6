package book_test

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"codeberg.org/go-fonts/liberation/liberationmonoregular"
)

func TestMixedOrder(t *testing.T) {
	text := site{books: "a: {series: [digits, ships], order: mixed, last: 2, rules: false, solutions: none}"}.print(t, "books/a.pdf").text()
	var got []string
	for _, caption := range regexp.MustCompile(`Puzzle \d (Sudoku|Solitaire Battleships) (\w+)`).FindAllStringSubmatch(text, -1) {
		got = append(got, caption[1][:2]+" "+caption[2])
	}
	if want := []string{"Su Easy", "So Easy", "Su Easy", "So Easy", "Su Medium", "So Medium", "Su Medium", "So Medium"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestEveryPuzzlePageNamesItsKind(t *testing.T) {
	for _, settings := range []string{"paper: a4", "paper: 5x8in, large-print: true"} {
		pages := site{
			series: "\n  a: {kind: jigsaw, title: Breakfast, count: {easy: 3}}\n  b: {kind: sudoku, title: Supper, count: {easy: 3}}",
			books:  "a: {series: [a, b], title: A long title for the long evenings, rules: false, solutions: none, per-page: 1, " + settings + "}",
		}.print(t, "books/a.pdf").pages()
		for n := 1; n <= 6; n++ {
			page := pages[pageOf(pages, fmt.Sprintf("Puzzle %d Easy", n))-1]
			if !strings.Contains(page, "Sudoku") || strings.Contains(page, "Jigsaw") != (n <= 3) {
				t.Errorf("%s: puzzle %d is on a page that says %q", settings, n, page)
			}
		}
	}
}

func TestColophon(t *testing.T) {
	mentions(t, site{books: "a: {series: ships, last: 1}"}.print(t, "books/a.pdf").text(), "fleetpress")
	omits(t, site{books: "a: {series: ships, last: 1, colophon: false}"}.print(t, "books/a.pdf").text(), "fleetpress")
}

func TestLargePrintUsesThePage(t *testing.T) {
	const week = "\n  d: {kind: sudoku, start: 2027-01-04, levels: {mon: easy, tue: easy, wed: easy, thu: easy, fri: easy, sat: easy, sun: easy}}"
	pdf := site{series: week, books: "w: {series: d, every: week, fold: true, extras: rules, large-print: true}"}.print(t, "books/w/2027-01-04.pdf")
	if pages, least := len(pdf.isSound()), slices.Min(pdf.operands("Tf")); pages != 12 || least < 16 {
		t.Errorf("a week has %d pages and text of %g pt, want 12 and 16", pages, least)
	}
	for paper, want := range map[string]int{"letter": 5, "6x9in": 7} {
		s := site{series: "\n  a: {kind: sudoku, count: {easy: 28}}", books: "a: {series: a, large-print: true, printer: kdp, paper: " + paper + "}"}
		pages := s.print(t, "a.pdf").pages()
		if got := len(slices.DeleteFunc(pages, func(page string) bool { return !strings.Contains(page, "Page ") })); got != want {
			t.Errorf("on %s, 28 solutions take %d pages, want %d", paper, got, want)
		}
	}
}

func TestTheLogShowsItsNumbersInAnyLanguage(t *testing.T) {
	pdf := site{top: "language: es\nsea-battle: false", series: termSeries, books: "a: {series: class, paper: 5x8in, large-print: true, fold: false, rules: false}"}.print(t, "books/a.pdf")
	mentions(t, pdf.text(), "Fecha Tiempo 1 2 3 4 5 6")
}

func TestContentsLeaveNoStrayLines(t *testing.T) {
	s := site{files: map[string]string{}}
	var names []string
	for count := range 27 {
		names = append(names, fmt.Sprint(count, ".md"))
		s.files[names[count]] = "# Chapter\nText."
		if count < 17 || count%3 != 2 {
			continue
		}
		s.books = "a: {series: ships, levels: easy, last: 1, rules: false, paper: a5, after: [" + strings.Join(names, ", ") + "]}"
		if lines := strings.Count(s.print(t, "books/a.pdf").pages()[3], "Chapter"); lines > 0 && lines < 6 {
			t.Errorf("of %d chapters, %d spill onto a second page", len(names), lines)
		}
	}
}

func TestNoLittleWordOfATitleStandsAlone(t *testing.T) {
	for _, theme := range themes {
		for _, title := range []string{"Sudoku club week of {date}", "Crosspatch week of {date}", "Championship of Puzzlemakers"} {
			pdf := site{series: termSeries, books: "w: {series: class, every: week, paper: a5, theme: " + theme + ", title: '" + title + "'}"}.print(t, "books/w/2027-01-11.pdf")
			omits(t, pdf.run("pdftotext", "-raw", "-l", "1", pdf.file, "-"), "\nof\n")
		}
	}
}

// tallest is the height of a word where it is largest on the first page.
func (p printed) tallest(text string) (height float64) {
	for _, w := range p.layout()[0].Words {
		if w.Text == text {
			height = max(height, w.Bottom-w.Top)
		}
	}
	return height
}

func TestACoverPictureKeepsTheTitleAndTheBoards(t *testing.T) {
	for _, theme := range themes {
		s := paperback(20, "paper: 6x9in, volume: 2, theme: "+theme)
		own := s.print(t, "a-cover.pdf")
		s.books = strings.Replace(s.books, "volume: 2", "volume: 2, cover: front.png", 1)
		pictured := withPictures(s).print(t, "a-cover.pdf")
		if got, want := pictured.tallest("Voyage"), own.tallest("Voyage"); got < want {
			t.Errorf("%s: the title is %g pt high over a picture, and %g without", theme, got, want)
		}
		mentions(t, pictured.text(), "Volume 2")
		if hasBoard := len(pictured.layout()[0].Words) > 80; hasBoard != (theme != "plain") {
			t.Errorf("%s: there is a board: %t", theme, hasBoard)
		}
	}
}

func TestALargePrintCoverShowsAKillersSums(t *testing.T) {
	for _, theme := range []string{"chart", "bold", "playful"} {
		pdf := site{
			series: "\n  k: {kind: killer, count: {easy: 1}}\n  j: {kind: jigsaw, count: {easy: 1}}\n  s: {kind: sudoku, count: {easy: 1}}",
			books:  "a: {series: [k, j, s], title: Puzzles for Winter Evenings, subtitle: Big, author: Ann, large-print: true, rules: false, theme: " + theme + "}",
		}.print(t, "books/a.pdf")
		if cover := pdf.pages()[0]; !regexp.MustCompile(`\b[12]\d\b`).MatchString(cover) {
			t.Errorf("%s: no sum in %q", theme, cover)
		}
	}
}

func TestExamplesNumberTheirRowsAndColumns(t *testing.T) {
	text := site{books: "a: {series: digits, last: 1}"}.print(t, "books/a.pdf").pages()[3]
	figures := strings.Count(text, "Write ") // one rule says it, and the solved example does not
	if got := strings.Count(strings.ReplaceAll(text, " ", ""), "123456789123456789"); got != figures {
		t.Errorf("%d of %d figures are numbered: %s", got, figures, text)
	}
}

func TestAnyNumberOfFootnotes(t *testing.T) {
	var text, notes string
	for n := 1; n <= 120; n++ {
		text, notes = text+fmt.Sprintf("Fact[^%d] and more words to fill the line.\n", n), notes+fmt.Sprintf("[^%d]: Source %d.\n", n, n)
	}
	pdf := withPage("# Facts\n"+text+"Both[^a][^b]\n\n[^a]: A.\n[^b]: B.\n"+notes).print(t, "books/a.pdf")
	pdf.isSound()
	pages := pdf.pages()
	for n := 1; n <= 120; n++ {
		if mark, note := pageOf(pages, fmt.Sprintf("Fact%d ", n)), pageOf(pages, fmt.Sprintf("%d. Source %[1]d.", n)); mark == 0 || mark != note {
			t.Errorf("note %d is marked on page %d, and printed on %d", n, mark, note)
		}
	}
	mentions(t, pdf.text(), "Both121,122")
}

func TestAFontThatCannotBeUsedGetsOneMessage(t *testing.T) {
	s := withFont("数独", append([]byte("ttcf"), liberationmonoregular.TTF[4:]...))
	s.books, s.files["a.md"] = s.books+"\n    before: a.md", "# 序\n数\n\n独"
	refusal := s.refusal(t)
	mentions(t, refusal, "own.ttf: this font is a collection")
	omits(t, refusal, "U+")
}

func TestPicturesWithWidthsAndSideBySide(t *testing.T) {
	placing := regexp.MustCompile(`([\d.]+) 0 0 [\d.]+ [\d.]+ ([\d.]+) cm\s+/I`)
	for markdown, want := range map[string]struct {
		first float64 // the first picture's width; 0 for any
		rows  int
	}{
		"![](a.png){width=30mm} ![](a.png){ width=\"30mm\" }":            {30 * mm, 1},
		"![](a.png){: width=2in}\n\n![](a.png){width=2in}":               {2 * inch, 2},
		"![](a.png){width=50%}\n![](a.png){width=50%}":                   {0, 1},
		"![](a.png){width=80mm} ![](a.png){width=80mm}":                  {80 * mm, 2},
		"![](a.png)\n[![](a.png)](https://example.org/2)\n![](a.png)":    {0, 1},
		"[![](a.png){width=96}](https://example.org/)\\\n![](a.png) End": {inch, 2},
	} {
		s := withPage("# Also\n" + markdown)
		s.files["a.png"] = picturePNG(400, 100, 90)
		pdf := s.print(t, "books/a.pdf")
		pdf.isSound()
		omits(t, pdf.text(), "width")
		placed, rows := placing.FindAllStringSubmatch(pdf.source(), -1), map[string]bool{}
		for _, picture := range placed {
			rows[picture[2]] = true
		}
		var width float64
		if _, err := fmt.Sscan(placed[0][1], &width); err != nil || len(rows) != want.rows || want.first > 0 && math.Abs(width-want.first) > 0.1 {
			t.Errorf("%q: %d rows, and a width of %g pt; want %+v", markdown, len(rows), width, want)
		}
	}
	s := withPage("# Also\n\n![](a.png){width=wide}")
	s.files["a.png"] = picturePNG(4, 4, 90)
	mentions(t, s.refusal(t), "page.md:3: `{width=wide}` is not a width")
}
