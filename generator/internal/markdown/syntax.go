package markdown

import (
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// Syntax is what pages and books read beyond CommonMark: tables, footnotes, and
// Chinese or Japanese that is wrapped over several lines.
var Syntax goldmark.Extender = syntax{}

type syntax struct{}

func (syntax) Extend(m goldmark.Markdown) {
	extension.Table.Extend(m)
	extension.Footnote.Extend(m)
	m.Parser().AddOptions(parser.WithASTTransformers(util.Prioritized(unspacedLines{}, 1000)))
}

// unspacedLines joins the lines of scripts that put no spaces between words. goldmark's
// CJK extension acts only in HTML, and also drops the space before a line that starts
// with a link or emphasis, in any language.
type unspacedLines struct{}

func (unspacedLines) Transform(document *ast.Document, reader text.Reader, _ parser.Context) {
	var before *ast.Text
	for _, node := range descendants(document) {
		after, ok := node.(*ast.Text)
		if !ok {
			continue
		}
		if before != nil && before.SoftLineBreak() {
			last, _ := utf8.DecodeLastRune(before.Value(reader.Source()))
			first, _ := utf8.DecodeRune(after.Value(reader.Source()))
			before.SetSoftLineBreak(!isUnspaced(last) || !isUnspaced(first))
		}
		before = after
	}
}

func isUnspaced(r rune) bool { return util.IsEastAsianWideRune(r) && !unicode.Is(unicode.Hangul, r) }
