package classic

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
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
	}
}
