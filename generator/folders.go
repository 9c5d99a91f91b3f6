package generator

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/lock"
	"fleetpress/generator/internal/output"
	"fleetpress/generator/internal/starter"
)

// The output folders, within a site.
const (
	publicFolder = "public"
	printFolder  = "print"
	exportFolder = "export"
)

// publicDir returns the website's folder, which is out if that is given. It refuses
// a folder in which output and sources would mix.
func (p *project) publicDir(out string) (string, error) {
	dir, err := output.Resolve(out)
	if out == "" {
		out = publicFolder
		dir, err = p.ownDir(publicFolder)
	}
	if err != nil {
		return "", err
	}
	refuse := func(reason string) (string, error) {
		return "", fmt.Errorf("the website cannot go into %s, %s: give --out a folder of its own", out, reason)
	}
	if output.Contains(dir, p.root.Name()) {
		return refuse("which is or contains the site's sources")
	}
	for _, name := range p.reserved() {
		reserved, err := output.Resolve(filepath.Join(p.root.Name(), name))
		if err != nil {
			return "", err
		}
		if output.Contains(reserved, dir) {
			return refuse("which is or lies in the site's " + name)
		}
		if output.Contains(dir, reserved) {
			return refuse("which contains the site's " + name)
		}
	}
	return dir, nil
}

// ownDir returns an output folder in the site. A link is refused, or a site that came
// from someone else could have a build write anywhere.
func (p *project) ownDir(name string) (string, error) {
	dir := filepath.Join(p.root.Name(), name)
	if info, err := p.root.Lstat(name); err == nil && info.Mode()&(os.ModeSymlink|os.ModeIrregular) != 0 {
		mend := "put a real folder in its place"
		if name == publicFolder {
			mend += ", or name the folder that you mean with --out"
		}
		return "", fmt.Errorf("%s is a link, and fleetpress writes through none: %s", dir, mend)
	}
	return dir, nil
}

// keepOutOfGit follows the writing of a folder that is not for the public. If the folder
// cannot take one more file, writing the others has failed and said so.
func (p *project) keepOutOfGit(folder string) { _ = starter.KeepOutOfGit(p.root.Name(), folder) }

// reserved lists what the website must stay clear of: sources, and what is not for the public.
func (p *project) reserved() []string {
	names := []string{
		"content", "layouts", "static", printFolder, output.WorkDirName, ".git",
		config.File, lock.File, p.Config.Font, p.Config.FontBold, p.Config.Look.Logo,
	}
	for _, series := range p.Config.Series {
		names = append(names, series.From...)
	}
	for _, book := range p.Config.Books {
		names = slices.Concat(names, book.Before, book.After, []string{book.Font, book.FontBold, book.Look.Logo, book.Cover.Front, book.Cover.Back})
	}
	return slices.DeleteFunc(names, func(name string) bool { return name == "" })
}
