package yamledit

import (
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
)

var inBackticks = regexp.MustCompile("`([^`:]+)[^`]*`")

// PathAt returns the path of the key that a mistake on a line is about, or nil.
// Where brackets put several keys on the line, it is the first that the message names, by
// its name or by its value.
func PathAt(data []byte, line int, message string) []string {
	d, err := open(data)
	if err != nil || d.read == nil {
		return nil
	}
	keys := keysOnLine(nil, d.read, line)
	for _, named := range inBackticks.FindAllStringSubmatch(message, -1) {
		for _, k := range keys {
			if k.value.Kind != yaml.MappingNode && (k.path[len(k.path)-1] == named[1] || strings.TrimSpace(k.value.Value) == named[1]) {
				return k.path
			}
		}
	}
	if len(keys) == 0 {
		return nil
	}
	return keys[0].path
}

type placedKey struct {
	path  []string
	value *yaml.Node
}

func keysOnLine(parent []string, group *yaml.Node, line int) (keys []placedKey) {
	for pair := range slices.Chunk(group.Content, 2) {
		path, value := append(slices.Clone(parent), keyOf(parent, pair[0])), pair[1]
		itemOnLine := value.Kind == yaml.SequenceNode && contains(value, func(n *yaml.Node) bool { return n.Line == line })
		if pair[0].Line == line || itemOnLine {
			keys = append(keys, placedKey{path, value})
		}
		if value.Kind == yaml.MappingNode {
			keys = append(keys, keysOnLine(path, value, line)...)
		}
	}
	return keys
}
