package editor

import (
	"embed"
	"encoding/json"
	"io/fs"
	"maps"
	"net/http"
	"path"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"fleetpress"
	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/kinds"
	"fleetpress/generator/internal/ladder"
	"fleetpress/generator/internal/lists"
	"fleetpress/generator/internal/needs"
	"fleetpress/generator/internal/puzzle"
	"fleetpress/generator/internal/source"
	"fleetpress/generator/internal/wordfile"
	"fleetpress/generator/internal/words"
)

// wordFiles are apart from a site's words, since no site publishes, changes or translates them.
//
//go:embed words
var wordFiles embed.FS

// sendSetup gives all that the forms are drawn from, which is the same for every site.
func sendSetup(w http.ResponseWriter, r *http.Request) error {
	table, err := builtinWords(r.PathValue("language"))
	if err != nil {
		return err
	}
	sentences, err := editorWords(r.PathValue("language"))
	if err != nil {
		return err
	}
	maps.Copy(sentences, table.Sections("common.level", "common.weekday", "common.weekday-short", "kinds", "starter"))
	for _, technique := range kinds.Techniques() {
		sentences[string(technique)+".name"] = table.Say(string(technique) + ".name")
	}
	limits := map[string]int64{}
	for sort, rule := range uploadRules {
		limits[sort] = rule.most
	}
	return sendJSON(w, map[string]any{
		"words": sentences, "schema": json.RawMessage(config.Schema()), "kinds": lists.Map(kinds.All, describeKind),
		"limits": limits, "pages": optionalPages(r.PathValue("language")),
	})
}

func builtinWords(language string) (*words.Table, error) {
	if language != source.English && !slices.Contains(source.Translations(), language) {
		return nil, errNotFound
	}
	table, _, err := wordfile.Load(source.Over(nil).In(language))
	return table, err
}

// editorWords reads a file of sections, each of which is a list of names and sentences.
func editorWords(language string) (map[string]string, error) {
	data, err := wordFiles.ReadFile("words/" + language + ".yaml")
	if err != nil {
		return nil, err
	}
	var sections map[string]map[string]string
	err = yaml.Unmarshal(data, &sections)
	sentences := map[string]string{}
	for section, named := range sections {
		for name, sentence := range named {
			sentences[section+"."+name] = sentence
		}
	}
	return sentences, err
}

// kind is what can be asked of a kind of puzzle.
type kind struct {
	Name    string  `json:"name"`
	Symbols bool    `json:"symbols"`
	Offers  []offer `json:"offers"`
	Needs   []need  `json:"needs"`
}

type offer struct {
	Size   int            `json:"size"`
	Levels []string       `json:"levels"`
	Most   map[string]int `json:"most"` // by level, where there is a limit
}

// need is a technique that a series may ask for, and the one level at which boards need it.
type need struct {
	Name  string `json:"name"`
	Word  string `json:"word"`
	Level string `json:"level"`
}

func describeKind(k *puzzle.Kind) kind {
	described := kind{Name: k.Name, Symbols: slices.Contains(config.KindsWithSymbols, k.Name)}
	for _, o := range k.Offers {
		most := map[string]int{}
		for level, count := range o.Most {
			most[level.String()] = count
		}
		described.Offers = append(described.Offers, offer{o.Size, lists.Map(o.Levels, grid.Level.String), most})
	}
	names := needs.Names(k.Name)
	for i, technique := range ladder.Of(k.Name) {
		described.Needs = append(described.Needs, need{names[i], string(technique) + ".name", ladder.Tier(k.Name, technique).String()})
	}
	return described
}

var pageTitle = regexp.MustCompile(`(?m)^title: "?(.*?)"?$`)

// optionalPages gives the title of each built-in page that a site may leave out, by its name.
func optionalPages(language string) map[string]string {
	titles := map[string]string{}
	files := source.Over(nil).In(language)
	names, _ := fs.Glob(fleetpress.Builtin, "content/*.md") // the pattern is sound, and the files are compiled in
	for _, file := range names {
		text, _ := files.Text(file)
		name := strings.TrimSuffix(path.Base(file), ".md")
		if title := pageTitle.FindStringSubmatch(text); title != nil && !slices.Contains([]string{"index", "404", "offline", "sea-battle"}, name) {
			titles[name] = title[1]
		}
	}
	return titles
}
