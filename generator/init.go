package generator

import (
	"time"

	"fleetpress/generator/internal/starter"
)

// InitOptions says what to start. The zero value is a puzzle site in English, in the current folder.
type InitOptions struct {
	Dir      string
	For      string // site, booklet, class, newspaper or paperback
	Language string // a code such as de; it also gives the starter's own titles
}

// InitReport is what InitFor did.
type InitReport struct {
	Written []string // the names of the new files, from the site's folder
	Advice  []string // paragraphs on using them
}

// InitFor starts a site for one job, with a fresh seed and any dailies from this week's Monday.
// It leaves alone any file that is there already. If there was nothing left to write, that is an error.
func InitFor(options InitOptions) (InitReport, error) {
	started, err := starter.Init(starter.Options{Dir: options.Dir, For: options.For, Language: options.Language}, time.Now())
	return InitReport(started), err
}

// Init starts a puzzle site in dir, as InitFor does, and returns the names of the files that it wrote.
func Init(dir string) (written []string, err error) {
	report, err := InitFor(InitOptions{Dir: dir})
	return report.Written, err
}

// Builtins lists the built-in files that Copy can write.
func Builtins() []string { return starter.Builtins() }

// Copy writes a built-in file or folder, such as "content/faq.md" or "layouts", into
// a site for editing. It leaves alone any file that is there already, and returns the
// names of those that it wrote. If there was nothing left to write, that is an error.
func Copy(site, name string) (written []string, err error) { return starter.Copy(site, name) }
