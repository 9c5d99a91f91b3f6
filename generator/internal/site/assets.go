package site

import (
	"crypto/sha256"
	"fmt"
	"path"
	"strings"
	"sync"

	"fleetpress/generator/internal/memo"
	"fleetpress/generator/internal/site/bundle"
	"fleetpress/generator/internal/site/links"
)

const (
	staticFolder = bundle.Folder
	// assetFolder holds files that are named after their contents, and so may be cached for ever.
	assetFolder = "assets/"
)

// assets bundles scripts and styles when a layout first asks for them, so a site
// gets only those that it uses.
type assets struct {
	site    *Site
	bundles memo.Map[string, string] // their paths, by entry and sections
	written sync.Map                 // the paths of the bundles
}

func (a *assets) bundle(entry string, sections []string) (string, error) {
	return a.bundles.Get(entry+" "+strings.Join(sections, " "), func() (string, error) { return a.write(entry, sections) })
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
	s, c := a.site, a.site.in.Catalog
	compiler := bundle.Compiler{Files: c.Files, Words: c.Words, Look: s.config.Look, Battle: s.config.Battle, Published: s.copies, Root: root}
	made, err := compiler.Compile(entry, sections)
	for _, file := range made.Linked {
		s.paths.NoteLoad(s.copies[file], len(s.pages))
	}
	return []byte(made.Code), err
}
