package kinds

import (
	"embed"
	"fmt"
	"io/fs"
	"strconv"
	"strings"

	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/puzzle"
)

// kept has the boards that cannot be dealt when a page wants them.
//
// A kind's examples.jsonl has an easy board of each size that it reads but does not deal.
// Its techniques.jsonl has a board for each technique, since a rare one takes hundreds of
// deals to find. Renew that with
//
//	go test ./generator/internal/figure -run Illustrated -update KIND
//
//go:embed */*.jsonl
var kept embed.FS

// BoardFor returns a board on which a technique is plain to see.
func BoardFor(technique grid.Technique) (*puzzle.Puzzle, error) {
	line, found := keptLine("*/techniques.jsonl", string(technique))
	if !found {
		return nil, fmt.Errorf("no board shows the technique %q", technique)
	}
	return Decode(line)
}

// KeptExample returns an easy board of a size that the kind does not deal, or nil if it keeps none.
func KeptExample(kind *puzzle.Kind, size int) (*puzzle.Puzzle, error) {
	line, found := keptLine("*/examples.jsonl", kind.Name+"-"+strconv.Itoa(size))
	if !found {
		return nil, nil
	}
	return Decode(line)
}

func keptLine(pattern, id string) (line []byte, found bool) {
	files, _ := fs.Glob(kept, pattern)
	for _, file := range files {
		text, _ := kept.ReadFile(file)
		for line := range strings.Lines(string(text)) {
			if strings.HasPrefix(line, `{"id":"`+id+`"`) {
				return []byte(line), true
			}
		}
	}
	return nil, false
}
