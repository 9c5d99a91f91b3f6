package generator

import (
	"bufio"
	"context"
	"io"
	"iter"

	"fleetpress/generator/internal/kinds/sudoku"
	"fleetpress/generator/internal/problem"
	"fleetpress/generator/internal/puzzlefile"
)

// Waking another goroutine costs as much as counting several sudokus, so both
// the input and the work are handed over in large pieces.
const (
	readSize  = 256 << 10
	batchSize = 1024
)

// readPuzzle is a puzzle, or the mistake that stands in its place.
type readPuzzle struct {
	puzzlefile.Entry
	err error
}

// batches reads the input in pieces of work. Any kind but plain sudoku may be slow,
// so it ends a batch, and the workers share the work. So does waiting for more
// input, so that someone at a keyboard gets each answer at once.
func (o SolveOptions) batches(r io.Reader) iter.Seq[[]readPuzzle] {
	return func(yield func([]readPuzzle) bool) {
		var batch []readPuzzle
		wanted := true
		flush := func() {
			if len(batch) > 0 {
				wanted = wanted && yield(batch)
				batch = make([]readPuzzle, 0, len(batch))
			}
		}
		input := bufio.NewReaderSize(announcedReader{r, flush}, readSize) // or each small read of the decoder would end a batch
		for entry, err := range puzzlefile.Read(o.Name, input, o.remark) {
			batch = append(batch, readPuzzle{entry, err})
			if len(batch) == batchSize || o.Explain || err != nil || entry.Puzzle.Kind != sudoku.Kind.Name {
				flush()
			}
			if !wanted {
				return
			}
		}
		flush()
	}
}

func (o SolveOptions) remark(p *problem.Problem) {
	if o.Note != nil {
		o.Note(p.Error() + ".")
	}
}

// announcedReader calls a function before each Read.
type announcedReader struct {
	io.Reader
	announce func()
}

func (r announcedReader) Read(p []byte) (int, error) {
	r.announce()
	return r.Reader.Read(p)
}

// interruptible returns a reader that stops waiting for r when ctx ends, which a
// terminal or a pipe would not.
func interruptible(ctx context.Context, r io.Reader) io.Reader {
	reader, writer := io.Pipe()
	context.AfterFunc(ctx, func() { writer.CloseWithError(ctx.Err()) })
	go func() {
		_, err := io.CopyBuffer(writer, struct{ io.Reader }{r}, make([]byte, readSize)) // a bare file would choose its own size
		writer.CloseWithError(err)
	}()
	return reader
}
