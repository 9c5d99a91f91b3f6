package generator

import (
	"fmt"

	"fleetpress/generator/internal/day"
	"fleetpress/generator/internal/lock"
	"fleetpress/generator/internal/site"
)

// Progress hears how far a stage of the work has come. Calls never overlap.
type Progress func(stage string, done, total int)

func (p Progress) tell(stage string, done, total int) {
	if p != nil && total > 0 {
		p(stage, done, total)
	}
}

// Report is what a build did.
type Report struct {
	Series []SeriesReport
	Public FolderReport
	Print  FolderReport // empty if there is nothing for print alone
	// PrintNow is those of Print.PDFs that are wanted today: of a weekly book, only the nearest week's.
	PrintNow []string
	// Held is the pages that were kept off the site.
	Held HeldPages
	// Notes is what the publisher should hear of, though it did not stop the build.
	Notes []string
}

// HeldPages counts the pages that are drafts or otherwise hidden, and those that wait for their date.
type HeldPages struct {
	Drafts, Waiting int
	NextDue         string // the day of the first that waits, as 2027-01-04
}

func (r *Report) hold(held site.Held) {
	r.Held = HeldPages{Drafts: held.Drafts, Waiting: held.Waiting}
	if held.NextDue != 0 {
		r.Held.NextDue = held.NextDue.String()
	}
}

// SeriesReport is the boards of one series.
type SeriesReport struct {
	Name   string
	Own    bool // read from the publisher's file, not dealt
	Online bool
	Boards int
	New    int // how many of them this build locked
	// LastDay is the date of a dated series' last board, as 2027-01-04. If it has no
	// board yet, Starts is its first day.
	LastDay, Starts string
	// RunsOut is the day of the last of the publisher's own puzzles in a dated series.
	RunsOut string
}

func (s *SeriesReport) count(entry *lock.Entry, d day.Day) {
	s.Boards++
	if entry.Line == 0 {
		s.New++
	}
	if d != 0 {
		s.LastDay = d.String()
	}
}

// FolderReport is what happened in an output folder.
type FolderReport struct {
	Dir                         string   // its full path
	Written, Unchanged, Removed int      // numbers of files
	PDFs                        []string // their paths within it
	Typeset                     int      // how many of the PDFs had to be rendered
}

func (r *Report) note(notes ...string) { r.Notes = append(r.Notes, notes...) }

// What the free hosts take. A build has a note from four fifths of each.
const (
	gitHubPagesBytes = 1_000_000_000
	cloudflareFiles  = 20_000
)

func hostLimitNotes(files int, bytes int64) (notes []string) {
	if bytes >= gitHubPagesBytes*4/5 {
		notes = append(notes, fmt.Sprintf("the website takes %d MB, and GitHub Pages allows 1 GB. "+
			"If it is hosted there, make room: set `online: false` on a book or a series, or move large files out of static/.", bytes/1_000_000))
	}
	if files >= cloudflareFiles*4/5 {
		notes = append(notes, fmt.Sprintf("the website has %d files, and Cloudflare's free plan allows 20,000. "+
			"If it is hosted there, make room: lower a `count`, move the `start` of a dated series later, or set `online: false` on a series.", files))
	}
	return notes
}
