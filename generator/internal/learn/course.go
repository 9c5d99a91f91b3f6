// Package learn plans a site's course: a lesson for each kind's rules and for each technique
// up to the last that its boards use, with real positions in which to practise.
package learn

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"fleetpress/generator/internal/catalog"
	"fleetpress/generator/internal/figure"
	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/ladder"
	"fleetpress/generator/internal/parallel"
	"fleetpress/generator/internal/puzzle"
)

// positionsPerLesson is how many positions a lesson asks the player to solve.
const positionsPerLesson = 3

// Lesson teaches the rules of a kind, or one technique.
type Lesson struct {
	// ID is what progress is stored under: a technique's key, or "rules.killer".
	ID string
	// Technique and Level are zero in a lesson on rules.
	Technique grid.Technique
	Level     grid.Level
	// Shown is the board of the lesson's figure.
	Shown *puzzle.Puzzle
	// Example is what the figure shows of a technique beyond the tiers.
	Example   *figure.Chain
	Positions []Position
	// Boards is some of the site's boards whose hints use the technique.
	Boards []*catalog.Board
}

// Course returns the lessons in the order in which to take them. Kinds for which sameRules is
// true share one lesson on rules.
func Course(c *catalog.Catalog, jobs int, sameRules func(a, b *puzzle.Puzzle) bool) ([]*Lesson, error) {
	stock, err := gather(c)
	if err != nil {
		return nil, err
	}
	var lessons []*Lesson
	for _, v := range stock.varieties {
		if len(v.easy) > 1 && !slices.ContainsFunc(lessons, func(earlier *Lesson) bool { return sameRules(earlier.Shown, v.easy[0].Puzzle) }) {
			lessons = append(lessons, rulesLesson(v, lessons))
		}
	}
	err = parallel.InOrder(context.Background(), jobs, slices.Values(stock.syllabus()),
		func(_ context.Context, lesson *Lesson) (bool, error) {
			err := stock.furnish(lesson)
			return len(lesson.Positions) > 0, err
		},
		func(lesson *Lesson, hasPositions bool) error {
			if hasPositions {
				lessons = append(lessons, lesson)
			}
			return nil
		})
	if err != nil {
		return nil, err
	}
	last, err := stock.chainLessons()
	return append(lessons, last...), err
}

// rulesLesson asks for the last squares of some easy boards, and for one more each time.
func rulesLesson(v *variety, earlier []*Lesson) *Lesson {
	lesson := &Lesson{ID: "rules." + v.like.Kind, Shown: v.easy[0].Puzzle}
	if slices.ContainsFunc(earlier, func(other *Lesson) bool { return other.ID == lesson.ID }) {
		lesson.ID += "-" + strconv.Itoa(v.size)
	}
	for i, board := range v.easy[1:] {
		lesson.Positions = append(lesson.Positions, board.ending(i+1))
	}
	return lesson
}

// syllabus has an empty lesson for each technique: by level, and within a level family by family.
func (s *stock) syllabus() []*Lesson {
	var lessons []*Lesson
	var families []string
	for _, v := range s.varieties {
		for _, technique := range v.techniques() {
			level := ladder.Tier(v.like.Kind, technique)
			if at := slices.IndexFunc(lessons, func(l *Lesson) bool { return l.Technique == technique }); at >= 0 {
				lessons[at].Level = min(lessons[at].Level, level)
				continue
			}
			lessons = append(lessons, &Lesson{ID: string(technique), Technique: technique, Level: level})
			families = append(families, ladder.Family(technique))
		}
	}
	family := func(l *Lesson) int { return slices.Index(families, ladder.Family(l.Technique)) }
	slices.SortFunc(lessons, func(a, b *Lesson) int {
		return cmp.Or(cmp.Compare(a.Level, b.Level), cmp.Compare(family(a), family(b)), ladder.Compare("", a.Technique, b.Technique))
	})
	return lessons
}

// techniques is those that the boards use, with any that come before one of those in its family.
func (v *variety) techniques() []grid.Technique {
	kind := v.like.Kind
	isUsed := func(technique grid.Technique) bool { return v.used[technique] }
	wanted := slices.DeleteFunc(ladder.Of(kind), func(technique grid.Technique) bool {
		return !isUsed(technique) && !slices.ContainsFunc(ladder.After(kind, technique), isUsed)
	})
	// A publisher's own board may use one that no dealt board of the kind does.
	for technique := range v.used {
		if !slices.Contains(wanted, technique) && ladder.Tier(kind, technique) < grid.Beyond {
			wanted = append(wanted, technique)
		}
	}
	return ladder.Sorted(kind, wanted)
}
