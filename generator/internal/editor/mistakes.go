package editor

import (
	"errors"

	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/problem"
	"fleetpress/generator/internal/yamledit"
)

// mistake is a problem as the forms show it.
type mistake struct {
	File    string   `json:"file,omitempty"`
	Line    int      `json:"line,omitempty"`
	Path    []string `json:"path,omitempty"` // of the setting at fault, in the schema's spelling
	Message string   `json:"message"`
}

// mistakesOf takes an error apart. Given the settings that it came from, it names the keys at fault.
func mistakesOf(err error, settings []byte) []mistake {
	if placed, ok := errors.AsType[mistakes](err); ok {
		return placed
	}
	var problems problem.List
	problems.Include("", 0, err)
	found := []mistake{}
	for _, p := range problems {
		m := mistake{File: p.File, Line: p.Line, Message: p.Message}
		if p.File == config.File && p.Line > 0 && settings != nil {
			m.Path = yamledit.PathAt(settings, p.Line, p.Message)
		}
		found = append(found, m)
	}
	return found
}

// mistakes is an error whose keys are known already.
type mistakes []mistake

func (m mistakes) Error() string { return m[0].Message }
