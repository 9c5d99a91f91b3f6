// Package starter puts files into a user's site: those that a new site starts with,
// and copies of built-in ones to edit. It never replaces a file.
package starter

import (
	"cmp"
	"crypto/rand"
	"embed"
	"fmt"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/language"

	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/day"
	"fleetpress/generator/internal/source"
	"fleetpress/generator/internal/wordfile"
)

const (
	schemaFile   = "puzzles.schema.json"
	workflowFile = ".github/workflows/publish.yml"
)

var (
	//go:embed files/*.yaml
	samples embed.FS
	//go:embed files/gitignore
	gitignore []byte
	//go:embed files/publish.yml
	workflow []byte
)

// Options says what to start. The zero value is a puzzle site in English, in the current folder.
type Options struct {
	Dir      string
	For      string // the name of a job
	Language string // a code such as de
}

// Started is what Init did.
type Started struct {
	Written []string // from the site's folder
	Advice  []string // paragraphs on using the new settings
}

// Init writes those of a new site's files that the folder lacks.
func Init(options Options, now time.Time) (started Started, err error) {
	job, err := jobCalled(cmp.Or(options.For, "site"))
	if err != nil {
		return started, err
	}
	tag, err := language.Raw.Parse(cmp.Or(options.Language, "en"))
	if err != nil {
		return started, fmt.Errorf("%q is not a language code: write one such as en, de, es, fr or pt-BR", options.Language)
	}
	table, _, err := wordfile.Load(source.Over(nil).In(tag.String()))
	if err != nil {
		return started, err
	}
	settings, err := job.settings(personal{
		seed:     strings.ToLower(rand.Text()),
		monday:   day.Of(now.UTC()).Monday(), // every sample's time zone is UTC
		language: tag.String(), words: table,
	})
	if err != nil {
		return started, err
	}
	files := []file{{config.File, []byte(settings)}, {schemaFile, config.Schema()}, {".gitignore", gitignore}}
	if job.online {
		files = append(files, file{workflowFile, workflow})
	}
	started.Written, err = writeNew(options.Dir, files)
	switch {
	case slices.Contains(started.Written, config.File):
		started.Advice = advice(settings)
	case len(started.Written) > 0:
		started.Advice = []string{"There was a " + config.File + " already, and it was left as it is."}
	case err == nil:
		err = fmt.Errorf("there is a site in %s already, and it was left as it is: name another folder to start a new one", describe(options.Dir))
	}
	return started, err
}
