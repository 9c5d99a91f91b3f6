// Package book decides which pages a book has: books, weekly booklets and paperbacks.
// Beneath it, typeset flows text, article reads Markdown, theme draws covers and
// art, and printer holds each printer's rules.
//
// An edition is one entry under `books`, with its files read. It has one issue, or one a
// week. A typesetter gives every page of an issue its place before any is drawn, so
// any page can name the number of any other.
package book

import (
	"crypto/sha256"
	"slices"

	"fleetpress/generator/internal/battlesheet"
	"fleetpress/generator/internal/catalog"
	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/memo"
	"fleetpress/generator/internal/pdf"
	"fleetpress/generator/internal/picture"
	"fleetpress/generator/internal/problem"
)

// Job is one PDF that is yet to be made.
type Job struct {
	catalog.Download
	// CacheKey is a hash of every input. While it stays the same, so does the PDF.
	CacheKey [sha256.Size]byte
	// Render makes the PDF. Jobs may render at the same time.
	Render func() ([]byte, error)
	// Document lays the pages out without writing them, for the editor to show. It is nil for what is not a book's PDF.
	Document func() (*pdf.Document, error)
	// Notes are for the publisher. A book's first job has all of that book's.
	Notes []string
}

// Plan lists every PDF of a site. It reads fonts and Markdown, but typesets nothing.
func Plan(c *catalog.Catalog) ([]Job, error) {
	p := &planner{Catalog: c, sold: soldIn{}, wordsHash: sha256.Sum256([]byte(c.Words.String()))}
	var jobs []Job
	for _, book := range c.Config.Books {
		if book.Panel {
			jobs = append(jobs, p.panelJobs(book)...)
		} else {
			jobs = append(jobs, p.bookJobs(book)...)
		}
	}
	if c.Config.SeaBattle {
		jobs = append(jobs, p.sheetJobs()...)
	}
	if err := p.problems.Err(); err != nil {
		return nil, err
	}
	return jobs, nil
}

// planner gathers the mistakes of all books, so that the user hears of them at once.
type planner struct {
	*catalog.Catalog
	fonts     memo.Map[string, *pdf.Font]
	pictures  memo.Map[string, *picture.Picture]
	codes     memo.Map[string, *pdf.QR]
	wordsHash [sha256.Size]byte
	sold      soldIn
	problems  problem.List
}

func (p *planner) bookJobs(book *config.Book) []Job {
	e := p.edition(book)
	issues, err := e.issues(p.Today)
	p.problems.Include(config.File, 0, err)
	p.noteSharedBoards(e, issues)
	e.noteVariableFonts()
	shared := p.editionKey(e)
	var jobs []Job
	for _, is := range issues {
		is.settleCredits()
	}
	together := 1
	if book.OneFile {
		together = max(1, len(issues))
		e.noteMissingWeeks(issues)
	}
	for group := range slices.Chunk(issues, together) {
		jobs = append(jobs, e.jobs(group, shared)...)
	}
	if jobs != nil {
		jobs[0].Notes = e.notes
	}
	return jobs
}

// sheetJobs lists the battle sheets that the Sea Battle page offers.
func (p *planner) sheetJobs() []Job {
	var jobs []Job
	for _, paper := range []config.Paper{{Name: "A4", Width: 210 * pdf.MM, Height: 297 * pdf.MM}, {Name: "Letter", Width: 8.5 * pdf.Inch, Height: 11 * pdf.Inch}} {
		e := p.styledEdition(&config.Book{Paper: paper, Font: p.Config.Font, FontBold: p.Config.FontBold, Look: p.Config.Look})
		for _, sheets := range battlesheet.Downloads(p.Config.Battle) {
			path, title := sheets.Path(paper), sheets.Title(e.style, paper)
			jobs = append(jobs, Job{
				Download: catalog.Download{Path: path, Online: true, Part: catalog.Sheet, Title: title},
				CacheKey: cacheKey(p.editionKey(e), path),
				Render: func() ([]byte, error) {
					return e.style.Faces.Write(&pdf.Document{Pages: sheets.Pages(e.style, paper, p.Config.URL), Title: title, Language: p.Config.Language})
				},
			})
		}
	}
	return jobs
}
