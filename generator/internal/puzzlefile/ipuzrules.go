package puzzlefile

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
)

// An ipuz file may state a rule almost anywhere. These are the fields that are read, or that
// are known to state none. Any other is refused by its name.
var (
	ipuzFields = []string{
		"version", "kind", "title", "author", "notes", "puzzle", "solution", "zones", "cages", "boxes", "empty", "charset", "styles",
		"copyright", "publisher", "publication", "url", "uniqueid", "intro", "explanation", "annotation", "editor", "date",
		"difficulty", "origin", "block", "checksum", "saved", "volatile", "dimensions", "displaycharset", "showoperators", "cageborder",
	}
	squareFields = []string{"given", "cell", "value", "style"}
	zoneFields   = []string{"cells", "rect", "line", "style"}
	cageFields   = slices.Concat(zoneFields, []string{"value", "operator"})
	styleFields  = []string{"highlight", "color", "colortext", "colorborder", "border", "named"}
)

// unknownFields lists those of an object's fields that are set, and are not among the known ones.
func unknownFields(value any, known []string) (names []string) {
	object, _ := value.(map[string]any)
	for _, name := range slices.Sorted(maps.Keys(object)) {
		if isSet(object[name]) && !slices.Contains(known, strings.ToLower(name)) {
			names = append(names, name)
		}
	}
	return names
}

// checkIpuzRules refuses a file that has a field or a style which might be a rule.
func checkIpuzRules(object []byte) error {
	var file map[string]any
	var parts struct {
		Puzzle       [][]any
		Zones, Cages []any
		Styles       map[string]any
	}
	_, _ = json.Unmarshal(object, &file), json.Unmarshal(object, &parts) // it has been read before
	unknown := unknownFields(file, ipuzFields)
	check := func(items []any, known []string) {
		for _, item := range items {
			fields, _ := item.(map[string]any)
			unknown = slices.Concat(unknown, unknownFields(fields, known), unknownInStyle(fields["style"], parts.Styles))
			if len(unknown) > 0 {
				return
			}
		}
	}
	check(slices.Concat(parts.Puzzle...), squareFields)
	check(parts.Zones, zoneFields)
	check(parts.Cages, cageFields)
	if slices.Sort(unknown); len(unknown) > 0 {
		return lacking(strings.Join(slices.Compact(unknown), ", "))
	}
	return nil
}

// unknownInStyle takes a style that is written out, or the name of one of the file's.
func unknownInStyle(style any, named map[string]any) []string {
	fields, _ := style.(map[string]any)
	unknown := unknownFields(fields, styleFields)
	for _, reference := range []any{style, fields["named"]} {
		if name, _ := reference.(string); name != "" && named[name] == nil {
			unknown = append(unknown, "the style "+name)
		} else if name != "" {
			unknown = append(unknown, unknownFields(named[name], styleFields)...)
		}
	}
	return unknown
}
