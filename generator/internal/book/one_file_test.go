package book_test

import (
	"slices"
	"strings"
	"testing"
)

const termSeries = "\n  class: {kind: sudoku, size: 6, start: 2027-01-04, end: 2027-01-24, ahead: 14, levels: {mon: easy, thu: easy}}"

func TestATermInOneFile(t *testing.T) {
	const book = "w: {series: class, every: week, worksheet: true, title: 'Week of {date}'"
	apart, joined := site{series: termSeries, books: book + "}"}, site{series: termSeries, books: book + ", one-file: true}"}
	if got, want := summary(joined.plan(t)), "public/books/w.pdf:6 print/w-solutions.pdf:6"; got != want {
		t.Fatalf("got %s, want %s", got, want)
	}
	for whole, weekly := range map[string]string{"books/w.pdf": "books/w/DAY.pdf", "w-solutions.pdf": "w/DAY-solutions.pdf"} {
		var want []string
		for _, monday := range []string{"2027-01-04", "2027-01-11", "2027-01-18"} {
			want = append(want, apart.print(t, strings.Replace(weekly, "DAY", monday, 1)).pages()...)
		}
		pdf := joined.print(t, whole)
		if got := pdf.pages(); !slices.Equal(got, want) {
			t.Errorf("%s has %q, want %q", whole, got, want)
		}
		mentions(t, pdf.run("qpdf", "--json", "--json-key=outlines", pdf.file), "Week of 18 January 2027")
	}
}

func TestBookletsInOneFileKeepTheirSheetsAndLinks(t *testing.T) {
	pdf := site{series: termSeries, books: "w: {series: class, every: week, one-file: true}"}.print(t, "books/w.pdf")
	pages := pdf.pages()
	each := len(pages) / 3
	if each%2 != 0 {
		t.Errorf("a week has %d pages, so the next would start on the back of a sheet", each)
	}
	links := pdf.links()
	if len(slices.Concat(links[2*each:]...)) == 0 {
		t.Error("the last week has no links")
	}
	for from, targets := range links {
		if slices.ContainsFunc(targets, func(to int) bool { return (to-1)/each != from/each }) {
			t.Errorf("page %d links to another week: %v", from+1, targets)
		}
	}
}

func TestOneFileKeepsBackNextWeeksAnswers(t *testing.T) {
	s := site{series: termSeries, books: "w: {series: class, every: week, worksheet: true, solutions: previous, one-file: true}"}
	if got, want := summary(s.plan(t)), "print/w.pdf:6"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if notes := s.job(t, "w.pdf").Notes; notes != nil {
		t.Errorf("a whole term has the notes %q", notes)
	}
	s.series = strings.Replace(termSeries, "ahead: 14", "ahead: 3", 1)
	mentions(t, strings.Join(s.job(t, "w.pdf").Notes, ""), "only the weeks up to that of 2027-01-11", "raise `ahead`")
}
