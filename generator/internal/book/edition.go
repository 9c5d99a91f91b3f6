package book

import (
	"cmp"
	"fmt"
	"slices"

	"fleetpress/generator/internal/book/article"
	"fleetpress/generator/internal/book/printer"
	"fleetpress/generator/internal/book/theme"
	"fleetpress/generator/internal/book/typeset"
	"fleetpress/generator/internal/catalog"
	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/draw"
	"fleetpress/generator/internal/memo"
	"fleetpress/generator/internal/pdf"
	"fleetpress/generator/internal/problem"
)

// edition is what all issues of a book share. Only its memos change after planning.
type edition struct {
	book          *config.Book
	site          *config.Site
	printer       printer.Printer
	style         *typeset.Styles
	theme         *theme.Theme
	series        []*catalog.Series
	before, after []*article.Article
	files         *usedFiles
	notes         []string

	codes       *memo.Map[string, *pdf.QR]
	coverBoards memo.Map[sizedKind, draw.Drawing]
	hints       memo.Map[*catalog.Board, []nudge]
	rules       memo.Map[rulesKey, []typeset.Column]
}

// styledEdition has a look but no contents, which is all that loose sheets need.
func (p *planner) styledEdition(book *config.Book) *edition {
	e := &edition{book: book, site: p.Config, printer: printer.For(book), codes: &p.codes, files: newUsedFiles(p.Files)}
	regular, bold := p.font(e.files, book.Font), p.font(e.files, book.FontBold)
	faces := typeset.NewFaces(regular, bold, book.Font)
	faces.Refused = book.Font != "" && regular == nil || book.FontBold != "" && bold == nil
	width, _ := pageSize(book)
	e.theme = theme.New(book, e.printer, p.Words, faces, p.themePictures(e), width)
	e.style = e.theme.Pages
	return e
}

func (p *planner) edition(book *config.Book) *edition {
	e := p.styledEdition(book)
	for _, name := range book.Series {
		if i := slices.IndexFunc(p.Series, func(s *catalog.Series) bool { return s.Name == name }); i >= 0 {
			e.series = append(e.series, p.Series[i])
		}
	}
	e.before, e.after = p.articles(e, book.Before), p.articles(e, book.After)
	p.checkSettingsText(e)
	p.measure(e)
	p.problems.Include(config.File, 0, e.checkISBN())
	e.noteLast()
	p.problems.Include(config.File, 0, e.checkPaper())
	return e
}

// checkSettingsText finds what the fonts cannot print while its line is still known.
func (p *planner) checkSettingsText(e *edition) {
	check := func(line int, what, text string) {
		if err := e.style.Faces.Check(text); err != nil {
			p.problems.Add(config.File, line, "in %s, %v", what, err)
		}
	}
	for key, text := range map[string]string{
		"title": e.book.Title, "subtitle": e.book.Subtitle, "author": e.book.Author, "copyright": e.book.Copyright, "isbn": e.book.ISBN, "blurb": e.book.Blurb,
		"volume": e.book.Cover.Volume,
	} {
		if line, written := e.book.Lines[key]; written {
			check(line, fmt.Sprintf("the `%s` of the book `%s`", key, e.book.Name), text)
		}
	}
	if e.book.Author == "" || e.book.Lines["title"] == 0 {
		check(cmp.Or(e.site.TitleLine, e.book.Line), fmt.Sprintf("the site's `title`, which the book `%s` prints unless it has its own `title` and `author`", e.book.Name), e.site.Title)
	}
	for _, s := range e.series {
		check(s.Line, fmt.Sprintf("the `title` of the series `%s`", s.Name), s.Title)
	}
}

// byline is who the book is by.
func (e *edition) byline() string { return cmp.Or(e.book.Author, e.site.Title) }

func (e *edition) hasExtra(name string) bool { return slices.Contains(e.book.Extras, name) }

// line finds the first of some keys in the settings, or else the book itself.
func (e *edition) line(keys ...string) int {
	for _, key := range keys {
		if line := e.book.Lines[key]; line != 0 {
			return line
		}
	}
	return e.book.Line
}

// refuse words a mistake in the book's settings.
func (e *edition) refuse(line int, format string, args ...any) error {
	return problem.At(config.File, line, "the book `%s` %s", e.book.Name, fmt.Sprintf(format, args...))
}

// code returns the QR code of an address.
func (e *edition) code(address string) (*pdf.QR, error) {
	return e.codes.Get(address, func() (*pdf.QR, error) { return pdf.NewQR(address) })
}
