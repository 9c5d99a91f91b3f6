package learn

import (
	"fmt"

	"fleetpress/generator/internal/catalog"
	"fleetpress/generator/internal/figure"
	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/puzzle"
)

// beyondTiers is the techniques that only a publisher's hardest puzzles need, in the order of their lessons.
var beyondTiers = []grid.Technique{"digits.chain", "digits.what-if", "fleet.what-if"}

// considerChains notes which of those a board's hints use. Working that out is slow, so it looks at few boards.
func (s *stock) considerChains(b *catalog.Board) {
	const mostLookedAt = 12
	v := s.varietyOf(b.Puzzle)
	if b.Level != grid.Beyond || v.beyond == mostLookedAt {
		return
	}
	v.beyond++
	used := map[grid.Technique]bool{}
	for _, trace := range puzzle.LongTraces(b.Clues, b.Solution) {
		for _, step := range trace.Steps {
			if len(step.Links) > 0 {
				used[step.Reasons[0].Technique] = true
			}
		}
	}
	for technique := range used {
		s.chained[technique] = append(s.chained[technique], b)
	}
}

// chainLessons practises on kept boards alone, which were chosen for chains of a few links.
func (s *stock) chainLessons() (lessons []*Lesson, err error) {
	for _, technique := range beyondTiers {
		if s.chained[technique] == nil {
			continue
		}
		lesson := &Lesson{ID: string(technique), Technique: technique, Level: grid.Beyond}
		for _, b := range s.chained[technique] {
			if !s.withheld[b.Key()] && len(lesson.Boards) < boardsLinked {
				lesson.Boards = append(lesson.Boards, b)
			}
		}
		if err := s.addChains(lesson); err != nil {
			return nil, err
		}
		if len(lesson.Positions) > 0 {
			lessons = append(lessons, lesson)
		}
	}
	return lessons, nil
}

// addChains takes the first kept board for the figure, and the others as positions.
func (s *stock) addChains(lesson *Lesson) error {
	boards, err := keptBoards(lesson.Technique)
	for _, p := range boards {
		chain, found := figure.ShortestChain(p, lesson.Technique)
		switch {
		case !found:
			return fmt.Errorf("a board that is kept to show %s does not use it", lesson.Technique)
		case s.withheld[p.Key()]:
		case lesson.Shown == nil:
			lesson.Shown, lesson.Example = p, &chain
		default:
			none := traceOf(chain.Half, nil)
			lesson.Positions = append(lesson.Positions, Position{
				Puzzle: (&source{Puzzle: p}).with(none, none), Chain: &chain.Step,
				Made: marksOf(chain.Before), Struck: chain.Step.Strikes, Pencilled: len(chain.Step.Strikes) > 0,
			})
		}
	}
	return err
}
