package puzzle

import (
	"cmp"
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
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
	if !slices.Contains(Techniques(), technique) {
		return Figure{}, fmt.Errorf("there is no technique called %q", technique)
	}
	// A change to a solver can leave a specimen without its technique. The tests say
	// so, and until it is renewed, new boards are dealt.
	const mostDeals = 4000
	p, err := specimen(technique)
	for i := 0; i < mostDeals && err == nil; i++ {
		if p != nil {
			if m, ok := firstUse(p.kind().traces(p), technique); ok {
				return newNarrator(p, table).figure(p, m), nil
			}
		}
		req := Request{Kind: kinds[i%len(kinds)].Name(), Level: grid.Levels[i/len(kinds)%len(grid.Levels)]}
		p, err = Deal(context.Background(), grid.NewRandom("specimen", strconv.Itoa(i)), req)
	}
	return Figure{}, cmp.Or(err, fmt.Errorf("no board was found that uses %s", technique))
}

// specimen returns the board that is kept for a technique, or nil.
func specimen(technique grid.Technique) (p *Puzzle, err error) {
	for line := range strings.Lines(specimens) {
		if strings.HasPrefix(line, `{"id":"`+string(technique)+`"`) {
			err = json.Unmarshal([]byte(line), &p)
		}
	}
	return p, err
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
