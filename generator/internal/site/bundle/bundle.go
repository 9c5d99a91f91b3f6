// Package bundle joins and minifies a site's scripts and styles. Modules become classic
// scripts, since a page opened from disk cannot load modules.
package bundle

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/evanw/esbuild/pkg/api"

	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/problem"
	"fleetpress/generator/internal/site/links"
	"fleetpress/generator/internal/site/look"
	"fleetpress/generator/internal/source"
	"fleetpress/generator/internal/words"
)

// Folder holds the scripts and styles.
const Folder = "static/"

// oldestBrowsers is what scripts and styles are rewritten for. e2e/unit/browsers.test.js
// catches the features that cannot be rewritten.
var oldestBrowsers = []api.Engine{
	{Name: api.EngineSafari, Version: "16.4"},
	{Name: api.EngineIOS, Version: "16.4"},
	{Name: api.EngineFirefox, Version: "115"},
	{Name: api.EngineChrome, Version: "109"},
}

// Compiler makes bundles from a site's files.
type Compiler struct {
	Files  *source.Files
	Words  *words.Table
	Look   config.Look
	Battle config.Battle
	// Published gives the path in the website of each picture or font that a style may name.
	Published map[string]string
	Root      string // leads from where the bundle will stand to the website's root
}

// Bundle is a script or a style sheet with all that it imports.
type Bundle struct {
	Code   string
	Linked []string // the pictures and fonts that it names, in order
}

// Compile bundles a file under static/. The sections of words that are named become a script's WORDS.
func (c Compiler) Compile(entry string, sections []string) (Bundle, error) {
	if !c.Files.Exists(Folder + entry) {
		return Bundle{}, fmt.Errorf("there is no such file: add %s%s", Folder, entry)
	}
	table, err := json.Marshal(c.Words.Sections(sections...))
	if err != nil {
		return Bundle{}, err
	}
	in := &inputs{Compiler: c, read: map[string]bool{}, linked: map[string]bool{}}
	result := api.Build(api.BuildOptions{
		EntryPoints: []string{Folder + entry},
		Plugins:     []api.Plugin{in.plugin()},
		Define: map[string]string{
			"WORDS": string(table), "LANGUAGE": `"` + c.Words.Language() + `"`,
			"SEA_BATTLE": fmt.Sprintf(`{"fleet":%q,"anotherShot":%t,"touching":%t}`, c.Battle.Fleet, c.Battle.AnotherShot, c.Battle.Touching),
		},
		Bundle: true, Format: api.FormatIIFE, Engines: oldestBrowsers, Charset: api.CharsetUTF8,
		MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true,
		LegalComments: api.LegalCommentsNone, LogLevel: api.LogLevelSilent,
		// A browser would skip the broken rule, and often those after it, without a word.
		LogOverride: map[string]api.LogLevel{"css-syntax-error": api.LogLevelError},
	})
	if len(result.Errors) > 0 {
		return Bundle{}, errors.Join(explain(Folder+entry, result.Errors), in.blameCopies())
	}
	return Bundle{Code: string(result.OutputFiles[0].Contents), Linked: slices.Sorted(maps.Keys(in.linked))}, nil
}

func explain(entry string, messages []api.Message) error {
	var problems problem.List
	for _, message := range messages {
		file, line := entry, 0
		if at := message.Location; at != nil {
			file, line = strings.TrimPrefix(at.File, namespace+":"), at.Line
		}
		problems.Add(file, line, "%s", strings.ReplaceAll(message.Text, `"`+namespace+":", `"`))
	}
	return problems.Err()
}

const namespace = "site"

// inputs gives the bundler the site's files, and nothing else on the disk.
type inputs struct {
	Compiler
	mu           sync.Mutex // the bundler reads several files at once
	read, linked map[string]bool
}

func (in *inputs) plugin() api.Plugin {
	return api.Plugin{Name: namespace, Setup: func(build api.PluginBuild) {
		build.OnResolve(api.OnResolveOptions{Filter: "."}, in.resolve)
		build.OnLoad(api.OnLoadOptions{Filter: ".", Namespace: namespace}, in.load)
	}}
}

func (in *inputs) resolve(args api.OnResolveArgs) (api.OnResolveResult, error) {
	if args.Kind == api.ResolveEntryPoint {
		return api.OnResolveResult{Path: path.Clean(args.Path), Namespace: namespace}, nil
	}
	target, internal := links.Parse(args.Path)
	if !internal || target.Path == "" {
		return api.OnResolveResult{Path: args.Path, External: true}, nil
	}
	file := path.Join(path.Dir(args.Importer), target.Path)
	if strings.HasPrefix(target.Path, "/") {
		file = path.Join(Folder, target.Path)
	}
	if args.Kind == api.ResolveCSSURLToken {
		if published, ok := in.Published[file]; ok {
			in.record(in.linked, file)
			return api.OnResolveResult{Path: in.Root + links.Escape(published) + target.Suffix(), External: true}, nil
		}
	} else if strings.HasPrefix(file, Folder) && in.Files.Exists(file) {
		return api.OnResolveResult{Path: file, Namespace: namespace}, nil
	}
	return api.OnResolveResult{}, fmt.Errorf("`%s` leads to %s, which is not a file under static/: add the file, or mend the path", args.Path, file)
}

func (in *inputs) load(args api.OnLoadArgs) (api.OnLoadResult, error) {
	in.record(in.read, args.Path)
	text, err := in.Files.Text(args.Path)
	return api.OnLoadResult{Contents: new(look.WithTheme(in.Look, args.Path, text)), Loader: api.LoaderDefault}, err
}

func (in *inputs) record(set map[string]bool, file string) {
	in.mu.Lock()
	defer in.mu.Unlock()
	set[file] = true
}

// blameCopies names the site's copies of built-in files in a bundle that failed. The bundler's own
// message is often about a built-in file, which imports something that an older copy lacks.
func (in *inputs) blameCopies() error {
	var problems problem.List
	for file := range in.read {
		if file != look.CustomStyles && in.Files.IsOwn(file) && in.Files.Builtin().Exists(file) {
			problems.Add(file, 0, "is a copy of a built-in file, and fits only the release that it came from: "+
				"move it away, and if you had changed it, run `fleetpress copy %s` and make your changes again", file)
		}
	}
	return problems.Err()
}
