package learn

import (
	"slices"
	"strconv"
	"testing"

	"fleetpress/generator/internal/catalog"
	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/day"
	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/kinds"
	"fleetpress/generator/internal/ladder"
	"fleetpress/generator/internal/lists"
	"fleetpress/generator/internal/puzzle"
	"fleetpress/generator/internal/wordfile"
)

const today day.Day = 20_000

func seriesOf(t *testing.T, online bool, puzzles ...*puzzle.Puzzle) *catalog.Series {
	t.Helper()
	series := &catalog.Series{Series: &config.Series{Online: online}}
	for _, p := range puzzles {
		grade, _ := p.Clues.Grade()
		series.Boards = append(series.Boards, &catalog.Board{Puzzle: p, Series: series, Techniques: grade.Techniques})
	}
	return series
}

func deal(t *testing.T, kind string, size int, levels ...grid.Level) (puzzles []*puzzle.Puzzle) {
	t.Helper()
	for i, level := range levels {
		p, err := kinds.Deal(t.Context(), grid.NewRandom("course", strconv.Itoa(i)), kinds.Request{Kind: kind, Size: size, Level: level})
		if err != nil {
			t.Fatal(err)
		}
		puzzles = append(puzzles, p)
	}
	return puzzles
}

func courseOf(t *testing.T, series ...*catalog.Series) []*Lesson {
	t.Helper()
	lessons, err := Course(&catalog.Catalog{Today: today, Series: series}, 2, func(_, _ *puzzle.Puzzle) bool { return false })
	if err != nil {
		t.Fatal(err)
	}
	return lessons
}

func keysShown(lessons []*Lesson) (keys []string) {
	for _, lesson := range lessons {
		keys = append(keys, lesson.Shown.Key())
		for _, position := range lesson.Positions {
			keys = append(keys, position.Puzzle.Key())
		}
		for _, board := range lesson.Boards {
			keys = append(keys, board.Key())
		}
	}
	return keys
}

func TestEveryKindHasAWholeCourse(t *testing.T) {
	for _, kind := range kinds.Names() {
		boards := deal(t, kind, 0, grid.Levels[:]...)
		lessons := courseOf(t, seriesOf(t, true, boards...))
		ids := lists.Map(lessons, func(l *Lesson) string { return l.ID })
		if ids[0] != "rules."+kind {
			t.Errorf("the course for %s starts with %s", kind, ids[0])
		}
		for _, p := range boards {
			for technique := range newSource(p, nil).techniques {
				if !slices.Contains(ids, string(technique)) {
					t.Fatalf("a %s hint uses %s, which has no lesson", kind, technique)
				}
			}
		}
		for _, lesson := range lessons[1:] {
			if len(lesson.Positions) != positionsPerLesson || !slices.Contains(ladder.Of(kind), lesson.Technique) {
				t.Errorf("%s: the lesson on %s has %d positions", kind, lesson.ID, len(lesson.Positions))
			}
			for _, position := range lesson.Positions {
				checkPosition(t, lesson.Technique, position)
			}
		}
	}
}

func checkPosition(t *testing.T, technique grid.Technique, position Position) {
	t.Helper()
	traces := position.Puzzle.Clues.Traces()
	if traces[0].Steps[0].Reasons[position.Told].Technique != technique {
		t.Errorf("%s is not the next thing to find", technique)
	}
	for _, mark := range position.Struck {
		if position.Puzzle.Solution.Digits[mark.Square] == '0'+byte(mark.Value) {
			t.Errorf("%s rules out the answer", technique)
		}
	}
	for _, step := range slices.Concat(traces[0].Steps, traces[1].Steps) {
		isMade := func(mark grid.Mark) bool { return slices.Contains(position.Made, mark) }
		if slices.ContainsFunc(step.Marks, isMade) || slices.ContainsFunc(step.Needs, func(mark grid.Mark) bool { return !isMade(mark) }) {
			t.Errorf("a step offered for %s does not follow from its position", technique)
		}
	}
}

func TestACourseEndsWithWhatTheBoardsUse(t *testing.T) {
	lessons := courseOf(t, seriesOf(t, true, deal(t, "sudoku", 0, grid.Medium)...), seriesOf(t, false, deal(t, "killer", 0, grid.Hard)...))
	if got := lists.Map(lessons, func(l *Lesson) string { return l.ID }); !slices.Equal(got, []string{"rules.sudoku", "digits.hidden-single", "digits.naked-single"}) {
		t.Errorf("got %v", got)
	}
}

func TestSmallBoardsGetSmallLessons(t *testing.T) {
	for _, lesson := range courseOf(t, seriesOf(t, true, deal(t, "sudoku", 4, grid.Easy)...)) {
		for _, p := range append(lists.Map(lesson.Positions, func(p Position) *puzzle.Puzzle { return p.Puzzle }), lesson.Shown) {
			if width, _ := p.Size(); width != 4 {
				t.Errorf("%s has a board of size %d", lesson.ID, width)
			}
		}
	}
}

func TestNoLessonShowsAWithheldBoard(t *testing.T) {
	dailies := seriesOf(t, true, deal(t, "sudoku", 0, slices.Repeat([]grid.Level{grid.Hard}, 6)...)...)
	for i, b := range dailies.Boards {
		b.Day = today - 2 + day.Day(i)
	}
	shown := keysShown(courseOf(t, dailies))
	for i, b := range dailies.Boards {
		if slices.Contains(shown, b.Key()) != (i == 0) {
			t.Errorf("only the daily of two days ago may be shown, but the case differs for day %d", i-2)
		}
	}

	// A board that the course would otherwise deal or keep is withheld too, once a site prints it.
	var printed []*puzzle.Puzzle
	for _, lesson := range courseOf(t, dailies) {
		printed = append(printed, lesson.Positions[0].Puzzle, lesson.Shown)
	}
	shown = keysShown(courseOf(t, dailies, seriesOf(t, false, printed...)))
	for _, p := range printed {
		if slices.Contains(shown, p.Key()) {
			t.Errorf("the print-only board %s is shown", p.Key())
		}
	}
}

func TestEveryTechniqueHasItsIdea(t *testing.T) {
	for _, technique := range slices.Concat(kinds.Techniques(), beyondTiers) {
		for _, key := range []string{"learn.idea." + string(technique), "learn.family." + ladder.Family(technique)} {
			if !wordfile.Builtin().Has(key) {
				t.Errorf("content/words/learn.yaml lacks %s", key)
			}
		}
	}
}
