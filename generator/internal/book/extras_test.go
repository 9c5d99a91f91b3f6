package book_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"fleetpress/generator/internal/ladder"
)

func TestStrategyHasTheTechniquesThatTheBoardsNeed(t *testing.T) {
	s := site{
		series: "\n  digits: {kind: sudoku, count: {easy: 1, hard: 1}}\n  killer: {kind: killer, count: {easy: 1}}",
		books:  "a: {series: [digits, killer], rules: false, extras: strategy, paper: 6x9in}",
	}
	pdf, c := s.print(t, "books/a.pdf"), s.catalog(t)
	pdf.isSound()
	omits(t, pdf.text(), "learn.idea")
	for _, technique := range ladder.Of("killer") {
		want := 0
		for _, b := range slices.Concat(c.Series[0].Boards, c.Series[1].Boards) {
			if slices.Contains(b.Techniques, technique) {
				want = 1
			}
		}
		heading := regexp.MustCompile(regexp.QuoteMeta(c.Words.Say(string(technique)+".name")) + " (Easy|Medium|Hard|Expert) ")
		if got := len(heading.FindAllString(pdf.text(), -1)); got != want {
			t.Errorf("%s is explained %d times, want %d", technique, got, want)
		}
	}
}

func TestHintsNameTheHardestStepAndNoAnswer(t *testing.T) {
	s := site{series: "\n  digits: {kind: sudoku, count: {easy: 1, medium: 1, hard: 2, expert: 2}}", books: "a: {series: digits, extras: hints}"}
	pdf, c := s.print(t, "books/a.pdf"), s.catalog(t)
	pdf.isSound()
	pages := pdf.pages()
	hints := pageOf(pages, "Each hint")
	if solutions := pageOf(pages, "Bold digits"); solutions != hints+1 {
		t.Errorf("the hints are on page %d, and the solutions on %d", hints, solutions)
	}
	omits(t, pages[hints-1], "Write")
	for i, b := range c.Series[0].Boards {
		hardest := ladder.Sorted(b.Kind, b.Techniques)[len(b.Techniques)-1]
		mentions(t, pages[hints-1], fmt.Sprintf("%d %s, ", i+1, c.Words.Say(string(hardest)+".name")))
	}
	if got := strings.Count(pdf.text(), fmt.Sprint("Hint on page ", hints)); got != 6 {
		t.Errorf("%d puzzles lead to their hints, want 6", got)
	}
}
