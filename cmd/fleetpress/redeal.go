package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"fleetpress/generator"
)

type redealCommand struct {
	Target    string  `arg:"" name:"id-or-series" help:"A board's id, such as play/easy-1, or the name of a series."`
	First     *string `placeholder:"YYYY-MM-DD" help:"Bring a dated series into line with its settings from this day on, and leave the rest alone."`
	Published bool    `help:"Also change a series' days up to today, which readers may already have."`
	Date      string  `placeholder:"YYYY-MM-DD" help:"Act as if today were this day."`
	siteFlag
	jobsFlag
}

func (*redealCommand) Help() string {
	return "This is the only way in which a locked puzzle changes. Copies that have been printed will no longer match.\n\n" +
		"For a series with `from`, it makes the lock follow the file."
}

// Validate refuses the empty text that an unset shell variable leaves, which would otherwise mean every day.
func (c *redealCommand) Validate() error {
	if c.First != nil && strings.TrimSpace(*c.First) == "" {
		return errors.New("--first has no date: give one, such as 2027-01-04, or leave the flag out")
	}
	return nil
}

func (c *redealCommand) Run(ctx context.Context, d *display) error {
	options := generator.RedealOptions{Site: c.Site, Target: c.Target, Published: c.Published, Date: c.Date, Jobs: int(c.Jobs), Progress: d.show}
	options.Note = func(note string) {
		d.clear()
		printNote(note)
	}
	if c.First != nil {
		options.First = *c.First
	}
	replacements, err := generator.Redeal(ctx, options)
	if err != nil {
		return err
	}
	d.clear()
	if len(replacements) == 0 {
		_, err = fmt.Println("Nothing has changed: in the days that may change, the lock agrees with the settings already.")
		return err
	}
	fmt.Fprintln(os.Stderr, "Warning: printed copies, and their solutions, will no longer match the site.")
	_, err = fmt.Print(redealSummary(replacements))
	return err
}

func redealSummary(replacements []generator.Replacement) string {
	var out strings.Builder
	var replaced []string
	for _, r := range replacements {
		switch {
		case r.NewID == r.ID:
			replaced = append(replaced, r.ID)
		case r.NewID == "":
			fmt.Fprintf(&out, "Withdrew %s.\n", r.ID)
		case r.ID == "":
			fmt.Fprintf(&out, "Added %s.\n", r.NewID)
		default:
			fmt.Fprintf(&out, "Replaced %s; at its new level it is %s.\n", r.ID, r.NewID)
		}
	}
	if len(replaced) == 1 {
		fmt.Fprintf(&out, "Replaced %s.\n", replaced[0])
	} else if len(replaced) > 1 {
		fmt.Fprintf(&out, "Replaced %d boards.\n", len(replaced))
	}
	return out.String() + "Run `fleetpress build` to publish the change.\n"
}
