package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"text/tabwriter"

	"fleetpress/generator"
)

// summary closes a build: what was dealt, what was written, and what to open.
func summary(report *generator.Report) string {
	var out strings.Builder
	table := tabwriter.NewWriter(&out, 0, 0, 2, ' ', 0)
	for _, series := range report.Series {
		fmt.Fprintf(table, "%s\t%s\n", series.Name, seriesSummary(series))
	}
	if held := heldSummary(report.Held); held != "" {
		fmt.Fprintf(table, "content%c\t%s\n", filepath.Separator, held)
	}
	for _, folder := range []generator.FolderReport{report.Public, report.Print} {
		if folder.Dir != "" {
			fmt.Fprintf(table, "%s%c\t%s\n", shortPath(folder.Dir), filepath.Separator, folderSummary(folder))
		}
	}
	_ = table.Flush() // into memory

	return out.String() + "\n" + whatToOpen(report)
}

func whatToOpen(report *generator.Report) string {
	const mostNamed = 6
	var out strings.Builder
	named := report.PrintNow[:min(len(report.PrintNow), mostNamed)]
	for _, pdf := range named {
		fmt.Fprintf(&out, "For print: %s\n", shortPath(filepath.Join(report.Print.Dir, pdf)))
	}
	if more := len(report.Print.PDFs) - len(named); more > 0 {
		fmt.Fprintf(&out, "For print: %d more in %s\n", more, shortPath(report.Print.Dir))
	}
	if len(named) > 0 && !slices.ContainsFunc(report.Series, func(s generator.SeriesReport) bool { return s.Online }) {
		fmt.Fprintf(&out, "Open %s to see the pages.\n", shortPath(filepath.Join(report.Print.Dir, named[0])))
	} else {
		fmt.Fprintf(&out, "Open %s in a browser to play.\n", shortPath(filepath.Join(report.Public.Dir, "index.html")))
	}
	return out.String()
}

func seriesSummary(s generator.SeriesReport) string {
	if s.Starts != "" {
		return "no boards yet; it starts on " + s.Starts + runsOut(s)
	}
	how := "dealt"
	if s.Own {
		how = "read"
	}
	text := plural(s.Boards, "board")
	switch s.New {
	case 0:
		text += " from the lock"
	case s.Boards:
		text += " " + how + " and locked"
	default:
		text += fmt.Sprintf(", %d of them newly %s", s.New, how)
	}
	if !s.Online {
		text += ", for print only"
	}
	if s.LastDay != "" && s.LastDay != s.RunsOut {
		text += "; the dailies end on " + s.LastDay
	}
	return text + runsOut(s)
}

func heldSummary(held generator.HeldPages) string {
	var parts []string
	if held.Drafts > 0 {
		parts = append(parts, plural(held.Drafts, "draft")+" kept back")
	}
	if held.Waiting > 0 {
		parts = append(parts, plural(held.Waiting, "page")+" waiting; the next is due on "+held.NextDue)
	}
	return strings.Join(parts, "; ")
}

func runsOut(s generator.SeriesReport) string {
	if s.RunsOut == "" {
		return ""
	}
	return "; your puzzles run out on " + s.RunsOut
}

func folderSummary(f generator.FolderReport) string {
	text := plural(f.Written, "file") + " written"
	if f.Unchanged > 0 {
		text += fmt.Sprintf(", %d unchanged", f.Unchanged)
	}
	if f.Removed > 0 {
		text += fmt.Sprintf(", %d removed", f.Removed)
	}
	if len(f.PDFs) > 0 {
		text += fmt.Sprintf("; %d of %s typeset", f.Typeset, plural(len(f.PDFs), "PDF"))
	}
	return text
}

func plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

// shortPath gives a path from the current folder, if it lies within it.
func shortPath(path string) string {
	here, _ := os.Getwd()
	here, _ = filepath.EvalSymlinks(here)
	if short, err := filepath.Rel(here, path); err == nil && filepath.IsLocal(short) {
		return short
	}
	return path
}
