package main

import (
	"context"
	"fmt"
	"path/filepath"

	"fleetpress/generator"
)

type exportCommand struct {
	Targets []string `arg:"" name:"id-or-series" help:"Boards' ids, such as play/easy-1, or names of series."`
	Format  string   `placeholder:"FORMAT" help:"png (the default), svg or pdf."`
	Out     string   `placeholder:"DIR" help:"Where the pictures go (default: export/ in the site)."`
	Width   string   `placeholder:"WIDTH" help:"In mm, cm, in, pt or px (default: 80mm)."`
	DPI     int      `placeholder:"N" help:"A PNG's pixels to the inch (default: 300)."`
	First   string   `placeholder:"X" help:"The first board of each series to take: a date, a number or a name such as easy-3."`
	Last    string   `placeholder:"X" help:"The last board to take."`
	siteFlag
	jobsFlag
}

func (*exportCommand) Help() string {
	return "Writes SERIES/NAME.png and SERIES/NAME-solution.png for each board in the lock, cropped and ready to place in a document. " +
		"It deals nothing, and replaces no file that it did not write."
}

func (c *exportCommand) Run(ctx context.Context, d *display) error {
	paths, err := generator.Export(ctx, generator.ExportOptions{
		Site: c.Site, Target: c.Targets[0], More: c.Targets[1:], First: c.First, Last: c.Last,
		Out: c.Out, Format: c.Format, Width: c.Width, DPI: c.DPI, Jobs: int(c.Jobs), Progress: d.show, Note: printNote,
	})
	if err != nil {
		return err
	}
	d.clear()
	for _, inFolder := range byFolder(paths) {
		if len(inFolder) == 2 {
			_, err = fmt.Printf("Wrote %s and %s.\n", shortPath(inFolder[0]), shortPath(inFolder[1]))
		} else {
			_, err = fmt.Printf("Wrote %d boards and their solutions to %s%c.\n", len(inFolder)/2, shortPath(filepath.Dir(inFolder[0])), filepath.Separator)
		}
	}
	return err
}

// byFolder cuts a list of paths wherever the folder changes.
func byFolder(paths []string) (runs [][]string) {
	for i, path := range paths {
		if i == 0 || filepath.Dir(path) != filepath.Dir(paths[i-1]) {
			runs = append(runs, nil)
		}
		runs[len(runs)-1] = append(runs[len(runs)-1], path)
	}
	return runs
}
