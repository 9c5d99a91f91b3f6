package bundle

import (
	"cmp"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"

	"fleetpress/generator/internal/site/links"
	"fleetpress/generator/internal/site/look"
	"fleetpress/generator/internal/site/released"
)

// A question is something that the bundler asks about a file. It learns of the site in no other way.
type question struct{ Ask, File string }

const (
	askPlace   = "place"   // from which path an import is read
	askText    = "text"    // what is at such a path
	askAddress = "address" // how the bundle reaches a picture or a font
)

func (c Compiler) answer(q question) (string, error) {
	switch q.Ask {
	case askPlace:
		if place := released.Locate(c.Files, q.File); strings.HasPrefix(place, Folder) && c.Files.Exists(place) {
			return place, nil
		}
	case askText:
		text, err := released.Text(c.Files, q.File)
		return look.Dress(c.Look, q.File, text), err
	case askAddress:
		if published, ok := c.Published[q.File]; ok {
			return c.Root + links.Escape(published), nil
		}
	}
	return "", fs.ErrNotExist
}

// inputs is what one bundle has been told. Each answer is kept as it was first given, so that
// a file which is saved during a build cannot be taken for the one that went into the bundle.
type inputs struct {
	site    Compiler
	mu      sync.Mutex
	answers map[question]string
}

func newInputs(site Compiler) *inputs { return &inputs{site: site, answers: map[question]string{}} }

func (in *inputs) answer(q question) (string, error) {
	in.mu.Lock()
	defer in.mu.Unlock()
	if answer, asked := in.answers[q]; asked {
		return answer, nil
	}
	answer, err := in.site.answer(q)
	if err == nil {
		in.answers[q] = answer
	}
	return answer, err
}

// questions lists those that have been answered, in order.
func (in *inputs) questions() []question {
	return slices.SortedFunc(maps.Keys(in.answers), func(a, b question) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Ask, b.Ask))
	})
}
