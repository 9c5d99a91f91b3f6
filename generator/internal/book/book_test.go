package book_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestKindsPapersAndDensities(t *testing.T) {
	for _, c := range []struct {
		series, settings string
		width, height    float64
	}{
		{"play, linked, ships, digits", "paper: 170x240mm, per-page: 1", 170 * mm, 240 * mm},
		{"linked, digits", "paper: a5, per-page: 2", 148 * mm, 210 * mm},
		{"play, ships", "paper: legal, per-page: 4", 8.5 * inch, 14 * inch},
		{"linked, ships", "paper: letter, per-page: 6", 8.5 * inch, 11 * inch},
	} {
		t.Run(c.settings, func(t *testing.T) {
			pdf := site{books: "a: {series: [" + c.series + "], levels: easy, last: 2, " + c.settings + "}"}.print(t, "books/a.pdf")
			pdf.hasSize(c.width, c.height)
			pdf.isSound()
		})
	}
}

var (
	boardCaption    = regexp.MustCompile(`Puzzle (\d+) (?:Easy|Medium|Hard|Expert) Solution on page (\d+)`)
	solutionCaption = regexp.MustCompile(`Puzzle (\d+) (?:\w+ · )?Page (\d+) ([\d ]+)`)
)

func TestBoardsAndSolutionsNameEachOthersPages(t *testing.T) {
	s := site{books: "a: {series: [play, digits], paper: a5, per-page: 2}"}
	pages := s.print(t, "books/a.pdf").pages()
	series := s.catalog(t).Series
	boards := slices.Concat(series[0].Boards, series[3].Boards)
	type places struct{ board, solution int }
	fromBoards, fromSolutions := make([]places, len(boards)), make([]places, len(boards))
	for i, page := range pages {
		for _, match := range boardCaption.FindAllStringSubmatch(page, -1) {
			fromBoards[number(match[1])-1] = places{i + 1, number(match[2])}
		}
		for _, match := range solutionCaption.FindAllStringSubmatch(page, -1) {
			n := number(match[1]) - 1
			fromSolutions[n] = places{number(match[2]), i + 1}
			// A solution prints its givens first, and then its answers.
			var givens, answers string
			for square, digit := range boards[n].Solution.Digits {
				if boards[n].Clues.Shape().Start.Digits[square] == '.' {
					answers += string(digit)
				} else {
					givens += string(digit)
				}
			}
			mentions(t, strings.ReplaceAll(match[3], " ", ""), givens+answers)
		}
	}
	if !slices.Equal(fromBoards, fromSolutions) || slices.Contains(fromBoards, places{}) {
		t.Errorf("the boards say %v, and the solutions %v", fromBoards, fromSolutions)
	}
}

func TestPartsOfABook(t *testing.T) {
	pdf := site{books: "a: {series: play, title: Voyage, subtitle: A first book, author: Ann Other, isbn: 978-0-00-000000-2, blurb: Buy it.}"}.print(t, "a.pdf")
	pages := pdf.pages()
	mentions(t, pages[0], "Voyage", "A first book", "Ann Other", "12 puzzles · Easy to Expert")
	mentions(t, pages[1], "© Ann Other", "ISBN 978-0-00-000000-2")
	mentions(t, pages[len(pages)-1], "Buy it.")
	outline := pdf.run("qpdf", "--json", "--json-key=outlines", pdf.file)
	for _, title := range []string{"How to play", "Easy", "Medium", "Hard", "Expert", "Solutions"} {
		entry := regexp.MustCompile(title + ` (\d+)`).FindStringSubmatch(pages[2])
		if entry == nil {
			t.Fatalf("no %s in the contents: %s", title, pages[2])
		}
		at := number(entry[1])
		mentions(t, pages[at-1], title)
		omits(t, strings.TrimPrefix(pages[at-2], pages[2]), title)
		if !regexp.MustCompile(fmt.Sprintf(`(?s)"destpageposfrom1": %d,[^}]*"title": "%s"`, at, title)).MatchString(outline) {
			t.Errorf("no bookmark leads to %s on page %d", title, at)
		}
	}
	mentions(t, pages[3], "A worked example")
	mentions(t, pages[5], "6 Voyage")
	mentions(t, pages[6], "7 Battleship Sudoku · Easy")
	mentions(t, pdf.run("pdfinfo", pdf.file), "Voyage", "Ann Other")
	omits(t, pdf.run("pdfinfo", pdf.file), "Date")
	mentions(t, pdf.run("pdfinfo", "-url", pdf.file), siteURL+"play/hard-2/index.html")
	for i, m := range pdf.margins(6, 7) {
		if m.inside < m.outside+3*mm {
			t.Errorf("page %d has margins of %+v: the inside one should be wider", 6+i, m)
		}
	}
}

