package pdf

import (
	"bytes"

	"codeberg.org/go-pdf/fpdf"
	"golang.org/x/text/encoding/unicode"
)

// Document is pages of one size, with what a PDF says about itself.
type Document struct {
	Pages                   []*Page
	Title, Author, Language string
	// Bare leaves out all but the pages: metadata, bookmarks and links.
	Bare bool
	// NoProducer leaves our name out of the properties.
	NoProducer bool
	// ThinnestLine widens any stroke that is thinner.
	ThinnestLine float64
}

// Bytes writes the PDF. The same pages always give the same bytes. If a page holds a
// character that cannot be printed, the error is a *CharacterError.
func (d *Document) Bytes() ([]byte, error) {
	first := d.Pages[0]
	file := fpdf.NewCustom(&fpdf.InitType{UnitStr: "pt", Size: fpdf.SizeType{Wd: first.Width, Ht: first.Height}})
	makeRepeatable(file)
	file.SetAutoPageBreak(false, 0)
	file.SetProducer("", false)
	file.SetLineWidth(1)
	w := &writer{file: file, height: first.Height, thinnest: d.ThinnestLine, families: map[*Font]string{}, images: map[string]int{}}
	if !d.Bare {
		d.describe(file)
	}
	for _, page := range d.Pages {
		page = page.drawn()
		w.startPage()
		w.items(page)
		w.flush()
		if file.Err() {
			return nil, file.Error()
		}
		if !d.Bare {
			w.navigation(page)
		}
	}
	var out bytes.Buffer
	guard(file, func() { _ = file.Output(&out) }) // the file keeps its error
	if file.Err() {
		return nil, file.Error()
	}
	return withoutStamps(out.Bytes(), d.Bare), nil
}

// guard runs a call in which fpdf reads a font. It trusts the font's tables, and
// indexes out of range in a damaged one.
func guard(file *fpdf.Fpdf, call func()) {
	defer func() {
		if cause := recover(); cause != nil {
			file.SetErrorf("a font could not be embedded, and may be damaged (%v)", cause)
		}
	}()
	call()
}

func (d *Document) describe(file *fpdf.Fpdf) {
	if !d.NoProducer {
		file.SetProducer("fleetpress", false)
	}
	file.SetLang(d.Language)
	if d.Title != "" {
		file.SetTitle(textString(d.Title), false)
	}
	if d.Author != "" {
		file.SetAuthor(textString(d.Author), false)
	}
}

func (w *writer) navigation(page *Page) {
	file := w.file
	for _, l := range page.links {
		if l.url != "" {
			file.LinkString(l.box.X, l.box.Y, l.box.W, l.box.H, escapeURL(l.url))
			continue
		}
		target := file.AddLink()
		file.SetLink(target, 0, l.page)
		file.Link(l.box.X, l.box.Y, l.box.W, l.box.H, target)
	}
	for _, b := range page.bookmarks {
		title := clean(b.title)
		if len(w.families) == 0 { // fpdf encodes it only once a font is set
			title = textString(title)
		}
		file.Bookmark(title, b.depth, 0)
	}
}

// textString encodes metadata as UTF-16. fpdf's own encoder panics beyond U+FFFF.
func textString(s string) string {
	encoded, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(clean(s)) // it takes any text
	return encoded
}
