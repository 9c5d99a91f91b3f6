package learn

import (
	"context"
	"slices"

	"fleetpress/generator/internal/catalog"
	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/kinds"
	"fleetpress/generator/internal/puzzle"
)

const (
	// Only this many of a site's boards are looked through for each technique, so a large site
	// costs no more than a small one. They are the first, so the lessons stay as they are when more come.
	boardsPerTechnique = 6
	// A daily may be shown once its day is over in every time zone.
	daysUntilOverEverywhere = 2
)

// source is a board in which positions are looked for.
type source struct {
	*puzzle.Puzzle
	traces []puzzle.Trace
	// published is nil unless the board is one of the site's.
	published *catalog.Board
}

func newSource(p *puzzle.Puzzle, published *catalog.Board) *source {
	return &source{Puzzle: p, traces: p.Clues.Traces(), published: published}
}

// variety is a kind at one size, as the site has it.
type variety struct {
	like *puzzle.Puzzle // the first such board
	size int
	used map[grid.Technique]bool
	// lookedAt counts the boards that were taken for each technique.
	lookedAt map[grid.Technique]int
	beyond   int // how many boards were looked at for chains
	// easy is boards dealt for the lessons, so the rules can be taught on nearly finished ones.
	easy []*source
}

// stock is all that a course is made from.
type stock struct {
	varieties []*variety
	sources   []*source
	// withheld has the keys of the boards that no lesson may show: those that are only printed, and dailies that are not over.
	withheld map[string]bool
	// chained has some of the boards whose hints use each technique beyond the tiers.
	chained map[grid.Technique][]*catalog.Board
}

func gather(c *catalog.Catalog) (*stock, error) {
	s := &stock{withheld: map[string]bool{}, chained: map[grid.Technique][]*catalog.Board{}}
	for _, series := range c.Series {
		for _, b := range series.Boards {
			if !series.Online || b.Day > c.Today-daysUntilOverEverywhere {
				s.withheld[b.Key()] = true
			}
		}
	}
	for _, series := range c.Series {
		for _, b := range series.Boards {
			if series.Online {
				s.consider(b)
				s.considerChains(b)
			}
		}
	}
	for _, v := range s.varieties {
		if err := s.dealEasy(v); err != nil {
			return nil, err
		}
	}
	return s, nil
}

// consider notes what a board uses, and takes it as a source if one of its techniques is short of boards.
func (s *stock) consider(b *catalog.Board) {
	v, isWanted := s.varietyOf(b.Puzzle), false
	for _, technique := range b.Techniques {
		v.used[technique] = true
		isWanted = isWanted || v.lookedAt[technique] < boardsPerTechnique
	}
	if !isWanted || s.withheld[b.Key()] {
		return
	}
	for _, technique := range b.Techniques {
		v.lookedAt[technique]++
	}
	board := newSource(b.Puzzle, b)
	s.sources = append(s.sources, board)
	// Hints sometimes name a technique that the proof did without.
	for technique := range board.techniques {
		v.used[technique] = true
	}
}

func (s *stock) varietyOf(p *puzzle.Puzzle) *variety {
	size, _ := p.Size()
	at := slices.IndexFunc(s.varieties, func(v *variety) bool { return v.like.Kind == p.Kind && v.size == size })
	if at < 0 {
		at = len(s.varieties)
		s.varieties = append(s.varieties, &variety{like: p, size: size, used: map[grid.Technique]bool{}, lookedAt: map[grid.Technique]int{}})
	}
	return s.varieties[at]
}

// dealEasy deals one board for a figure and one for each position. A size that the kind does not deal gets its usual one.
func (s *stock) dealEasy(v *variety) error {
	const mostDeals = 50 // a site may withhold most of the 4×4 boards that there are
	request := kinds.Request{Kind: v.like.Kind, Level: grid.Easy, Size: v.size}
	if kind, err := kinds.Find(request.Kind); err != nil || kind.CheckOffered(v.size, grid.Easy, 1) != nil {
		request.Size = 0
	}
	r := grid.NewRandom("lessons", request.Kind)
	for deals := 0; deals < mostDeals && len(v.easy) <= positionsPerLesson; deals++ {
		p, err := kinds.Deal(context.Background(), r, request)
		if err != nil {
			return err
		}
		if !s.withheld[p.Key()] {
			v.easy = append(v.easy, newSource(inSymbolsOf(v.like, p), nil))
		}
	}
	s.sources = append(s.sources, v.easy...)
	return nil
}

// inSymbolsOf gives a board the symbols of another, if they fit.
func inSymbolsOf(like, p *puzzle.Puzzle) *puzzle.Puzzle {
	if p.Clues.Shape().Digits == like.Symbols.Count() && p.Kind == like.Kind {
		p.Symbols = like.Symbols
	}
	return p
}

// techniques yields that of each reason in the board's hints.
func (b *source) techniques(yield func(grid.Technique) bool) {
	for _, trace := range b.traces {
		for _, step := range trace.Steps {
			for i := range step.Reasons {
				if !yield(step.Reasons[i].Technique) {
					return
				}
			}
		}
	}
}
