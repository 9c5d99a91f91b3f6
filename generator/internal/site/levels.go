package site

import (
	"fmt"
	"slices"
	"strconv"

	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/puzzle"
)

// LevelTable is what the site's own boards of one kind are like, level by level.
type LevelTable struct {
	// Whether any board has such clues, so that a column of zeros can be left out.
	HasGivens, HasShown, HasHidden bool
	Rows                           []LevelRow
}

// LevelRow describes the boards at one level. Ranges read "27" or "22–25".
type LevelRow struct {
	Level                 string
	Boards                int
	Givens, Shown, Hidden string
	// Techniques is those that no easier level uses.
	Techniques []string
}

// LevelTable measures the boards of a kind that are online.
func (s *Site) LevelTable(kind *Kind) LevelTable {
	var table LevelTable
	seen := map[grid.Technique]bool{}
	for level := grid.Easy; level <= grid.Beyond; level++ {
		var givens, shown, hidden []int
		used := map[grid.Technique]bool{}
		for _, b := range kind.boardsAt(level) {
			g, sh, h := b.board.Clues()
			givens, shown, hidden = append(givens, g), append(shown, sh), append(hidden, h)
			for _, technique := range b.board.Techniques {
				used[technique] = true
			}
		}
		if len(givens) == 0 {
			continue
		}
		row := LevelRow{Level: level.String(), Boards: len(givens), Givens: span(givens), Shown: span(shown), Hidden: span(hidden)}
		for _, technique := range puzzle.Techniques() {
			if name := s.say(string(technique) + ".name"); used[technique] && !seen[technique] && !slices.Contains(row.Techniques, name) {
				row.Techniques = append(row.Techniques, name)
			}
			seen[technique] = seen[technique] || used[technique]
		}
		table.HasGivens = table.HasGivens || row.Givens != "0"
		table.HasShown = table.HasShown || row.Shown != "0"
		table.HasHidden = table.HasHidden || row.Hidden != "0"
		table.Rows = append(table.Rows, row)
	}
	return table
}

func (k *Kind) boardsAt(level grid.Level) []*Board {
	var boards []*Board
	for _, series := range k.Series {
		for _, b := range series.boards {
			if b.Kind == k && b.board.Level == level {
				boards = append(boards, b)
			}
		}
	}
	return boards
}

func span(numbers []int) string {
	least, most := slices.Min(numbers), slices.Max(numbers)
	if least == most {
		return strconv.Itoa(least)
	}
	return fmt.Sprintf("%d–%d", least, most)
}
