package book_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// half returns the words on one half of a sheet's side, placed as on a page of their own.
func half(side page, right, upsideDown bool) []word {
	var words []word
	for _, w := range side.Words {
		if upsideDown {
			w.Left, w.Right, w.Top, w.Bottom = side.Width-w.Right, side.Width-w.Left, side.Height-w.Bottom, side.Height-w.Top
		}
		if right {
			w.Left -= side.Width / 2
		}
		if w.Left >= 0 && w.Left < side.Width/2 {
			words = append(words, w)
		}
	}
	return words
}

func samePlaces(a, b []word) bool {
	near := func(x, y float64) bool { return x-y < 0.1 && y-x < 0.1 }
	return len(a) == len(b) && !slices.ContainsFunc(a, func(w word) bool {
		return !slices.ContainsFunc(b, func(o word) bool { return w.Text == o.Text && near(w.Left, o.Left) && near(w.Top, o.Top) })
	})
}

func TestImposition(t *testing.T) {
	for _, duplex := range []string{"short-edge", "long-edge"} {
		s := site{books: "w: {series: daily, every: week, fold: true, per-page: 2, duplex: " + duplex + "}"}
		reading, folded := s.print(t, "books/w/2027-01-11.pdf"), s.print(t, "books/w/2027-01-11-booklet.pdf")
		reading.hasSize(297*mm/2, 210*mm)
		folded.hasSize(297*mm, 210*mm)
		pages, sides := reading.layout(), folded.layout()
		if len(pages) != 8 || len(sides) != 4 {
			t.Fatalf("%d pages on %d sides, want 8 on 4", len(pages), len(sides))
		}
		for i, want := range [][2]int{{8, 1}, {2, 7}, {6, 3}, {4, 5}} {
			upsideDown := duplex == "long-edge" && i%2 == 1
			for k, number := range want {
				if !samePlaces(half(sides[i], k == 1, upsideDown), pages[number-1].Words) {
					t.Errorf("%s: side %d does not have page %d in place", duplex, i+1, number)
				}
			}
		}
	}
}

func TestSparePagesAreUseful(t *testing.T) {
	fillers := map[string]bool{}
	for last := 11; last <= 13; last++ {
		s := site{books: fmt.Sprintf("w: {series: daily, every: week, fold: true, blurb: The end., last: 2027-01-%d}", last)}
		pdf := s.print(t, "books/w/2027-01-11.pdf")
		pdf.isSound()
		pages := pdf.pages()
		if len(pages)%4 != 0 {
			t.Errorf("%d pages cannot be folded", len(pages))
		}
		mentions(t, pages[len(pages)-1], "The end.")
		for _, filler := range []string{"Ship’s log", "Spare grids"} {
			fillers[filler] = fillers[filler] || strings.Contains(pdf.text(), filler)
		}
	}
	for filler, used := range fillers {
		if !used {
			t.Errorf("no booklet has a page of %s", filler)
		}
	}
}

func TestExtras(t *testing.T) {
	s := site{books: weeklyBook + "\n  plain: {series: daily, every: week}"}
	mentions(t, s.print(t, "books/weekly/2027-01-04.pdf").text(), "How to play", "Player 1", "Player 2", "Wednesday 6 January 2027", "Sunday 10 January 2027")
	omits(t, s.print(t, "books/plain/2027-01-04.pdf").text(), "How to play", "Sea Battle", "Tuesday")
}
