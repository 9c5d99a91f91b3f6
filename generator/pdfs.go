package generator

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"fleetpress/generator/internal/book"
	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/output"
	"fleetpress/generator/internal/problem"
)

// renderPDFs adds each PDF to its folder, and renders those that are not there already.
// It goes on past a book that is refused, so that the publisher hears of them all at once.
func (r *run) renderPDFs(ctx context.Context, pdfs []book.Job, public, private outlet) error {
	type outcome struct {
		rendered bool
		refusal  *problem.Problem
	}
	var refusals problem.List
	outlets := map[bool]outlet{true: public, false: private}
	done := 0
	r.progress.tell("PDFs", done, len(pdfs))
	err := inOrder(ctx, r.jobs, slices.Values(pdfs),
		func(_ context.Context, pdf book.Job) (o outcome, err error) {
			render := func() ([]byte, error) {
				o.rendered = true
				return pdf.Render()
			}
			_, err = outlets[pdf.Online].Make(output.CachedFile{Name: pdf.Path, Source: sourceOf(pdf), Inputs: pdf.CacheKey, Render: render})
			if o.rendered && errors.As(err, &o.refusal) {
				return o, nil
			}
			return o, err
		},
		func(pdf book.Job, o outcome) error {
			if o.refusal != nil {
				refusals = append(refusals, o.refusal)
			}
			folder := outlets[pdf.Online]
			folder.PDFs = append(folder.PDFs, pdf.Path)
			if o.rendered {
				folder.Typeset++
			}
			done++
			r.progress.tell("PDFs", done, len(pdfs))
			return nil
		})
	return cmp.Or(err, refusals.Err())
}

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
