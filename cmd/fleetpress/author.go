package main

import (
	"fmt"
	"path/filepath"
	"strings"

	"fleetpress/generator"
)

type initCommand struct {
	Dir string `arg:"" optional:"" default:"." help:"The new site's folder (default: the current one)."`
}

func (*initCommand) Help() string { return "A file that is there already is never overwritten." }

func (c *initCommand) Run() error {
	written, err := generator.Init(c.Dir)
	printWritten(c.Dir, written)
	if err != nil {
		return err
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

func printWritten(dir string, names []string) {
	for _, name := range names {
		fmt.Println("Wrote", filepath.Join(dir, name))
	}
}
