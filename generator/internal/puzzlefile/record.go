package puzzlefile

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"fleetpress/generator/internal/kinds"
	"fleetpress/generator/internal/kinds/diagonal"
	"fleetpress/generator/internal/kinds/sudoku"
	"fleetpress/generator/internal/puzzle"
)

// record is a puzzle as a format's reader found it.
type record struct {
	line    int
	credits Credits
	// object is JSON that holds the clues. A plain sudoku has none, but givens alone.
	object []byte

	kind     string // may be empty, for the object's fields to decide
	givens   string
	hasFleet bool
	// solution is the answer that came with the puzzle, if any, with . where it has no digit.
	solution string
	// unseenRule is a variant that a link's address names, though it holds only digits.
	unseenRule string
}

var errOtherSolution = errors.New("the solution that comes with this puzzle is not an answer to the clues that fleetpress can see, " +
	"so the puzzle has a rule that fleetpress lacks, or a slip: correct it, or take it out of the file")

// decodeFor is the one place where what was read becomes a puzzle, for a series of a kind or of none.
func (rec *record) decodeFor(kind string) (puzzle.Puzzle, error) {
	if kind == diagonal.Kind.Name && rec.kind == "" && rec.object == nil {
		rec.kind, rec.object = kind, withClues(kind, map[string]any{"givens": rec.givens}).object
	}
	if rec.unseenRule != "" && (rec.kind != diagonal.Kind.Name || !diagonalRule.MatchString(rec.unseenRule)) {
		return puzzle.Puzzle{}, fmt.Errorf("this link is to a variant (%s), and only its digits can be read: "+
			"write the puzzle as JSON, ipuz or an f-puzzles link", rec.unseenRule)
	}
	p, err := rec.decode()
	if err == nil && rec.solution != "" && !rec.allows(rec.solution) {
		err = errOtherSolution
	}
	return p, err
}

func (rec *record) decode() (puzzle.Puzzle, error) {
	if rec.object == nil {
		return sudoku.New(rec.givens)
	}
	p, err := kinds.ReadClues(rec.kind, rec.object)
	if err != nil {
		return puzzle.Puzzle{}, err
	}
	return *p, nil
}

func (rec *record) isFull() bool { return isFull(rec.givens) && !rec.hasFleet }

func isFull(givens string) bool {
	return givens != "" && strings.IndexByte(givens, '.') < 0 && strings.IndexByte(givens, '0') < 0
}

// IsFullGrid reports whether a puzzle leaves nothing to solve.
func IsFullGrid(p *puzzle.Puzzle) bool {
	shape := p.Clues.Shape()
	return isFull(shape.Start.Digits) && len(shape.Fleet) == 0
}

// withClues returns the record of a kind that has more clues than givens.
func withClues(kind string, fields map[string]any) record {
	rec := record{kind: kind}
	rec.givens, _ = fields["givens"].(string)
	rec.object, _ = json.Marshal(fields) // text and numbers cannot fail
	return rec
}
