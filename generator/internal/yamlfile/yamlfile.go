// Package yamlfile parses the YAML that users type: settings, front matter and words.
// Callers get a plain tree of mappings, lists and scalars, with aliases and merge keys
// already worked out, or mistakes worded for someone who has never heard of YAML.
package yamlfile

import (
	"errors"
	"io"
	"strings"

	"go.yaml.in/yaml/v4"

	"fleetpress/generator/internal/problem"
)

// Limits on one file, far above what anyone types.
const (
	maxBytes  = 1 << 20
	maxValues = 100_000 // with every alias written out
	maxDepth  = 50

	bytesPerValue = 100 // a long text counts as several values, since aliases can multiply it too
)

// Parse returns the top node of text, or nil if text holds only comments and
// blank lines. The text starts at firstLine of file, and the lines of nodes and
// errors are those of the file.
func Parse(file, text string, firstLine int) (*yaml.Node, error) {
	root, problems := Read(file, text, firstLine)
	if len(problems) > 0 {
		return nil, problems.Err()
	}
	return root, nil
}

// Read is Parse for a caller that reports its own findings along with these. It
// returns a tree beside the mistakes that do not stop the reading, such as a key
// written twice.
func Read(file, text string, firstLine int) (*yaml.Node, problem.List) {
	if len(text) > maxBytes {
		return nil, problem.List{problem.At(file, 0, "holds more than the limit of %d MB of settings: make it smaller", maxBytes>>20)}
	}
	text = tidySpaces(text)
	d := document{file: file, lines: strings.Split(text, "\n"), offset: firstLine - 1}
	if d.checkCharacters(); len(d.problems) > 0 {
		return nil, d.problems
	}
	root := d.decode(text)
	if root == nil {
		return nil, d.problems
	}
	return d.plainTree(root), d.problems
}

// document is the text being read. Its methods count lines from the start of that
// text, as the YAML library does; only report and the finished nodes add the offset.
type document struct {
	file     string
	lines    []string
	offset   int
	problems problem.List
}

func (d *document) report(line int, format string, args ...any) {
	d.problems.Add(d.file, max(1, min(line, len(d.lines)))+d.offset, format, args...)
}

func (d *document) line(number int) string {
	if number < 1 || number > len(d.lines) {
		return ""
	}
	return d.lines[number-1]
}

// decode reads on past a `---` line, so that settings below one are never lost in silence.
func (d *document) decode(text string) *yaml.Node {
	decoder := yaml.NewDecoder(strings.NewReader(text))
	var root *yaml.Node
	for {
		var next yaml.Node
		err := decoder.Decode(&next)
		switch {
		case errors.Is(err, io.EOF):
			return root
		case err != nil:
			d.explain(err)
			return nil
		case len(next.Content) == 0 || IsBlank(next.Content[0]):
		case root != nil:
			d.report(next.Line, "a `---` line would hide everything below it: remove it, or put # before it")
			return nil
		default:
			root = next.Content[0]
		}
	}
}

// IsBlank reports whether nothing at all was written for the node, as after `title:`.
func IsBlank(node *yaml.Node) bool {
	return node.Kind == yaml.ScalarNode && node.Value == "" && node.Style == 0
}
