// Package markdown turns a page's file into HTML.
//
// Beyond CommonMark it has front matter, tables, footnotes, and shortcodes: lines such as
// `{{< board play/easy-1 >}}` that the site fills in. Three shortcodes are its
// own: `only` and `end` enclose text for sites that have a feature, and `faq`
// starts the questions.
package markdown

import (
	"bytes"
	"errors"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"fleetpress/generator/internal/problem"
)

// Site answers what a page cannot know by itself.
type Site interface {
	// Has reports whether the site has any of the features.
	Has(features []string) (bool, error)
	// Link returns the address for a link as it was typed, or "" if the page
	// that it names is left out of this site. The link then becomes plain text.
	Link(typed string) (string, error)
	// Shortcode returns the HTML for a shortcode.
	Shortcode(name string, args []string) (string, error)
}

// Document is a converted page.
type Document struct {
	HTML      string
	Headings  []Heading
	Questions []Question
}

var converter = goldmark.New(
	goldmark.WithExtensions(Syntax, extension.Strikethrough),
	goldmark.WithParserOptions(parser.WithBlockParsers(util.Prioritized(shortcodes{}, 100))),
	goldmark.WithRendererOptions(
		html.WithUnsafe(), // a page is the publisher's own, and HTML in it would otherwise vanish without a word
		renderer.WithNodeRenderers(util.Prioritized(shortcodes{}, 100)),
	),
)

// conversion is the work on one page.
type conversion struct {
	source   *Source
	body     []byte
	site     Site
	problems problem.List
}

// Convert renders the body, less its opening `# heading`, which the layout prints.
// With mistakes it still gives a document, in which more may be found.
func (s *Source) Convert(site Site) (*Document, error) {
	if s.IsHTML {
		return &Document{HTML: s.Body}, s.CheckTags()
	}
	c := conversion{source: s, body: []byte(s.Body), site: site}
	tree := converter.Parser().Parse(text.NewReader(c.body))
	c.refuseStrayTags(tree)
	if heading := openingHeading(tree); heading != nil {
		tree.RemoveChild(tree, heading)
	}
	c.dropUnwanted(tree)
	for _, node := range descendants(tree) {
		c.resolve(node)
	}
	document := &Document{Headings: c.nameHeadings(tree), Questions: c.questions(tree)}
	document.HTML = c.render(tree)
	return document, c.problems.Err()
}

// Heading returns the `# heading` that the body opens with, if it has one.
func (s *Source) Heading() string {
	if s.IsHTML {
		return ""
	}
	c := conversion{source: s, body: []byte(s.Body)}
	if heading := openingHeading(converter.Parser().Parse(text.NewReader(c.body))); heading != nil {
		return c.plainText(heading)
	}
	return ""
}

func openingHeading(tree ast.Node) ast.Node {
	if heading, ok := tree.FirstChild().(*ast.Heading); ok && heading.Level == 1 {
		return heading
	}
	return nil
}

func descendants(tree ast.Node) []ast.Node {
	var nodes []ast.Node
	_ = ast.Walk(tree, func(node ast.Node, entering bool) (ast.WalkStatus, error) { // only the callback could fail
		if entering {
			nodes = append(nodes, node)
		}
		return ast.WalkContinue, nil
	})
	return nodes
}

func (c *conversion) resolve(node ast.Node) {
	switch node := node.(type) {
	case *ast.Link:
		node.Destination = c.link(node, node.Destination)
	case *ast.Image:
		node.Destination = c.link(node, node.Destination)
	case *shortcode:
		if node.name == "faq" {
			return
		}
		var err error
		node.html, err = c.site.Shortcode(node.name, node.args)
		c.include(node.line.Start, err)
	}
}

func (c *conversion) link(node ast.Node, typed []byte) []byte {
	address, err := c.site.Link(string(typed))
	c.include(node.Pos(), err)
	if address == "" {
		parent := node.Parent()
		for _, child := range children(node) {
			parent.InsertBefore(parent, node, child)
		}
		parent.RemoveChild(parent, node)
	}
	return []byte(address)
}

func (c *conversion) render(node ast.Node) string {
	var out strings.Builder
	c.include(node.Pos(), converter.Renderer().Render(&out, c.body, node))
	return out.String()
}

func (c *conversion) fail(offset int, message string) { c.include(offset, errors.New(message)) }

func (c *conversion) include(offset int, err error) {
	if err != nil {
		before := c.body[:min(max(offset, 0), len(c.body))]
		c.problems.Include(c.source.File, c.source.BodyLine+bytes.Count(before, []byte("\n")), err)
	}
}
