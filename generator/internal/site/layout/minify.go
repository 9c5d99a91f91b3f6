package layout

import (
	"bytes"

	"github.com/tdewolff/minify/v2"
	"github.com/tdewolff/minify/v2/html"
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

// Minify shortens a page, or a part of one.
func Minify(page []byte) ([]byte, error) {
	small, err := minifier.Bytes("text/html", bytes.ReplaceAll(page, lessThan, lessThanDisguised))
	return bytes.ReplaceAll(small, lessThanDisguised, lessThan), err
}
