package book_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"codeberg.org/go-fonts/liberation/liberationmonoregular"
	"golang.org/x/image/font/gofont/goregular"
)

func titled(title string) site {
	return site{books: "a:\n    series: ships\n    levels: easy\n    last: 1\n    paper: a5\n    blurb: B\n    title: '" + title + "'"}
}

func TestTitlesStayText(t *testing.T) {
	for title, want := range map[string]string{
		"Морской бой":             "Морской бой",
		"Zoe\u0308 Łuka\u00adsik": "Zoë Łukasik",
		`</script><b>"&`:          `</script><b>"&`,
		"„Süß“ für 5 € – Œuvre…":  "„Süß“ für 5 € – Œuvre…",
		`a) Tj (\ {nb} č`:         `a) Tj (\ {nb} č`,
	} {
		pdf := titled(title).print(t, "books/a.pdf")
		pdf.source()                                                     // qpdf fails on a damaged file
		mentions(t, strings.ReplaceAll(pdf.pages()[0], "/ ", "/"), want) // a line may end at a slash
		mentions(t, pdf.run("pdfinfo", pdf.file), want)
	}
}

func TestLongTitles(t *testing.T) {
	for _, title := range []string{strings.Repeat("A very long voyage ", 10) + "home", strings.Repeat("W", 120)} {
		pdf := titled(title).print(t, "books/a.pdf")
		pdf.isSound()
		mentions(t, strings.ReplaceAll(pdf.pages()[0], " ", ""), strings.ReplaceAll(title, " ", ""))
	}
}

func TestCharactersThatCannotBePrinted(t *testing.T) {
	for title, want := range map[string][]string{
		"数独":     {"“数” (U+6570)", "`font:`"},
		"Ahoy 🚢": {"U+1F6A2", "take it out"},
		"שלום":   {"U+05E9", "right to left"},
		"ที่นี่": {"Thai or Lao", "in a picture"},
		"पहेली":  {"U+092A", "joined and reordered"},
	} {
		s := titled(title)
		mentions(t, s.refusal(t), append(want, fmt.Sprintf("puzzles.yaml:%d: in the `title`", s.line(title)))...)
	}
	s := titled("T")
	s.files = map[string]string{"content/words/print.yaml": "contents: 目次"}
	mentions(t, s.refusal(t), "content/words: in “目次”", "U+76EE", "`font:`")
}

func withFont(title string, font []byte) site {
	s := titled(title)
	s.books += "\n    font: own.ttf"
	s.files = map[string]string{"own.ttf": string(font)}
	return s
}

func TestOwnFont(t *testing.T) {
	const onlyInOwn, onlyBuiltIn = "\uf800", "ễ"
	mentions(t, titled(onlyInOwn).refusal(t), "U+F800")
	pdf := withFont(onlyInOwn+onlyBuiltIn, goregular.TTF).print(t, "books/a.pdf")
	pdf.isSound()
	mentions(t, pdf.run("pdffonts", pdf.file), "goregular")
	mentions(t, pdf.pages()[0], onlyInOwn+onlyBuiltIn)
	mentions(t, withFont("数", goregular.TTF).refusal(t), "U+6570", "in place of own.ttf")
}

func TestBrokenFonts(t *testing.T) {
	whole := liberationmonoregular.TTF
	for _, c := range []struct {
		font []byte
		want string
	}{
		{nil, "is damaged"},
		{[]byte("<html>Not found</html>"), "is damaged"},
		{whole[:len(whole)/2], "is damaged"},
		{append([]byte("OTTO"), whole[4:]...), "PostScript outlines"},
		{[]byte("wOF2"), "web font"},
	} {
		mentions(t, withFont("T", c.font).refusal(t), "own.ttf: this font", c.want, "`font:`")
	}
}

// variable marks a font as having a range of weights, by renaming a table that it can do without.
func variable(weight uint16) []byte {
	font := bytes.Replace(goregular.TTF, []byte("gasp"), []byte("fvar"), 1)
	start := binary.BigEndian.Uint32(font[bytes.Index(font, []byte("OS/2"))+8:])
	binary.BigEndian.PutUint16(font[start+4:], weight)
	return font
}

func TestVariableFonts(t *testing.T) {
	mentions(t, withFont("T", variable(100)).refusal(t), "own.ttf: this font is a variable font", "static")
	mentions(t, strings.Join(withFont("T", variable(400)).job(t, "books/a.pdf").Notes, ""), "own.ttf, a variable font", "static")
}

