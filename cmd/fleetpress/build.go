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
		fmt.Fprintln(os.Stderr, "Note:", note)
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

type redealCommand struct {
	Target string `arg:"" name:"id-or-series" help:"A board's id, such as play/easy-1, or the name of a series."`
	First  string `placeholder:"YYYY-MM-DD" help:"Bring a dated series into line with its settings from this day on, and leave the rest alone."`
	siteFlag
	jobsFlag
}

func (*redealCommand) Help() string {
	return "This is the only way in which a locked puzzle changes. Copies that have been printed will no longer match.\n\n" +
		"For a series with `from`, it makes the lock follow the file."
}

func (c *redealCommand) Run(ctx context.Context, d *display) error {
	replacements, err := generator.Redeal(ctx, generator.RedealOptions{Site: c.Site, Target: c.Target, First: c.First, Jobs: int(c.Jobs), Progress: d.show})
	if err != nil {
		return err
	}
	d.clear()
	if len(replacements) == 0 {
		_, err = fmt.Printf("From %s on, the lock agrees with the settings already.\n", c.First)
		return err
	}
	fmt.Fprintln(os.Stderr, "Warning: printed copies, and their solutions, will no longer match the site.")
	_, err = fmt.Print(redealSummary(replacements))
	return err
}
