package yamlfile

import (
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
)

// plainTree returns a copy of root without aliases or merge keys, or nil if that
// copy would be too large.
func (d *document) plainTree(root *yaml.Node) *yaml.Node {
	c := copier{document: d, left: maxValues}
	tree := c.copy(root, 0)
	if c.stopped {
		return nil
	}
	return tree
}

type copier struct {
	*document
	left    int
	alias   *yaml.Node // the outermost alias being written out
	stopped bool
	faulted int // the last line on which text would be lost: once is enough to say so
}

func (c *copier) copy(node *yaml.Node, depth int) *yaml.Node {
	c.left -= 1 + len(node.Value)/bytesPerValue
	if c.left < 0 || depth > maxDepth {
		c.stop(node)
	}
	if c.stopped {
		return node
	}
	if node.Kind == yaml.AliasNode {
		if c.alias == nil {
			c.alias = node
			defer func() { c.alias = nil }()
		}
		return c.copy(node.Alias, depth+1)
	}
	c.checkLostText(node)
	plain := *node
	plain.Line += c.offset
	plain.Content = nil
	for _, child := range node.Content {
		plain.Content = append(plain.Content, c.copy(child, depth+1))
	}
	if plain.Kind == yaml.MappingNode && !c.stopped {
		plain.Content = c.merge(plain.Content)
	}
	return &plain
}

func (c *copier) stop(node *yaml.Node) {
	switch {
	case c.stopped:
	case c.alias != nil:
		c.report(c.alias.Line, "the alias `*%s` repeats itself or grows past the limit of %d values: write the settings out in full",
			c.alias.Value, maxValues)
	default:
		c.report(node.Line, "the settings go past the limit of %d values or %d steps of nesting: make them simpler", maxValues, maxDepth)
	}
	c.stopped = true
}

// merge drops repeated keys, and puts in the place of `<<` the pairs that it
// brings and the mapping lacks.
func (c *copier) merge(content []*yaml.Node) []*yaml.Node {
	var pairs, brought []*yaml.Node
	seen := map[string]*yaml.Node{}
	for pair := range slices.Chunk(content, 2) {
		key, value := pair[0], pair[1]
		switch first := seen[key.Value]; {
		case key.Kind != yaml.ScalarNode:
			c.problems.Add(c.file, key.Line, "brackets stand where a name should: if they are part of the text, put the text in \"straight quotes\"")
		case key.Value == "<<" && key.Style == 0:
			brought = append(brought, c.mergedPairs(value)...)
		case first != nil:
			c.problems.Add(c.file, key.Line, "`%s` is already set on line %d: keep one of the two", Shorten(key.Value), first.Line)
		default:
			seen[key.Value] = key
			pairs = append(pairs, key, value)
		}
	}
	for pair := range slices.Chunk(brought, 2) {
		if seen[pair[0].Value] == nil {
			seen[pair[0].Value] = pair[0]
			pairs = append(pairs, pair...)
		}
	}
	return pairs
}

func (c *copier) mergedPairs(value *yaml.Node) []*yaml.Node {
	sources := []*yaml.Node{value}
	if value.Kind == yaml.SequenceNode {
		sources = value.Content
	}
	var pairs []*yaml.Node
	for _, source := range sources {
		if source.Kind != yaml.MappingNode {
			c.problems.Add(c.file, source.Line, "`<<` takes a group of settings: write `<<: *name`, where `&name` marks the group")
			continue
		}
		pairs = append(pairs, source.Content...)
	}
	return pairs
}

var numberSign = regexp.MustCompile(`^#\d`)

// checkLostText catches valid YAML that would drop some of the user's words:
// `Puzzles #1` ends at the #, and `!Hola amigos` loses its first word.
func (c *copier) checkLostText(node *yaml.Node) {
	if node.Kind != yaml.ScalarNode || c.alias != nil || node.Line == c.faulted {
		return
	}
	switch line := c.line(node.Line); {
	case node.Style&yaml.TaggedStyle != 0 && !strings.HasPrefix(node.Tag, "!!"):
		c.report(node.Line, "text that starts with ! needs quotes: %s", quotingMend(line))
	case node.Style == 0 && numberSign.MatchString(node.LineComment) && strings.Contains(line, node.Value+" "+node.LineComment):
		c.report(node.Line, "# starts a comment, so `%s` would be lost: put the text in \"straight quotes\", or a space after the #", Shorten(node.LineComment))
	default:
		return
	}
	c.faulted = node.Line
}
