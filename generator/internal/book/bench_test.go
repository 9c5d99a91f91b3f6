package book_test

import (
	"testing"

	"fleetpress/generator/internal/book"
)

const weeklyBook = "weekly: {series: daily, every: week, title: 'Week of {date}', fold: true, extras: [rules, sea-battle]}"

func BenchmarkPlanTenYears(b *testing.B) {
	c := site{books: weeklyBook, today: "2037-01-06"}.catalog(b)
	for b.Loop() {
		if _, err := book.Plan(c); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkWeeklyBooklet(b *testing.B) {
	job := site{books: weeklyBook}.job(b, "books/weekly/2027-01-11.pdf")
	for b.Loop() {
		render(b, job)
	}
}

func BenchmarkHundredBoards(b *testing.B) {
	job := site{
		series: "\n  play: {kind: battleship-sudoku, count: {easy: 100}}",
		books:  "sampler: {series: play, paper: letter, per-page: 2}",
	}.job(b, "books/sampler.pdf")
	for b.Loop() {
		render(b, job)
	}
}
