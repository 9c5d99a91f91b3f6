package generator

import (
	"cmp"
	"path"
	"slices"

	"fleetpress/generator/internal/book"
	"fleetpress/generator/internal/config"
	previewer "fleetpress/generator/internal/preview"
)

// filesOf lists a book's PDFs in the order that its publisher wants them: this week's,
// those to come, and then back through the past.
func (r *run) filesOf(b *config.Book, pdfs []book.Job) []book.Job {
	files := slices.DeleteFunc(slices.Clone(pdfs), func(pdf book.Job) bool { return pdf.Book != b })
	monday := r.today.Monday()
	slices.SortStableFunc(files, func(a, b book.Job) int {
		if a.Week >= monday && b.Week >= monday {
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
func (r *run) booksToPreview(pdfs []book.Job) (books []previewer.Book) {
	for _, b := range r.Config.Books {
		listed, folder := previewer.Book{Name: b.Name, PrintOnly: !b.Online}, publicFolder
		if listed.PrintOnly {
			folder = printFolder
		}
		for _, pdf := range r.filesOf(b, pdfs) {
			listed.PDFs = append(listed.PDFs, previewer.PDF{Path: previewPath(pdf), File: path.Join(folder, pdf.Path)})
		}
		books = append(books, listed)
	}
	return books
}

func previewPath(pdf book.Job) string {
	if pdf.Online {
		return pdf.Path
	}
	return previewer.PrintFolder + pdf.Path
}
