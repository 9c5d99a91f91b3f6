// Package needs finds boards whose hints use one technique, and none that comes later.
package needs

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/kinds"
	"fleetpress/generator/internal/ladder"
	"fleetpress/generator/internal/puzzle"
)

// Request says what to deal.
type Request struct {
	kinds.Request
	// Technique is what the board must need, or "" for any board of the level.
	Technique grid.Technique
}

// Deal is kinds.Deal, over again until a board needs the technique. It gives up after a fixed
// number of boards, so every machine gets the same result.
func Deal(ctx context.Context, r *rand.Rand, request Request) (*puzzle.Puzzle, error) {
	if request.Technique == "" {
		return kinds.Deal(ctx, r, request.Request)
	}
	return search(ctx, r, request, tries(request.Request))
}

func search(ctx context.Context, r *rand.Rand, request Request, tries int) (*puzzle.Puzzle, error) {
	later := ladder.After(request.Kind, request.Technique)
	for range tries {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		p, err := kinds.Deal(ctx, r, request.Request)
		if err != nil || stopsAt(p, request.Technique, later) {
			return p, err
		}
	}
	return nil, fmt.Errorf("none of %d %s %s boards needed `%s` and nothing later, so such boards are too rare to deal: "+
		"ask for another technique, or for any board of the level", tries, request.Level, request.Kind, nameOf(request.Kind, request.Technique))
}

// Met reports whether a board's hints use a technique, and none that comes later. Any board meets "".
func Met(p *puzzle.Puzzle, technique grid.Technique) bool {
	return technique == "" || stopsAt(p, technique, ladder.After(p.Kind, technique))
}

// stopsAt goes by the hints and not by the grade, which also counts eliminations that led nowhere.
func stopsAt(p *puzzle.Puzzle, technique grid.Technique, later []grid.Technique) bool {
	used := false
	for _, trace := range p.Clues.Traces() {
		for _, step := range trace.Steps {
			for _, reason := range step.Reasons {
				if slices.Contains(later, reason.Technique) {
					return false
				}
				used = used || reason.Technique == technique
			}
		}
	}
	return used
}

// usualTries is how many boards of each level are tried for one that is wanted.
var usualTries = [...]int{grid.Easy: 12_000, grid.Medium: 10_000, grid.Hard: 10_000, grid.Expert: 4000}

// slowTries has fewer where dealing is slow, so that a vain search ends in about five seconds.
var slowTries = map[kinds.Request]int{
	{Kind: "sudoku", Size: 6, Level: grid.Medium}:            700,
	{Kind: "sudoku", Size: 6, Level: grid.Hard}:              300,
	{Kind: "battleship-sudoku", Size: 6, Level: grid.Medium}: 700,
	{Kind: "linked", Size: 9, Level: grid.Medium}:            5000,
	{Kind: "linked", Size: 9, Level: grid.Hard}:              2000,
	{Kind: "linked", Size: 9, Level: grid.Expert}:            1000,
	{Kind: "killer", Size: 9, Level: grid.Easy}:              6000,
	{Kind: "killer", Size: 9, Level: grid.Medium}:            6000,
	{Kind: "killer", Size: 9, Level: grid.Hard}:              1600,
	{Kind: "killer", Size: 9, Level: grid.Expert}:            500,
	{Kind: "sandwich", Size: 9, Level: grid.Hard}:            1800,
	{Kind: "sandwich", Size: 9, Level: grid.Expert}:          180,
	{Kind: "jigsaw", Size: 9, Level: grid.Expert}:            1400,
}

func tries(request kinds.Request) int {
	if kind, err := kinds.Find(request.Kind); err == nil && request.Size == 0 {
		request.Size = kind.Offers[0].Size
	}
	if fewer, isSlow := slowTries[request]; isSlow {
		return fewer
	}
	return usualTries[request.Level]
}
