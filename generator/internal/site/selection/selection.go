// Package selection decides which files of content/ and static/ reach the website, and why
// the others do not. Pages, copies, the feed, the finder, the sitemap and the offline list
// are all made from what it lets through.
package selection

import (
	"path"
	"slices"
	"strings"
	"time"

	"fleetpress/generator/internal/day"
	"fleetpress/generator/internal/markdown"
	"fleetpress/generator/internal/problem"
	"fleetpress/generator/internal/site/links"
	"fleetpress/generator/internal/source"
)

const content = "content"

// Reason is why a file is kept back. Of two reasons, the later in this list counts.
type Reason int

// The reasons.
const (
	Published    Reason = iota
	Waiting             // for its date
	Unused              // by any page but those that are kept back
	Unwanted            // by its own `only`
	Unrendered          // `headless`, or `build.render`
	Expired             // by its `expiryDate`
	Draft               // `draft`, `published: false`, or a name such as _drafts/
	SwitchedOff         // by `pages` in the settings
	PuzzleSource        // a series' `from` names it
)

// Verdict says whether a file is published.
type Verdict struct {
	Reason Reason
	Due    day.Day // of one that waits
}

func (v Verdict) and(other Verdict) Verdict {
	return Verdict{Reason: max(v.Reason, other.Reason), Due: max(v.Due, other.Due)}
}

// File is a source file with its verdict.
type File struct {
	Name string
	Verdict
	Page     *markdown.Source // nil for a file that is no page, and for a page that did not have to be read
	Date     time.Time        // of a page; zero if it has none
	Unlisted bool
}

// Site is what the decision goes by.
type Site struct {
	Files       *source.Files
	Today       day.Day
	Zone        *time.Location
	URL         string // of the site, if it has one
	PuzzleFiles []string
	// IsOff reports whether the settings leave out a page or a folder, such as "club/rota".
	IsOff func(name string) bool
	// Has reports whether the site has any of the features that a page's `only` names.
	Has func(features ...string) (bool, error)
}

// folder is what a folder passes on to all that lies beneath it.
type folder struct {
	Verdict
	cascade markdown.Visibility
}

type decision struct {
	Site
	indexes  map[string][]string // each folder's own pages: index.md and _index.md
	folders  map[string]folder
	problems problem.List
}

// Decide gives each of the files its verdict. It fails where a page leaves that in doubt.
func Decide(site Site, names []string) ([]File, error) {
	d := &decision{Site: site, indexes: map[string][]string{}, folders: map[string]folder{}}
	for _, name := range names {
		if isIndex(name) && site.Files.IsOwn(name) {
			d.indexes[path.Dir(name)] = append(d.indexes[path.Dir(name)], name)
		}
	}
	files := make([]File, len(names))
	for i, name := range names {
		files[i] = d.decide(name)
	}
	if err := d.problems.Err(); err != nil {
		return nil, err
	}
	d.keepBackUnused(files)
	return files, nil
}

func (d *decision) decide(name string) File {
	var above folder
	switch {
	case slices.ContainsFunc(d.PuzzleFiles, func(from string) bool { return d.Files.Same(from, name) }):
		return File{Name: name, Verdict: Verdict{Reason: PuzzleSource}}
	case !strings.HasPrefix(name, content+"/"):
		return File{Name: name}
	case d.Files.IsOwn(name): // a draft content/_index.md does not take the rules with it
		above = d.folder(path.Dir(name))
	}
	switch isPage := IsPage(name); {
	case isPage && isPrivate(name), !isPage && d.hidesItself(name):
		return File{Name: name, Verdict: above.and(Verdict{Reason: Draft})}
	case isPage:
		return d.decidePage(name, above)
	}
	return File{Name: name, Verdict: above.Verdict}
}

// hidesItself reports whether a text that is no page has a draft's front matter, which Jekyll reads in any file.
func (d *decision) hidesItself(name string) bool {
	if !hasEnding(name, ".txt", ".xml") {
		return false
	}
	text, err := read(d.Files, name)
	return err == nil && text.Visibility.IsDraft()
}

