package book_test

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
)

func printedBy(printer string, boards int, settings string) site {
	s := paperback(boards, settings)
	s.books = strings.Replace(s.books, "printer: kdp", "printer: "+printer, 1)
	return s
}

func TestLuluInterior(t *testing.T) {
	for _, theme := range []string{"chart", "playful"} {
		pdf := printedBy("lulu", 24, "paper: a5, theme: "+theme).print(t, "a.pdf")
		pdf.meetsKDP()
		for i, m := range pdf.isSound() {
			if min(m.inside, m.outside, m.top, m.bottom) < 0.5*inch {
				t.Errorf("%s: page %d has margins of %+v", theme, i+1, m)
			}
		}
		for _, grey := range slices.Concat(pdf.operands("g"), pdf.operands("G")) {
			if grey > 0.805 && grey != 1 {
				t.Fatalf("%s: there is a grey of %.0f%%", theme, 100-100*grey)
			}
		}
	}
	if m := printedBy("lulu", 150, "paper: 6x9in, solutions: none").print(t, "a.pdf").margins(10, 10)[0]; m.inside < inch {
		t.Errorf("over 150 pages, the inside margin is %g pt", m.inside)
	}
}

func TestLuluCover(t *testing.T) {
	s := printedBy("lulu", 140, "paper: 6x9in, solutions: none, paper-colour: cream, theme: bold")
	spine := (float64(s.print(t, "a.pdf").hasSize(6*inch, 9*inch))/444 + 0.06) * inch
	cover := s.print(t, "a-cover.pdf")
	cover.hasSize(12.25*inch+spine, 9.25*inch)
	const bleed, safe, offFold, fold = 0.125 * inch, 0.5 * inch, 0.125 * inch, 6.125 * inch
	var onSpine []string
	for _, w := range cover.layout()[0].Words {
		within := func(left, right float64) bool {
			return w.Left >= left && w.Right <= right && w.Top >= bleed+safe && w.Bottom <= bleed+9*inch-safe
		}
		if within(fold+offFold, fold+spine-offFold) {
			onSpine = append(onSpine, w.Text)
		} else if !within(bleed+safe, fold-safe) && !within(fold+spine+safe, fold+spine+6*inch-safe) {
			t.Errorf("%v is too near a fold or the trim", w)
		}
	}
	mentions(t, strings.Join(onSpine, " "), "Voyage")
}

func TestLuluLimits(t *testing.T) {
	mentions(t, printedBy("lulu", 18, "paper: a5").refusal(t), "Lulu needs at least 32")
	mentions(t, printedBy("lulu", 800, "paper: a5, solutions: none").refusal(t), "Lulu takes at most 800")
	for paper, noted := range map[string]bool{"a5": false, "letter": false, "7x7in": true} {
		if notes := printedBy("lulu", 30, "paper: "+paper).job(t, "a.pdf").Notes; (notes != nil) != noted {
			t.Errorf("on %s, the notes are %q", paper, notes)
		}
	}
}

func TestAnyPrintersTemplate(t *testing.T) {
	for bleed, settings := range map[float64]string{5: ", bleed: 5mm", 0: ", bleed: 0", 3: ", isbn: 978-0-306-40615-7"} {
		s := printedBy("other", 3, "paper: a5, theme: bold, spine: 12mm, margin: 25mm"+settings)
		cover := s.print(t, "a-cover.pdf")
		cover.hasSize((2*148+12+2*bleed)*mm, (210+2*bleed)*mm)
		barcode := image.Pt(int((bleed+130)*mm/4), int((bleed+190)*mm/4))
		if white := cover.pictures(18, 1, 1)[0].GrayAt(barcode.X, barcode.Y).Y == 255; white != strings.Contains(settings, "isbn") {
			t.Errorf("with%s, there is room for a barcode: %t", settings, white)
		}
	}
	all := printedBy("other", 3, "paper: a5, spine: 12mm, margin: 25mm").print(t, "a.pdf").isSound()
	if len(all)%2 != 0 || slices.ContainsFunc(all, func(m margins) bool { return m.inside < 25*mm }) {
		t.Errorf("want an even number of pages with 25 mm inside: %+v", all)
	}
}

func TestATabletIsLinkedThroughout(t *testing.T) {
	pdf := site{books: "a: {series: digits, paper: tablet, extras: hints, rules: false}"}.print(t, "books/a.pdf")
	pdf.hasSize(156*mm, 208*mm)
	pages, links := pdf.pages(), pdf.links()
	omits(t, pdf.text(), "Ship’s log", "Spare grids")
	contents, hints := pageOf(pages, "Contents"), pageOf(pages, "Each hint")
	index, solutions := contents+1, pageOf(pages, "Bold digits")
	for n := 1; n <= 5; n++ {
		board := pageOf(pages, fmt.Sprint("Puzzle ", n))
		if strings.Count(pages[board-1], "Puzzle ") != 1 {
			t.Errorf("puzzle %d shares its page", n)
		}
		for _, other := range []int{index, hints, solutions} {
			if !slices.Contains(links[board-1], other) || !slices.Contains(links[other-1], board) {
				t.Errorf("pages %d and %d do not link to each other", board, other)
			}
		}
		if !slices.Contains(links[board-1], contents) {
			t.Errorf("page %d does not link to the contents", board)
		}
	}
}
