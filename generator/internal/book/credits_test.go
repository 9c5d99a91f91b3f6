package book_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fleetpress/generator/internal/catalog"
)

// credited prints a book whose first board has credits, and returns it with the build's notes.
func credited(t *testing.T, settings string, credits catalog.Credits) (printed, string) {
	t.Helper()
	c := site{books: "a: {series: digits, rules: false, last: 2, " + settings + "}"}.catalog(t)
	for _, s := range c.Series {
		s.Boards[0].Credits = credits
	}
	job, file := planOf(t, c)[0], filepath.Join(t.TempDir(), "printed.pdf")
	if err := os.WriteFile(file, render(t, job), 0o644); err != nil {
		t.Fatal(err)
	}
	return printed{t, file, map[string]string{}}, strings.Join(job.Notes, "\n")
}

func TestCreditsArePrintedAsText(t *testing.T) {
	for _, settings := range []string{"per-page: 1", "per-page: 2, paper: a5", "worksheet: true"} {
		pdf, notes := credited(t, settings, catalog.Credits{Title: "*Tea* (<b>)", Author: "A. {author}", Note: "Start with the sevens."})
		pdf.isSound()
		mentions(t, pdf.text(), "*Tea* (<b>)", "by A. {author}", "Start with the sevens.")
		omits(t, notes, "leaves")
	}
}

func TestCreditsNeverStopABook(t *testing.T) {
	pdf, notes := credited(t, "per-page: 2", catalog.Credits{Title: "Party 🎉", Author: "A. Setter"})
	mentions(t, notes, "leaves out the title of digits/easy-1", "U+1F389")
	mentions(t, pdf.text(), "by A. Setter")
	omits(t, pdf.text(), "Party")

	pdf, notes = credited(t, "per-page: 6", catalog.Credits{Title: "Tea", Note: strings.Repeat("Long story. ", 80)})
	mentions(t, notes, "no room for its puzzles' notes", "lower `per-page`")
	mentions(t, pdf.text(), "Tea")
	omits(t, pdf.text(), "Long story")
}
