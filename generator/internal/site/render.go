package site

import (
	"bytes"

	"github.com/tdewolff/minify/v2"
	"github.com/tdewolff/minify/v2/html"

	"fleetpress/generator/internal/problem"
)

// minifier knows HTML alone. Scripts and styles come minified from the bundler,
// drawings and data are written compactly, and the SVG minifier would rename ids.
var minifier = func() *minify.M {
	m := minify.New()
	m.Add("text/html", &html.Minifier{KeepDefaultAttrVals: true, KeepDocumentTags: true, KeepEndTags: true, KeepQuotes: true})
	return m
}()

// renderer turns pages into files. Each worker has its own, to reuse the buffers.
type renderer struct {
	full, small bytes.Buffer
}

func (r *renderer) write(p *Page) error {
	s := p.Site
	if err := p.convertMarkdown(); err != nil {
		return err
	}
	r.full.Reset()
	r.small.Reset()
	if err := s.layouts.execute(&r.full, p); err != nil {
		return err
	}
	if err := minifier.Minify("text/html", &r.small, &r.full); err != nil {
		return problem.At(p.source, 0, "gives HTML that cannot be read (%v): check its tags and those of its layout", err)
	}
	if err := s.write(p.Path, p.source, r.small.Bytes()); err != nil {
		return err
	}
	if p.Board != nil {
		if err := p.Board.writeImage(); err != nil {
			return err
		}
	}
	return s.checkLinks(p, r.small.Bytes()) // last, since reading HTML changes the buffer
}
