package markdown

import (
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// shortcode is a line such as `{{< board play/easy-1 >}}`.
type shortcode struct {
	ast.BaseBlock
	name string
	args []string
	line text.Segment // in the body
	html string
}

var (
	shortcodeKind = ast.NewNodeKind("Shortcode")
	shortcodeLine = regexp.MustCompile(`^\s*\{\{<\s*([\w-]+)(.*?)>\}\}\s*$`)
)

func (s *shortcode) Kind() ast.NodeKind { return shortcodeKind }

func (s *shortcode) Dump(source []byte, level int) { ast.DumpHelper(s, source, level, nil, nil) }

// shortcodes teaches goldmark to read and write them.
type shortcodes struct{}

func (shortcodes) Trigger() []byte { return []byte{'{'} }

func (shortcodes) Open(_ ast.Node, reader text.Reader, _ parser.Context) (ast.Node, parser.State) {
	line, segment := reader.PeekLine()
	match := shortcodeLine.FindSubmatch(line)
	if match == nil {
		return nil, parser.NoChildren
	}
	reader.AdvanceToEOL()
	args := strings.Fields(strings.ReplaceAll(string(match[2]), `"`, " "))
	return &shortcode{name: strings.ToLower(string(match[1])), args: args, line: segment}, parser.NoChildren
}

func (shortcodes) Continue(ast.Node, text.Reader, parser.Context) parser.State { return parser.Close }
func (shortcodes) Close(ast.Node, text.Reader, parser.Context)                 {}
func (shortcodes) CanInterruptParagraph() bool                                 { return true }
func (shortcodes) CanAcceptIndentedLine() bool                                 { return false }

func (shortcodes) RegisterFuncs(r renderer.NodeRendererFuncRegisterer) {
	r.Register(shortcodeKind, func(w util.BufWriter, _ []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
		code, ok := node.(*shortcode)
		if !ok || !entering {
			return ast.WalkContinue, nil
		}
		_, err := w.WriteString(code.html)
		return ast.WalkContinue, err
	})
}

// dropUnwanted removes what stands between `{{< only … >}}` and `{{< end >}}` when
// the site has none of the things named.
func (c *conversion) dropUnwanted(document ast.Node) {
	var open *shortcode
	wanted := true
	for _, node := range children(document) {
		code, _ := node.(*shortcode)
		switch {
		case code != nil && code.name == "only":
			if open != nil {
				c.fail(code.line.Start, "one `only` cannot stand inside another: put `{{< end >}}` before this line")
			}
			var err error
			wanted, err = c.site.Has(code.args)
			c.include(code.line.Start, err)
			open = code
		case code != nil && code.name == "end":
			if open == nil {
				c.fail(code.line.Start, "this `end` has no `{{< only … >}}` before it: remove it")
			}
			open, wanted = nil, true
		case wanted:
			continue
		}
		document.RemoveChild(document, node)
	}
	if open != nil {
		c.fail(open.line.Start, "this `only` never ends: add a line with `{{< end >}}`")
	}
}

func children(parent ast.Node) []ast.Node {
	var nodes []ast.Node
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		nodes = append(nodes, node)
	}
	return nodes
}