func (d *decision) folder(dir string) folder {
	if known, ok := d.folders[dir]; ok || dir == "." {
		return known
	}
	f := d.folder(path.Dir(dir))
	switch {
	case d.IsOff(strings.TrimPrefix(dir, content+"/")) && dir != content:
		f.Reason = SwitchedOff
	case links.Fold(path.Base(dir)) == "_drafts":
		f.Verdict = f.and(Verdict{Reason: Draft})
	case f.Reason < Draft:
		f.Verdict = f.and(d.waitFor(d.dateInName(dir)))
	}
	var hiding []Verdict
	for _, name := range d.indexes[dir] {
		if index := d.decidePage(name, f); index.Page != nil {
			f.cascade = index.Page.Cascade.Over(f.cascade)
			if index.Reason != Published && index.hidesItsFolder() {
				hiding = append(hiding, index.Verdict)
			}
		}
	}
	// A draft translation does not hide the folder of a page that is out.
	if len(hiding) > 0 && (len(hiding) == len(d.indexes[dir]) || !slices.ContainsFunc(d.indexes[dir], hasLanguage)) {
		f.Verdict = hiding[0]
	}
	d.folders[dir] = f
	return f
}

// hidesItsFolder follows Hugo, where an _index.md that is not rendered still has its pages.
func (f File) hidesItsFolder() bool {
	isList := stem(f.Name) == "_index"
	if path.Dir(f.Name) == content && !isList {
		return false // the home page
	}
	return f.Reason != Unwanted && (f.Reason != Unrendered || !isList)
}

func (d *decision) decidePage(name string, above folder) File {
	file := File{Name: name, Verdict: above.Verdict}
	if d.IsOff(strings.TrimSuffix(strings.TrimPrefix(name, content+"/"), path.Ext(name))) {
		file.Reason = SwitchedOff
	}
	if file.Reason >= Draft {
		return file // it may be in any state
	}
	page, err := read(d.Files, name)
	if d.problems.Include(name, 0, err); err != nil {
		return file
	}
	visibility := page.Visibility.Over(page.Cascade).Over(above.cascade)
	file.Page, file.Unlisted = page, page.Unlisted || visibility.IsUnlisted()
	if visibility.IsDraft() {
		file.Reason = Draft
		return file
	}
	if visibility.IsUnrendered() {
		file.Verdict = file.and(Verdict{Reason: Unrendered})
	}
	if !d.isWanted(page) {
		file.Verdict = file.and(Verdict{Reason: Unwanted})
	}
	d.applyDates(&file, visibility)
	return file
}

func (d *decision) isWanted(page *markdown.Source) bool {
	wanted, err := d.Has(page.Only...)
	d.problems.Include(page.File, page.OnlyLine, err)
	return wanted || len(page.Only) == 0
}

// read gives a page with no settings for a file that is not Markdown and has no front matter.
func read(files *source.Files, name string) (*markdown.Source, error) {
	if IsMarkdown(name) {
		text, err := files.Text(name)
		if err != nil {
			return nil, err
		}
		return markdown.Read(name, text)
	}
	data, err := files.Read(name)
	if err != nil {
		return nil, err
	}
	return markdown.ReadOther(name, data)
}

// Count is how many of a site's own pages are kept back for now.
type Count struct {
	Drafts, Waiting int
	NextDue         day.Day // 0 if none waits
}

// CountKeptBack counts the drafts and the pages that wait.
func CountKeptBack(files []File) (count Count) {
	for _, file := range files {
		switch {
		case !IsPage(file.Name):
		case file.Reason == Draft:
			count.Drafts++
		case file.Reason == Waiting:
			if count.Waiting++; count.NextDue == 0 || file.Due < count.NextDue {
				count.NextDue = file.Due
			}
		}
	}
	return count
}
