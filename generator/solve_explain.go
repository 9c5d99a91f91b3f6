package generator

import (
	"fmt"
	"slices"
	"strings"

	"fleetpress/generator/internal/hint"
	"fleetpress/generator/internal/puzzle"
	"fleetpress/generator/internal/puzzlefile"
	"fleetpress/generator/internal/wordfile"
)

// appendExplanation writes what a puzzle comes to, and if it has one answer, the way there.
func appendExplanation(output []byte, entry *puzzlefile.Entry, result puzzle.Result, limit int) []byte {
	p, table := &entry.Puzzle, wordfile.Builtin()
	output = fmt.Appendf(output, "Line %d: %s, %s.\n\n", entry.Line, table.Say("kinds."+p.Kind+".name"), verdict(result, limit))
	if result.Solutions != 1 {
		return output
	}
	output = hint.AppendSteps(output, p, result.Solution, table)
	return appendGrids(append(output, "The answer\n\n"...), p, result.Solution)
}

func verdict(result puzzle.Result, limit int) string {
	switch {
	case result.Solutions == 0:
		return "no answer"
	case limit == 1:
		return "at least one answer, level " + result.Level.String()
	case result.Solutions == 1:
		return "one answer, level " + result.Level.String()
	case result.Solutions == limit:
		return fmt.Sprintf("at least %d answers; two differ at %s", limit, result.Differs)
	}
	return fmt.Sprintf("%d answers; two differ at %s", result.Solutions, result.Differs)
}

// appendGrids writes the digits and the ships side by side.
func appendGrids(output []byte, p *puzzle.Puzzle, solution puzzle.Solution) []byte {
	width, height := p.Size()
	grids := slices.DeleteFunc([]string{solution.Digits, solution.Ships}, func(grid string) bool { return grid == "" })
	for row := range height {
		for _, grid := range grids {
			output = fmt.Appendf(output, "     %s", strings.Join(strings.Split(grid[row*width:][:width], ""), " "))
		}
		output = append(output, '\n')
	}
	return append(output, '\n')
}
