package yamledit

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
)

func TestSplices(t *testing.T) {
	const shared = "series:\n  a: &base\n    kind: sudoku\n    size: 6\n  b:\n    <<: *base\n"
	for _, c := range []struct {
		text, path string
		value      any
		want       string
	}{
		{"title: Old   # the name\nurl: x\n", "title", "New: one", "title: \"New: one\"   # the name\nurl: x\n"},
		{"title:  # none yet\n", "title", "Quay", "title: Quay  # none yet\n"},
		{"title: x", "seed", "010", "title: x\nseed: \"010\""},
		{"# empty\n", "title", "Quay", "# empty\n\ntitle: Quay\n"},
		{"Time Zone: UTC\r\n", "timezone", "Europe/Paris", "Time Zone: Europe/Paris\r\n"},
		{"legal: |\n  One\n  two\n# next\nurl: x\n", "legal", "Three", "legal: Three\n# next\nurl: x\n"},
		{"series:\n    a: {kind: sudoku}\n", "series b", Map{{"kind", "killer"}, {"count", map[string]any{"easy": 2.0}}},
			"series:\n    a: {kind: sudoku}\n    b:\n        kind: killer\n        count: { easy: 2 }\n"},
		{"series: {a: {kind: sudoku, size: 6}}", "series a size", absent{}, "series: {a: {kind: sudoku}}"},
		{"books:  # ours\n  a:\n    series: x\nurl: x\n", "books a", absent{}, "books: {}  # ours\nurl: x\n"},
		{"x:\n- a # one\n- b # two\n- c # three\n", "x", []string{"a", "c"}, "x:\n- a # one\n- c # three\n"},
		{"sea-battle: true # on\n", "sea-battle fleet", "ten", "sea-battle: # on\n  fleet: ten\n"},
		{shared, "series b size", 4, shared + "    size: 4\n"},
		{shared, "series a size", 4, strings.Replace(shared, "6", "4", 1) + "    size: 6\n"},
		{shared, "series a", absent{}, "series:\n  b:\n    kind: sudoku\n    size: 6\n"},
		{"series:\n  a: &base {size: 6}\n  b: *base\n", "series b size", 4, "series:\n  a: &base {size: 6}\n  b: { <<: *base, size: 4 }\n"},
	} {
		got, err := edit([]byte(c.text), strings.Fields(c.path), c.value)
		if err != nil || string(got) != c.want {
			t.Errorf("%s in\n%s\ngave %v\n%s\nwant\n%s", c.path, c.text, err, got, c.want)
		}
	}
}

func edit(data []byte, path []string, value any) ([]byte, error) {
	if value == (absent{}) {
		return Remove(data, path)
	}
	return Set(data, path, value)
}

func TestCopyAndValuesKeepTheOrder(t *testing.T) {
	data, err := Copy([]byte("Seed: 010\nseries:\n  My_one: {kind: sudoku, Size: 6, online: false}\n"), []string{"series", "My_one"}, "b")
	if err != nil {
		t.Fatal(err)
	}
	values, _ := Values(data)
	const one = `{"kind":"sudoku","size":6,"online":false}`
	if got, _ := json.Marshal(values); string(got) != `{"seed":"010","series":{"My_one":`+one+`,"b":`+one+`}}` {
		t.Errorf("got %s", got)
	}
}

func TestJSONKeepsItsOrder(t *testing.T) {
	const text = `{"kind":"sudoku","count":{"medium":1,"hard":2},"from":["a"]}`
	var group Map
	if err := json.Unmarshal([]byte(text), &group); err != nil {
		t.Fatal(err)
	}
	if got, _ := json.Marshal(group); string(got) != text {
		t.Errorf("got %s", got)
	}
}

func TestPathAt(t *testing.T) {
	data := []byte("title: x\nbooks:\n  b: {series: a, paper: a9}\n  c:\n    before:\n      - one.md\n")
	for _, c := range []struct {
		line          int
		message, want string
	}{
		{1, "too long", "title"},
		{3, "`a9` is not a paper size", "books b paper"},
		{3, "the book `b` has `series: a`", "books b series"},
		{3, "the book `b` is empty", "books b"},
		{6, "no such file", "books c before"},
		{9, "past the end", ""},
	} {
		if got := PathAt(data, c.line, c.message); !slices.Equal(got, strings.Fields(c.want)) {
			t.Errorf("line %d, %q: got %q", c.line, c.message, got)
		}
	}
}
