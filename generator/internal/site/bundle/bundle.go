// Package bundle joins and minifies a site's scripts and styles. Modules become classic
// scripts, since a page opened from disk cannot load modules.
package bundle

import (
	"encoding/json"
	"fmt"
	"path"
	"strings"

	"github.com/evanw/esbuild/pkg/api"

	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/problem"
	"fleetpress/generator/internal/site/links"
	"fleetpress/generator/internal/site/look"
	"fleetpress/generator/internal/site/released"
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
	Files *source.Files
	Words *words.Table
	Look  config.Look
	// Address says how the bundle reaches a picture or a font that a style names.
	Address func(file string) (address string, isPublished bool)
}

// Compile bundles a file under static/. The sections of words that are named become a script's WORDS.
func (c Compiler) Compile(entry string, sections []string) ([]byte, error) {
	if !c.Files.Exists(Folder + entry) {
		return nil, fmt.Errorf("there is no such file: add %s%s", Folder, entry)
	}
	table, err := json.Marshal(c.Words.Sections(sections...))
	if err != nil {
		return nil, err
	}
	result := api.Build(api.BuildOptions{
		EntryPoints: []string{Folder + entry},
		Plugins:     []api.Plugin{c.sourcePlugin()},
		Define:      map[string]string{"WORDS": string(table), "LANGUAGE": `"` + c.Words.Language() + `"`},
		Bundle:      true, Format: api.FormatIIFE, Engines: oldestBrowsers, Charset: api.CharsetUTF8,
		MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true,
		LegalComments: api.LegalCommentsNone, LogLevel: api.LogLevelSilent,
		// A browser would skip the broken rule, and often those after it, without a word.
		LogOverride: map[string]api.LogLevel{"css-syntax-error": api.LogLevelError},
	})
	var problems problem.List
	for _, message := range result.Errors {
		file, line := Folder+entry, 0
		if at := message.Location; at != nil {
			file, line = strings.TrimPrefix(at.File, sourceNamespace+":"), at.Line
		}
		problems.Add(file, line, "%s", message.Text)
	}
	if len(problems) > 0 {
		return nil, problems.Err()
	}
	return result.OutputFiles[0].Contents, nil
}

const sourceNamespace = "site"

// sourcePlugin makes the bundler read the site's files, and nothing else on the disk.
func (c Compiler) sourcePlugin() api.Plugin {
	return api.Plugin{Name: sourceNamespace, Setup: func(build api.PluginBuild) {
		build.OnResolve(api.OnResolveOptions{Filter: "."}, c.resolve)
		build.OnLoad(api.OnLoadOptions{Filter: ".", Namespace: sourceNamespace}, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
			text, err := released.Text(c.Files, args.Path)
			text = look.Dress(c.Look, args.Path, text)
			return api.OnLoadResult{Contents: &text, Loader: api.LoaderDefault}, err
		})
	}}
}

func (c Compiler) resolve(args api.OnResolveArgs) (api.OnResolveResult, error) {
	if args.Kind == api.ResolveEntryPoint {
		return api.OnResolveResult{Path: path.Clean(args.Path), Namespace: sourceNamespace}, nil
	}
	target, internal := links.Parse(args.Path)
	if !internal || target.Path == "" {
		return api.OnResolveResult{Path: args.Path, External: true}, nil
	}
	file := path.Join(path.Dir(args.Importer), target.Path)
	if strings.HasPrefix(target.Path, "/") {
		file = path.Join(Folder, target.Path)
	}
	file = released.Locate(c.Files, file)
	if args.Kind == api.ResolveCSSURLToken {
		if address, isPublished := c.Address(file); isPublished {
			return api.OnResolveResult{Path: address + target.Suffix(), External: true}, nil
		}
	} else if strings.HasPrefix(file, Folder) && c.Files.Exists(file) {
		return api.OnResolveResult{Path: file, Namespace: sourceNamespace}, nil
	}
	return api.OnResolveResult{}, fmt.Errorf("`%s` leads to %s, which is not a file under static/: add the file, or mend the path", args.Path, file)
}
