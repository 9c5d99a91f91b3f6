package preview

import (
	"bytes"
	_ "embed"
	"fmt"
	"html"
	"html/template"
	"net/http"
	"slices"
)

// These lie under the site's base, so that they follow a change of its address as its pages do.
const (
	booksPage   = ".fleetpress/books.html"
	printFolder = ".fleetpress/print/"
)

// Book is one entry under `books`, for the preview's own list of them.
type Book struct {
	Name      string
	PrintOnly bool
	PDFs      []PDF // none while its days are still to be dealt
}

// PDF is one file of a book.
type PDF struct {
	Path string // from the site's base
	File string // where `fleetpress build` would put it
}

// Add lists one of the book's files, by its path within public/ or print/.
func (b *Book) Add(path string, online bool) {
	pdf := PDF{Path: path, File: "public/" + path}
	if !online {
		pdf = PDF{Path: printFolder + path, File: "print/" + path}
	}
	b.PDFs = append(b.PDFs, pdf)
}

//go:embed books.html
var booksLayout string

var booksTemplate = template.Must(template.New("").Parse(booksLayout))

// sendBooks lists every book beside one PDF. A browser's own view of a PDF would not reload after an edit.
func (s *state) sendBooks(w http.ResponseWriter, asked string) {
	var pdfs []PDF
	for _, book := range s.site.books {
		pdfs = append(pdfs, book.PDFs...)
	}
	var shown PDF
	if len(pdfs) > 0 {
		shown = pdfs[max(0, slices.IndexFunc(pdfs, func(pdf PDF) bool { return pdf.Path == asked }))]
	}
	var page bytes.Buffer
	data := map[string]any{"Base": escapePath(s.site.base), "Books": s.site.books, "Shown": shown}
	if err := booksTemplate.Execute(&page, data); err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	s.sendPage(w, http.StatusOK, page.Bytes())
}

// withBooksLink adds a way to the list, if it has books that no page of the site leads to.
func (s *site) withBooksLink(page []byte) []byte {
	if !slices.ContainsFunc(s.books, func(book Book) bool { return book.PrintOnly }) {
		return page
	}
	const link = `<nav id="fleetpress-books" class="not-embedded" lang="en" aria-label="Preview"><style>
@media screen { #fleetpress-books a { position: fixed; z-index: 99; inset: auto 1rem 1rem auto; padding: 0.6rem 1rem; border-radius: 4px;
  outline: 1px solid #7f93aa; background: #14263c; color: #f6f1e4; font: 1rem system-ui, sans-serif } }
@media print { #fleetpress-books { display: none } }</style><a href="%s">Preview the books</a></nav>`
	return fmt.Appendf(slices.Clip(page), link, html.EscapeString(escapePath(s.base+booksPage)))
}
