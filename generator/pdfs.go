package generator

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path"
	"slices"

	"fleetpress/generator/internal/book"
	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/output"
	"fleetpress/generator/internal/parallel"
	"fleetpress/generator/internal/preview"
	"fleetpress/generator/internal/problem"
)

// renderPDFs adds each PDF to its folder, and renders those that are not there already.
// It goes on past a book that is refused, so that the publisher hears of them all at once.
func (r *run) renderPDFs(ctx context.Context, pdfs []book.Job, public, private output.Destination) error {
	type outcome struct {
		rendered bool
		refusal  *problem.Problem
	}
	var refusals problem.List
	destinations := map[bool]output.Destination{true: public, false: private}
	reports := map[bool]*FolderReport{true: &r.report.Public, false: &r.report.Print}
	done := 0
	r.progress.tell("PDFs", done, len(pdfs))
	err := parallel.InOrder(ctx, r.jobs, slices.Values(pdfs),
		func(_ context.Context, pdf book.Job) (o outcome, err error) {
			render := func() ([]byte, error) {
				o.rendered = true
				return pdf.Render()
			}
			_, err = destinations[pdf.Online].Make(output.CachedFile{Name: pdf.Path, Source: sourceOf(pdf), Inputs: pdf.CacheKey, Render: render})
			if o.rendered && errors.As(err, &o.refusal) {
				return o, nil
			}
			return o, err
		},
		func(pdf book.Job, o outcome) error {
			if o.refusal != nil {
				refusals = append(refusals, o.refusal)
			}
			if folder := reports[pdf.Online]; isPDF(pdf) {
				folder.PDFs = append(folder.PDFs, pdf.Path)
				if o.rendered {
					folder.Typeset++
				}
			}
			done++
			r.progress.tell("PDFs", done, len(pdfs))
			return nil
		})
	return cmp.Or(err, refusals.Err())
}

// isPDF is false of a panel's picture, which lies beside its PDF and is not listed.
func isPDF(job book.Job) bool { return path.Ext(job.Path) == ".pdf" }

// bookNotes gathers the books' own notes, and adds one for each book that makes no PDF today.
func bookNotes(books []*config.Book, pdfs []book.Job) (notes []string) {
	for _, pdf := range pdfs {
		notes = append(notes, pdf.Notes...)
	}
	for _, b := range books {
		if !slices.ContainsFunc(pdfs, func(pdf book.Job) bool { return pdf.Book == b }) {
			notes = append(notes, fmt.Sprintf("the book `%s` has no PDF yet, as its days are still to be dealt. To make it now, raise `ahead` in its series.", b.Name))
		}
	}
	return notes
}

// sourceOf names what a PDF comes from, for a message about a clash of paths.
func sourceOf(pdf book.Job) string {
	if pdf.Book == nil {
		return "Sea Battle's sheet"
	}
	return fmt.Sprintf("the book `%s`", pdf.Book.Name)
}

// filesOf lists a book's PDFs in the order that its publisher wants them: this week's or today's,
// those to come, and then back through the past.
func (r *run) filesOf(b *config.Book, pdfs []book.Job) []book.Job {
	files := slices.DeleteFunc(slices.Clone(pdfs), func(pdf book.Job) bool { return pdf.Book != b || !isPDF(pdf) })
	now := r.today.Monday()
	if b.Daily {
		now = r.today
	}
	slices.SortStableFunc(files, func(a, b book.Job) int {
		if a.Week >= now && b.Week >= now {
			return cmp.Compare(a.Week, b.Week)
		}
		return cmp.Compare(b.Week, a.Week)
	})
	return files
}

// toPrintNow lists the files of each print-only book, and of a weekly one just one week's.
func (r *run) toPrintNow(pdfs []book.Job) (paths []string) {
	for _, b := range r.Config.Books {
		files := r.filesOf(b, pdfs)
		for _, pdf := range files {
			if !pdf.Online && pdf.Week == files[0].Week {
				paths = append(paths, pdf.Path)
			}
		}
	}
	return paths
}

// booksToPreview lists every book, with or without a PDF.
func (r *run) booksToPreview(pdfs []book.Job) (books []preview.Book) {
	for _, b := range r.Config.Books {
		listed := preview.Book{Name: b.Name, PrintOnly: !b.Online}
		for _, pdf := range r.filesOf(b, pdfs) {
			listed.Add(pdf.Path, pdf.Online)
		}
		books = append(books, listed)
	}
	return books
}
