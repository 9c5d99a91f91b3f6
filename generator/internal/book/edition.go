package book

import (
	"cmp"
	"fmt"
	"slices"

	"fleetpress/generator/internal/catalog"
	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/pdf"
	"fleetpress/generator/internal/problem"
)

// edition is what all issues of a book share. Only its memos change after planning.
type edition struct {
	*config.Book
	*look
	site          *config.Site
	series        []*catalog.Series
	before, after []*article

	codes *memo[string, *pdf.QR]
	rules memo[rulesKey, []column]
}

func (p *planner) edition(book *config.Book) *edition {
	e := &edition{Book: book, site: p.Config, codes: &p.codes, look: newLook(p.Words, p.typefaces(book.Font, book.FontBold), book)}
	for _, name := range book.Series {
		if i := slices.IndexFunc(p.Series, func(s *catalog.Series) bool { return s.Name == name }); i >= 0 {
			e.series = append(e.series, p.Series[i])
		}
	}
	e.before, e.after = p.articles(book.Before, e.faces), p.articles(book.After, e.faces)
	p.checkSettingsText(e)
	if book.KDP {
		p.note(config.File, e.checkKDPSettings())
	}
	return e
}

// checkSettingsText finds what the fonts cannot print while its line is still known.
func (p *planner) checkSettingsText(e *edition) {
	check := func(line int, what, text string) {
		if lack := e.faces.unprintable(text); lack != nil {
			p.problems.Add(config.File, line, "in %s, %s", what, e.faces.explain(lack))
		}
	}
	for key, text := range map[string]string{
		"title": e.Title, "subtitle": e.Subtitle, "author": e.Author, "copyright": e.Copyright, "isbn": e.ISBN, "blurb": e.Blurb,
	} {
		if line, written := e.Lines[key]; written {
			check(line, fmt.Sprintf("the `%s` of the book `%s`", key, e.Name), text)
		}
	}
	if e.Author == "" || e.Lines["title"] == 0 {
		check(e.Line, fmt.Sprintf("the site's `title`, which the book `%s` prints unless it has its own `title` and `author`", e.Name), e.site.Title)
	}
	for _, s := range e.series {
		check(s.Line, fmt.Sprintf("the `title` of the series `%s`", s.Name), s.Title)
	}
}

// byline is who the book is by.
func (e *edition) byline() string { return cmp.Or(e.Author, e.site.Title) }

func (e *edition) hasExtra(name string) bool { return slices.Contains(e.Extras, name) }

// line finds the first of some keys in the settings, or else the book itself.
func (e *edition) line(keys ...string) int {
	for _, key := range keys {
		if line := e.Lines[key]; line != 0 {
			return line
		}
	}
	return e.Line
}

// refuse words a mistake in the book's settings.
func (e *edition) refuse(line int, format string, args ...any) error {
	return problem.At(config.File, line, "the book `%s` %s", e.Name, fmt.Sprintf(format, args...))
}

// code returns the QR code of an address.
func (e *edition) code(address string) (*pdf.QR, error) {
	return e.codes.get(address, func() (*pdf.QR, error) { return pdf.NewQR(address) })
}
