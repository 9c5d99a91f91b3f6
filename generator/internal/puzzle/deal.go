package puzzle

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"fleetpress/generator/internal/grid"
)

// Request says what to deal.
type Request struct {
	Kind  string
	Level grid.Level
	Size  int // 0 for the kind's usual size
}

// Deal returns a new puzzle that needs exactly the level that was asked for. The
// same random stream gives the same puzzle.
func Deal(ctx context.Context, r *rand.Rand, req Request) (*Puzzle, error) {
	kind, err := FindKind(req.Kind)
	if err != nil {
		return nil, err
	}
	least, most, usual := kind.Sizes()
	size := cmp.Or(req.Size, usual)
	switch {
	case req.Level < grid.Easy || req.Level > grid.Expert:
		return nil, errors.New("boards are dealt at four levels: ask for easy, medium, hard or expert")
	case least == most && size != usual:
		return nil, fmt.Errorf("a %s board is always %d×%d: leave the size out", kind.Name(), usual, usual)
	case size < least || size > most:
		return nil, fmt.Errorf("a %s board cannot have size %d: choose one from %d to %d", kind.Name(), size, least, most)
	}
	p, err := kind.deal(ctx, r, req.Level, size)
	if err != nil {
		return nil, err
	}
	p.Kind, p.Level = kind.Name(), req.Level
	return p, nil
}
