package linked

import (
	"slices"

	"fleetpress/generator/internal/engine/classic"
	"fleetpress/generator/internal/engine/digits"
	"fleetpress/generator/internal/engine/fleet"
	"fleetpress/generator/internal/engine/fleet/bitboard"
	"fleetpress/generator/internal/grid"
)

// solver is a linked puzzle part-way through being reasoned out.
type solver struct {
	survey
	digits  *digits.Board
	ships   *fleet.Board
	counted bitboard.LineSet
	used    uint32 // a bit for each technique that has made marks
	marks   [side * side]grid.Mark

	// Only a solver that traces has these.
	tracer      *fleet.Tracer
	digitTracer *digits.Tracer
	steps       []grid.Step
	byGiven     digitSets // where the givens alone allow each digit
}

func newSolver(c *Clues, sudoku *digits.Board, ships *fleet.Board) *solver {
	s := &solver{digits: sudoku, ships: ships, counted: ships.Counted()}
	s.empty, s.unread = wholeBoard, everySquare
	s.labels = make([]surveyed, 0, len(c.Labels))
	for _, l := range groupLabels(c.Labels) {
		s.labels = append(s.labels, surveyed{label: l, missing: l.ships})
	}
	return s
}

func newQuickSolver(c *Clues) *solver {
	ships := fleet.NewBoard(c.fleetHalf())
	sudoku := digits.Puzzle{Layout: digits.Boxes(side), Givens: digits.Grid(c.Givens)}
	return newSolver(c, sudoku.Board(), &ships)
}

func (s *solver) tracing() bool { return s.tracer != nil }

func (s *solver) done() bool { return !s.digits.Open().Any() && s.ships.Done() }

// fleetTier returns the fleet's tier within one of ours. Digits break into a round
// of fleet reasoning at any point, so rounds are not counted: Hard has them all.
func fleetTier(tier grid.Level) grid.Level {
	if tier == grid.Hard {
		return grid.Expert
	}
	return tier
}

// finish reasons with the techniques up to a tier, the cheapest first, and reports
// whether they fill the board.
func (s *solver) finish(tier grid.Level) bool {
	for {
		s.ships.Advance(min(tier, grid.Medium))
		for s.advanceDigits(min(tier, grid.Medium)) {
			continue
		}
		if s.done() {
			return true
		}
		s.takeSurvey()
		if labels, squares := s.markByLabels(tier), s.markBySquares(tier); labels || squares {
			continue
		}
		if tier < grid.Hard || !s.eliminate(grid.Hard) && !s.clearUnreached() && !s.reasonFleet() && !s.eliminate(tier) {
			return false
		}
	}
}

func (s *solver) advanceDigits(tier grid.Level) bool {
	switch {
	case !s.digits.Open().Any():
		return false
	case s.tracing():
		return s.digitTracer.Advance(tier)
	}
	return s.digits.Advance(tier)
}

func (s *solver) eliminate(tier grid.Level) bool {
	return s.limitShipSquares() || s.limitByLabels(tier) || s.advanceDigits(tier)
}

func (s *solver) reasonFleet() bool {
	before := s.ships.Open()
	s.ships.Advance(fleetTier(grid.Hard))
	return s.ships.Open() != before
}

// solved reports whether a board that is done is an answer. On clues that have
// none, the techniques may fill it with something else.
func (s *solver) solved() bool {
	s.ships.Mark(none, wholeBoard)
	if !s.ships.Solved() {
		return false
	}
	s.takeSurvey()
	return !slices.ContainsFunc(s.labels, func(l surveyed) bool { return l.missing > 0 })
}

// level raises the tier until the board is finished.
func (s *solver) level() grid.Level {
	for _, tier := range grid.Levels {
		if !s.finish(tier) {
			continue
		}
		if s.solved() {
			return tier
		}
		break
	}
	return grid.Beyond
}

// Grade returns the lowest tier that finishes a puzzle, and the digits and ship
// squares that the techniques reached.
func Grade(c *Clues) (grid.Grade, Answer) {
	s := newQuickSolver(c)
	var used []grid.Technique
	s.digits.ListTechniques(&used)
	grade := grid.Grade{Level: s.level()}
	grade.Techniques = slices.Concat(used, s.ships.Used(), grid.Chosen(Techniques, s.used))
	return grade, Answer{classic.Digits(s.digits.Digits), s.ships.Ships().Text(side, side)}
}
