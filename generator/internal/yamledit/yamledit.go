// Package yamledit changes settings in the text of puzzles.yaml, and leaves every other
// byte as it was: comments, order, spacing, line ends and the encoding.
//
// A change first says what all the values should be. The text is then spliced, one
// difference at a time, until it reads that way. So when a value is shared through an
// anchor, the uses that were not meant to change get their old value written out.
//
// A path is the keys from the top of the file, as the manual spells them.
package yamledit

import (
	"fmt"
	"slices"
	"strings"

	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/problem"
)

// Values returns the settings as a build reads them, with anchors worked out.
func Values(data []byte) (Map, error) {
	d, err := open(data)
	if err != nil {
		return nil, err
	}
	return d.values, nil
}

// Set gives a key a value: text, a number, a bool, or a list or a Map of those.
func Set(data []byte, path []string, value any) ([]byte, error) {
	value, err := normalise(value)
	if err != nil {
		return nil, err
	}
	return change(data, path, func(values Map) (Map, error) { return values.with(path, value), nil })
}

// Remove takes a key out, with all that stands beneath it.
func Remove(data []byte, path []string) ([]byte, error) {
	return change(data, path, func(values Map) (Map, error) { return values.with(path, absent{}), nil })
}

// Copy adds a key beside the one at path, with the same value.
func Copy(data []byte, path []string, newKey string) ([]byte, error) {
	return change(data, path, func(values Map) (Map, error) {
		value, found := values.At(path...)
		if !found {
			return nil, problem.At(config.File, 0, "has no `%s` to copy", strings.Join(path, ": "))
		}
		return values.with(append(slices.Clone(path[:len(path)-1]), newKey), value), nil
	})
}

// mostSplices is enough for every series and book of the largest site to share one anchor.
const mostSplices = 5000

func change(data []byte, path []string, want func(Map) (Map, error)) ([]byte, error) {
	if len(path) == 0 {
		return nil, fmt.Errorf("no setting of %s was named", config.File)
	}
	d, err := open(data)
	if err != nil {
		return nil, err
	}
	wanted, err := want(d.values)
	if err != nil {
		return nil, err
	}
	for range mostSplices {
		at, value, differs := firstDifference(d.values, wanted)
		if !differs {
			return encodingOf(data).NewEncoder().Bytes([]byte(d.text))
		}
		next, err := parse(d.step(at, value))
		if err != nil || next.text == d.text {
			break
		}
		d = next
	}
	return nil, problem.At(config.File, 0, "`%s` is written in a way that cannot be changed from here: change it in a text editor", strings.Join(path, ": "))
}
