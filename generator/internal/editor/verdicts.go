package editor

import (
	"bytes"
	"cmp"
	"context"
	"errors"

	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/problem"
	"fleetpress/generator/internal/puzzle"
	"fleetpress/generator/internal/puzzlefile"
)

const mostFaultsShown = 10

// verdicts is what the solver says of a file of puzzles.
type verdicts struct {
	Kind   string          `json:"kind,omitempty"`
	Levels map[string]int  `json:"levels,omitempty"` // how many good puzzles each has
	Bad    int             `json:"bad,omitempty"`
	Faults []fault         `json:"faults,omitempty"` // of the first bad ones
	seen   map[string]bool // the keys of the puzzles so far
}

// fault is why a puzzle cannot be used. The pages put it into words by the key verdict.<Reason>.
type fault struct {
	Line   int    `json:"line"`
	Reason string `json:"reason"`
	Kind   string `json:"kind,omitempty"`
	Detail string `json:"detail,omitempty"`
}

// judgePuzzles solves each puzzle of a file. All must be of one kind: the given one, or else the first's.
// None may be among those that are present already.
func judgePuzzles(ctx context.Context, name string, data []byte, kind string, present map[string]bool) (verdicts, error) {
	v := verdicts{Kind: kind, Levels: map[string]int{}, seen: present}
	for entry, err := range puzzlefile.ReadKind(name, kind, bytes.NewReader(data), func(*problem.Problem) {}) {
		if unread, ok := errors.AsType[*problem.Problem](err); ok {
			v.refuse(fault{Line: unread.Line, Reason: "unread", Detail: unread.Message})
			continue
		}
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return v, err
		}
		v.judge(ctx, &entry)
	}
	if len(v.Levels) == 0 && v.Bad == 0 {
		v.refuse(fault{Reason: "unread"})
	}
	return v, nil
}

func (v *verdicts) judge(ctx context.Context, entry *puzzlefile.Entry) {
	v.Kind = cmp.Or(v.Kind, entry.Puzzle.Kind)
	f := fault{Line: entry.Line, Kind: entry.Puzzle.Kind}
	result, err := puzzle.Solve(ctx, &entry.Puzzle, 2)
	switch {
	case entry.Puzzle.Kind != v.Kind:
		f.Reason = "other-kind"
	case v.seen[entry.Puzzle.Key()]:
		f.Reason = "repeat"
	case entry.Full:
		f.Reason = "full"
	case errors.Is(err, grid.ErrBudget):
		f.Reason = "unproven"
	case err != nil:
		f.Reason, f.Detail = "unread", err.Error()
	case result.Solutions == 0:
		f.Reason = "no-answer"
	case result.Solutions > 1:
		f.Reason, f.Detail = "several", result.Differs
	default:
		v.Levels[result.Level.String()]++
		v.seen[entry.Puzzle.Key()] = true
		return
	}
	v.refuse(f)
}

func (v *verdicts) refuse(f fault) {
	if v.Bad++; len(v.Faults) < mostFaultsShown {
		v.Faults = append(v.Faults, f)
	}
}

// ownPuzzles gives the keys of the puzzles in the site's files, as of its last good preview.
func (s *site) ownPuzzles() map[string]bool {
	keys := map[string]bool{}
	good := s.lastGood()
	if good == nil {
		return keys
	}
	for _, series := range good.Config.Series {
		for _, name := range series.From {
			data, _ := s.read(name) // the preview says why if it cannot be read
			for entry, err := range puzzlefile.ReadKind(name, series.Kind, bytes.NewReader(data), func(*problem.Problem) {}) {
				if err == nil {
					keys[entry.Puzzle.Key()] = true
				}
			}
		}
	}
	return keys
}
