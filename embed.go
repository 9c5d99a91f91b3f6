// Package fleetpress holds the built-in site. Programs that build sites use the
// package fleetpress/generator instead.
package fleetpress

import "embed"

// Builtin is the pages, layouts, scripts and settings that every site starts from.
//
//go:embed content layouts static puzzles.yaml
var Builtin embed.FS

// Languages holds a translation of content/ in each folder of languages/.
//
//go:embed languages
var Languages embed.FS
