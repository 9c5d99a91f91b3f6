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
	c := site{books: weeklyBook, today: "2027-07-06"}.catalog(b)
	var jobs []book.Job
	for b.Loop() {
		if len(jobs) == 0 {
			jobs = planOf(b, c)
		}
		render(b, jobs[0]) // a week has two files, which share their layout
		render(b, jobs[1])
		jobs = jobs[2:]
	}
}

func BenchmarkHundredBoards(b *testing.B) {
	c := site{
		series: "\n  play: {kind: battleship-sudoku, count: {easy: 100}}",
		books:  "sampler: {series: play, paper: letter, per-page: 2}",
	}.catalog(b)
	for b.Loop() {
		render(b, planOf(b, c)[0])
	}
}
