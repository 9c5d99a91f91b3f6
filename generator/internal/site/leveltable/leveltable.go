// Package leveltable measures what boards are like at each level.
package leveltable

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"fleetpress/generator/internal/catalog"
	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/ladder"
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
	// Techniques is those of the level that any of the kind's boards use.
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
	unlisted := techniquesOf(all)
	for level := grid.Easy; level <= grid.Beyond; level++ {
		boards := slices.DeleteFunc(slices.Clone(all), func(b *catalog.Board) bool { return b.Level != level })
		if len(boards) == 0 {
			continue
		}
		row := Row{Level: level.String(), Boards: len(boards), amounts: map[string][]int{}}
		for _, b := range boards {
			for _, amount := range b.Clues.Describe().Amounts {
				row.amounts[amount.Key] = append(row.amounts[amount.Key], amount.Number)
				if amount.Number > 0 && !slices.Contains(table.Columns, amount.Key) {
					table.Columns = append(table.Columns, amount.Key)
				}
			}
		}
		// A technique stands at its own level, as in the lessons, even if only a harder board happens to use it.
		for len(unlisted) > 0 && ladder.Tier(boards[0].Kind, unlisted[0]) <= level {
			row.Techniques, unlisted = append(row.Techniques, sentences.Say(string(unlisted[0])+".name")), unlisted[1:]
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}

// techniquesOf lists all that some boards of one kind use, in order.
func techniquesOf(boards []*catalog.Board) []grid.Technique {
	used, kind := map[grid.Technique]bool{}, ""
	for _, b := range boards {
		kind = b.Kind
		for _, technique := range b.Techniques {
			used[technique] = true
		}
	}
	return ladder.Sorted(kind, slices.Collect(maps.Keys(used)))
}

func span(numbers []int) string {
	least, most := slices.Min(numbers), slices.Max(numbers)
	if least == most {
		return strconv.Itoa(least)
	}
	return fmt.Sprintf("%d–%d", least, most)
}
