package main

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// answer is a line that solve prints, or one of the reference puzzles' own.
type answer struct {
	Solutions          int
	Solution           struct{ Digits, Ships string }
	Level              string
	FleetsWithoutShown int `json:"fleets_without_shown"`
}

func corpusLines(t *testing.T, name string) []string {
	t.Helper()
	folder := os.Getenv("FLEETPRESS_CORPUS")
	if folder == "" {
		t.Skip("set FLEETPRESS_CORPUS to the folder of reference puzzles")
	}
	data, err := os.ReadFile(filepath.Join(folder, name))
	if err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSpace(string(data)), "\n")
}

func answers(t *testing.T, lines []string) []answer {
	t.Helper()
	all := make([]answer, len(lines))
	for i, line := range lines {
		if err := json.Unmarshal([]byte(line), &all[i]); err != nil {
			t.Fatal(err)
		}
	}
	return all
}

// solveLines runs the program itself, which TestMain has put on the path.
func solveLines(t *testing.T, lines []string, flags ...string) []answer {
	t.Helper()
	command := exec.CommandContext(t.Context(), "fleetpress", append([]string{"solve"}, flags...)...)
	command.Stdin, command.Stderr = strings.NewReader(strings.Join(lines, "\n")), t.Output()
	output, err := command.Output()
	got := strings.Split(strings.TrimSpace(string(output)), "\n")
	if err != nil || len(got) != len(lines) {
		t.Fatalf("%d puzzles gave %d lines: %v", len(lines), len(got), err)
	}
	return answers(t, got)
}

func TestSolveCountsReferenceSudokus(t *testing.T) {
	lines := corpusLines(t, "sudoku-counts.txt")
	for i, got := range solveLines(t, lines, "--limit", "1000") {
		want := strings.Split(lines[i], ":")
		if strconv.Itoa(got.Solutions) != want[1] || got.Solutions == 1 && got.Solution.Digits != want[2] {
			t.Errorf("line %d: %+v", i+1, got)
		}
	}
}

func TestSolveGradesRatedSudokus(t *testing.T) {
	lines := corpusLines(t, "sudoku-rated.txt")
	for i, got := range solveLines(t, lines) {
		rating, err := strconv.ParseFloat(strings.Fields(lines[i])[2], 64)
		fair := []string{"beyond"}
		switch {
		case rating <= 2.8:
			fair = []string{"hard"}
		case rating <= 4.0:
			fair = []string{"hard", "expert"}
		case rating < 6.6:
			fair = []string{"expert", "beyond"}
		}
		if err != nil || got.Solutions != 1 || !slices.Contains(fair, got.Level) {
			t.Errorf("line %d, rated %v: %+v, %v", i+1, rating, got, err)
		}
	}
}

func TestSolveFindsReferenceSolutions(t *testing.T) {
	for _, name := range []string{"csplib-battleships.jsonl", "linked.jsonl"} {
		lines := corpusLines(t, name)
		want := answers(t, lines)
		for i, got := range solveLines(t, lines) {
			if got.Solutions != 1 || got.Solution != want[i].Solution {
				t.Errorf("%s:%d: %+v", name, i+1, got)
			}
		}
	}
}

func TestSolveCountsReferenceFleets(t *testing.T) {
	lines := corpusLines(t, "csplib-battleships.jsonl")
	want, shown := answers(t, lines), regexp.MustCompile(`"shown":"[^"]*",`)
	for i, line := range lines {
		lines[i] = shown.ReplaceAllString(line, "")
	}
	for i, got := range solveLines(t, lines, "--count", "--limit", "100000") {
		if got.Solutions != want[i].FleetsWithoutShown {
			t.Errorf("line %d has %d fleets, not %d", i+1, want[i].FleetsWithoutShown, got.Solutions)
		}
	}
}

func TestExplainFinishesHardReferencePuzzles(t *testing.T) {
	for name, mostUnfinished := range map[string]int{"sudoku-rated.txt": 20, "fleets-beyond.jsonl": 5} {
		lines := corpusLines(t, name)
		command := exec.CommandContext(t.Context(), "fleetpress", "solve", "--explain")
		command.Stdin, command.Stderr = strings.NewReader(strings.Join(lines, "\n")), t.Output()
		output, err := command.Output()
		answered, unfinished := bytes.Count(output, []byte("The answer\n")), bytes.Count(output, []byte("The techniques go no further"))
		if err != nil || answered != len(lines) || unfinished > mostUnfinished {
			t.Errorf("%s: of %d puzzles, %d are answered and %d left unfinished: %v", name, len(lines), answered, unfinished, err)
		}
	}
}
