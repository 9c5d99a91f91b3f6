package article

import (
	"bytes"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	extensionast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"

	"fleetpress/generator/internal/book/typeset"
	"fleetpress/generator/internal/markdown"
	"fleetpress/generator/internal/problem"
)

// Read reads the source of a file, and refuses what paper or the faces cannot show.
func Read(file, source string, faces typeset.Faces, pictures PictureReader) (*Article, error) {
	page, err := markdown.Read(file, source)
	if err != nil {
		return nil, err
	}
	r := &reader{page: page, body: []byte(page.Body), faces: faces, pictures: pictures, notes: map[int][]block{}}
	r.readBlocks(goldmark.New(goldmark.WithExtensions(markdown.Syntax)).Parser().Parse(text.NewReader(r.body)), 0)
	a := &Article{Title: page.Title, file: file, blocks: r.blocks, notes: r.notes}
	if err := faces.Check(a.Title); err != nil {
		r.problems.Add(file, 1, "in the `title`, %v", err)
	}
	if len(a.blocks) > 0 && (a.blocks[0].heading == 1 || a.blocks[0].heading > 0 && a.Title == "") {
		if first := a.blocks[0].plainText(); a.Title == "" || a.Title == first {
			a.Title, a.blocks = first, a.blocks[1:] // a footnote to the title will follow the text
		}
	}
	if a.Title == "" && len(a.blocks) == 0 && len(r.problems) == 0 {
		r.problems.Add(file, 0, "has nothing to print: write something in it, or take it out of the book")
	}
	return a, r.problems.Err()
}

// reader turns goldmark's tree into blocks.
type reader struct {
	page     *markdown.Source
	body     []byte
	faces    typeset.Faces
	pictures PictureReader
	blocks   []block
	notes    map[int][]block
	marker   string // of a list item whose first block is still to come
	offset   int    // in body, of what is being read
	problems problem.List
}

// deepest bounds the nesting of lists and quotations, each of which narrows the text.
const deepest = 5

func (r *reader) fail(message string) {
	const enough = 100 // more would not be shown, and finding each line takes a pass over the file
	if len(r.problems) == enough {
		return
	}
	r.problems.Add(r.page.File, r.line(), "%s", message)
}

func (r *reader) line() int { return r.page.BodyLine + bytes.Count(r.body[:r.offset], []byte("\n")) }

func (r *reader) refuse(what string) {
	r.fail(what + " cannot be printed in a book: use headings, paragraphs, emphasis, links, lists, quotations, pictures, tables and footnotes")
}

func (r *reader) reach(node ast.Node) {
	if at := node.Pos(); at >= 0 && at <= len(r.body) {
		r.offset = at
	}
}

func (r *reader) readBlocks(parent ast.Node, depth int) {
	if depth > deepest {
		r.fail("lists and quotations can be nested only " + strconv.Itoa(deepest) + " deep in a book: indent this less")
		return
	}
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		r.reach(node)
		switch node := node.(type) {
		case *ast.Heading:
			r.add(block{heading: node.Level, depth: depth, phrases: r.readWords(node, "a heading")})
		case *ast.Paragraph, *ast.TextBlock:
			r.readParagraph(node, depth)
		case *ast.ThematicBreak:
			r.add(block{divider: true, depth: depth})
		case *ast.Blockquote:
			first := len(r.blocks)
			r.readBlocks(node, depth+1)
			for i := first; i < len(r.blocks); i++ {
				r.blocks[i].quoted = true
			}
		case *ast.List:
			r.readList(node, depth+1)
		case *ast.HTMLBlock:
			if node.HTMLBlockType != ast.HTMLBlockType2 { // a comment
				r.refuse("HTML")
			}
		case *extensionast.Table:
			r.add(block{depth: depth, line: r.line(), table: r.readTable(node)})
		case *extensionast.FootnoteList:
			r.readFootnotes(node)
		case *ast.CodeBlock, *ast.FencedCodeBlock:
			r.refuse("a block of code (fenced, or indented by four spaces)")
		}
	}
}

var shortcode = regexp.MustCompile(`\{\{<.*>\}\}`)

func (r *reader) readParagraph(node ast.Node, depth int) {
	if found := shortcode.Find(node.Lines().Value(r.body)); found != nil {
		r.refuse("`" + string(found) + "`")
		return
	}
	// Pictures take lines of their own, between the words before and after them.
	var words, pictures []phrase
	endPictures := func() {
		if pictures != nil {
			r.add(block{depth: depth, pictures: pictures})
		}
		pictures = nil
	}
	endWords := func() {
		if slices.ContainsFunc(words, func(p phrase) bool { return p.note > 0 || strings.Trim(p.text, " \n") != "" }) {
			endPictures()
			r.add(block{depth: depth, phrases: words})
		} else if strings.Contains(block{phrases: words}.plainText(), "\n") {
			endPictures()
		}
		words = nil
	}
	for _, p := range r.readWidths(merged(r.readPhrases(node, phrase{}))) {
		if p.picture != nil {
			endWords()
			pictures = append(pictures, p)
		} else {
			words = append(words, p)
		}
	}
	endWords()
	endPictures()
}

// readWords reads the text of a place that has no room for a picture.
func (r *reader) readWords(node ast.Node, place string) []phrase {
	phrases := r.readPhrases(node, phrase{})
	if slices.ContainsFunc(phrases, func(p phrase) bool { return p.picture != nil }) {
		r.fail("a picture cannot be printed within " + place + ": give it a paragraph of its own")
	}
	return phrases
}

func (r *reader) readFootnotes(list ast.Node) {
	text := r.blocks
	for node := list.FirstChild(); node != nil; node = node.NextSibling() {
		r.blocks = nil
		r.readBlocks(node, 0)
		if slices.ContainsFunc(r.blocks, func(b block) bool { return b.pictures != nil || b.table != nil }) {
			r.fail("a footnote can hold only words: move its picture or table into the text")
		}
		r.notes[node.(*extensionast.Footnote).Index] = r.blocks
	}
	r.blocks = text
}

func (r *reader) add(b block) {
	b.marker, r.marker, b.phrases = r.marker, "", merged(b.phrases)
	r.blocks = append(r.blocks, b)
}

func (r *reader) readList(list *ast.List, depth int) {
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
