package config

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v4"

	"fleetpress/generator/internal/lists"
	"fleetpress/generator/internal/problem"
	"fleetpress/generator/internal/source"
	"fleetpress/generator/internal/yamlfile"
)

// reader gathers mistakes. Nothing stops at one: a value that cannot be read
// comes back as zero, and checks that need it keep quiet.
type reader struct {
	files    *source.Files
	problems problem.List
}

func (r *reader) report(line int, format string, args ...any) {
	r.problems.Add(File, line, format, args...)
}

// value is what was written after one key.
type value struct {
	*reader
	name string
	line int // of the key
	node *yaml.Node
}

func (v value) fail(format string, args ...any) { v.report(v.line, format, args...) }

func (v value) blank() bool {
	return yamlfile.IsBlank(v.node) || v.node.Style == 0 && (v.node.Value == "~" || v.node.Value == "null")
}

// entries returns the `name: value` pairs of a group. The example shows one.
func (v value) entries(example string) []value {
	if v.node.Kind != yaml.MappingNode {
		if !v.blank() {
			v.fail("`%s` takes a group of lines such as `%s`, with a space after the colon and no dash before the name", v.name, example)
		}
		return nil
	}
	var entries []value
	for pair := range slices.Chunk(v.node.Content, 2) {
		name := yamlfile.Shorten(strings.TrimSpace(pair[0].Value))
		entries = append(entries, value{reader: v.reader, name: name, line: pair[0].Line, node: pair[1]})
	}
	return entries
}

// items returns the members of a list, which may be one value alone.
func (v value) items() []value {
	if v.node.Kind != yaml.SequenceNode {
		return []value{v}
	}
	if count := len(v.node.Content); count == 0 {
		v.fail("the list after `%s` is empty: fill it in, or remove the line", v.name)
	} else if count > maxEntries {
		v.fail("the list after `%s` is longer than the limit of %d: shorten it", v.name, maxEntries)
		return nil
	}
	return lists.Map(v.node.Content, func(node *yaml.Node) value { return value{v.reader, v.name, node.Line, node} })
}

// words is items for values that never hold a comma, so `a, b` needs no brackets.
func (v value) words() []value {
	if v.node.Kind == yaml.ScalarNode && strings.Contains(v.node.Value, ",") {
		list := &yaml.Node{Kind: yaml.SequenceNode}
		for _, word := range strings.SplitN(strings.TrimSuffix(v.node.Value, ","), ",", maxEntries+1) {
			list.Content = append(list.Content, &yaml.Node{Kind: yaml.ScalarNode, Value: word, Line: v.line})
		}
		v.node = list
	}
	return v.items()
}

// keys says how to read each key of a group.
type keys map[string]func(value)

func (k keys) names() []string { return slices.Sorted(maps.Keys(k)) }

// otherSpellings are keys that mean the same as one of ours.
var otherSpellings = map[string]string{
	"color": "colour", "paper-color": "paper-colour", "time-zone": "timezone",
	"monday": "mon", "tuesday": "tue", "tues": "tue", "wednesday": "wed", "weds": "wed", "thursday": "thu",
	"thur": "thu", "thurs": "thu", "friday": "fri", "saturday": "sat", "sunday": "sun",
}

// key is the name in our own spelling.
func (v value) key() string { return Spelling(v.name) }

// Spelling returns a key or a fixed word as the manual spells it: `large-print` for `Large Print`.
func Spelling(word string) string { return cmp.Or(otherSpellings[fold(word)], fold(word)) }

// mistyped stands as the line of a key that an unknown one resembles. Such a key is
// neither missing nor there, so that one slip gives one message.
const mistyped = -1

// settings reads a group of known keys, and returns the line of each.
func (v value) settings(known keys) map[string]int {
	lines := map[string]int{}
	for _, entry := range regroup(v.entries(exampleOf(known)), known.belongsTo) {
		key := entry.key()
		switch read := known[key]; {
		case read == nil:
			if meant := entry.unknown(known); meant != "" && lines[meant] == 0 {
				lines[meant] = mistyped
			}
		case lines[key] > 0:
			entry.fail("`%s` is already set on line %d: keep one of the two", key, lines[key])
		default:
			lines[key] = entry.line
			entry.name = key
			read(entry)
		}
	}
	return lines
}

func exampleOf(known keys) string {
	for _, example := range []string{"kind: sudoku", "easy: 25", "mon: easy", "title: Harbour Puzzles"} {
		if key, _, _ := strings.Cut(example, ":"); known[key] != nil {
			return example
		}
	}
	return "name: value"
}

// unknown reports a key that does not belong, and returns the one that was meant, if any.
func (v value) unknown(known keys) string {
	if before, after, ok := strings.Cut(v.name, ":"); ok {
		v.fail("a space must follow the colon: write `%s: %s`", before, after)
		return fold(before)
	}
	if v.blank() && strings.Trim(v.name, "0123456789") == "" {
		v.fail("a comma ends the value before `%s`: write numbers without commas, such as 1000", v.name)
		return ""
	}
	if home := homeOf(fold(v.name)); home != "" {
		v.fail("`%s` does not belong here: it is a setting of %s", v.name, home)
		return ""
	}
	v.fail("unknown key `%s`: %s", v.name, problem.Suggest(v.name, known.names()))
	meant, _ := problem.Closest(v.name, known.names())
	return meant
}

// homeOf tells where a key belongs, since a real key in the wrong place is nearly
// always a slip in the indent.
func homeOf(key string) string {
	const indented = "%s, so indent it further than the %s name"
	switch site, series, book := siteKeys(nil)[key] != nil, seriesKeys(nil)[key] != nil, bookKeys(nil)[key] != nil; {
	case site && !book:
		return "the whole site, so write it at the start of a line"
	case series && book:
		return fmt.Sprintf(indented, "a series or a book", "series' or book's")
	case series:
		return fmt.Sprintf(indented, "a series", "series'")
	case book:
		return fmt.Sprintf(indented, "a book", "book's")
	}
	return ""
}

// fold makes `Large Print`, `large_print` and `large-print` the same word.
func fold(word string) string {
	parts := strings.FieldsFunc(strings.ToLower(word), func(r rune) bool {
		return unicode.IsSpace(r) || r == '_' || unicode.Is(unicode.Dash, r)
	})
	return strings.Join(parts, "-")
}
