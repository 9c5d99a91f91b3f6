package puzzle

import (
	"context"

	"fleetpress/generator/internal/draw"
	"fleetpress/generator/internal/grid"
)

// Clues is what a board tells its solver. Each kind has a struct of its own, whose
// tags give its JSON: a field without omitempty is required, and a `holds` tag
// finishes the sentence "`field` must be …".
type Clues interface {
	// Check tidies typed clues into their stored form, and reports the first that is
	// malformed. The other methods assume that it has passed.
	Check() error
	Shape() Shape
	// AppendKey appends what tells these clues from any others of the kind, however they are ordered.
	AppendKey(text []byte) []byte
	// Count is the exact search, which shares no deduction with Grade. If it runs
	// out of steps, the error is grid.ErrBudget.
	Count(ctx context.Context, s Search) (Tally, error)
	// Grade applies human techniques, and returns the answer if they finish.
	Grade() (grid.Grade, Solution)
	// Traces explains each half that can be solved by itself.
	Traces() []Trace
	// Draw adds the clues that are not marks in squares. The grid is ruled already.
	Draw(c *draw.Canvas)
	Describe() Description
}

// Shape is a board as a player meets it: the squares, and what may go in them.
type Shape struct {
	Width, Height int
	// Digits is the highest digit, or 0 if there are none to fill in.
	Digits int
	// Units is every unit that a hint may name. No digit repeats in one.
	Units []grid.Group
	// Fleet is the ships to find, longest first.
	Fleet   []ListedShip
	Start   Start
	Margins draw.Margins
	// CornerClues says that squares have clues in their top corners, which marks must keep clear of.
	CornerClues bool
}

// ListedShip is an entry in the fleet list.
type ListedShip struct {
	Length int
	Digits string // those that it carries, if it is known by them
}

// Start is the marks that a board has before the first move. Each is a grid, or "".
type Start struct {
	Digits string
	// Ships is the ship and water squares that are drawn. Settled has those, and any
	// that the rules imply.
	Ships, Settled string
}

// Search says where counting stops.
type Search struct {
	Limit int
	// CountOnly lets a kind save the time that it takes to write out answers.
	CountOnly bool
}

// Tally is how many answers a search found, and the first two of them.
type Tally struct {
	Answers       int
	First, Second Solution
}

// Trace is the steps through one half of a puzzle, or through both together.
type Trace struct {
	grid.Trace
	Half string
	// Long works out the long trace through the same half. Callers use LongTraces.
	Long func(answer Solution) []grid.Step
}

// LongTraces is Traces with steps to the end. Where the tiers stop, chains and what-ifs go on;
// where those stop, a step reveals one square of the answer, and reasoning resumes. A trace
// that the tiers finish is unchanged, and any other keeps the level Beyond.
//
// It takes far longer than Traces, so only what shows such hints should ask for it.
func LongTraces(clues Clues, answer Solution) []Trace {
	traces := clues.Traces()
	for i, trace := range traces {
		if trace.Level == grid.Beyond {
			traces[i].Steps = trace.Long(answer)
		}
	}
	return traces
}

// What a trace may cover.
const (
	DigitsHalf = "digits"
	FleetHalf  = "fleet"
	BothHalves = "both"
)

// Description is what pages say of the clues, beyond their drawing.
type Description struct {
	Labels []Label
	// Amounts fills the columns of the levels table.
	Amounts []Amount
	// Script is further fields for the play script, as a struct or a map; or nil.
	Script any
}

// Amount is how many clues of one sort a board has, with the word key that names the sort.
type Amount struct {
	Key    string
	Number int
}

// Label is what a screen reader adds for some squares: a word key, and name and value pairs for its placeholders.
type Label struct {
	Key     string
	Values  []string
	Squares []uint8
}
