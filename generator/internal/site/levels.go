package site

import (
	"fmt"
	"slices"
	"strconv"

	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/kinds"
)

// LevelTable is what the site's own boards of one kind are like, level by level.
type LevelTable struct {
	// Columns is the word key of each sort of clue that any of the boards has.
	Columns []string
	Rows    []LevelRow
}

// LevelRow describes the boards at one level.
type LevelRow struct {
	Level  string
	Boards int
	// Techniques is those that no easier level uses.
	Techniques []string
	amounts    map[string][]int
}

// Range is how many clues of one of the table's Columns the boards have: "27" or "22–25".
func (r LevelRow) Range(column string) string {
	if len(r.amounts[column]) == 0 {
		return "0"
	}
	return span(r.amounts[column])
}

// Givens is one of the three columns that a layout may also ask for by name.
func (r LevelRow) Givens() string { return r.Range("site.levels.givens") }

// Shown is the second.
func (r LevelRow) Shown() string { return r.Range("site.levels.shown") }

// Hidden is the third.
func (r LevelRow) Hidden() string { return r.Range("site.levels.hidden") }

// HasGivens reports whether the table has that column.
func (t LevelTable) HasGivens() bool { return slices.Contains(t.Columns, "site.levels.givens") }

// HasShown reports whether the table has that column.
func (t LevelTable) HasShown() bool { return slices.Contains(t.Columns, "site.levels.shown") }

// HasHidden reports whether the table has that column.
func (t LevelTable) HasHidden() bool { return slices.Contains(t.Columns, "site.levels.hidden") }

// LevelTable measures the boards of a kind that are online.
func (s *Site) LevelTable(kind *Kind) LevelTable {
	var table LevelTable
	var seen []grid.Technique
	for level := grid.Easy; level <= grid.Beyond; level++ {
		boards := s.boardsAt(kind, level)
		row, used := LevelRow{Level: level.String(), Boards: len(boards), amounts: map[string][]int{}}, map[grid.Technique]bool{}
		for _, b := range boards {
			for _, amount := range b.board.Clues.Describe().Amounts {
				row.amounts[amount.Key] = append(row.amounts[amount.Key], amount.Number)
				if amount.Number > 0 && !slices.Contains(table.Columns, amount.Key) {
					table.Columns = append(table.Columns, amount.Key)
				}
			}
			for _, technique := range b.board.Techniques {
				used[technique] = !slices.Contains(seen, technique)
			}
		}
		for _, technique := range kinds.Techniques() {
			if used[technique] {
				seen = append(seen, technique)
				if name := s.say(string(technique) + ".name"); !slices.Contains(row.Techniques, name) {
					row.Techniques = append(row.Techniques, name)
				}
			}
		}
		if len(boards) > 0 {
			table.Rows = append(table.Rows, row)
		}
	}
	return table
}

func (s *Site) boardsAt(k *Kind, level grid.Level) []*Board {
	var boards []*Board
	for _, series := range s.Series {
		for _, b := range series.boards {
			if b.Kind.readsLike(k) && b.board.Level == level {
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
