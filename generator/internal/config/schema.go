package config

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"slices"

	"fleetpress/generator/internal/kinds"
)

//go:embed schema.json
var schemaFile []byte

// Schema describes puzzles.yaml as JSON Schema, for completion in editors. It
// offers the plain spelling of each value; Load accepts more. The kinds and their
// sizes come from the list of kinds.
func Schema() []byte {
	var sizes []int
	for _, kind := range kinds.All {
		for _, offer := range kind.Offers {
			sizes = append(sizes, offer.Size)
		}
	}
	slices.Sort(sizes)
	return withChoices(withChoices(schemaFile, "kinds", kinds.Names()), "sizes", slices.Compact(sizes))
}

func withChoices(schema []byte, name string, choices any) []byte {
	list, _ := json.Marshal(choices) // text and numbers cannot fail
	return bytes.Replace(schema, []byte(`"$comment": "the `+name+` are listed here"`), append([]byte(`"enum": `), list...), 1)
}
