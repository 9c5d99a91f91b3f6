package markdown

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/pelletier/go-toml/v2"
	"go.yaml.in/yaml/v4"

	"fleetpress/generator/internal/problem"
	"fleetpress/generator/internal/yamlfile"
)

// jsonStart tells JSON from a shortcode, and from text that happens to start with a brace.
var jsonStart = regexp.MustCompile(`^\s*\{\s*("[^"\n]*"\s*:|\}[ \t]*\n)`)

// split parts a file's front matter from its body. Whatever its form, the front matter
// comes back as a YAML tree with the file's line numbers, or as nil if there is none.
func split(file, text string) (front *yaml.Node, body string, err error) {
	if jsonStart.MatchString(text) {
		return splitJSON(file, text)
	}
	lines := strings.SplitAfter(text, "\n")
	first := slices.IndexFunc(lines, func(line string) bool { return strings.TrimSpace(line) != "" })
	if first < 0 || trimEnd(lines[first]) != "---" && trimEnd(lines[first]) != "+++" {
		return nil, text, nil
	}
	fence := trimEnd(lines[first])
	length := slices.IndexFunc(lines[first+1:], func(line string) bool { return trimEnd(line) == fence })
	if length < 0 {
		return nil, "", problem.At(file, first+1, "the front matter that starts here never ends: add a line with `%s` after it", fence)
	}
	last := first + 1 + length
	parse := yamlfile.Parse
	if fence == "+++" {
		parse = parseTOML
	}
	front, err = parse(file, strings.Join(lines[first+1:last], ""), first+2)
	return front, strings.Join(lines[last+1:], ""), err
}

func trimEnd(line string) string { return strings.TrimRight(line, " \t\n\u00a0") }

func parseTOML(file, text string, firstLine int) (*yaml.Node, error) {
	var settings map[string]any
	err := toml.Unmarshal([]byte(text), &settings)
	if err == nil {
		return treeOf(settings, text, firstLine), nil
	}
	mistake := problem.At(file, firstLine, "this cannot be read (%s): between `+++` lines, write `name = \"value\"`", strings.TrimPrefix(err.Error(), "toml: "))
	if at, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, column := at.Position()
		lines := strings.Split(text, "\n")
		line = min(max(line, 1), len(lines))
		mistake.Line += line - 1
		mistake.Show(lines[line-1], column)
	}
	return nil, mistake
}

func splitJSON(file, text string) (*yaml.Node, string, error) {
	var settings map[string]any
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	if err := decoder.Decode(&settings); err != nil {
		offset := strings.Index(text, "{")
		if at, ok := errors.AsType[*json.SyntaxError](err); ok {
			offset = min(max(int(at.Offset)-1, 0), len(text))
		}
		return nil, "", problem.At(file, 1+strings.Count(text[:offset], "\n"),
			"the front matter cannot be read as JSON (%v): check its commas, its \"straight quotes\" and its closing }", err)
	}
	end := decoder.InputOffset()
	return treeOf(settings, text[:end], 1), text[end:], nil
}

var settingName = regexp.MustCompile(`([\w-]+)["']?\s*[:=]`)

// treeOf gives each setting the line on which its name is first written, since neither
// library tells it.
func treeOf(settings map[string]any, text string, firstLine int) *yaml.Node {
	lines := map[string]int{}
	for i, line := range slices.Backward(strings.Split(text, "\n")) {
		for _, match := range settingName.FindAllStringSubmatch(line, -1) {
			lines[match[1]] = i
		}
	}
	tree := nodeOf(settings, deepestValue)
	for pair := range slices.Chunk(tree.Content, 2) {
		pair[0].Line = firstLine + lines[pair[0].Value]
	}
	return tree
}

// deepestValue reaches an author's name in `params`. Nothing deeper is ever read.
const deepestValue = 4

func nodeOf(value any, depth int) *yaml.Node {
	node := &yaml.Node{Kind: yaml.ScalarNode}
	if depth < 0 {
		return node
	}
	switch value := value.(type) {
	case nil:
	case map[string]any:
		node.Kind = yaml.MappingNode
		for _, name := range slices.Sorted(maps.Keys(value)) {
			node.Content = append(node.Content, nodeOf(name, 0), nodeOf(value[name], depth-1))
		}
	case []any:
		node.Kind = yaml.SequenceNode
		for _, item := range value {
			node.Content = append(node.Content, nodeOf(item, depth-1))
		}
	case time.Time:
		node.Value = value.Format(time.RFC3339)
	default:
		node.Value = fmt.Sprint(value)
	}
	return node
}
