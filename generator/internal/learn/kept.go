package learn

import (
	_ "embed"
	"strings"

	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/kinds"
	"fleetpress/generator/internal/puzzle"
)

// kept has some boards for each technique, with its key as their id. They serve a site whose own
// boards show it too seldom: a rare one takes hundreds of deals to find. Renew them with
//
//	go test ./generator/internal/learn -run Kept -update KIND
//	go test ./generator/internal/learn -run Beyond -update beyond
//
//go:embed kept.jsonl
var kept string

func keptBoards(technique grid.Technique) ([]*puzzle.Puzzle, error) {
	var boards []*puzzle.Puzzle
	start := `{"id":"` + string(technique) + `"`
	for line := range strings.Lines(kept) {
		if !strings.HasPrefix(line, start) {
			continue
		}
		p, err := kinds.Decode([]byte(line))
		if err != nil {
			return nil, err
		}
		if p.Level != grid.Beyond { // which alone are kept with their answers
			_, p.Solution = p.Clues.Grade()
		}
		boards = append(boards, p)
	}
	return boards, nil
}
