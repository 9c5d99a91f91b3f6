package classic

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"fleetpress/generator/internal/grid"
)

func corpusLines(t testing.TB, name string) []string {
	t.Helper()
	folder := os.Getenv("FLEETPRESS_CORPUS")
	if folder == "" {
		t.Skip("set FLEETPRESS_CORPUS to the folder of reference puzzles")
	}
	text, err := os.ReadFile(filepath.Join(folder, name))
	if err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSpace(string(text)), "\n")
}

func parse(text string) (digits Digits) {
	for square, c := range text {
		if c != '.' {
			digits[square] = uint8(c - '0')
		}
	}
	return digits
}

func TestCorpusCounts(t *testing.T) {
	lines := corpusLines(t, "sudoku-counts.txt")
	if len(lines) != 43 {
		t.Fatalf("read %d puzzles, want 43", len(lines))
	}
	for _, line := range lines {
		fields := strings.Split(strings.TrimSpace(line), ":")
		givens := parse(fields[0])
		n, first, _, err := Count(&givens, 10_000)
		if err != nil || strconv.Itoa(n) != fields[1] || n == 1 && first != parse(fields[2]) {
			t.Errorf("%s: counted %d (%v), first %v", line, n, err, first)
		}
		if grade, _ := Grade(&givens); n != 1 && grade.Level != grid.Beyond {
			t.Errorf("%s: techniques finished it at %s", line, grade.Level)
		}
	}
}

func levelsForRating(rating float64) (least, most grid.Level) {
	switch {
	case rating <= 2.8:
		return grid.Hard, grid.Hard
	case rating <= 4.0:
		return grid.Hard, grid.Expert
	case rating < 6.6:
		return grid.Expert, grid.Beyond
	}
	return grid.Beyond, grid.Beyond
}

func TestCorpusRatings(t *testing.T) {
	lines := corpusLines(t, "sudoku-rated.txt")
	if len(lines) != 2000 {
		t.Fatalf("read %d puzzles, want 2000", len(lines))
	}
	for i, line := range lines {
		fields := strings.Fields(line)
		givens := parse(fields[1])
		rating, err := strconv.ParseFloat(fields[2], 64)
		if err != nil {
			t.Fatal(err)
		}
		n, solution, _, err := Count(&givens, 2)
		if n != 1 || err != nil {
			t.Errorf("%s: counted %d (%v)", line, n, err)
		}
		grade, _ := Grade(&givens)
		if least, most := levelsForRating(rating); grade.Level < least || grade.Level > most {
			t.Errorf("%s: graded %s", line, grade.Level)
		}
		if level := Trace(&givens).Level; level != grade.Level {
			t.Errorf("%s: graded %s but traced %s", line, grade.Level, level)
		}
		if i%20 == 0 {
			checkTrace(t, givens, solution)
		}
	}
}
