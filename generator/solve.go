package generator

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"

	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/parallel"
	"fleetpress/generator/internal/problem"
	"fleetpress/generator/internal/puzzle"
	"fleetpress/generator/internal/puzzlefile"
)

const (
	// MaxLimit is the most answers that Solve will count to.
	MaxLimit = 10_000_000
	// mostFaults keeps Solve from working through a file that is not puzzles at all.
	mostFaults = 1000
)

// SolveOptions says what to print about each puzzle.
type SolveOptions struct {
	Name    string // of the input, for messages
	Count   bool   // print only how many answers there are
	Explain bool   // print the steps for a person, in place of JSON
	Limit   int    // where counting stops; 2 is enough to tell one answer from several
	Jobs    int    // 0 for one a processor
	// Note hears of what is passed over in the input, though it might be missed. It may be nil.
	Note func(string)
}

// Solve reads puzzles from r and writes a line of JSON for each to w, in order.
//
// None or several answers is a result. A malformed puzzle, or one whose search runs
// out of steps, gets a line with "error" and no count, so that the others keep
// their places. Solve then returns all such faults, each with its line.
func Solve(ctx context.Context, options SolveOptions, r io.Reader, w io.Writer) error {
	switch {
	case options.Limit < 1 || options.Limit > MaxLimit:
		return fmt.Errorf("--limit cannot be %d: choose a number from 1 to the limit of %d", options.Limit, MaxLimit)
	case options.Count && options.Explain:
		return errors.New("--count and --explain ask for different output: choose one")
	}
	options.Name = cmp.Or(options.Name, "standard input")
	reading, stopReading := context.WithCancel(ctx)
	defer stopReading()

	var faults problem.List
	err := parallel.InOrder(ctx, options.Jobs, options.batches(interruptible(reading, r)), options.solveBatch, func(_ []readPuzzle, s solved) error {
		faults = append(faults, s.faults...)
		_, err := w.Write(s.output)
		if err == nil && len(faults) >= mostFaults {
			err = fmt.Errorf("%w\ngave up after %d faults", faults.Err(), len(faults))
		}
		if err != nil {
			stopReading()
		}
		return err
	})
	return cmp.Or(ctx.Err(), err, faults.Err())
}

// solved is the outcome of a batch.
type solved struct {
	output []byte
	faults problem.List
}

func (o SolveOptions) solveBatch(ctx context.Context, batch []readPuzzle) (solved, error) {
	s := solved{output: make([]byte, 0, 16*len(batch))}
	for i := range batch {
		read := &batch[i]
		err := read.err
		if err == nil {
			s.output, err = o.appendAnswer(ctx, s.output, &read.Entry)
		}
		if errors.Is(err, grid.ErrBudget) {
			err = problem.At(o.Name, read.Line, "%v, so there is no count: give the puzzle more clues, or lower --limit", err)
		}
		if fault, ok := errors.AsType[*problem.Problem](err); ok {
			s.output, s.faults = o.appendFault(s.output, fault), append(s.faults, fault)
		} else if err != nil {
			return solved{}, err
		}
	}
	return s, nil
}

// appendAnswer leaves the output as it was if there is an error.
func (o SolveOptions) appendAnswer(ctx context.Context, output []byte, entry *puzzlefile.Entry) ([]byte, error) {
	if o.Count {
		n, err := puzzle.Count(ctx, &entry.Puzzle, o.Limit)
		if err != nil {
			return output, err
		}
		return append(strconv.AppendInt(append(output, `{"solutions":`...), int64(n), 10), "}\n"...), nil
	}
	result, err := puzzle.Solve(ctx, &entry.Puzzle, o.Limit)
	if err != nil {
		return output, err
	}
	if o.Explain {
		return appendExplanation(output, entry, result, o.Limit), nil
	}
	return appendJSONLine(output, struct {
		Solutions int             `json:"solutions"`
		Solution  puzzle.Solution `json:"solution,omitzero"`
		Level     grid.Level      `json:"level,omitempty"`
	}{result.Solutions, result.Solution, result.Level}), nil
}

func (o SolveOptions) appendFault(output []byte, fault *problem.Problem) []byte {
	if fault.Line == 0 { // the file's, so it has no place to keep
		return output
	}
	if o.Explain {
		return fmt.Appendf(output, "Line %d: %s\n\n", fault.Line, fault.Message)
	}
	return appendJSONLine(output, map[string]any{"error": fault.Message, "line": fault.Line})
}

func appendJSONLine(output []byte, value any) []byte {
	line, _ := json.Marshal(value) // text and numbers cannot fail
	return append(append(output, line...), '\n')
}
