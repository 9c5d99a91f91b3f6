package generator

import (
	"context"
	"errors"

	"fleetpress/generator/internal/lock"
	"fleetpress/generator/internal/plan"
	"fleetpress/generator/internal/problem"
)

// VerifyOptions says which site to verify.
type VerifyOptions struct {
	Site     string   // the folder with puzzles.yaml; the current one if empty
	Jobs     int      // how much to do at once; a job for each core if 0
	Progress Progress // may be nil
}

// Verify proves every locked puzzle again, published or not, and returns how many
// there are. It reads the lock alone, and writes nothing.
func Verify(ctx context.Context, options VerifyOptions) (int, error) {
	root, err := openSiteFolder(options.Site)
	if err != nil {
		return 0, err
	}
	defer root.Close()
	l, err := lock.Load(root)
	if err != nil {
		return 0, err
	}
	entries := l.Entries()
	if len(entries) == 0 {
		return 0, problem.At(lock.File, 0, "nothing is locked, so there is nothing to prove: run `fleetpress build`, or restore the lock")
	}
	_, err = prove(ctx, entries, options.Jobs, options.Progress)
	return len(entries), errors.Join(err, dealtTwice(entries))
}

// dealtTwice passes over a publisher's own puzzles, which stay locked under the old
// name as well when their series is renamed.
func dealtTwice(entries []*lock.Entry) error {
	var problems problem.List
	seen := map[string]*lock.Entry{}
	for _, entry := range entries {
		if entry.Own() {
			continue
		}
		key := entry.Key()
		if first := seen[key]; first != nil {
			problems = append(problems, plan.Repeat(first, entry))
		}
		seen[key] = entry
	}
	return problems.Err()
}
