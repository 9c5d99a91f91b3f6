// Package starter puts files into a user's site: those that a new site starts with,
// and copies of built-in ones to edit. It never replaces a file.
package starter

import (
	"cmp"
	"crypto/rand"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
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
	gitignoreFile = ".gitignore"
	schemaFile    = "puzzles.schema.json"
	workflowFile  = ".github/workflows/publish.yml"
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
	Title    string // the job's own if empty
	Timezone string // such as Europe/London; UTC if empty
	Letter   bool   // US Letter paper in place of A4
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
	zone, err := time.LoadLocation(options.Timezone)
	if err != nil {
		return started, fmt.Errorf("%q is not a time zone: name a region and a city, such as Europe/London", options.Timezone)
	}
	settings, err := job.settings(personal{
		seed: strings.ToLower(rand.Text()), monday: day.Of(now.In(zone)).Monday(),
		title: options.Title, language: tag.String(), words: table, timezone: zone.String(), letter: options.Letter,
	})
	if err != nil {
		return started, err
	}
	files := []file{{config.File, []byte(settings)}, {schemaFile, config.Schema()}, {gitignoreFile, gitignore}}
	files = append(files, folderGitignores(options.Dir, "print", "export")...)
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

// folderGitignores keeps books and pictures, which may be for sale, out of git where
// the site has a .gitignore of its owner's that does not.
func folderGitignores(dir string, folders ...string) (files []file) {
	own, err := os.ReadFile(filepath.Join(dir, gitignoreFile))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	for _, folder := range folders {
		if !slices.Contains(strings.Fields(string(own)), "/"+folder+"/") {
			files = append(files, file{folder + "/" + gitignoreFile, []byte("# What fleetpress makes here stays out of git.\n*\n!.gitignore\n")})
		}
	}
	return files
}

// KeepOutOfGit gives one folder of a site the file that Init would, as the folder may have been deleted since.
func KeepOutOfGit(dir, folder string) error {
	_, err := writeNew(dir, folderGitignores(dir, folder))
	return err
}
