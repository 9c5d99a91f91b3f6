package wordfile

import (
	"path"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"fleetpress/generator/internal/problem"
	"fleetpress/generator/internal/source"
	"fleetpress/generator/internal/yamlfile"
)

// line is one sentence in a file.
type line struct {
	file      string
	number    int
	key, text string
	// same says that the words are meant to be those of the English.
	same bool
}

func (l line) section() string {
	section, _, _ := strings.Cut(l.key, ".")
	return section
}

// readAll reads either the site's own files or the built-in ones that it leaves uncovered.
func readAll(files *source.Files, own bool) ([]line, error) {
	names, err := files.List(Folder)
	if err != nil {
		return nil, err
	}
	var r reader
	for _, name := range names {
		if files.IsOwn(name) == own {
			if err := r.readFile(files, name); err != nil {
				return nil, err
			}
		}
	}
	return r.lines, r.problems.Err()
}

type reader struct {
	lines    []line
	problems problem.List
}

func (r *reader) readFile(files *source.Files, name string) error {
	extension := strings.ToLower(path.Ext(name))
	if extension != ".yaml" && extension != ".yml" {
		return problem.At(name, 0, "only .yaml files belong in %s: rename or move it", Folder)
	}
	text, err := files.Text(name)
	if err != nil {
		return err
	}
	root, err := yamlfile.Parse(name, text, 1)
	if err == nil && root != nil {
		r.add(name, strings.TrimSuffix(strings.ToLower(path.Base(name)), extension), root)
	}
	return err
}

func (r *reader) add(file, key string, node *yaml.Node) {
	switch {
	case node.Kind == yaml.MappingNode:
		for pair := range slices.Chunk(node.Content, 2) {
			r.add(file, key+"."+strings.ToLower(pair[0].Value), pair[1])
		}
	case node.Kind == yaml.ScalarNode && node.Value == "" && node.Style == 0:
		// A line still to be translated keeps the built-in words. "" asks for none.
	case node.Kind == yaml.ScalarNode && strings.Contains(key, "."):
		same := strings.EqualFold(strings.Trim(node.LineComment, "# "), "same")
		r.lines = append(r.lines, line{file: file, number: node.Line, key: key, text: node.Value, same: same})
	default:
		r.problems.Add(file, node.Line, "expected a line such as `name: \"the words\"`: put the words in quotes")
	}
}
