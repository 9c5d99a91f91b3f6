package book

import (
	"crypto/sha256"

	"fleetpress/generator/internal/catalog"
	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/lists"
	"fleetpress/generator/internal/pdf"
)

// parts lists the files that each issue has.
func (e *edition) parts() []catalog.Part {
	parts := []catalog.Part{catalog.Pages}
	if e.book.Fold {
		parts = append(parts, catalog.Booklet)
	}
	if e.book.Solutions == config.SolutionsSeparate {
		parts = append(parts, catalog.Solutions)
	}
	if e.printer.Binds && !e.book.Cover.None {
		parts = append(parts, catalog.Cover)
	}
	return parts
}

// file is one PDF: a part of one issue or, with `one-file`, that part of them all.
type file struct {
	*edition
	issues []*issue
	part   catalog.Part
}

// jobs makes the files of issues that are printed together.
func (e *edition) jobs(issues []*issue, editionKey [sha256.Size]byte) []Job {
	keys := lists.Map(issues, func(is *issue) [sha256.Size]byte { return is.cacheKey(editionKey) })
	return lists.Map(e.parts(), func(part catalog.Part) Job {
		f := file{e, issues, part}
		return Job{Download: f.download(), CacheKey: cacheKey(keys, part), Render: f.render, Document: f.document}
	})
}

func (f file) download() catalog.Download {
	isKey := f.book.Worksheet && f.part == catalog.Solutions // which is for the teacher alone
	d := catalog.Download{Path: f.book.Name, Online: f.book.Online && !isKey, Book: f.book, Part: f.part, Title: f.issues[0].title}
	for _, is := range f.issues {
		d.Boards += len(is.boards)
	}
	if d.Online {
		d.Path = "books/" + d.Path
	}
	if f.book.Weekly && !f.book.OneFile {
		d.Week = f.issues[0].week
		d.Path += "/" + d.Week.String()
	}
	if f.part != catalog.Pages {
		d.Path += "-" + string(f.part)
	}
	d.Path += ".pdf"
	return d
}

func (f file) render() ([]byte, error) {
	document, err := f.document()
	if err != nil {
		return nil, err
	}
	return f.style.Faces.Write(document)
}

func (f file) document() (*pdf.Document, error) {
	document := &pdf.Document{
		Title: f.issues[0].title, Author: f.byline(), Language: f.site.Language,
		Bare: f.printer.Binds, NoProducer: f.book.NoColophon, ThinnestLine: f.style.Pen.ThinnestLine,
	}
	if f.part == catalog.Solutions {
		document.Title = f.style.Say("solutions.file-title", "title", document.Title)
	}
	for _, is := range f.issues {
		pages, err := is.pagesOf(f.part)
		if err != nil {
			return nil, err
		}
		if f.book.OneFile {
			document.Append(&pdf.Document{Title: is.weekName(), Pages: pages})
		} else {
			document.Pages = pages
		}
	}
	return document, nil
}

func (is *issue) pagesOf(part catalog.Part) ([]*pdf.Page, error) {
	t, err := is.laidOut()
	if err != nil {
		return nil, err
	}
	switch part {
	case catalog.Booklet:
		return pdf.Impose(t.pdfPages(), is.book.LongEdge), nil
	case catalog.Solutions:
		return t.separateSolutions()
	case catalog.Cover:
		return t.wrapAround()
	}
	return t.pdfPages(), nil
}