func TestWhereSolutionsGo(t *testing.T) {
	s := site{books: "a: {series: ships, solutions: separate, fold: true, title: Voyage}\n  b: {series: ships, solutions: none}"}
	for _, path := range []string{"books/a.pdf", "books/b.pdf"} {
		omits(t, s.print(t, path).text(), "Solution")
	}
	separate := s.print(t, "books/a-solutions.pdf")
	separate.hasSize(210*mm, 297*mm)
	separate.isSound()
	mentions(t, separate.text(), "Voyage", "Solutions", "Puzzle 1 ", "Puzzle 5 ")
}

func TestCodesScanAt150DPI(t *testing.T) {
	s := site{top: "title: T\nurl: https://example.org/zoë’s puzzles/", books: "a: {series: play, levels: easy, per-page: 6, online: false}"}
	pdf := s.print(t, "a.pdf")
	first := slices.IndexFunc(pdf.pages(), boardCaption.MatchString) + 1
	got := strings.Fields(pdf.run("zbarimg", append([]string{"-q", "--nodbus", "--raw", "-Sdisable", "-Sqrcode.enable"}, pdf.scan(150, first, first)...)...))
	slices.Sort(got)
	var want []string
	for n := 1; n <= 5; n++ {
		want = append(want, fmt.Sprintf("https://example.org/zo%%C3%%AB%%E2%%80%%99s%%20puzzles/play/easy-%d/index.html", n))
	}
	if !slices.Equal(got, want) {
		t.Errorf("scanned %q, want %q", got, want)
	}
}

func TestNoCodesForBoardsThatAreNotOnline(t *testing.T) {
	for _, s := range []site{
		{top: "title: T", books: "a: {series: ships, fold: true, online: false}"},
		{books: "a: {series: private, last: 2, fold: true, online: false}"},
	} {
		pdf := s.print(t, "a.pdf")
		omits(t, pdf.source(), "/URI", " re ")
		omits(t, pdf.text(), "online")
	}
}

func TestTooSmallToWriteIn(t *testing.T) {
	s := site{books: "a:\n    series: play\n    levels: easy\n    paper: a5\n    per-page: 6"}
	refusal := s.refusal(t)
	mentions(t, refusal, fmt.Sprintf("puzzles.yaml:%d: ", s.line("per-page")), "too small to write in")
	mend := regexp.MustCompile("`(per-page: \\d)` would fit").FindStringSubmatch(refusal)
	if mend == nil {
		t.Fatalf("no mend in %s", refusal)
	}
	s.books = strings.Replace(s.books, "per-page: 6", mend[1], 1)
	s.print(t, "books/a.pdf").isSound()

	mentions(t, site{books: "a: {series: play, paper: 50x50mm}"}.refusal(t), "use a larger `paper`")
}

func TestLargePrint(t *testing.T) {
	for _, settings := range []string{"series: [linked, ships], last: 1, paper: letter", "series: play, last: 1, fold: true"} {
		pdf := site{
			books: "a: {" + settings + ", levels: easy, large-print: true, before: a.md, extras: sea-battle}",
			files: map[string]string{"a.md": "# Hello\nSome *stressed* words."},
		}.print(t, "books/a.pdf")
		pdf.isSound()
		if least := slices.Min(pdf.operands("Tf")); least < 16 {
			t.Errorf("%s: there is text of %g pt", settings, least)
		}
		omits(t, pdf.run("pdffonts", pdf.file), "serif")
		omits(t, pdf.source(), "1 0 0.2 1 ") // the transform that slants text
	}
}

func TestBattleSheets(t *testing.T) {
	s := site{top: "title: T\nurl: " + siteURL}
	for paper, size := range map[string][2]float64{"a4": {210 * mm, 297 * mm}, "letter": {8.5 * inch, 11 * inch}} {
		for rule, words := range map[string]string{"apart": "Ships may not touch", "touching": "Ships may touch"} {
			pdf := s.print(t, "sea-battle/sheet-"+paper+"-"+rule+".pdf")
			pdf.hasSize(size[0], size[1])
			pdf.isSound()
			pages := pdf.pages()
			if len(pages) != 2 {
				t.Fatalf("%d pages, want one for each player", len(pages))
			}
			for i, page := range pages {
				mentions(t, page, fmt.Sprint("Player ", i+1), "My fleet", "Enemy waters", "Miss", "X Hit", words)
				if strings.Count(page, "Carrier Cruiser Frigate Submarine Destroyer") != 2 || strings.Count(page, "Ships may") != 1 {
					t.Errorf("want two checklists and one rule in: %s", page)
				}
			}
		}
	}
}
