// Package book typesets everything that is printed: books, weekly booklets,
// paperback covers and Sea Battle sheets.
//
// An edition is one entry under `books`, with its fonts and Markdown read. It has one
// issue, or one a week. A galley lays an issue out as leaves, which are pages that know
// their place but are not drawn yet; so any page can name the number of any other.
// Running text is cut into strips, which are dealt onto leaves.
package book

import (
	"crypto/sha256"
	"errors"

	"fleetpress/generator/internal/catalog"
	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/pdf"
	"fleetpress/generator/internal/problem"
)

// Job is one PDF that is yet to be made.
type Job struct {
	catalog.Download
	// Recipe is a hash of every input. While it stays the same, so does the PDF.
	Recipe [sha256.Size]byte
	// Render makes the PDF. Jobs may render at the same time.
	Render func() ([]byte, error)
}

// Plan lists every PDF of a site. It reads fonts and Markdown, but typesets nothing.
func Plan(c *catalog.Catalog) ([]Job, error) {
	p := &planner{Catalog: c, fonts: map[string]*fontFile{}, wordsHash: sha256.Sum256([]byte(c.Words.String()))}
	var jobs []Job
	for _, book := range c.Config.Books {
		jobs = append(jobs, p.bookJobs(book)...)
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
	fonts     map[string]*fontFile
	codes     memo[string, *pdf.QR]
	wordsHash [sha256.Size]byte
	problems  problem.List
}

// note records an error, which may be several joined, under the file that caused it.
func (p *planner) note(file string, err error) {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		for _, err := range joined.Unwrap() {
			p.note(file, err)
		}
	} else if mistake, ok := errors.AsType[*problem.Problem](err); ok {
		p.problems = append(p.problems, mistake)
	} else if err != nil {
		p.problems.Add(file, 0, "%v", err)
	}
}

func (p *planner) bookJobs(book *config.Book) []Job {
	e := p.edition(book)
	issues, err := e.issues(p.Today)
	p.note(config.File, err)
	shared := p.editionRecipe(e)
	var jobs []Job
	for _, is := range issues {
		recipe := is.recipe(shared)
		for _, part := range e.parts() {
			jobs = append(jobs, Job{
				Download: catalog.Download{
					Path: is.path(part), Online: book.Online, Book: book, Part: part,
					Title: is.title, Week: is.week, Boards: len(is.boards),
				},
				Recipe: sha256.Sum256(append(recipe[:], part...)),
				Render: func() ([]byte, error) { return is.render(part) },
			})
		}
	}
	return jobs
}

func (e *edition) parts() []catalog.Part {
	parts := []catalog.Part{catalog.Pages}
	if e.Fold {
		parts = append(parts, catalog.Booklet)
	}
	if e.Solutions == config.SolutionsSeparate {
		parts = append(parts, catalog.Solutions)
	}
	if e.KDP {
		parts = append(parts, catalog.Cover)
	}
	return parts
}

func (is *issue) path(part catalog.Part) string {
	path := is.Name
	if is.Online {
		path = "books/" + path
	}
	if is.Weekly {
		path += "/" + is.week.String()
	}
	if part != catalog.Pages {
		path += "-" + string(part)
	}
	return path + ".pdf"
}
