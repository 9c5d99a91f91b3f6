package site

import (
	"bytes"
	"html/template"

	"github.com/tdewolff/minify/v2"
	"github.com/tdewolff/minify/v2/html"

	"fleetpress/generator/internal/output"
	"fleetpress/generator/internal/problem"
	"fleetpress/generator/internal/puzzle"
)

// minifier knows HTML alone. Scripts and styles come minified from the bundler,
// drawings and data are written compactly, and the SVG minifier would rename ids.
var minifier = func() *minify.M {
	m := minify.New()
	m.Add("text/html", &html.Minifier{KeepDefaultAttrVals: true, KeepDocumentTags: true, KeepEndTags: true, KeepQuotes: true})
	return m
}()

// The minifier would turn &lt; in an attribute into a bare <. Browsers read that as text,
// but link previews may not, so it passes through under a name that the minifier does not know.
var lessThan, lessThanDisguised = []byte("&lt;"), []byte("&lessthan;")

// renderer turns pages into files. Each worker has its own, to reuse the buffers.
type renderer struct {
	full, small bytes.Buffer
	file        []byte
}

func (r *renderer) write(p *Page) error {
	if p.Board == nil {
		return r.writeAlone(p)
	}
	s, b := p.Site, p.Board
	recipe := b.recipe(p.Title)
	image := output.CachedFile{Name: b.ImagePath(), Source: p.source, Inputs: recipe, Render: func() ([]byte, error) {
		r.file = puzzle.Sheet(b.board.Puzzle).AppendFileSVG(r.file[:0], p.Title)
		return r.file, nil
	}}
	if _, err := s.writeCached(image); err != nil {
		return err
	}
	st := s.stencilFor(b)
	if st == nil {
		return r.writeAlone(p)
	}
	page := output.CachedFile{Name: p.Path, Source: p.source, Inputs: st.recipe(b, recipe), Render: func() ([]byte, error) {
		r.file = st.fill(b, r.file[:0])
		return r.file, nil
	}}
	checksum, err := s.writeCached(page)
	if err != nil {
		return err
	}
	s.offline.add(p.Path, checksum)
	return s.checkLinks(p, st.addresses(b))
}

func (r *renderer) writeAlone(p *Page) error {
	s := p.Site
	if err := p.convertMarkdown(); err != nil {
		return err
	}
	page, err := r.render(s.layouts.pages[p.layout], p)
	if err != nil {
		return err
	}
	if err := s.write(p.Path, p.source, page); err != nil {
		return err
	}
	addresses, ids := scan(page)
	s.links.noteIDs(p, ids)
	return s.checkLinks(p, addresses)
}

// render returns the minified page.
func (r *renderer) render(set *template.Template, p *Page) ([]byte, error) {
	r.full.Reset()
	r.small.Reset()
	if err := p.Site.layouts.execute(&r.full, set, p); err != nil {
		return nil, err
	}
	disguised := bytes.NewBuffer(bytes.ReplaceAll(r.full.Bytes(), lessThan, lessThanDisguised))
	if err := minifier.Minify("text/html", &r.small, disguised); err != nil {
		return nil, problem.At(p.source, 0, "gives HTML that cannot be read (%v): check its tags and those of its layout", err)
	}
	return bytes.ReplaceAll(r.small.Bytes(), lessThanDisguised, lessThan), nil
}
