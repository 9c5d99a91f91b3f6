package yamledit

import (
	"cmp"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"fleetpress/generator/internal/yamlfile"
)

// group is a mapping as it is written, with the way to it.
type group struct {
	*document
	node   *yaml.Node
	path   []string
	parent *group
	key    *yaml.Node // in the parent
}

// step returns the text with one splice that brings the path nearer to the value.
// A group is first written empty, and later steps fill it.
func (d *document) step(path []string, value any) string {
	if _, isGroup := value.(Map); isGroup {
		value = Map{}
	}
	if d.written == nil {
		return d.splice(len(d.text), len(d.text), d.newline()+write(path[0])+": "+write(value)+d.newline())
	}
	g := &group{document: d, node: d.written}
	for _, name := range path[:len(path)-1] {
		switch at := g.find(name); {
		case at < 0: // it comes from `<<`
			return g.add(name, Map{})
		case g.node.Content[at+1].Kind == yaml.AliasNode:
			alias := g.node.Content[at+1]
			return d.splice(d.start(alias), d.end(alias), "{ <<: *"+alias.Value+" }")
		default:
			g = g.enter(at)
		}
	}
	return g.set(path[len(path)-1], value)
}

func (g *group) set(name string, value any) string {
	switch at := g.find(name); {
	case value == absent{} && at < 0:
		return g.remove(g.find("<<"))
	case value == absent{}:
		return g.remove(at)
	case at < 0:
		return g.add(name, value)
	default:
		return g.replace(at, value)
	}
}

// find returns the place of a key among the node's contents, or -1.
func (g *group) find(name string) int {
	for at := 0; at < len(g.node.Content); at += 2 {
		if keyOf(g.path, g.node.Content[at]) == name {
			return at
		}
	}
	return -1
}

func (g *group) enter(at int) *group {
	key := g.node.Content[at]
	return &group{g.document, g.node.Content[at+1], append(slices.Clone(g.path), keyOf(g.path, key)), g, key}
}

func (d *document) splice(from, to int, text string) string {
	return d.text[:from] + text + d.text[to:]
}

func (g *group) add(name string, value any) string {
	pair := write(g.spelling(name)) + ": " + write(value)
	last := len(g.node.Content) - 2
	switch {
	case last < 0 && g.parent != nil && !inBrackets(g.parent.node) && len(g.path) <= 2: // a series or a book reads best as lines
		from, to := g.afterColon(g.key), g.end(g.node)
		end := g.past(restOfLine, to)
		return g.splice(from, end, g.text[to:end]+g.newline()+g.indent(g.key)+g.indentStep()+pair)
	case last < 0:
		return g.splice(g.past(properties, g.start(g.node)), g.end(g.node), "{ "+pair+" }")
	case inBrackets(g.node):
		end := g.pairEnd(g.node.Content[last], g.node.Content[last+1])
		return g.splice(end, end, strings.Repeat(" ", blanks(g.node.Content[last+1]))+", "+pair)
	}
	end := g.lastLineEnd(g.node.Content[last], g.node.Content[last+1])
	return g.splice(end, end, g.newline()+g.indent(g.node.Content[last])+pair)
}

// blanks is 1 for a key with no value, whose colon needs a space before a comma.
func blanks(value *yaml.Node) int {
	if yamlfile.IsBlank(value) {
		return 1
	}
	return 0
}

// spelling is how the file writes a key that `<<` brings: only the same spelling overrides it.
func (g *group) spelling(name string) string {
	read := &group{document: g.document, node: g.read}
	for _, step := range g.path {
		read = read.enter(read.find(step))
	}
	if at := read.find(name); at >= 0 {
		return read.node.Content[at].Value
	}
	return name
}

// indentStep is how far the file indents a group.
func (d *document) indentStep() string {
	for pair := range slices.Chunk(d.written.Content, 2) {
		if inner := pair[1]; inner.Kind == yaml.MappingNode && !inBrackets(inner) {
			return strings.Repeat(" ", max(inner.Content[0].Column-pair[0].Column, 1))
		}
	}
	return "  "
}

func (g *group) replace(at int, value any) string {
	key, old := g.node.Content[at], g.node.Content[at+1]
	if text, shared := g.dropAlias(old); shared {
		return text
	}
	if items, _ := value.([]any); len(items) > 0 && old.Kind == yaml.SequenceNode && !inBrackets(old) {
		return g.changeItem(old, items)
	}
	text := write(value)
	if words, isText := value.(string); isText && old.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0 {
		text = strconv.Quote(words)
	}
	from, to := g.afterColon(key), g.pairEnd(key, old)
	props := g.past(anchorOrTag, from)
	keyLineEnd := g.past(restOfLine, from)
	switch rest := strings.TrimSpace(g.text[props:keyLineEnd]); {
	case from == g.end(key):
		return g.splice(from, to, ": "+text)
	case yamlfile.IsBlank(old):
		return g.splice(from, to, " "+text)
	case rest == "" || rest[0] == '#': // the old value starts on a later line, and a comment on this one stays
		if !inBrackets(g.node) {
			return g.splice(from, g.past(restOfLine, to), " "+text+g.text[props:keyLineEnd])
		}
	}
	return g.splice(g.start(old), to, text)
}

// changeItem changes one line of a list that is written with dashes, so that the others keep their comments.
func (d *document) changeItem(list *yaml.Node, items []any) string {
	at := 0
	for at < min(len(items), len(list.Content)) && reflect.DeepEqual(valueOf(nil, cmp.Or(list.Content[at].Alias, list.Content[at])), items[at]) {
		at++
	}
	old := list.Content[min(at, len(list.Content)-1)]
	line, end := d.indent(old)+"- ", d.past(restOfLine, d.end(old))
	switch {
	case len(list.Content) > len(items):
		return d.removeLines(d.lineStart(old), end)
	case len(list.Content) == len(items):
		return d.splice(d.start(old), d.end(old), write(items[at]))
	case at == len(list.Content):
		return d.splice(end, end, d.newline()+line+write(items[at]))
	}
	return d.splice(d.lineStart(old), d.lineStart(old), line+write(items[at])+d.newline())
}

func (g *group) remove(at int) string {
	key, value := g.node.Content[at], g.node.Content[at+1]
	for _, node := range []*yaml.Node{key, value} {
		if text, shared := g.dropAlias(node); shared {
			return text
		}
	}
	switch {
	case inBrackets(g.node):
		return g.removeInBrackets(at)
	case len(g.node.Content) > 2 || g.parent == nil:
		return g.removeLines(g.lineStart(key), g.lastLineEnd(key, value))
	}
	text := g.removeLines(g.lineStart(key), g.lastLineEnd(key, value))
	colon := g.past(anchorOrTag, g.afterColon(g.key))
	return text[:colon] + " {}" + text[colon:]
}

func (g *group) removeInBrackets(at int) string {
	from, to := g.start(g.node.Content[at]), g.pairEnd(g.node.Content[at], g.node.Content[at+1])
	if after := g.past(comma, to); after > to {
		return g.splice(from, g.past(spaces, after), "")
	}
	if before := strings.TrimRight(g.text[:from], " "); strings.HasSuffix(before, ",") {
		return g.splice(len(before)-len(","), to, "")
	}
	return g.splice(from, g.past(spaces, to), "")
}

// removeLines takes out whole lines, with one of the line ends beside them.
func (d *document) removeLines(from, to int) string {
	if to < len(d.text) {
		return d.splice(from, d.past(lineEnd, to), "")
	}
	return strings.TrimSuffix(strings.TrimSuffix(d.text[:from], "\n"), "\r")
}
