package generator

import (
	"os"
	"path/filepath"
	"testing"

	"fleetpress/generator/internal/day"
)

// benchmarkSite returns a site that has been built once, so that its boards are locked.
func benchmarkSite(b *testing.B, settings, date string) BuildOptions {
	options := BuildOptions{Site: b.TempDir(), Date: date}
	if err := os.WriteFile(filepath.Join(options.Site, "puzzles.yaml"), []byte(settings), 0o666); err != nil {
		b.Fatal(err)
	}
	benchmarkBuild(b, options)
	b.ReportAllocs()
	return options
}

func benchmarkBuild(b *testing.B, options BuildOptions) {
	if _, err := Build(b.Context(), options); err != nil {
		b.Fatal(err)
	}
}

const tenYears = `
url: https://example.org/
series:
  daily:
    kind: battleship-sudoku
    start: 2027-01-04
    levels: { mon: easy, tue: easy, wed: medium, thu: medium, fri: hard, sat: hard, sun: expert }
    ahead: 0
`

// BenchmarkSmallestSite shows what every build costs, however few its boards.
func BenchmarkSmallestSite(b *testing.B) {
	options := benchmarkSite(b, "series: {play: {kind: sudoku, count: {easy: 1}}}", "2027-01-04")
	for b.Loop() {
		benchmarkBuild(b, options)
	}
}

func BenchmarkTenYearsIntoAnEmptyFolder(b *testing.B) {
	options := benchmarkSite(b, tenYears, "2036-12-31")
	for b.Loop() {
		options.Out = b.TempDir()
		benchmarkBuild(b, options)
	}
}

func BenchmarkTenYearsAfterOneMoreDay(b *testing.B) {
	options := benchmarkSite(b, tenYears+"books: {weekly: {series: daily, every: week, fold: true}}", "2036-12-31")
	today, _ := day.Parse(options.Date)
	for b.Loop() {
		today++
		options.Date = today.String()
		benchmarkBuild(b, options)
	}
}
