// Package kinds is the list of the kinds of puzzle, each of which is a folder beneath
// it. Settings, the schema, help and the conformance test all follow from the list.
package kinds

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/lists"
	"fleetpress/generator/internal/problem"
	"fleetpress/generator/internal/puzzle"
)

// Names lists the kinds, Battleship Sudoku first.
func Names() []string {
	return lists.Map(All, func(kind *puzzle.Kind) string { return kind.Name })
}

// Find returns a kind, whatever the letter case, and with spaces or underscores in
// place of hyphens. Its error suggests the name that was meant.
func Find(name string) (*puzzle.Kind, error) {
	parts := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return strings.ContainsRune("-_ \t", r) })
	if at := slices.Index(Names(), strings.Join(parts, "-")); at >= 0 {
		return All[at], nil
	}
	return nil, fmt.Errorf("%.40q is not a kind of puzzle: %s", name, problem.Suggest(name, Names()))
}

// Request says what to deal.
type Request struct {
	Kind  string
	Level grid.Level
	Size  int // 0 for the kind's usual size
}

// Deal returns a new puzzle that needs exactly the level that was asked for. The
// same random stream gives the same puzzle.
func Deal(ctx context.Context, r *rand.Rand, req Request) (*puzzle.Puzzle, error) {
	kind, err := Find(req.Kind)
	if err != nil {
		return nil, err
	}
	if err := kind.CheckOffered(req.Size, req.Level, 1); err != nil {
		return nil, err
	}
	offer, _ := kind.Offer(req.Size)
	clues, solution, err := kind.Deal(ctx, r, offer.Size, req.Level)
	if err != nil {
		return nil, err
	}
	return &puzzle.Puzzle{Kind: kind.Name, Level: req.Level, Clues: clues, Solution: solution}, nil
}

// Techniques lists every technique of every kind, once.
func Techniques() []grid.Technique {
	var all []grid.Technique
	for _, kind := range All {
		all = append(all, kind.Techniques...)
	}
	return lists.Distinct(all, func(t grid.Technique) grid.Technique { return t })
}
