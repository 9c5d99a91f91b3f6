package puzzle

import (
	"context"
	"math/rand/v2"
	"strings"

	"fleetpress/generator/internal/grid"
)

// Kind is one sort of puzzle. Each lives in a file of its own.
type Kind interface {
	// Name is the kind's name in files and addresses.
	Name() string
	// Sizes gives the sides of the boards that can be dealt.
	Sizes() (least, most, usual int)

	// uses says which fields hold its clues.
	uses() fields
	// check finds what is malformed in clues that have all their fields.
	check(p *Puzzle) error
	// deal returns clues and their solution.
	deal(ctx context.Context, r *rand.Rand, level grid.Level, size int) (*Puzzle, error)
	// count is the exact search.
	count(ctx context.Context, p *Puzzle, s search) (tally, error)
	// grade applies human techniques, and returns the answer if they finish.
	grade(p *Puzzle) (grid.Grade, Solution)
	// traces explains each half that can be solved by itself.
	traces(p *Puzzle) []trace
	// fixed is every square that the clues make ship or water, in the letters of Shown.
	fixed(p *Puzzle) string
}

// search says where counting stops.
type search struct {
	limit int
	// countOnly lets a kind save the time that it takes to write out answers.
	countOnly bool
}

// tally is how many answers a search found, and the first two of them.
type tally struct {
	n             int
	first, second Solution
}

// trace is the steps through one half of a puzzle, or through both together.
type trace struct {
	grid.Trace
	half string
}

// What a trace may cover.
const (
	digitsHalf = "digits"
	fleetHalf  = "fleet"
	bothHalves = "both"
)

// kinds is every kind, in the order in which they are listed to people.
var kinds = []Kind{battleshipSudoku{}, linkedKind{}, battleships{}, sudokuKind{}}

// KindNames lists the kinds, Battleship Sudoku first.
func KindNames() []string {
	names := make([]string, len(kinds))
	for i, kind := range kinds {
		names[i] = kind.Name()
	}
	return names
}

// KindNamed finds a kind, whatever the letter case, and with spaces or
// underscores in place of hyphens.
func KindNamed(name string) (Kind, bool) {
	if kind := kindCalled(name); kind != nil {
		return kind, true
	}
	parts := strings.Fields(strings.NewReplacer("_", " ", "-", " ").Replace(strings.ToLower(name)))
	kind := kindCalled(strings.Join(parts, "-"))
	return kind, kind != nil
}

func (p *Puzzle) kind() Kind { return kindCalled(p.Kind) }

func kindCalled(name string) Kind {
	for _, kind := range kinds {
		if kind.Name() == name {
			return kind
		}
	}
	return nil
}

// nineByNine gives the sizes of any kind with digits.
type nineByNine struct{}

func (nineByNine) Sizes() (least, most, usual int) { return side, side, side }
