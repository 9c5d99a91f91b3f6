package generator_test

import (
	"bufio"
	"context"
	"errors"
	"io"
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
