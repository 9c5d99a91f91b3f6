package yamlfile

import (
	"fmt"
	"strings"
	"testing"

	"go.yaml.in/yaml/v4"
)

// Each text starts on line 11 of its file.
var slips = []struct{ name, text, want string }{
	{"tab indent", "a:\n\tb: 1", "12: this line is indented with a tab"},
	{"tab after spaces", "a:\n  b: 1\n  \tc: 2", "13: this line is indented with a tab"},
	{"tab among spaced lines", "a:\n  b: one\n\tc: 2", "13: this line is indented with a tab"},
	{"code fence", "```yaml\na: 1", "11: this line of backticks was copied along with an example"},
	{"colon in text", "a: 1\ntitle: Fleet: Book 1 # note", "12: text with a colon in it needs quotes: write `title: \"Fleet: Book 1\"`"},
	{"colon at the end", "a: 1\ntitle: Try these:\nb: 2", "12: text with a colon in it needs quotes"},
	{"curly quotes", "title: “Fleet: Book 1”", "11: text with a colon in it needs quotes: write `title: \"Fleet: Book 1\"`"},
	{"curly closing quote", "a: 1\ntitle: \"Fleet”\nb: 2", "12: this line cannot be read"},
	{"quote closed by a later one", "a: 1\nb: \"one\nc: 3\nd: \"two\"", "14: this line does not fit"},
	{"apostrophe in single quotes", "title: 'St Mary's'", "11: this line cannot be read"},
	{"backslash", "a: 1\nfont: \"fonts\\quay.ttf\"", "12: this line cannot be read"},
	{"merge conflict", "a: 1\n<<<<<<< HEAD\nb: 1\n=======\nb: 2\n>>>>>>> main", "12: this is a merge conflict marker"},
	{"open brace", "a: 1\nb: {x: 1\nc: 1", "12: this line cannot be read"},
	{"open bracket", "a: 1\nb: [x, y\nc: 1", "12: this line cannot be read"},
	{"open bracket at the end", "a: 1\nb: [x,", "12: this line cannot be read"},
	{"doubled brace", "a: 1\nb: {x: 1}}\nc: 1", "12: this line cannot be read"},
	{"indent too shallow", "a:\n  b: 1\n c: 2", "13: this line does not fit"},
	{"indent too deep", "a:\n  b: 1\n   c: 2", "13: this line does not fit"},
	{"no space after colon", "a: 1\nb:2\nc: 3", "12: a space must follow the colon: write `b: 2`"},
	{"no space on the first line", "a:1\n\nb: 2", "11: a space must follow the colon: write `a: 1`"},
	{"equals sign", "a: 1\nb = 2\nc: 1", "12: this line cannot be read"},
	{"no colon", "series:\n  play\n    kind: sudoku", "12: this line cannot be read"},
	{"heading line", "My settings\na: 1", "11: this line cannot be read"},
	{"at sign", "a: @quay", "11: this line cannot be read"},
	{"leading placeholder", "title: {date} booklet", "11: this line cannot be read"},
	{"asterisk", "a: 1\nb: *New* boards", "12: this line cannot be read"},
	{"word lost to a tag", "a: !Hola amigos", "11: text that starts with ! needs quotes"},
	{"number lost to a comment", "a: 1\ntitle: Puzzles #1", "12: # starts a comment, so `#1` would be lost"},
	{"second document", "a: 1\n---\nb: 2", "12: a `---` line would hide everything below it"},
	{"control character", "a: 1\nb: x\x1ay", "12: this line holds the invisible character U+001A"},
	{"rich text", `{\rtf1\ansi a: 1}`, "11: this file was saved as rich text"},
	{"repeated key", "a: 1\nb: 2\na: 3", "13: `a` is already set on line 11"},
	{"merge of a scalar", "a:\n  <<: 1", "12: `<<` takes a group of settings"},
	{"alias inside itself", "a: 1\nb: &b [*b]", "12: the alias `*b` repeats itself or grows past the limit"},
	{"alias bomb", aliasBomb(), "16: the alias `*n4` repeats itself or grows past the limit"},
	{"aliases of a long text", "a: &a " + strings.Repeat("x", 100_000) + "\nb: [" + strings.Repeat("*a,", 200) + "]", "12: the alias `*a` repeats itself or grows"},
	{"deep nesting", "a: " + strings.Repeat("[", 20_000), "11: this line cannot be read (exceeded max depth"},
	{"huge", strings.Repeat("# filler\n", 200_000), " holds more than the limit of 1 MB"},
}

