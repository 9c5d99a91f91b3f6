package article

import (
	"strings"

	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"fleetpress/generator/internal/book/typeset"
	"fleetpress/generator/internal/markdown"
	"fleetpress/generator/internal/pdf"
)

// emphasisAlone reads no other Markdown, so that a blurb may start with “1.” or “#”.
var emphasisAlone = parser.NewParser(
	parser.WithBlockParsers(util.Prioritized(parser.NewParagraphParser(), 1)),
	parser.WithInlineParsers(util.Prioritized(parser.NewEmphasisParser(), 1)),
)

// Emphasised sets one line of a setting, such as a blurb, with its *emphasis* and **bold**.
func Emphasised(s *typeset.Styles, style pdf.Style, line string) []pdf.Span {
	r := &reader{page: &markdown.Source{}, body: []byte(strings.TrimSpace(line)), faces: s.Faces}
	phrases := r.readPhrases(emphasisAlone.Parse(text.NewReader(r.body)), phrase{})
	return append(block{phrases: phrases}.spans(s, style), pdf.Span{Style: style}) // a paragraph needs a span, even if empty
}
