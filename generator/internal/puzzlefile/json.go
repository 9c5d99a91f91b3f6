package puzzlefile

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"fleetpress/generator/internal/puzzle"
)

// written is the fields of a JSON line that are read. Others may hold anything.
type written struct {
	Kind   string   `json:"kind"`
	Givens string   `json:"givens"`
	Fleet  []int    `json:"fleet"`
	Rows   []*int   `json:"rows"`
	Cols   []*int   `json:"cols"`
	Shown  string   `json:"shown"`
	Labels []string `json:"labels"`
	// Format marks the first line of puzzles.lock.
	Format any `json:"format"`
}

var examples = map[string]string{
	"kind":   `text in quotes, such as "sudoku"`,
	"givens": `text in quotes, such as "53..7…"`,
	"fleet":  "a list of whole numbers, such as [4,3,3,2]",
	"rows":   "a list of whole numbers, with null for a hidden one, such as [2,4,null]",
	"cols":   "a list of whole numbers, with null for a hidden one, such as [2,4,null]",
	"shown":  `text in quotes, such as "#..~…"`,
	"labels": `a list of digits in quotes, such as ["5763","278"]`,
}

// isJSON also claims a line that has lost its opening brace, whose givens would
// otherwise be taken for a plain sudoku.
func isJSON(text string) bool { return strings.Contains(text, `":`) || strings.HasPrefix(text, "{") }

// parseJSON returns nil for the line that heads a lock file.
func parseJSON(text string) (*puzzle.Puzzle, error) {
	if strings.HasPrefix(text, "[") {
		return nil, errors.New("this is a JSON list: put each puzzle on a line of its own, as `jq -c '.[]'` does")
	}
	var w written
	err := json.Unmarshal([]byte(strings.TrimSuffix(text, ",")), &w)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && examples[wrong.Field] != "" {
		return nil, fmt.Errorf("`%s` must be %s", wrong.Field, examples[wrong.Field])
	}
	if err != nil && strings.ContainsAny(text, "“”") {
		return nil, errors.New(`this JSON has curly quotes: replace them with straight ones (")`)
	}
	if err != nil {
		return nil, fmt.Errorf("this line is not valid JSON (%w): write one whole puzzle, from { to }, on each line", err)
	}
	if w.Format == "fleetpress-lock" && w.Kind == "" {
		return nil, nil
	}
	return &puzzle.Puzzle{Kind: w.Kind, Givens: w.Givens, Fleet: w.Fleet, Rows: w.Rows, Cols: w.Cols, Shown: w.Shown, Labels: w.Labels}, nil
}
