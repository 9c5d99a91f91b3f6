package kinds

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/puzzle"
)

// Decode reads a puzzle in its stored form, and checks its clues.
func Decode(object []byte) (*puzzle.Puzzle, error) {
	var stored struct {
		ID       string          `json:"id"`
		Kind     string          `json:"kind"`
		Level    grid.Level      `json:"level"`
		Solution puzzle.Solution `json:"solution"`
	}
	if err := json.Unmarshal(object, &stored); err != nil {
		return nil, err
	}
	kind, err := Find(stored.Kind)
	if err != nil {
		return nil, err
	}
	clues, err := decodeClues(kind, object)
	return &puzzle.Puzzle{ID: stored.ID, Kind: kind.Name, Level: stored.Level, Clues: clues, Solution: stored.Solution}, err
}

// ReadClues reads the clues of a JSON object as a person wrote it. Without a kind's
// name it goes by the fields. Those that the kind does not use may hold anything.
func ReadClues(name string, object []byte) (*puzzle.Puzzle, error) {
	find := Find
	if name == "" {
		find = func(string) (*puzzle.Kind, error) { return likeliest(object) }
	}
	kind, err := find(name)
	if err != nil {
		return nil, err
	}
	clues, err := decodeClues(kind, object)
	return &puzzle.Puzzle{Kind: kind.Name, Clues: clues}, err
}

func decodeClues(kind *puzzle.Kind, object []byte) (puzzle.Clues, error) {
	clues := kind.NewClues()
	err := json.Unmarshal(object, clues)
	wrong, isWrongType := errors.AsType[*json.UnmarshalTypeError](err)
	if err != nil && !isWrongType {
		return nil, err
	}
	for _, f := range fieldsOf[kind] {
		if isWrongType && slices.Contains(strings.Split(wrong.Field, "."), f.name) {
			return nil, fmt.Errorf("`%s` must be %s", f.name, f.holds)
		}
		if err == nil && f.required && !f.isIn(clues) {
			return nil, fmt.Errorf("a %s puzzle needs `%s`: add it, or correct `kind`", kind.Name, f.name)
		}
	}
	if err != nil {
		return nil, err
	}
	return clues, clues.Check()
}

// likeliest returns the first kind that uses every clue of the object, and lacks the fewest.
func likeliest(object []byte) (*puzzle.Kind, error) {
	var best *puzzle.Kind
	var mostUsed, fewestLacking int
	for _, kind := range All {
		clues, used, lacking := kind.NewClues(), 0, 0
		if _, isWrongType := errors.AsType[*json.UnmarshalTypeError](json.Unmarshal(object, clues)); isWrongType {
			used++ // a clue of this kind, whose mistake is named later
		}
		for _, f := range fieldsOf[kind] {
			if f.isIn(clues) {
				used++
			} else if f.required {
				lacking++
			}
		}
		if used > mostUsed || used == mostUsed && lacking < fewestLacking {
			best, mostUsed, fewestLacking = kind, used, lacking
		}
	}
	if best == nil {
		return nil, errors.New("this is not a whole puzzle: give it `givens`, or `fleet` with `rows` and `cols`, or both")
	}
	return best, nil
}

// field is one JSON field of a kind's clues.
type field struct {
	name, holds string
	required    bool
	index       []int
}

// fieldsOf lists the fields of each kind.
var fieldsOf = func() map[*puzzle.Kind][]field {
	fields := map[*puzzle.Kind][]field{}
	for _, kind := range All {
		for _, f := range reflect.VisibleFields(reflect.TypeOf(kind.NewClues()).Elem()) {
			if name, options, _ := strings.Cut(f.Tag.Get("json"), ","); name != "" {
				fields[kind] = append(fields[kind], field{name: name, holds: f.Tag.Get("holds"), required: options == "", index: f.Index})
			}
		}
	}
	return fields
}()

func (f field) isIn(clues puzzle.Clues) bool {
	v := reflect.ValueOf(clues).Elem().FieldByIndex(f.index)
	return !v.IsZero() && (v.Kind() != reflect.Slice || v.Len() > 0)
}
