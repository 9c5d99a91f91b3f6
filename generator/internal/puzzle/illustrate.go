package puzzle

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/words"
)

// specimens has a dealt board for each technique, with the technique as its id.
// They are kept because a rare one takes hundreds of deals to find. Renew them with
//
//	go test ./generator/internal/puzzle -run Specimens -update
//
//go:embed specimens.jsonl
var specimens string

// Illustrate returns a real position in which a technique is the next thing to use.
func Illustrate(technique grid.Technique, table *words.Table) (Figure, error) {
	for line := range strings.Lines(specimens) {
		if !strings.HasPrefix(line, `{"id":"`+string(technique)+`"`) {
			continue
		}
		p := new(Puzzle)
		if err := json.Unmarshal([]byte(line), p); err != nil {
			return Figure{}, err
		}
		if m, ok := firstUse(p.kind().traces(p), technique); ok {
			return newNarrator(p, table).figure(p, m), nil
		}
	}
	return Figure{}, fmt.Errorf("there is no picture of a technique called %q", technique)
}

// firstUse finds a step that starts with the technique, and so rests on nothing
// but what a picture of the board shows.
func firstUse(traces []trace, technique grid.Technique) (moment, bool) {
	for _, t := range traces {
		if i := slices.IndexFunc(t.Steps, func(s grid.Step) bool { return s.Reasons[0].Technique == technique }); i >= 0 {
			return t.moment(i), true
		}
	}
	return moment{}, false
}
