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
	// Published gives the path in the website of each picture or font that a style may name.
	Published map[string]string
	Root      string // leads from where the bundle will stand to the website's root
	Cache     *Cache
}

// Bundle is a script or a style sheet with all that it imports.
type Bundle struct {
	Code   string
	Linked []string // the pictures and fonts that it names, in order
}

// options is what a bundle is made from, besides the program and the files that it names.
type options struct {
	Entry  string
	Define map[string]string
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
	o := options{Entry: Folder + entry, Define: map[string]string{"WORDS": string(table), "LANGUAGE": `"` + c.Words.Language() + `"`}}
	return c.Cache.get(fmt.Sprint(entry, sections, c.Root), o, c)
}

func (o options) compile(from *inputs) (string, error) {
	result := api.Build(api.BuildOptions{
		EntryPoints: []string{o.Entry},
		Plugins:     []api.Plugin{sourcePlugin(from)},
		Define:      o.Define,
		Bundle:      true, Format: api.FormatIIFE, Engines: oldestBrowsers, Charset: api.CharsetUTF8,
		MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true,
		LegalComments: api.LegalCommentsNone, LogLevel: api.LogLevelSilent,
		// A browser would skip the broken rule, and often those after it, without a word.
		LogOverride: map[string]api.LogLevel{"css-syntax-error": api.LogLevelError},
	})
	var problems problem.List
	for _, message := range result.Errors {
		file, line := o.Entry, 0
		if at := message.Location; at != nil {
			file, line = strings.TrimPrefix(at.File, sourceNamespace+":"), at.Line
		}
		problems.Add(file, line, "%s", message.Text)
	}
	if len(problems) > 0 {
		return "", problems.Err()
	}
	return string(result.OutputFiles[0].Contents), nil
}

const sourceNamespace = "site"

// sourcePlugin makes the bundler read the site's files, and nothing else on the disk.
func sourcePlugin(from *inputs) api.Plugin {
	return api.Plugin{Name: sourceNamespace, Setup: func(build api.PluginBuild) {
		build.OnResolve(api.OnResolveOptions{Filter: "."}, func(args api.OnResolveArgs) (api.OnResolveResult, error) {
			return resolve(from, args)
		})
		build.OnLoad(api.OnLoadOptions{Filter: ".", Namespace: sourceNamespace}, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
			text, err := from.answer(question{askText, args.Path})
			return api.OnLoadResult{Contents: &text, Loader: api.LoaderDefault}, err
		})
	}}
}

func resolve(from *inputs, args api.OnResolveArgs) (api.OnResolveResult, error) {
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
	if args.Kind == api.ResolveCSSURLToken {
		if address, err := from.answer(question{askAddress, file}); err == nil {
			return api.OnResolveResult{Path: address + target.Suffix(), External: true}, nil
		}
	} else if place, err := from.answer(question{askPlace, file}); err == nil {
		return api.OnResolveResult{Path: place, Namespace: sourceNamespace}, nil
	}
	return api.OnResolveResult{}, fmt.Errorf("`%s` leads to %s, which is not a file under static/: add the file, or mend the path", args.Path, file)
}
