package config

import _ "embed"

// Schema describes puzzles.yaml as JSON Schema, for completion in editors. It
// offers the plain spelling of each value; Load accepts more.
//
//go:embed schema.json
var Schema []byte
