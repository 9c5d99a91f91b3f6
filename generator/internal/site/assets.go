package site

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"path"
	"strings"
	"sync"

	"github.com/evanw/esbuild/pkg/api"

	"fleetpress/generator/internal/problem"
	"fleetpress/generator/internal/site/links"
	"fleetpress/generator/internal/site/look"
)

const (
	staticFolder = "static/"
	// assetFolder holds files that are named after their contents, and so may be cached for ever.
	assetFolder = "assets/"
)

// oldestBrowsers is what scripts and styles are rewritten for. e2e/unit/browsers.test.js
// catches the features that cannot be rewritten.
var oldestBrowsers = []api.Engine{
	{Name: api.EngineSafari, Version: "16.4"},
	{Name: api.EngineIOS, Version: "16.4"},
	{Name: api.EngineFirefox, Version: "115"},
	{Name: api.EngineChrome, Version: "109"},
}

// assets bundles scripts and styles when a layout first asks for them, so a site
// gets only those that it uses. Modules become classic scripts, since a page
// opened from disk cannot load modules.
type assets struct {
	site    *Site
	bundles sync.Map // from entry and sections to a func() (path string, err error)
	written sync.Map // the paths of the bundles
}

func newAssets(s *Site) *assets { return &assets{site: s} }

func (a *assets) bundle(entry string, sections []string) (string, error) {
	key := entry + " " + strings.Join(sections, " ")
	once, ok := a.bundles.Load(key)
	if !ok {
		once, _ = a.bundles.LoadOrStore(key, sync.OnceValues(func() (string, error) { return a.write(entry, sections) }))
	}
	return once.(func() (string, error))()
}

func (a *assets) write(entry string, sections []string) (string, error) {
	code, err := a.compile(entry, sections, "../")
	if err != nil || strings.TrimSpace(string(code)) == "" {
		return "", err
	}
	extension := path.Ext(entry)
	name := strings.TrimSuffix(path.Base(entry), extension)
	if name == "main" {
		name = path.Base(path.Dir(entry))
	}
	sum := sha256.Sum256(code)
	file := fmt.Sprintf("%s%s.%x%s", assetFolder, links.Escape(name), sum[:5], extension)
	a.site.paths.Add(file)
	if _, repeated := a.written.LoadOrStore(file, true); repeated {
		return file, nil
	}
	return file, a.site.write(file, staticFolder+entry, code)
}

// compile bundles a file under static/. root leads from where the result will
// stand to the site's root.
func (a *assets) compile(entry string, sections []string, root string) ([]byte, error) {
	if !a.site.in.Catalog.Files.Exists(staticFolder + entry) {
		return nil, fmt.Errorf("there is no such file: add %s%s", staticFolder, entry)
	}
	table, err := json.Marshal(a.site.in.Catalog.Words.Sections(sections...))
	if err != nil {
		return nil, err
	}
	result := api.Build(api.BuildOptions{
		EntryPoints: []string{staticFolder + entry},
		Plugins:     []api.Plugin{a.sourcePlugin(root)},
		Define:      map[string]string{"WORDS": string(table), "LANGUAGE": `"` + a.site.in.Catalog.Words.Language() + `"`},
		Bundle:      true, Format: api.FormatIIFE, Engines: oldestBrowsers, Charset: api.CharsetUTF8,
		MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true,
		LegalComments: api.LegalCommentsNone, LogLevel: api.LogLevelSilent,
		// A browser would skip the broken rule, and often those after it, without a word.
		LogOverride: map[string]api.LogLevel{"css-syntax-error": api.LogLevelError},
	})
	var problems problem.List
	for _, message := range result.Errors {
		file, line := staticFolder+entry, 0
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
func (a *assets) sourcePlugin(root string) api.Plugin {
	return api.Plugin{Name: sourceNamespace, Setup: func(build api.PluginBuild) {
		build.OnResolve(api.OnResolveOptions{Filter: "."}, func(args api.OnResolveArgs) (api.OnResolveResult, error) {
			return a.resolve(args, root)
		})
		build.OnLoad(api.OnLoadOptions{Filter: ".", Namespace: sourceNamespace}, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
			text, err := a.site.in.Catalog.Files.Text(args.Path)
			text = look.Dress(a.site.config.Look, args.Path, text)
			return api.OnLoadResult{Contents: &text, Loader: api.LoaderDefault}, err
		})
	}}
}

func (a *assets) resolve(args api.OnResolveArgs, root string) (api.OnResolveResult, error) {
	if args.Kind == api.ResolveEntryPoint {
		return api.OnResolveResult{Path: path.Clean(args.Path), Namespace: sourceNamespace}, nil
	}
	target, internal := links.Parse(args.Path)
	if !internal || target.Path == "" {
		return api.OnResolveResult{Path: args.Path, External: true}, nil
	}
	file := path.Join(path.Dir(args.Importer), target.Path)
	if strings.HasPrefix(target.Path, "/") {
		file = path.Join(staticFolder, target.Path)
	}
	published, isPublished := a.site.copies[file]
	switch {
	case args.Kind == api.ResolveCSSURLToken && isPublished:
		a.site.paths.NoteLoad(published, len(a.site.pages))
		return api.OnResolveResult{Path: root + links.Escape(published) + target.Suffix(), External: true}, nil
	case args.Kind != api.ResolveCSSURLToken && strings.HasPrefix(file, staticFolder) && a.site.in.Catalog.Files.Exists(file):
		return api.OnResolveResult{Path: file, Namespace: sourceNamespace}, nil
	}
	return api.OnResolveResult{}, fmt.Errorf("`%s` leads to %s, which is not a file under static/: add the file, or mend the path", args.Path, file)
}
