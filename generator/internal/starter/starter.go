// Package starter puts files into a user's site: those that a new site starts with,
// and copies of built-in ones to edit. It never replaces a file.
package starter

import (
	"crypto/rand"
	_ "embed"
	"fmt"
	"regexp"
	"strings"
	"time"

	"fleetpress"
	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/day"
)

const (
	schemaFile   = "puzzles.schema.json"
	workflowFile = ".github/workflows/publish.yml"
)

var (
	//go:embed files/gitignore
	gitignore []byte
	//go:embed files/publish.yml
	workflow []byte
)

// Init writes into dir those of a new site's files that it lacks, and returns their names.
func Init(dir string, now time.Time) ([]string, error) {
	sample, err := fleetpress.Builtin.ReadFile(config.File)
	if err != nil {
		return nil, err
	}
	// The sample's time zone is UTC, so that is where the week must have begun.
	settings := personalise(string(sample), strings.ToLower(rand.Text()), day.Of(now.UTC()).Monday())
	written, err := writeNew(dir, []file{
		{config.File, []byte(settings)},
		{schemaFile, config.Schema()},
		{".gitignore", gitignore},
		{workflowFile, workflow},
	})
	if err == nil && len(written) == 0 {
		err = fmt.Errorf("there is a site in %s already, and it was left as it is: name another folder to start a new one", describe(dir))
	}
	return written, err
}

var (
	schemaLine = regexp.MustCompile(`(?m)^(# yaml-language-server: \$schema=)\S+`)
	seedLine   = regexp.MustCompile(`(?m)^(seed: )\S+`)
	startLine  = regexp.MustCompile(`(?m)^( +start: )\S+`)
)

// personalise edits the sample as text, which keeps its comments and its layout.
func personalise(sample, seed string, monday day.Day) string {
	sample = schemaLine.ReplaceAllString(sample, "${1}"+schemaFile)
	sample = seedLine.ReplaceAllString(sample, "${1}"+seed)
	return startLine.ReplaceAllString(sample, "${1}"+monday.String())
}