func TestLongWordsAndNoBreakSpaces(t *testing.T) {
	const compound = "Schlachtschiffsudokumeisterschaft"
	s := withPage("# " + compound + "\n\n## " + compound + "sheft\n\n" + strings.Repeat("Prêt\u202f? «\u00a0Oui\u00a0» ", 40) + compound + compound + compound)
	s.books = "a: {series: ships, levels: easy, last: 1, paper: a5, large-print: true, before: page.md, extras: [sea-battle], title: " + compound + "}"
	s.files["content/words/print.yaml"] = "sea-battle: {miss: Daneben, hit: Volltreffer, carrier: Flugzeugträger}"
	pdf := s.print(t, "books/a.pdf")
	pdf.isSound()
	mentions(t, pdf.text(), compound+"sheft", "Daneben", "Volltreffer", "Flugzeugträger")
	lines := pdf.run("pdftotext", "-layout", pdf.file, "-")
	if broken := regexp.MustCompile(`(?m)^\s*[?»]|«\s*$`).FindString(lines); broken != "" {
		t.Errorf("a line breaks beside %q", broken)
	}
}

func withPage(markdown string) site {
	return site{books: "a: {series: ships, levels: easy, last: 1, paper: a5, before: page.md, after: last.md}", files: map[string]string{"page.md": markdown, "last.md": "Goodbye."}}
}

func TestOwnPages(t *testing.T) {
	markdown := "---\ntitle: Preface\n---\nOne *two* **three** `four` [five](https://example.org/5) \\* &amp; <!-- unseen -->six\nseven.\n\n" +
		"## Lists\n\n- apple\n- pear\n\n  9. nine\n  10. ten\n\n> Quoted\n\n---\n\n" + strings.Repeat("Many more words follow. ", 300) + "End."
	pdf := withPage(markdown).print(t, "books/a.pdf")
	pdf.isSound()
	pages := pdf.pages()
	mentions(t, pages[2], "Preface 4")
	mentions(t, pages[3], "Preface One two three four five (example.org/5) * & six seven. Lists • apple • pear 9. nine 10. ten Quoted")
	mentions(t, pages[len(pages)-1], "Goodbye.")
	mentions(t, pdf.run("pdfinfo", "-url", pdf.file), "https://example.org/5")
	if got := strings.Count(pdf.text(), "follow."); got != 300 {
		t.Errorf("%d of 300 sentences were printed", got)
	}
}

func TestOwnPagesAsPeopleSaveThem(t *testing.T) {
	const clean = "---\ntitle: Zoë\n---\n\nOne\ntwo\n"
	utf16 := []byte{0xff, 0xfe}
	for _, r := range clean {
		utf16 = append(utf16, byte(r), 0)
	}
	want := string(render(t, withPage(clean).job(t, "books/a.pdf")))
	for _, saved := range []string{"\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"), string(utf16), "# Zoe\u0308\nOne two"} {
		if string(render(t, withPage(saved).job(t, "books/a.pdf"))) != want {
			t.Errorf("%q is printed differently", saved)
		}
	}
}

func TestWhatOwnPagesCannotHold(t *testing.T) {
	for markdown, want := range map[string]string{
		"![ship](ship.png)":                                            "page.md:4: the picture ship.png: there is no such file",
		"![ship](https://example.org/a.png)":                           "page.md:4: a picture in a book must be a file",
		"# A ![ship](/static/icon-192.png)":                            "page.md:4: a picture cannot be printed within a heading",
		strings.Repeat("wide |", 30) + "\n" + strings.Repeat("-|", 30): "page.md:4: this table is too wide",
		"Text\n\n```\ncode\n```":                                       "page.md:6: a block of code",
		"Some\n<b>bold</b>":                                            "page.md:5: HTML cannot be printed",
		"<div>\nblock\n</div>":                                         "page.md:4: HTML cannot be printed",
		"{{< board play/easy-1 >}}":                                    "page.md:4: `{{< board play/easy-1 >}}` cannot be printed",
		"One\ntwo *数*":                                                 "page.md:5: the font has no “数”",
		strings.Repeat(">", 500) + " nested":                           "page.md:4: lists and quotations can be nested only",
	} {
		mentions(t, withPage("---\ntitle: T\n---\n"+markdown).refusal(t), want)
	}
	mentions(t, withPage("\n").refusal(t), "page.md: has nothing to print")
}

func TestLongerLanguagesFitWhereEnglishDoes(t *testing.T) {
	for language, week := range map[string]string{"de": "Montag", "es": "Lunes", "fr": "Lundi"} {
		s := site{top: "title: T\nurl: " + siteURL + "\nlanguage: " + language, books: "a: {series: daily, every: week, per-page: 6, extras: [rules, sea-battle]}"}
		pdf := s.print(t, "books/a/2027-01-11.pdf")
		pdf.isSound()
		mentions(t, pdf.text(), week)
	}
}
