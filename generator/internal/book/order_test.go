package book_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// pageOf counts from 1, and returns 0 if no page has the text.
func pageOf(pages []string, text string) int {
	return slices.IndexFunc(pages, func(page string) bool { return strings.Contains(page, text) }) + 1
}

func TestADedicationAndTheFirstSectionOpenOnTheRight(t *testing.T) {
	for _, settings := range []string{"before: [preface.md, for.md]", "before: for.md, rules: false", "before: for.md, paper: a5"} {
		pages := site{
			books: "a: {series: ships, levels: easy, " + settings + "}",
			files: map[string]string{"for.md": "For the club", "preface.md": "# Preface\nHello."},
		}.print(t, "books/a.pdf").pages()
		if pages[2] != "For the club" || pageOf(pages, "Contents") != 4 || pageOf(pages, "Puzzles 1 to 3")%2 != 1 {
			t.Errorf("%s: the pages are %q", settings, pages)
		}
		if hasRules := pageOf(pages, "How to play") > 0; hasRules == strings.Contains(settings, "rules: false") {
			t.Errorf("%s: the rules are printed: %t", settings, hasRules)
		}
	}
}

func TestAnExampleShowsItsFleetAndEndsSolved(t *testing.T) {
	for _, paper := range []string{"a4", "5x8in"} {
		text := site{books: "a: {series: [play, ships, digits], levels: easy, last: 1, paper: " + paper + "}"}.print(t, "books/a.pdf").text()
		if fleets, solved := strings.Count(text, "The fleet to find"), strings.Count(text, "The example, solved"); fleets != 2 || solved != 3 {
			t.Errorf("on %s there are %d fleets and %d solved examples, want 2 and 3", paper, fleets, solved)
		}
	}
}

func TestEachPlayerHasALeafAndNoFillerRepeats(t *testing.T) {
	for last := 11; last <= 14; last++ {
		s := site{books: fmt.Sprintf("w: {series: daily, every: week, fold: true, extras: sea-battle, last: 2027-01-%d, large-print: %t}", last, last == 14)}
		pages := s.print(t, "books/w/2027-01-11.pdf").pages()
		first := pageOf(pages, "Player 1")
		if first%2 != 1 || !strings.Contains(pages[first], "Player 1") || pageOf(pages, "Player 2") != first+2 || !strings.Contains(pages[first+2], "Player 2") {
			t.Errorf("the players do not each have a leaf in %q", pages)
		}
		for i := 1; i < len(pages); i++ {
			for _, filler := range []string{"Notes", "Spare grids", " log"} {
				if strings.Contains(pages[i-1], filler) && strings.Contains(pages[i], filler) {
					t.Errorf("pages %d and %d both have %q", i, i+1, filler)
				}
			}
		}
	}
}

func TestSolutionsPerPage(t *testing.T) {
	s := site{books: "a: {series: play, solutions: separate, solutions-per-page: 5}"}
	pdf := s.print(t, "books/a-solutions.pdf")
	pdf.isSound()
	var got []int
	for _, page := range pdf.pages() {
		got = append(got, strings.Count(page, "Puzzle "))
	}
	if want := []int{5, 5, 2}; !slices.Equal(got, want) {
		t.Errorf("the pages have %v solutions, want %v", got, want)
	}
	s.books = "a: {series: play, paper: a5, solutions-per-page: 30}"
	mentions(t, s.refusal(t), "too small to read", "`solutions-per-page: 12` would fit")
}

func TestISBNCheckDigit(t *testing.T) {
	withISBN := func(isbn string) site { return site{books: "a: {series: ships, isbn: '" + isbn + "'}"} }
	for _, sound := range []string{"978-0-306-40615-7", "9780306406157", "ISBN-13: 978 0 306 40615 7 (paperback)", "0-8044-2957-X", "978–0–306–40615–7", "to come"} {
		withISBN(sound).plan(t)
	}
	for _, mistyped := range []string{"978-0-306-40615-8", "9780306406517", "0-8044-2957-1", "978030640615X"} {
		mentions(t, withISBN(mistyped).refusal(t), "check digit", mistyped)
	}
}

func TestRulesAndNamesGoBySize(t *testing.T) {
	s := site{series: `
  four: {kind: sudoku, size: 4, count: {easy: 1}}
  six: {kind: sudoku, size: 6, count: {easy: 1}}
  ships: {kind: battleships, size: 6, count: {easy: 1}}
  more: {kind: battleships, size: 8, count: {easy: 1}}`, books: "a: {series: [four, six, ships, more]}"}
	pages := s.print(t, "books/a.pdf").pages()
	mentions(t, pages[pageOf(pages, "Contents")-1], "4×4 Sudoku", "6×6 Sudoku", "Solitaire Battleships 6×6", "Solitaire Battleships 8×8")
	rules := pages[pageOf(pages, "from 1 to 6")-1]
	mentions(t, rules, "6×6 Sudoku", "A worked example")
	omits(t, rules, "7", "8", "9")
}

func TestNotesOnABooksSettings(t *testing.T) {
	for books, want := range map[string]string{
		"a: {series: ships, last: 4}":       "`last: 4`, but its boards end at number 3",
		"a: {series: ships, isbn: to come}": "an ISBN has 13 digits",
		"a: {series: ships, last: 3}":       "",
		"a: {series: private, online: false, printer: kdp, last: 13}\n  b: {series: private, online: false, printer: kdp, first: 12}": "`b` shares 2 of its boards with `a`",
		"a: {series: private, online: false, printer: kdp, last: 11}\n  b: {series: private, online: false, printer: kdp, first: 12}": "",
		"a: {series: private, online: false, printer: kdp}\n  sample: {series: private, online: false}":                               "",
	} {
		var all []string
		for _, job := range (site{books: books}).plan(t) {
			all = append(all, job.Notes...)
		}
		notes := strings.Join(all, "\n")
		if !strings.Contains(notes, want) || (want == "") != (notes == "") {
			t.Errorf("%s: the notes are %q, want %q", books, notes, want)
		}
	}
}
