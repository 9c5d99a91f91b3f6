package main

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"

	"fleetpress/generator"
)

type initCommand struct {
	Dir      string `arg:"" optional:"" default:"." help:"The new site's folder (default: the current one)."`
	For      string `placeholder:"JOB" help:"What to start: site (the default), booklet, class, newspaper or paperback."`
	Language string `placeholder:"CODE" help:"The language of the pages, the books and their titles: en (the default), de, es or fr."`
}

func (*initCommand) Help() string {
	return `A file that is there already is never overwritten. --for starts one of these:

  site       a puzzle site with dailies and a weekly booklet
  booklet    a short weekly booklet in large print
  class      a weekly worksheet of small boards, with its key
  newspaper  a daily puzzle, as a finished panel for the page and to embed in a website
  paperback  a variety book for Amazon KDP with its cover, kept off the web`
}

func (c *initCommand) Run() error {
	report, err := generator.InitFor(generator.InitOptions{Dir: c.Dir, For: c.For, Language: c.Language})
	printWritten(c.Dir, report.Written)
	if err != nil {
		return err
	}
	for _, paragraph := range report.Advice {
		fmt.Printf("\n%s\n", paragraph)
	}
	where := ""
	if filepath.Clean(c.Dir) != "." {
		where = " in the folder " + c.Dir
	}
	_, err = fmt.Printf("\nThe settings are in puzzles.yaml. Next%s: `fleetpress serve` for a preview, or `fleetpress build`.\n", where)
	return err
}

type copyCommand struct {
	Name string `arg:"" optional:"" help:"A built-in file or folder, such as content/faq.md. With none, they are listed."`
	siteFlag
}

func (*copyCommand) Help() string {
	return "The copy shadows the built-in file until it is deleted. A file that is there already is never overwritten."
}

func (c *copyCommand) Run() error {
	if c.Name == "" {
		_, err := fmt.Println(strings.Join(generator.Builtins(), "\n"))
		return err
	}
	written, err := generator.Copy(c.Site, c.Name)
	printWritten(c.Site, written)
	return err
}

type untranslatedCommand struct{ siteFlag }

func (*untranslatedCommand) Help() string {
	return "`fleetpress copy content` gives the files to translate. End a line with `# same` if its English is right as it is."
}

func (c *untranslatedCommand) Run() error {
	lines, err := generator.Untranslated(c.Site)
	if err != nil {
		return err
	}
	_, err = fmt.Println(cmp.Or(strings.Join(lines, "\n"), "Nothing is left to translate."))
	return err
}

func printWritten(dir string, names []string) {
	for _, name := range names {
		fmt.Println("Wrote", filepath.Join(dir, name))
	}
}
