package main

import (
	"context"
	"fmt"
	"os"

	"fleetpress/generator"
)

type buildCommand struct {
	siteFlag
	Out  string `placeholder:"DIR" help:"Where the website goes (default: public/ in the site)."`
	Date string `placeholder:"YYYY-MM-DD" help:"Build as if today were this day."`
	jobsFlag
	Frozen bool `help:"Never deal: fail if the lock lacks a puzzle, days after today aside."`
}

func (c *buildCommand) Run(ctx context.Context, d *display) error {
	collectGarbageAt(gcForBuilds)
	report, err := generator.Build(ctx, generator.BuildOptions{
		Site: c.Site, Out: c.Out, Date: c.Date, Jobs: int(c.Jobs), Frozen: c.Frozen, Progress: d.show,
	})
	if err != nil {
		return err
	}
	d.clear()
	for _, note := range report.Notes {
		printNote(note)
	}
	_, err = fmt.Print(summary(report))
	return err
}

type verifyCommand struct {
	siteFlag
	jobsFlag
}

func (c *verifyCommand) Run(ctx context.Context, d *display) error {
	proven, err := generator.Verify(ctx, generator.VerifyOptions{Site: c.Site, Jobs: int(c.Jobs), Progress: d.show})
	if err != nil {
		return err
	}
	d.clear()
	_, err = fmt.Printf("Proved %s: each has exactly one answer, the one in the lock.\n", plural(proven, "locked puzzle"))
	return err
}

func printNote(note string) { fmt.Fprintln(os.Stderr, "Note:", note) }
