package markdown

import (
	"cmp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	footnote "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"
	"go.yaml.in/yaml/v4"
)

// Setting is a value of the front matter, as it was typed.
type Setting struct {
	Name, Value string
	File        string
	Line        int
}

// readImported reads the names that Hugo and Jekyll use for a post. A site may also have them for its own
// layouts, so they stay in Params, and no value of theirs is a mistake here.
func (r frontReader) readImported(name string, value *yaml.Node) {
	switch name {
	case "slug", "permalink", "url", "aliases", "redirect-from":
		r.Addresses = append(r.Addresses, r.settings(name, value)...)
	case "author", "authors":
		for _, author := range r.settings(name, value) {
			r.Authors = append(r.Authors, author.Value)
		}
	case "summary", "excerpt":
		r.summary = strings.TrimSpace(value.Value)
	case "params":
		r.readImported("author", field(value, "author"))
	}
}

// settings takes one value or a list. Of a group it takes the `name`.
func (r frontReader) settings(name string, value *yaml.Node) []Setting {
	var settings []Setting
	for _, item := range oneOrMore(value) {
		if typed := strings.TrimSpace(cmp.Or(item.Value, field(item, "name").Value)); typed != "" && item.Tag != "!!null" {
			settings = append(settings, Setting{Name: name, Value: typed, File: r.File, Line: r.line})
		}
	}
	return settings
}

func oneOrMore(value *yaml.Node) []*yaml.Node {
	if value.Kind == yaml.SequenceNode {
		return value.Content
	}
	return []*yaml.Node{value}
}

func field(group *yaml.Node, name string) *yaml.Node {
	for pair := range slices.Chunk(group.Content, 2) {
		if group.Kind == yaml.MappingNode && pair[0].Value == name {
			return pair[1]
		}
	}
	return &yaml.Node{}
}

// Summary is a few lines of plain text for a list or a feed: the page's own, or its opening.
func (s *Source) Summary() string {
	if own := cmp.Or(s.Description, s.summary); own != "" {
		return own
	}
	if s.IsHTML {
		opening, _, _ := strings.Cut(s.Body, "</p>")
		return shorten(withoutTags(opening))
	}
	c := conversion{source: s, body: []byte(s.Body)}
	tree := converter.Parser().Parse(text.NewReader(c.body))
	for _, node := range descendants(tree) {
		if node.Kind() == footnote.KindFootnoteLink {
			node.Parent().RemoveChild(node.Parent(), node)
		}
	}
	for _, node := range children(tree) {
		if words := c.plainText(node); node.Kind() == ast.KindParagraph && words != "" {
			return shorten(words)
		}
	}
	return ""
}

func shorten(words string) string {
	const longest = 280
	letters := []rune(words)
	if len(letters) <= longest {
		return words
	}
	words = string(letters[:longest])
	if space := strings.LastIndex(words, " "); space > len(words)/2 {
		words = words[:space]
	}
	return words + "…"
}
