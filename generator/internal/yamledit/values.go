package yamledit

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/lists"
)

// Map is a group of settings, in the order of the file.
type Map []Entry

// Entry is a key with its value: nil, a string, an int, a bool, a []any or a Map.
type Entry struct {
	Key   string
	Value any
}

// absent stands as the value of a key that is to go.
type absent struct{}

func (m Map) index(key string) int {
	return slices.IndexFunc(m, func(e Entry) bool { return e.Key == key })
}

// At returns the value at a path.
func (m Map) At(path ...string) (any, bool) {
	i := m.index(path[0])
	if i < 0 {
		return nil, false
	}
	if len(path) == 1 {
		return m[i].Value, true
	}
	inner, _ := m[i].Value.(Map)
	return inner.At(path[1:]...)
}

// with returns a copy in which the path has the value.
func (m Map) with(path []string, value any) Map {
	if _, found := m.At(path...); !found && value == (absent{}) {
		return m
	}
	i := m.index(path[0])
	if m = slices.Clone(m); i < 0 {
		m, i = append(m, Entry{Key: path[0]}), len(m)
	}
	switch inner, _ := m[i].Value.(Map); {
	case len(path) > 1:
		m[i].Value = inner.with(path[1:], value)
	case value == absent{}:
		m = slices.Delete(m, i, i+1)
	default:
		m[i].Value = value
	}
	return m
}

// MarshalJSON writes an object whose keys keep their order.
func (m Map) MarshalJSON() ([]byte, error) {
	var pairs [][]byte
	for _, e := range m {
		key, _ := json.Marshal(e.Key) // text cannot fail
		value, err := json.Marshal(e.Value)
		if err != nil {
			return nil, err
		}
		pairs = append(pairs, slices.Concat(key, []byte(":"), value))
	}
	return slices.Concat([]byte("{"), bytes.Join(pairs, []byte(",")), []byte("}")), nil
}

// UnmarshalJSON reads an object, and keeps the order of its keys and of those within it.
func (m *Map) UnmarshalJSON(data []byte) error {
	var members map[string]json.RawMessage
	if err := json.Unmarshal(data, &members); err != nil {
		return err
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	_, _ = decoder.Token() // the text is known to be sound by now
	for *m = (Map{}); decoder.More(); {
		key, _ := decoder.Token()
		entry := Entry{Key: fmt.Sprint(key)}
		if members[entry.Key][0] == '{' {
			var group Map
			_ = decoder.Decode(&group)
			entry.Value = group
		} else {
			_ = decoder.Decode(&entry.Value)
		}
		*m = m.with([]string{entry.Key}, entry.Value)
	}
	return nil
}

// firstDifference finds a key that lacks its wanted value. Keys that must go come last,
// so that a group whose members all change is never empty on the way.
func firstDifference(have, want Map) (path []string, value any, differs bool) {
	for _, e := range want {
		had, found := have.At(e.Key)
		hadGroup, wasGroup := had.(Map)
		if group, isGroup := e.Value.(Map); isGroup && wasGroup {
			if path, value, differs = firstDifference(hadGroup, group); differs {
				return append([]string{e.Key}, path...), value, true
			}
		} else if !found || !reflect.DeepEqual(had, e.Value) {
			return []string{e.Key}, e.Value, true
		}
	}
	for _, e := range have {
		if want.index(e.Key) < 0 {
			return []string{e.Key}, absent{}, true
		}
	}
	return nil, nil, false
}

// keyOf spells a key as the manual does. Series, books and pages keep the names that they were given.
func keyOf(parent []string, key *yaml.Node) string {
	if key.Kind == yaml.AliasNode {
		key = key.Alias
	}
	if len(parent) == 1 && slices.Contains([]string{"series", "books", "pages"}, parent[0]) {
		return strings.TrimSpace(key.Value)
	}
	return config.Spelling(key.Value)
}

// valueOf reads a node that has no aliases left in it.
func valueOf(path []string, node *yaml.Node) any {
	switch {
	case node.Kind == yaml.MappingNode:
		group := Map{}
		for pair := range slices.Chunk(node.Content, 2) {
			if key := keyOf(path, pair[0]); group.index(key) < 0 {
				group = append(group, Entry{key, valueOf(append(slices.Clone(path), key), pair[1])})
			}
		}
		return group
	case node.Kind == yaml.SequenceNode:
		return append([]any{}, lists.Map(node.Content, func(item *yaml.Node) any { return valueOf(path, item) })...)
	case node.Style == 0:
		return plainValue(node.Value)
	case isBlockText(node):
		return strings.TrimSpace(node.Value) // its last line end depends on what follows it
	}
	return node.Value
}

// plainValue reads unquoted text. Only the plainest spellings are more than text, so that a seed of 010 stays 010.
func plainValue(text string) any {
	if number, err := strconv.Atoi(text); err == nil && strconv.Itoa(number) == text {
		return number
	}
	switch text {
	case "", "~", "null":
		return nil
	case "true", "false":
		return text == "true"
	}
	return text
}

// normalise turns what JSON decodes to into the values that an Entry holds.
func normalise(value any) (_ any, err error) {
	switch v := value.(type) {
	case nil, bool, int:
		return v, nil
	case string:
		return strings.ToValidUTF8(v, "\ufffd"), nil
	case float64:
		return plainValue(strconv.FormatFloat(v, 'f', -1, 64)), nil
	case json.Number:
		return plainValue(v.String()), nil
	case []string:
		return normalise(lists.Map(v, func(item string) any { return item }))
	case []any:
		items := make([]any, len(v))
		for i := 0; i < len(v) && err == nil; i++ {
			items[i], err = normalise(v[i])
		}
		return items, err
	case map[string]any:
		return normalise(Map(lists.Map(slices.Sorted(maps.Keys(v)), func(key string) Entry { return Entry{key, v[key]} })))
	case Map:
		group := append(Map{}, v...)
		for i := 0; i < len(v) && err == nil; i++ {
			group[i].Value, err = normalise(v[i].Value)
		}
		return group, err
	}
	return nil, fmt.Errorf("a setting cannot be a %T", value)
}

var (
	needsNoQuotes = regexp.MustCompile(`^[\pL\d][\pL\pM\d'’./_()+@&!-]*(?: [\pL\pM\d'’./_()+@&!-]+)*$`)
	// Other programs that read YAML would take these for something other than text.
	looksTyped = regexp.MustCompile(`(?i)^(?:true|false|null|yes|no|on|off|[\d_.]+(?:e[-+]?\d+)?|0[xo][\da-f]+)$`)
)

// write returns a value as YAML on one line, which is good inside brackets too.
func write(value any) string {
	switch v := value.(type) {
	case nil:
		return "null"
	case string:
		if needsNoQuotes.MatchString(v) && !looksTyped.MatchString(v) {
			return v
		}
		return strconv.Quote(v) // YAML has all of Go's escapes
	case []any:
		return "[" + strings.Join(lists.Map(v, write), ", ") + "]"
	case Map:
		return "{" + strings.Join(lists.Map(v, func(e Entry) string { return write(e.Key) + ": " + write(e.Value) }), ", ") + "}"
	}
	return fmt.Sprint(value)
}
