package article

import (
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/util"

	extensionast "github.com/yuin/goldmark/extension/ast"

	"fleetpress/generator/internal/book/typeset"
)

// readPhrases flattens the text under a node. Each phrase starts as a copy of within.
func (r *reader) readPhrases(parent ast.Node, within phrase) []phrase {
	var phrases []phrase
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		r.reach(node)
		if image, is := node.(*ast.Image); is { // whose children are for screen readers
			phrases = append(phrases, r.readPicture(image))
			continue
		}
		inner := r.readInline(node, within)
		if inner.text != "" || inner.note > 0 {
			phrases = append(phrases, r.checked(inner))
		}
		children := r.readPhrases(node, inner)
		if inner.url != within.url && inner.text == "" {
			children = r.withAddress(children, typeset.ShortAddress(inner.url))
		}
		phrases = append(phrases, children...)
	}
	return phrases
}

// withAddress prints where a link leads, since paper cannot be clicked: after its words, or under its picture.
func (r *reader) withAddress(link []phrase, address string) []phrase {
	if strings.Contains(block{phrases: link}.plainText(), address) {
		return link
	}
	if len(link) > 0 && link[0].picture != nil {
		link[0].text = strings.TrimSpace(link[0].text + "\n" + r.checked(phrase{text: address}).text)
		return link
	}
	return append(link, r.checked(phrase{text: " (" + address + ")"}))
}

func (r *reader) readInline(node ast.Node, within phrase) phrase {
	switch node := node.(type) {
	case *ast.Text:
		within.text = r.readText(node)
	case *ast.AutoLink:
		within.text, within.url = string(node.Label(r.body)), outsideAddress(string(node.URL(r.body)))
	case *ast.Emphasis:
		within.strong, within.emphasis = within.strong || node.Level == 2, within.emphasis || node.Level == 1
	case *ast.Link:
		within.url = outsideAddress(string(node.Destination))
	case *extensionast.FootnoteLink:
		within.note = node.Index
	case *ast.RawHTML:
		within.text = r.readHTML(strings.ToLower(string(node.Segments.Value(r.body))))
	}
	return within
}

func (r *reader) checked(p phrase) phrase {
	if err := r.faces.Check(p.text); err != nil {
		r.fail(err.Error())
	}
	return p
}

func (r *reader) readText(node *ast.Text) string {
	r.offset = node.Segment.Start
	value := string(node.Value(r.body))
	if !node.IsRaw() {
		value = unescaped(node.Value(r.body))
	}
	switch {
	case node.HardLineBreak():
		return value + "\n"
	case node.SoftLineBreak():
		return value + " "
	}
	return value
}

func unescaped(typed []byte) string {
	return string(util.ResolveEntityNames(util.ResolveNumericReferences(util.UnescapePunctuations(typed))))
}

func (r *reader) readHTML(tag string) string {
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
