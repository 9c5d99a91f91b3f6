package starter

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"fleetpress"
	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/lists"
	"fleetpress/generator/internal/problem"
	"fleetpress/generator/internal/source"
)

// Builtins lists the built-in files that a site may replace with its own.
func Builtins() []string {
	var names []string
	// Files that are compiled in cannot fail to be listed.
	_ = fs.WalkDir(fleetpress.Builtin, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && name != config.File {
			names = append(names, name)
		}
		return err
	})
	return names
}

// Copy writes a built-in file into a site, or those of a built-in folder that the
// site lacks, and returns their names.
func Copy(site, name string) ([]string, error) {
	wanted := strings.ToLower(path.Clean(strings.ReplaceAll(name, `\`, "/")))
	if wanted == config.File {
		return nil, fmt.Errorf("every site needs a %s with a seed of its own: `fleetpress init` writes one", config.File)
	}
	builtins, err := builtinsFor(site)
	if err != nil {
		return nil, err
	}
	var files []file
	for _, builtin := range Builtins() {
		if lower := strings.ToLower(builtin); lower == wanted || strings.HasPrefix(lower, wanted+"/") {
			data, err := builtins.Read(builtin)
			if err != nil {
				return nil, err
			}
			files = append(files, file{builtin, data})
		}
	}
	if len(files) == 0 {
		return nil, fmt.Errorf("no built-in file is called `%s`: %s", name, suggest(wanted))
	}
	written, err := writeNew(site, files)
	if err == nil && len(written) == 0 {
		err = fmt.Errorf("the site has its own %s already, and it was left as it is: to start again from the built-in one, move yours away first", wanted)
	}
	return written, err
}

// builtinsFor returns the built-in files in the language of a site, or in English for a folder with no settings yet.
func builtinsFor(site string) (*source.Files, error) {
	if _, err := os.Stat(filepath.Clean(site)); err != nil {
		return nil, fmt.Errorf("there is no folder %s: check its name, or start a site there with `fleetpress init`", site)
	}
	own := source.Over(os.DirFS(filepath.Clean(site)))
	return own.In(config.Language(own)).Builtin(), nil
}

// suggest also tries each name without its folders and its ending, as people tend to remember it.
func suggest(wanted string) string {
	names := Builtins()
	for _, name := range names {
		if folder := path.Dir(name); !slices.Contains(names, folder) {
			names = append(names, folder)
		}
	}
	for _, shorten := range []func(string) string{path.Clean, path.Base, stem} {
		short := lists.Map(names, shorten)
		if closest, ok := problem.Closest(shorten(wanted), short); ok {
			return fmt.Sprintf("did you mean `%s`?", names[slices.Index(short, closest)])
		}
	}
	return "`fleetpress copy` with no name lists them all"
}

func stem(name string) string { return strings.TrimSuffix(path.Base(name), path.Ext(name)) }
