// Package parallel shares work between cores, with the same outcome for any number of them.
package parallel

import (
	"context"
	"iter"
	"runtime"

	"golang.org/x/sync/errgroup"
)

// mostJobs keeps a mistyped --jobs from exhausting memory or open files.
const mostJobs = 256

// Workers returns how many goroutines to use when the caller asks for jobs.
func Workers(jobs int) int {
	if jobs < 1 {
		jobs = runtime.GOMAXPROCS(0)
	}
	return min(jobs, mostJobs)
}

// InOrder runs work on the inputs in parallel, and hands the results to accept one
// at a time, in the order of the inputs. Errors wait their turn too, so the outcome
// is the same for any number of jobs. The first error cancels the rest.
func InOrder[In, Out any](ctx context.Context, jobs int, inputs iter.Seq[In],
	work func(context.Context, In) (Out, error), accept func(In, Out) error,
) error {
	// The backlog lets the other workers go on while one meets a slow input.
	const backlogPerWorker = 16
	type task struct {
		in   In
		out  Out
		err  error
		done chan struct{}
	}
	jobs = Workers(jobs)
	todo, queue := make(chan *task, jobs*backlogPerWorker), make(chan *task, jobs*backlogPerWorker)
	group, ctx := errgroup.WithContext(ctx)

	group.Go(func() error {
		defer close(todo)
		defer close(queue)
		for in := range inputs {
			t := &task{in: in, done: make(chan struct{})}
			select {
			case queue <- t:
				todo <- t
			case <-ctx.Done():
				return ctx.Err()
			}
		}
		return nil
	})
	for range jobs {
		group.Go(func() error {
			for t := range todo {
				if t.err = ctx.Err(); t.err == nil {
					t.out, t.err = work(ctx, t.in)
				}
				close(t.done)
			}
			return nil
		})
	}
	group.Go(func() error {
		for t := range queue {
			<-t.done
			if t.err != nil {
				return t.err
			}
			if err := accept(t.in, t.out); err != nil {
				return err
			}
		}
		return nil
	})
	return group.Wait()
}
