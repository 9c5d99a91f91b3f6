package generator_test

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"
	"regexp"
	"strings"
	"testing"

	"fleetpress/generator"
)

var emptyGrid = strings.Repeat(".", 81) + "\n"

func TestSolveAnswersAtOnceAndStopsWhileWaiting(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	input, keyboard := io.Pipe()
	defer keyboard.Close()
	screen, output := io.Pipe()
	done := make(chan error)
	go func() { done <- generator.Solve(ctx, generator.SolveOptions{Limit: 2}, input, output) }()

	if _, err := io.WriteString(keyboard, emptyGrid); err != nil {
		t.Fatal(err)
	}
	if line, err := bufio.NewReader(screen).ReadString('\n'); line != `{"solutions":2}`+"\n" {
		t.Errorf("got %q, %v", line, err)
	}
	cancel()
	if err := <-done; !errors.Is(err, context.Canceled) {
		t.Errorf("Solve = %v", err)
	}
}

func TestSolveStopsWhenOutputFails(t *testing.T) {
	neverEnds, keyboard := io.Pipe()
	defer keyboard.Close()
	screen, output := io.Pipe()
	screen.Close()
	input := io.MultiReader(strings.NewReader(emptyGrid), neverEnds)
	if err := generator.Solve(t.Context(), generator.SolveOptions{Limit: 2}, input, output); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("Solve = %v", err)
	}
}

func TestSolveGivesUpOnAFileOfFaults(t *testing.T) {
	input := strings.NewReader(strings.Repeat(emptyGrid[1:], 5000))
	var output strings.Builder
	err := generator.Solve(t.Context(), generator.SolveOptions{Limit: 2}, input, &output)
	if err == nil || !strings.HasSuffix(err.Error(), "gave up after 1000 faults") || strings.Count(output.String(), "\n") != 1000 {
		t.Errorf("Solve = %v", err)
	}
}

// The input is long enough for batches to be filled a second time.
func TestSolveKeepsALongFileInOrder(t *testing.T) {
	const repeats = 25_000
	clash := "11" + emptyGrid[2:]
	solved := "123456789456789123789123456214365897365897214897214365531642978642978531978531642\n"
	input := strings.NewReader(strings.Repeat(clash+solved+solved, repeats))
	var output strings.Builder
	if err := generator.Solve(t.Context(), generator.SolveOptions{Count: true, Limit: 2, Jobs: 2}, input, &output); err != nil {
		t.Fatal(err)
	}
	none, one := `{"solutions":0}`+"\n", `{"solutions":1}`+"\n"
	if output.String() != strings.Repeat(none+one+one, repeats) {
		t.Error("the counts are not those of the puzzles, in order")
	}
}

// BenchmarkSolveCount shows in a profile what reading and writing add to counting.
func BenchmarkSolveCount(b *testing.B) {
	const distinct, repeats = 200, 100
	var dealt bytes.Buffer
	if err := generator.Deal(b.Context(), generator.DealOptions{Kind: "sudoku", Level: "hard", Count: distinct}, &dealt); err != nil {
		b.Fatal(err)
	}
	var lines string
	for _, givens := range regexp.MustCompile(`"givens":"(.{81})`).FindAllStringSubmatch(dealt.String(), -1) {
		lines += givens[1] + "\n"
	}
	lines = strings.Repeat(lines, repeats)
	for b.Loop() {
		if err := generator.Solve(b.Context(), generator.SolveOptions{Count: true, Limit: 2, Jobs: 1}, strings.NewReader(lines), io.Discard); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*distinct*repeats), "ns/puzzle")
}
