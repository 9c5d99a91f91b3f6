// Package leveltable measures what boards are like at each level.
package leveltable

import (
	"fmt"
	"slices"
	"strconv"

	"fleetpress/generator/internal/catalog"
	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/kinds"
	"fleetpress/generator/internal/words"
)

// Table is what the site's own boards of one kind are like, level by level.
type Table struct {
	// Columns is the word key of each sort of clue that any of the boards has.
	Columns []string
	Rows    []Row
}

// Row describes the boards at one level.
type Row struct {
	Level  string
	Boards int
	// Techniques is those that no easier level uses.
	Techniques []string
	amounts    map[string][]int
}

// Range is how many clues of one of the table's Columns the boards have: "27" or "22–25".
func (r Row) Range(column string) string {
	if len(r.amounts[column]) == 0 {
		return "0"
	}
	return span(r.amounts[column])
}

// Givens is one of the three columns that a layout may also ask for by name.
func (r Row) Givens() string { return r.Range("site.levels.givens") }

// Shown is the second.
func (r Row) Shown() string { return r.Range("site.levels.shown") }

// Hidden is the third.
func (r Row) Hidden() string { return r.Range("site.levels.hidden") }

// HasGivens reports whether the table has that column.
func (t Table) HasGivens() bool { return slices.Contains(t.Columns, "site.levels.givens") }

// HasShown reports whether the table has that column.
func (t Table) HasShown() bool { return slices.Contains(t.Columns, "site.levels.shown") }

// HasHidden reports whether the table has that column.
func (t Table) HasHidden() bool { return slices.Contains(t.Columns, "site.levels.hidden") }

// Measure describes boards of one kind.
func Measure(all []*catalog.Board, sentences *words.Table) Table {
	var table Table
	var seen []grid.Technique
	for level := grid.Easy; level <= grid.Beyond; level++ {
		boards := slices.DeleteFunc(slices.Clone(all), func(b *catalog.Board) bool { return b.Level != level })
		row, used := Row{Level: level.String(), Boards: len(boards), amounts: map[string][]int{}}, map[grid.Technique]bool{}
		for _, b := range boards {
			for _, amount := range b.Clues.Describe().Amounts {
				row.amounts[amount.Key] = append(row.amounts[amount.Key], amount.Number)
				if amount.Number > 0 && !slices.Contains(table.Columns, amount.Key) {
					table.Columns = append(table.Columns, amount.Key)
				}
			}
			for _, technique := range b.Techniques {
				used[technique] = !slices.Contains(seen, technique)
			}
		}
		for _, technique := range kinds.Techniques() {
			if used[technique] {
				seen = append(seen, technique)
				if name := sentences.Say(string(technique) + ".name"); !slices.Contains(row.Techniques, name) {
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

func span(numbers []int) string {
	least, most := slices.Min(numbers), slices.Max(numbers)
	if least == most {
		return strconv.Itoa(least)
	}
	return fmt.Sprintf("%d–%d", least, most)
}
