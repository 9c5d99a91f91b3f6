package learn

import (
	"cmp"
	"slices"

	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/kinds"
	"fleetpress/generator/internal/ladder"
)

// What makes a position a worse exercise. The figures matter only beside one another.
const (
	perReasonBefore = 100 // the technique is then not quite the next thing to find
	perReasonAfter  = 30
	perMarkTooMany  = 3
	marksAreFew     = 5
	// A late position is trivial, and gives most of an answer away.
	forWholeBoardMade = 40
	perLevelAbove     = 8
	forFurtherClues   = 30
	forKeptBoard      = 45
	forKindNotOnSite  = 40
	forSizeNotOnSite  = 300
)

// boardsLinked is how many of the site's boards a lesson leads on to.
const boardsLinked = 3

// find is a step that uses a technique.
type find struct {
	board       *source
	trace, step int
	// before is how many of the step's reasons come before the technique.
	before int
	cost   int
}

// furnish gives a lesson its figure's board, its positions and its boards to play.
func (s *stock) furnish(lesson *Lesson) error {
	technique := lesson.Technique
	plain, err := kinds.BoardFor(technique)
	if err != nil {
		return err
	}
	var finds []find
	for _, board := range s.sources {
		found, ok := board.clearestUse(technique)
		if !ok {
			continue
		}
		if board.Kind != plain.Kind {
			found.cost += forFurtherClues / len(board.traces) // a half that is solved by itself distracts less
		}
		// A beginner should not meet the first technique on the sparsest board.
		found.cost += perLevelAbove * max(int(board.Level)-int(ladder.Tier(board.Kind, technique)), 0)
		finds = append(finds, found)
		if board.published != nil && len(lesson.Boards) < boardsLinked {
			lesson.Boards = append(lesson.Boards, board.published)
		}
	}
	if finds = cheapestFirst(finds); len(finds) < positionsPerLesson || finds[positionsPerLesson-1].cost > forKeptBoard {
		kept, err := s.keptFinds(technique)
		if err != nil {
			return err
		}
		finds = cheapestFirst(append(finds, kept...))
	}
	lesson.Shown = inSymbolsOf(s.varieties[0].like, plain)
	// A site of small boards gets a figure of one.
	if len(finds) > 0 && (s.withheld[plain.Key()] || len(finds) > positionsPerLesson && s.isSmall() && finds[0].board.Clues.Shape().Width < usualSize) {
		lesson.Shown, finds = finds[0].board.Puzzle, finds[1:]
	}
	for _, found := range finds[:min(len(finds), positionsPerLesson)] {
		lesson.Positions = append(lesson.Positions, found.position(technique))
	}
	return nil
}

const usualSize = 9

func cheapestFirst(finds []find) []find {
	slices.SortStableFunc(finds, func(a, b find) int { return cmp.Compare(a.cost, b.cost) })
	return finds
}

// isSmall reports whether all the site's boards are smaller than the usual ones.
func (s *stock) isSmall() bool {
	return !slices.ContainsFunc(s.varieties, func(v *variety) bool { return v.size >= usualSize })
}

// keptFinds looks in the boards that come with the program.
func (s *stock) keptFinds(technique grid.Technique) ([]find, error) {
	boards, err := keptBoards(technique)
	var finds []find
	for _, p := range boards {
		found, ok := newSource(inSymbolsOf(s.varieties[0].like, p), nil).clearestUse(technique)
		if !ok || s.withheld[p.Key()] {
			continue
		}
		found.cost += forKeptBoard
		if !slices.ContainsFunc(s.varieties, func(v *variety) bool { return v.like.Kind == p.Kind }) {
			found.cost += forKindNotOnSite
		}
		if s.isSmall() {
			found.cost += forSizeNotOnSite
		}
		finds = append(finds, found)
	}
	return finds, err
}

// clearestUse finds the board's best step for a lesson on a technique: one in which nothing is harder.
func (b *source) clearestUse(technique grid.Technique) (best find, ok bool) {
	for t, trace := range b.traces {
		for i := range trace.Steps {
			step := &trace.Steps[i]
			before := placeOf(technique, step)
			if before < 0 || b.goesBeyond(technique, step) {
				continue
			}
			cost := before*perReasonBefore + max(len(step.Reasons)-before-2, 0)*perReasonAfter +
				max(len(step.Marks)-marksAreFew, 0)*perMarkTooMany + forWholeBoardMade*i/len(trace.Steps)
			if !ok || cost < best.cost {
				best, ok = find{board: b, trace: t, step: i, before: before, cost: cost}, true
			}
		}
	}
	return best, ok
}

// placeOf is the first of a step's reasons that uses a technique, or -1.
func placeOf(technique grid.Technique, step *grid.Step) int {
	for i := range step.Reasons {
		if step.Reasons[i].Technique == technique {
			return i
		}
	}
	return -1
}

// goesBeyond reports whether a step uses something that the course comes to after a technique.
func (b *source) goesBeyond(technique grid.Technique, step *grid.Step) bool {
	for i := range step.Reasons {
		other := step.Reasons[i].Technique
		isLater := ladder.Family(other) == ladder.Family(technique) && ladder.Compare(b.Kind, other, technique) > 0
		if isLater || ladder.Tier(b.Kind, other) > max(ladder.Tier(b.Kind, technique), grid.Medium) {
			return true
		}
	}
	return false
}
