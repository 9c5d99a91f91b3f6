// Package wordfile reads the table of words from content/words.
//
// Each file is a section of the table: `undo` in play.yaml has the key "play.undo".
// A site's own file replaces built-in words one by one, so a translation keeps
// working when a later release adds a sentence.
package wordfile

import (
	"cmp"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"go.yaml.in/yaml/v4"

	"fleetpress/generator/internal/problem"
	"fleetpress/generator/internal/source"
	"fleetpress/generator/internal/words"
	"fleetpress/generator/internal/yamlfile"
)

// Folder holds the table's files.
const Folder = "content/words"

// Builtin returns the English table that ships with the program.
var Builtin = sync.OnceValue(func() *words.Table {
	table, err := load(source.Over(nil), words.New(map[string]string{}))
	if err != nil {
		panic(err) // the files are compiled in, and every test reads them
	}
	return table
})

// Load returns the built-in table with the site's own words laid over it.
func Load(files *source.Files) (*words.Table, error) { return load(files, Builtin()) }

func load(files *source.Files, base *words.Table) (*words.Table, error) {
	names, err := files.List(Folder)
	if err != nil {
		return nil, err
	}
	l := loader{base: base, builtin: base.All(), sentences: base.All()}
	for _, name := range names {
		if len(l.builtin) > 0 && !files.IsOwn(name) {
			continue
		}
		if err := l.readFile(files, name); err != nil {
			return nil, err
		}
	}
	return words.New(l.sentences), l.problems.Err()
}

type loader struct {
	base      *words.Table
	builtin   map[string]string
	sentences map[string]string
	problems  problem.List
}

func (l *loader) readFile(files *source.Files, name string) error {
	extension := strings.ToLower(path.Ext(name))
	if extension != ".yaml" && extension != ".yml" {
		return problem.At(name, 0, "only .yaml files belong in %s: rename or move it", Folder)
	}
	text, err := files.Text(name)
	if err != nil {
		return err
	}
	root, err := yamlfile.Parse(name, text, 1)
	if err != nil || root == nil {
		return err
	}
	section := strings.TrimSuffix(strings.ToLower(path.Base(name)), extension)
	if meant, ok := l.sectionMeant(section, root); ok {
		return problem.At(name, 0, "replaces no built-in words under this name: rename it %s.yaml", meant)
	}
	l.add(name, section, root)
	return nil
}

// sectionMeant tells a misnamed file from a section of the site's own: its name is a
// slip away from a built-in section's, and it starts with words that belong there.
func (l *loader) sectionMeant(section string, root *yaml.Node) (string, bool) {
	sections := map[string]bool{}
	for key := range l.builtin {
		name, _, _ := strings.Cut(key, ".")
		sections[name] = true
	}
	meant, ok := problem.Mistyped(section, slices.Sorted(maps.Keys(sections)))
	return meant, ok && len(root.Content) > 0 && len(l.base.Sections(meant+"."+strings.ToLower(root.Content[0].Value))) > 0
}

func (l *loader) add(file, key string, node *yaml.Node) {
	switch {
	case node.Kind == yaml.MappingNode:
		for pair := range slices.Chunk(node.Content, 2) {
			l.add(file, key+"."+strings.ToLower(pair[0].Value), pair[1])
		}
	case node.Kind == yaml.ScalarNode && node.Value == "" && node.Style == 0:
		// A line still to be translated keeps the built-in words. "" asks for none.
	case node.Kind == yaml.ScalarNode && strings.Contains(key, "."):
		l.check(file, key, node)
		l.sentences[key] = node.Value
	default:
		l.problems.Add(file, node.Line, "expected a line such as `name: \"the words\"`: put the words in quotes")
	}
}

var placeholder = regexp.MustCompile(`\{[\w-]+\}`)

// check catches slips in a replacement for built-in words. A section of the
// site's own invention, for its own layouts, may hold anything.
func (l *loader) check(file, key string, node *yaml.Node) {
	original, known := l.builtin[strings.TrimSuffix(key, "-one")]
	exact, hasExact := l.builtin[key]
	if !known && !hasExact {
		section, name, _ := strings.Cut(key, ".")
		if keys := slices.Sorted(maps.Keys(l.base.Sections(section))); len(keys) > 0 {
			mend := "`fleetpress copy " + file + "` in an empty site shows the names that exist"
			if closest, ok := problem.Closest(key, keys); ok {
				mend = "did you mean `" + strings.TrimPrefix(closest, section+".") + "`?"
			}
			l.problems.Add(file, node.Line, "no built-in words are called `%s`: %s", name, mend)
		}
		return
	}
	allowed := placeholder.FindAllString(original+exact, -1)
	for _, used := range placeholder.FindAllString(node.Value, -1) {
		if !slices.Contains(allowed, used) {
			l.problems.Add(file, node.Line, "%s stands for nothing here: the built-in words are %q", used, cmp.Or(exact, original))
		}
	}
}
