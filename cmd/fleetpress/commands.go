package main

import (
	"errors"

	"github.com/alecthomas/kong"
)

type commands struct {
	Edit   editCommand   `cmd:"" group:"site" help:"Start or change a site in the browser, with forms beside the result."`
	Init   initCommand   `cmd:"" group:"site" help:"Start a site that builds as it is."`
	Build  buildCommand  `cmd:"" group:"site" help:"Deal what is missing, prove every board, and write the website and the books."`
	Serve  serveCommand  `cmd:"" group:"site" help:"Preview the site on this computer, and reload it on each change."`
	Copy   copyCommand   `cmd:"" group:"site" help:"Copy a built-in page, layout or style into the site, for editing."`
	Export exportCommand `cmd:"" group:"site" help:"Write boards and their solutions as pictures: PNG, SVG or PDF."`
	Verify verifyCommand `cmd:"" group:"site" help:"Prove every locked puzzle again."`
	Redeal redealCommand `cmd:"" group:"site" help:"Replace a locked board, or a whole series, with different ones."`

	Untranslated untranslatedCommand `cmd:"" group:"site" help:"List the built-in pages and sentences that the site still shows in English."`

	Deal  dealCommand  `cmd:"" group:"puzzles" help:"Print new puzzles, one JSON object a line."`
	Solve solveCommand `cmd:"" group:"puzzles" help:"Count, solve and grade puzzles, or explain their steps."`

	Version kong.VersionFlag `help:"Print the version."`
}

var groups = []kong.Group{{Key: "site", Title: "For a site:"}, {Key: "puzzles", Title: "For puzzles alone:"}}

type siteFlag struct {
	Site string `default:"." placeholder:"DIR" help:"The folder with puzzles.yaml (default: the current one)."`
}

type jobsFlag struct {
	Jobs jobs `placeholder:"N" help:"How much to do at once (default: a job for each core). The result is the same."`
}

type jobs int

func (j jobs) Validate() error {
	if j < 0 {
		return errors.New("use 1 or more")
	}
	return nil
}
