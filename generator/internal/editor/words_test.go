package editor

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/source"
)

func mustReadWords(t *testing.T, language string) map[string]string {
	t.Helper()
	sentences, err := editorWords(language)
	if err != nil {
		t.Fatal(err)
	}
	return sentences
}

func TestEveryLanguageHasEveryWordWithItsPlaceholders(t *testing.T) {
	english, placeholder := mustReadWords(t, source.English), regexp.MustCompile(`\{\w+}`)
	placeholders := func(sentence string) []string {
		return slices.Sorted(slices.Values(placeholder.FindAllString(sentence, -1)))
	}
	for _, language := range source.Translations() {
		translated := mustReadWords(t, language)
		for key, sentence := range english {
			if translated[key] == "" || !slices.Equal(placeholders(translated[key]), placeholders(sentence)) {
				t.Errorf("%s: %s is %q, for %q", language, key, translated[key], sentence)
			}
			delete(translated, key)
		}
		if len(translated) > 0 {
			t.Errorf("%s has words that English lacks: %v", language, slices.Sorted(maps.Keys(translated)))
		}
	}
}

func TestEveryWordThatTheScriptsNameExists(t *testing.T) {
	english := mustReadWords(t, source.English)
	scripts, _ := fs.Glob(web, "web/*.js")
	for _, name := range scripts {
		script, _ := web.ReadFile(name)
		for _, named := range regexp.MustCompile(`say\("([^"]+)"`).FindAllSubmatch(script, -1) {
			if key := string(named[1]); english[key] == "" && !strings.HasPrefix(key, "starter.") {
				t.Errorf("%s says %s, which has no words", name, key)
			}
		}
	}
}

type schema struct {
	Properties, Definitions map[string]schema
	Items                   *schema
	AnyOf                   []schema
	Enum                    []any
	Groups                  map[string][]string `json:"x-groups"`
	Control                 string              `json:"x-control"`
	Field                   string              `json:"x-field"`
}

func (s schema) choices() []any {
	choices := s.Enum
	for _, form := range s.AnyOf {
		choices = append(choices, form.Enum...)
	}
	return choices
}

func TestEverySettingHasAPlaceAndWords(t *testing.T) {
	var site schema
	if err := json.Unmarshal(config.Schema(), &site); err != nil {
		t.Fatal(err)
	}
	english := mustReadWords(t, source.English)
	for sort, scope := range map[string]schema{"site": site, "series": site.Definitions["series"], "book": site.Definitions["book"]} {
		placed := slices.Concat(slices.Collect(maps.Values(scope.Groups))...)
		for key, setting := range scope.Properties {
			if setting.Control == "list" || slices.Contains(placed, setting.Field) {
				continue
			}
			if !slices.Contains(placed, key) || english[sort+"."+key]+english["shared."+key] == "" {
				t.Errorf("the %s's `%s` needs a place in the schema's x-groups, and a label in words/", sort, key)
			}
			for _, choice := range setting.choices() {
				_, isWord := choice.(string)
				if isWord && key != "kind" && key != "levels" && english[fmt.Sprint("choice.", key, ".", choice)] == "" {
					t.Errorf("`%s: %s` needs a name in words/", key, choice)
				}
			}
		}
	}
}
