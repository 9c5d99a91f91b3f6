package puzzle

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/lists"
)

// Kind is one sort of puzzle.
type Kind struct {
	// Name is the kind's name in files, addresses and word keys.
	Name string
	// Offers is the boards that can be dealt, the usual size first.
	Offers []Offer
	// Techniques is all that its traces may use, each engine's easiest first.
	Techniques []grid.Technique
	// SetsApart, if not nil, picks out the reasons that plain sudoku lacks. The worked example shows those first.
	SetsApart func(*grid.Reason) bool
	// Deal returns clues that need exactly the level, at a size that offers it.
	// The same random stream gives the same clues.
	Deal func(ctx context.Context, r *rand.Rand, size int, level grid.Level) (Clues, Solution, error)
	// NewClues returns a pointer to empty clues, for JSON to be read into.
	NewClues func() Clues
}

// Offer is a size of board, and the levels that it can reach.
type Offer struct {
	Size   int
	Levels []grid.Level
	// Usual is the level for a caller who names none, if that is not Medium.
	Usual grid.Level
	// Most is how many different boards a level is sure to give, or 0 if there
	// is no end to them. Refusing more takes no time, where finding out would take long.
	Most map[grid.Level]int
}

// Offer finds a size, or the usual one for 0.
func (k *Kind) Offer(size int) (Offer, error) {
	var sizes []int
	for _, offer := range k.Offers {
		if size == 0 || size == offer.Size {
			return offer, nil
		}
		sizes = append(sizes, offer.Size)
	}
	if len(sizes) == 1 {
		return Offer{}, fmt.Errorf("%s boards are always %d squares wide: leave the size out", k.Name, sizes[0])
	}
	slices.Sort(sizes)
	return Offer{}, fmt.Errorf("%s boards cannot be %d squares wide: choose a size of %s", k.Name, size, choices(sizes, strconv.Itoa))
}

// UsualLevel returns the level to deal at a size when none is asked for.
func (k *Kind) UsualLevel(size int) grid.Level {
	offer, _ := k.Offer(size) // CheckOffered reports a size that is none
	return cmp.Or(offer.Usual, grid.Medium)
}

// CheckOffered reports whether the kind deals so many boards of a size and a level.
func (k *Kind) CheckOffered(size int, level grid.Level, count int) error {
	offer, err := k.Offer(size)
	switch {
	case err != nil:
		return err
	case !slices.Contains(offer.Levels, level):
		return fmt.Errorf("%s boards of size %d do not come at the level %s: choose %s, or a larger size",
			k.Name, offer.Size, level, choices(offer.Levels, grid.Level.String))
	case offer.Most[level] > 0 && count > offer.Most[level]:
		return fmt.Errorf("at size %d the limit is %d different %s boards at the level %s: ask for fewer, or for a larger size",
			offer.Size, offer.Most[level], k.Name, level)
	}
	return nil
}

// choices lists values as in "4, 6 or 9".
func choices[T any](values []T, name func(T) string) string {
	names := lists.Map(values, name)
	if last := len(names) - 1; last > 0 {
		return strings.Join(names[:last], ", ") + " or " + names[last]
	}
	return names[0]
}
