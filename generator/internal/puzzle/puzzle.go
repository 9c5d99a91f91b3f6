// Package puzzle says what a kind of puzzle is, and proves that a board is fair.
// It knows no kind and no sort of clue: those are in the folders under kinds/.
package puzzle

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"

	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/symbols"
)

// Puzzle is a board. Its stored form is one flat JSON object, which kinds.Decode reads.
type Puzzle struct {
	ID       string
	Kind     string
	Level    grid.Level
	Clues    Clues
	Solution Solution
	// Symbols is what drawings and sentences show for the digits. It is no part of the key or the stored form.
	Symbols symbols.Set
}

// Solution is a board's one answer. Grids are strings of one letter a square, row by row.
type Solution struct {
	Digits string `json:"digits,omitempty"`
	Ships  string `json:"ships,omitempty"`
}

// The letters of a grid, other than digits and the shapes of ships.
const (
	Empty = '.' // nothing is known, or in an answer water
	Ship  = '#' // a ship square of any shape
	Water = '~'
)

// Size returns the number of columns and of rows.
func (p *Puzzle) Size() (width, height int) {
	shape := p.Clues.Shape()
	return shape.Width, shape.Height
}

// HasDigits reports whether the player fills in digits.
func (p *Puzzle) HasDigits() bool { return p.Clues.Shape().Digits > 0 }

// HasFleet reports whether the player looks for ships.
func (p *Puzzle) HasFleet() bool { return len(p.Clues.Shape().Fleet) > 0 }

// Key returns a short hash of the kind and the clues. Browsers file a player's
// progress under it, so what is hashed must never change.
func (p *Puzzle) Key() string {
	sum := sha256.Sum256(p.Clues.AppendKey([]byte(p.Kind + "|")))
	return hex.EncodeToString(sum[:8])
}

// MarshalJSON writes the stored form.
func (p Puzzle) MarshalJSON() ([]byte, error) {
	type heading struct {
		ID    string     `json:"id,omitempty"`
		Kind  string     `json:"kind"`
		Level grid.Level `json:"level,omitempty"`
	}
	type answer struct {
		Solution Solution `json:"solution,omitzero"`
	}
	text, err := FlatJSON(heading{p.ID, p.Kind, p.Level}, p.Clues, answer{p.Solution})
	return []byte(text), err
}

// FlatJSON writes the fields of several values as one JSON object. Go does that
// for embedded structs, but not for a value behind an interface.
func FlatJSON(values ...any) (string, error) {
	var flat bytes.Buffer
	encoder := json.NewEncoder(&flat)
	for _, value := range values {
		start := flat.Len()
		if err := encoder.Encode(value); err != nil {
			return "", err
		}
		if object := flat.Bytes()[start:]; bytes.HasPrefix(object, []byte(`{"`)) {
			object[0] = ','
			flat.Truncate(flat.Len() - len("}\n"))
		} else {
			flat.Truncate(start)
		}
	}
	if flat.Len() == 0 {
		return "{}", nil
	}
	flat.Bytes()[0] = '{'
	flat.WriteByte('}')
	return flat.String(), nil
}
