package puzzlefile

import (
	"errors"
	"strings"
	"testing"

	"fleetpress/generator/internal/problem"
)

// checkRead holds for any text: each entry has a line, and is a mistake or a well-formed puzzle.
func checkRead(t *testing.T, text string) {
	for range Read("f", strings.NewReader(text), ignore) {
		break // yielding again after this would panic
	}
	lines := 1 + strings.Count(text, "\n") + strings.Count(text, "\r")
	for entry, err := range Read("f.sdk", strings.NewReader(text), ignore) {
		if _, located := errors.AsType[*problem.Problem](err); err != nil && !located {
			t.Fatalf("%v has no place", err)
		}
		if entry.Line < 1 || entry.Line > lines {
			t.Fatalf("line %d of %d", entry.Line, lines)
		}
		if err == nil {
			if err := entry.Puzzle.Clues.Check(); err != nil {
				t.Fatalf("read a malformed puzzle: %v", err)
			}
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, text := range forms {
		f.Add(text)
	}
	for text := range files {
		f.Add(text)
	}
	for _, c := range cases {
		f.Add(c.text)
	}
	f.Fuzz(checkRead)
}

// fuzzAfter keeps the fuzzer within one reader, by fixing how the text starts. Its seeds
// are what follows that start in the cases.
func fuzzAfter(f *testing.F, start string) {
	seeds := 0
	for _, c := range cases {
		if _, rest, ok := strings.Cut(c.text, start); ok {
			f.Add(rest)
			seeds++
		}
	}
	if seeds == 0 {
		f.Fatalf("no case has %q", start)
	}
	f.Fuzz(func(t *testing.T, rest string) { checkRead(t, start+rest) })
}

func FuzzLink(f *testing.F)       { fuzzAfter(f, "https://") }
func FuzzIpuz(f *testing.F)       { fuzzAfter(f, `{"version":"http://ipuz.org/v2","kind":[`) }
func FuzzOpenSudoku(f *testing.F) { fuzzAfter(f, "<opensudoku>") }
func FuzzTable(f *testing.F)      { fuzzAfter(f, "name,puzzle\n") }

// FuzzFPuzzles changes the JSON inside a link, since a changed link seldom unpacks at all.
func FuzzFPuzzles(f *testing.F) {
	for _, c := range cases {
		if match := fPuzzlesLink.FindStringSubmatch(c.text); match != nil {
			if object, err := decompress(match[1]); err == nil {
				f.Add(object)
			}
		}
	}
	f.Fuzz(func(t *testing.T, object string) { checkRead(t, "https://f-puzzles.com/?load="+compress(object)) })
}
