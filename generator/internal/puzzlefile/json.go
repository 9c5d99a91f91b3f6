package puzzlefile

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"fleetpress/generator/internal/kinds"
	"fleetpress/generator/internal/puzzle"
)

// written is the fields of a JSON line that say what it is.
type written struct {
	Kind string `json:"kind"`
	// Format marks the first line of puzzles.lock.
	Format any `json:"format"`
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
	object := []byte(strings.TrimSuffix(text, ","))
	err := json.Unmarshal(object, &w)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field == "kind" {
		return nil, errors.New("`kind` must be text in quotes, such as \"sudoku\"")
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
	return kinds.ReadClues(w.Kind, object)
}
