package book

import (
	"bytes"
	"regexp"
	"strconv"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	extensionast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"fleetpress/generator/internal/markdown"
	"fleetpress/generator/internal/problem"
)

// articles reads the publisher's own pages.
func (p *planner) articles(files []string, faces typefaces) []*article {
	var articles []*article
	for _, file := range files {
		a, err := p.article(file, faces)
		if p.note(file, err); err == nil {
			articles = append(articles, a)
		}
	}
	return articles
}

func (p *planner) article(file string, faces typefaces) (*article, error) {
	source, err := p.Files.Text(file)
	if err != nil {
		return nil, err
	}
	page, err := markdown.Read(file, source)
	if err != nil {
		return nil, err
	}
	r := &markdownReader{page: page, body: []byte(page.Body), faces: faces}
	// Tables are parsed only to be refused by name, and not printed as rows of bars.
	r.readBlocks(goldmark.New(goldmark.WithExtensions(extension.Table)).Parser().Parse(text.NewReader(r.body)), 0)
	a := &article{source: source, title: page.Title, blocks: r.blocks}
	if lack := faces.unprintable(a.title); lack != nil {
		r.problems.Add(file, 1, "in the `title`, %s", faces.explain(lack))
	}
	if len(a.blocks) > 0 && (a.blocks[0].heading == 1 || a.blocks[0].heading > 0 && a.title == "") {
		if first := a.blocks[0].plainText(); a.title == "" || a.title == first {
			a.title, a.blocks = first, a.blocks[1:]
		}
	}
	if a.title == "" && len(a.blocks) == 0 && len(r.problems) == 0 {
		r.problems.Add(file, 0, "has nothing to print: write something in it, or take it out of the book")
	}
	return a, r.problems.Err()
}

// markdownReader turns goldmark's tree into blocks.
type markdownReader struct {
	page     *markdown.Source
	body     []byte
	faces    typefaces
	blocks   []block
	marker   string // of a list item whose first block is still to come
	offset   int    // in body, of what is being read
	problems problem.List
}

// deepest bounds the nesting of lists and quotations, each of which narrows the text.
const deepest = 5

func (r *markdownReader) fail(message string) {
	line := r.page.BodyLine + bytes.Count(r.body[:r.offset], []byte("\n"))
	r.problems.Add(r.page.File, line, "%s", message)
}

func (r *markdownReader) refuse(what string) {
	r.fail(what + " cannot be printed in a book: use headings, paragraphs, emphasis, links, lists and quotations")
}

func (r *markdownReader) reach(node ast.Node) {
	if at := node.Pos(); at >= 0 && at <= len(r.body) {
		r.offset = at
	}
}

func (r *markdownReader) readBlocks(parent ast.Node, depth int) {
	if depth > deepest {
		r.fail("lists and quotations can be nested only " + strconv.Itoa(deepest) + " deep in a book: indent this less")
		return
	}
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		r.reach(node)
		switch node := node.(type) {
		case *ast.Heading:
			r.add(block{heading: node.Level, depth: depth, phrases: r.readPhrases(node, phrase{})})
		case *ast.Paragraph, *ast.TextBlock:
			r.readParagraph(node, depth)
		case *ast.ThematicBreak:
			r.add(block{divider: true, depth: depth})
		case *ast.Blockquote:
			r.readBlocks(node, depth+1)
		case *ast.List:
			r.readList(node, depth+1)
		case *ast.HTMLBlock:
			if node.HTMLBlockType != ast.HTMLBlockType2 { // a comment
				r.refuse("HTML")
			}
		case *extensionast.Table:
			r.refuse("a table")
		case *ast.CodeBlock, *ast.FencedCodeBlock:
			r.refuse("a block of code (fenced, or indented by four spaces)")
		}
	}
}

var shortcode = regexp.MustCompile(`\{\{<.*>\}\}`)

func (r *markdownReader) readParagraph(node ast.Node, depth int) {
	if found := shortcode.Find(node.Lines().Value(r.body)); found != nil {
		r.refuse("`" + string(found) + "`")
	} else if phrases := r.readPhrases(node, phrase{}); len(phrases) > 0 {
		r.add(block{depth: depth, phrases: phrases})
	}
}

func (r *markdownReader) add(b block) {
	b.marker, r.marker, b.phrases = r.marker, "", merged(b.phrases)
	r.blocks = append(r.blocks, b)
}

func (r *markdownReader) readList(list *ast.List, depth int) {
	number := list.Start
	for item := list.FirstChild(); item != nil; item = item.NextSibling() {
		r.marker = "•"
		if list.IsOrdered() {
			r.marker = strconv.Itoa(number) + "."
			number++
		}
		r.readBlocks(item, depth)
	}
	r.marker = ""
}

// readPhrases flattens the text under a node. Each phrase starts as a copy of within.
func (r *markdownReader) readPhrases(parent ast.Node, within phrase) []phrase {
	var phrases []phrase
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		r.reach(node)
		inner := within
		switch node := node.(type) {
		case *ast.Text:
			inner.text = r.readText(node)
		case *ast.AutoLink:
			inner.text, inner.url = string(node.Label(r.body)), outsideAddress(string(node.URL(r.body)))
		case *ast.Emphasis:
			inner.strong, inner.emphasis = within.strong || node.Level == 2, within.emphasis || node.Level == 1
		case *ast.Link:
			inner.url = outsideAddress(string(node.Destination))
		case *ast.Image:
			r.refuse("a picture")
		case *ast.RawHTML:
			inner.text = r.readHTML(strings.ToLower(string(node.Segments.Value(r.body))))
		}
		if lack := r.faces.unprintable(inner.text); lack != nil {
			r.fail(r.faces.explain(lack))
		}
		if inner.text != "" {
			phrases = append(phrases, inner)
		}
		phrases = append(phrases, r.readPhrases(node, inner)...)
	}
	return phrases
}

func (r *markdownReader) readText(node *ast.Text) string {
	r.offset = node.Segment.Start
	value := node.Value(r.body)
	if !node.IsRaw() {
		value = util.ResolveEntityNames(util.ResolveNumericReferences(util.UnescapePunctuations(value)))
	}
	switch {
	case node.HardLineBreak():
		return string(value) + "\n"
	case node.SoftLineBreak():
		return string(value) + " "
	}
	return string(value)
}

func (r *markdownReader) readHTML(tag string) string {
	if strings.Trim(tag, "</ >") == "br" {
		return "\n"
	}
	if !strings.HasPrefix(tag, "<!--") {
		r.refuse("HTML")
	}
	return ""
}

// outsideAddress drops an address that is relative to a web page, which leads nowhere from a PDF.
func outsideAddress(address string) string {
	for _, scheme := range []string{"http://", "https://", "mailto:"} {
		if strings.HasPrefix(strings.ToLower(address), scheme) {
			return address
		}
	}
	return ""
}
