package book_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

const classSeries = `
  class: {kind: battleships, size: 6, start: 2027-01-04, levels: {mon: easy, tue: easy, wed: easy, thu: easy}, ahead: 7}
  digits: {kind: sudoku, count: {easy: 14}}`

func TestAWorksheetWithLastWeeksAnswersIsOneSide(t *testing.T) {
	for _, paper := range []string{"a4", "letter"} {
		s := site{series: classSeries, books: "w: {series: class, every: week, worksheet: true, solutions: previous, title: Class 4, paper: " + paper + "}"}
		pdf := s.print(t, "books/w/2027-01-11.pdf")
		pdf.isSound()
		pages := pdf.pages()
		if len(pages) != 1 || strings.Count(pages[0], "Puzzle 4") != 2 {
			t.Fatalf("on %s, want one side with four boards and four answers: %q", paper, pages)
		}
		mentions(t, pages[0], "Class 4", "Name", "Date", "Find the fleet", "Answers for the week of 4 January 2027")
		omits(t, pages[0], "Notes")
		omits(t, s.print(t, "books/w/2027-01-04.pdf").text(), "Answers")
	}
}

func TestAnIssueChangesWithTheAnswersThatItPrints(t *testing.T) {
	book := "w: {series: class, every: week, solutions: previous}"
	whole := site{series: classSeries, books: book}
	c := whole.catalog(t)
	c.Series[0].Boards[0].Puzzle = c.Series[0].Boards[1].Puzzle
	if planOf(t, c)[1].CacheKey == whole.plan(t)[1].CacheKey {
		t.Error("last week's board changed, and this week's key did not")
	}
	mentions(t, whole.print(t, "books/w/2027-01-11.pdf").text(), "Answers for the week of 4 January 2027")
}

func TestATeachersKeyNamesItsWeek(t *testing.T) {
	s := site{series: classSeries, books: "w: {series: class, every: week, worksheet: true, title: Class 4, subtitle: 'Week of {date}'}"}
	pdf := s.print(t, "w/2027-01-11-solutions.pdf")
	pdf.isSound()
	if pages := pdf.pages(); len(pages) != 1 {
		t.Fatalf("the key has %d sides", len(pages))
	}
	mentions(t, pdf.text(), "Class 4 · Week of 11 January 2027", "Puzzle 4")
}

func TestWorksheetSides(t *testing.T) {
	for settings, want := range map[string][]int{
		"last: 9":                                      {9},
		"rules: false":                                 {9, 5},
		"last: 5, per-page: 4":                         {4, 1},
		"last: 3, large-print: true":                   {1, 2},
		"last: 12, per-page: 12, paper: a3":            {12},
		"last: 2, solutions: back, per-page: 2":        {2, 2},
		"last: 1, large-print: true, paper: 130x150mm": {0, 1},
	} {
		pdf := site{series: classSeries, books: "w: {series: digits, worksheet: true, " + settings + "}"}.print(t, "books/w.pdf")
		pdf.isSound()
		var got []int
		for _, page := range pdf.pages() {
			got = append(got, strings.Count(page, "Puzzle "))
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: the sides have %v boards, want %v", settings, got, want)
		}
		if hasRules := strings.Contains(pdf.text(), "Sudoku:"); hasRules == (settings == "rules: false") {
			t.Errorf("%s: the rules are printed: %t", settings, hasRules)
		}
	}
	s := site{series: classSeries, books: "w: {series: digits, worksheet: true}"}
	mentions(t, s.print(t, "w-solutions.pdf").text(), "Solutions", "Puzzle 14")
	s.books = "w: {series: digits, worksheet: true, per-page: 12, paper: a5}"
	mentions(t, s.refusal(t), fmt.Sprintf("puzzles.yaml:%d: ", s.line("per-page")), "would fit")
}