func aliasBomb() string {
	lines := []string{"n0: &n0 [x, x, x, x, x, x, x, x, x]"}
	for i := 1; i < 12; i++ {
		lines = append(lines, fmt.Sprintf("n%d: &n%[1]d [%s]", i, strings.Repeat(fmt.Sprintf("*n%d, ", i-1), 9)))
	}
	return strings.Join(lines, "\n")
}

func TestSlipsAreNamedWithTheirLine(t *testing.T) {
	for _, slip := range slips {
		t.Run(slip.name, func(t *testing.T) {
			_, err := Parse("page.md", slip.text, 11)
			if err == nil || !strings.HasPrefix(err.Error(), "page.md:"+slip.want) {
				t.Errorf("got  %v\nwant page.md:%s", err, slip.want)
			}
		})
	}
}

func TestACaretShowsThePlace(t *testing.T) {
	for text, want := range map[string]string{
		"a: 1\nb: {é: 1}}":  "\n    b: {é: 1}}\n             ^",
		"a: \"open\nb: 2\n": "\n    a: \"open\n       ^",
		"a:\n\tb: 1":        "\n    →b: 1\n    ^",
	} {
		if _, err := Parse("page.md", text, 1); err == nil || !strings.HasSuffix(err.Error(), want) {
			t.Errorf("got %v\nwant it to end in%s", err, want)
		}
	}
}

func TestNothingButCommentsIsNil(t *testing.T) {
	for _, text := range []string{"", "\n\n", "# a note\n", "---\n", "---\n# a note\n...\n"} {
		if root, err := Parse("page.md", text, 1); root != nil || err != nil {
			t.Errorf("%q gave %v, %v", text, root, err)
		}
	}
}

// outline writes a tree on one line, with each scalar's line number.
func outline(node *yaml.Node) string {
	if node.Kind == yaml.ScalarNode {
		return fmt.Sprintf("%s@%d", node.Value, node.Line)
	}
	var parts []string
	for _, child := range node.Content {
		parts = append(parts, outline(child))
	}
	return "(" + strings.Join(parts, " ") + ")"
}

func TestTreesArePlainAndHaveTheFilesLines(t *testing.T) {
	for text, want := range map[string]string{
		"a:\n\t\n\u00a0\u00a0b:\u00a0x\u00a0y\u00a0# note": "(a@2 (b@4 x\u00a0y@4))",
		"a: 1\nb: [x]":                          "(a@2 1@2 b@3 (x@3))",
		"---\na: 1\n---\n":                      "(a@3 1@3)",
		"a: &n [x]\nb: *n":                      "(a@2 (x@2) b@3 (x@2))",
		"a: &n {x: 1, y: 2}\nb: {<<: *n, x: 3}": "(a@2 (x@2 1@2 y@2 2@2) b@3 (x@3 3@3 y@2 2@2))",
		"a: |\n  one\n  \ttwo":                  "(a@2 one\n\ttwo@2)",
		"a: |\n  Heading\n  =======\n":          "(a@2 Heading\n=======\n@2)",
		"a:\tb # 1 note":                        "(a@2 b@2)",
	} {
		root, err := Parse("page.md", text, 2)
		if err != nil || outline(root) != want {
			t.Fatalf("%q gave %v, %v; want %s", text, root, err, want)
		}
	}
}

// Here _ stands for a no-break space.
func TestNoBreakSpacesAreKeptOnlyWithinValues(t *testing.T) {
	for text, want := range map[string]string{
		`a:_"Prix_:_3,_{n}_#1"_#_note`:         "(a@1 Prix_:_3,_{n}_#1@1)",
		"a:_'l''an,_[_x_]\n  y:_z'":            "(a@1 l'an,_[_x_] y:_z@1)",
		"a:_Un,_deux_{n}_!\nb:_c":              "(a@1 Un,_deux_{n}_!@1 b@2 c@2)",
		"a:_{_b:_c_d,\n__e:_[_\"f,_g\",_h_]_}": "(a@1 (b@1 c_d@1 e@2 (f,_g@2 h@2)))",
		"a:_|\n__\"x_:_y\n\n__-_z\nb:\n-_c":    "(a@1 \"x_:_y\n\n-_z\n@1 b@5 (c@6))",
	} {
		root, err := Parse("page.md", strings.ReplaceAll(text, "_", "\u00a0"), 1)
		if err != nil {
			t.Errorf("%q: %v", text, err)
		} else if got := strings.ReplaceAll(outline(root), "\u00a0", "_"); got != want {
			t.Errorf("%q gave %q, want %q", text, got, want)
		}
	}
}
