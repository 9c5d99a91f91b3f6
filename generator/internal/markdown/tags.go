package markdown

import (
	"regexp"
	"slices"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"
)

// strayTags is the marks of a template that nothing here runs. Published as text, one would show what
// it was meant to hide, such as a comment.
var strayTags = []struct {
	find    *regexp.Regexp
	message string
}{
	{
		regexp.MustCompile(`\{\{<`),
		"a shortcode needs a line of its own, from `{{<` to `>}}`: move it to one, or put it between backticks to show it as text",
	},
	{
		regexp.MustCompile(`\{\{%`),
		"Hugo's `{{% … %}}` shortcodes are not run: write out what it should give, or put it between backticks to show it as text",
	},
	{
		regexp.MustCompile(`\{::comment\}`),
		"kramdown's comments are not read: delete it with all that it hides, or put it between backticks to show it as text",
	},
	{
		regexp.MustCompile(`\{%-?\s*[\w#]|\{\{-?\s*(?:(?:site|page|post|layout|include|content)\b|[^{}<%|\n]+\|\s*\w)`),
		"Liquid tags are not run: delete it with all that it hides, write out what it should give, or put it between backticks to show it as text",
	},
}

var codeElement = regexp.MustCompile(`(?is)<pre\b.*?</pre>|<code\b.*?</code>`)

// refuseStrayTags goes by the page's text, so that it also sees into HTML and links' addresses.
func (c *conversion) refuseStrayTags(tree ast.Node) {
	prose := slices.Clone(c.body)
	for _, segment := range codeIn(tree) {
		clear(prose[segment.Start:segment.Stop])
	}
	for _, at := range codeElement.FindAllIndex(prose, -1) {
		clear(prose[at[0]:at[1]])
	}
	for _, stray := range strayTags {
		for _, at := range stray.find.FindAllIndex(prose, -1) {
			// A backslash makes it text, and a brace makes it the second half of another mark.
			if start := at[0]; start == 0 || prose[start-1] != '\\' && prose[start-1] != '{' {
				c.fail(start, stray.message)
			}
		}
	}
}

// codeIn returns the parts of the text that are code, or shortcodes that were read as such.
func codeIn(tree ast.Node) (segments []text.Segment) {
	for _, node := range descendants(tree) {
		switch node := node.(type) {
		case *shortcode:
			segments = append(segments, node.line)
		case *ast.CodeBlock, *ast.FencedCodeBlock:
			segments = append(segments, node.Lines().Sliced(0, node.Lines().Len())...)
		case *ast.Text:
			if node.Parent().Kind() == ast.KindCodeSpan {
				segments = append(segments, node.Segment)
			}
		}
	}
	return segments
}

// CheckTags refuses template tags in a page that is not Markdown.
func (s *Source) CheckTags() error {
	c := conversion{source: s, body: []byte(s.Body)}
	c.refuseStrayTags(ast.NewDocument())
	return c.problems.Err()
}
