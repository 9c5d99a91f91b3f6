package config

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"fleetpress/generator/internal/kinds"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"go.yaml.in/yaml/v4"

	"fleetpress"
)

type schema struct {
	Description             string
	Properties, Definitions map[string]schema
	Enum, Examples          []any
	Maximum                 int
}

func readSchema(t *testing.T) (site, series, book schema) {
	t.Helper()
	if err := json.Unmarshal(Schema(), &site); err != nil {
		t.Fatal(err)
	}
	return site, site.Definitions["series"], site.Definitions["book"]
}

func TestSchemaAndManualHaveEveryKey(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/configuration.md")
	if err != nil {
		t.Fatal(err)
	}
	site, series, book := readSchema(t)
	for described, known := range map[*schema]keys{&site: siteKeys(nil), &series: seriesKeys(nil), &book: bookKeys(nil)} {
		same(t, slices.Sorted(maps.Keys(described.Properties)), known.names())
		for key, property := range described.Properties {
			if property.Description == "" || !bytes.Contains(manual, []byte("| `"+key+"` |")) {
				t.Errorf("`%s` needs a description in the schema and a row in the manual", key)
			}
		}
	}
}

// companions are the lines that a book's key, or one value of it, cannot do without.
var companions = map[string][]string{
	"solutions": {"every: week"}, "every: day": {"panel: true"}, "printer: other": {"spine: 12mm"},
	"spine": {"printer: other"}, "bleed": {"printer: other", "spine: 12mm"}, "margin": {"printer: other", "spine: 12mm"},
}

func TestSchemaOffersWhatLoadAccepts(t *testing.T) {
	site, series, book := readSchema(t)
	same(t, fmt.Sprint(series.Properties["kind"].Enum), fmt.Sprint(kinds.Names()))
	same(t, series.Properties["ahead"].Maximum, maxAhead)
	same(t, site.Definitions["count"].Maximum, MaxBoards)
	for key, property := range site.Properties {
		for _, example := range property.Examples {
			mustLoad(t, fmt.Sprint(key, ": ", example))
		}
	}
	for key, property := range book.Properties {
		for _, choice := range slices.Concat(property.Enum, property.Examples) {
			lines := []string{"series: daily", fmt.Sprint(key, ": ", choice)}
			mustLoad(t, inBook(slices.Concat(lines, companions[key], companions[lines[1]])...))
		}
	}
}

// asJSON reads YAML as editors do, where a date is a string.
func asJSON(node *yaml.Node) (value any) {
	switch {
	case node.Kind == yaml.MappingNode:
		object := map[string]any{}
		for pair := range slices.Chunk(node.Content, 2) {
			object[pair[0].Value] = asJSON(pair[1])
		}
		return object
	case node.ShortTag() == "!!timestamp" || node.Decode(&value) != nil:
		return node.Value
	}
	return value
}

func TestSchemaPassesGoodSettingsAndFailsBadOnes(t *testing.T) {
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(Schema()))
	if err != nil {
		t.Fatal(err)
	}
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource("schema.json", document); err != nil {
		t.Fatal(err)
	}
	compiled := compiler.MustCompile("schema.json")
	starter, err := fleetpress.Builtin.ReadFile(File)
	if err != nil {
		t.Fatal(err)
	}
	for text, good := range map[string]bool{
		string(starter): true, everyKey: true,
		strings.Replace(everyKey, "levels:", "levle:", 1): false, inSeries(sudoku): false, inBook("series: play", "per-page: 3"): false,
	} {
		var root yaml.Node
		if err := yaml.Unmarshal([]byte(text), &root); err != nil {
			t.Fatal(err)
		}
		if err := compiled.Validate(asJSON(root.Content[0])); (err == nil) != good {
			t.Errorf("got %v for:\n%s", err, text)
		}
	}
}
