package site

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fleetpress/generator/internal/site/finder"
	"fleetpress/generator/internal/site/links"
)

const (
	finderPath        = "finder.js"
	finderArchivePath = "finder-archive.js"
)

func (series *Series) dataPath() string { return series.Name + "/boards.js" }

// writeData writes the lists that scripts load on demand. They have fixed names,
// so that a new board does not change every page.
func (s *Site) writeData() error {
	for _, series := range s.Series {
		rows := make([][]string, len(series.boards))
		for i, b := range series.boards {
			rows[i] = []string{b.Name, b.Level, b.Key}
			if b.isCredited() {
				rows[i] = append(rows[i], b.Byline(), b.Credits().Note)
			}
		}
		if err := s.writeScriptData(series.dataPath(), series.source, rows); err != nil {
			return err
		}
	}
	if err := s.writeIssues(); err != nil {
		return err
	}
	return s.writeFinder()
}

// scriptData wraps JSON in a script, since a page opened from disk may not fetch.
// loadData in static/js/boards.js is the other end.
func scriptData(data any) ([]byte, error) {
	encoded, err := json.Marshal(data)
	return fmt.Appendf(nil, `document.currentScript.dispatchEvent(new CustomEvent("data",{detail:%s}))`+"\n", encoded), err
}

func (s *Site) writeScriptData(path, source string, data any) error {
	script, err := scriptData(data)
	if err != nil {
		return err
	}
	return s.write(path, source, script)
}

type finderIndex struct {
	Pages   []finder.Entry `json:"pages"`
	Series  [][2]string    `json:"series"`            // name and title
	Books   string         `json:"books,omitempty"`   // words to find them by, if the site lists any
	Archive string         `json:"archive,omitempty"` // the file that has the older posts
}

// writeFinder keeps the older posts apart, since they are not worth fetching for offline use.
func (s *Site) writeFinder() error {
	index := finderIndex{Series: [][2]string{}}
	var archive []finder.Entry
	// The order settles ties: a standing page comes before news that mentions the same thing.
	pages := slices.DeleteFunc(slices.Clone(s.pages), func(p *Page) bool { return p.Post != nil })
	for _, post := range s.posts {
		pages = append(pages, post.page)
	}
	for _, p := range pages {
		if p.isArchived() && s.paths.Find(finderArchivePath) == "" {
			archive = append(archive, p.finderEntries()...)
		} else {
			index.Pages = append(index.Pages, p.finderEntries()...)
		}
	}
	for _, series := range s.Series {
		index.Series = append(index.Series, [2]string{series.Name, series.Title})
	}
	if len(s.Books) > 0 && s.PagePath("books") != "" {
		index.Books = s.say("site.books.books") + " " + s.say("site.books.weekly")
	}
	if len(archive) > 0 {
		index.Archive = finderArchivePath
		script, err := scriptData(archive)
		if err == nil {
			err = s.writeOnline(finderArchivePath, "the finder", script)
		}
		if err != nil {
			return err
		}
	}
	return s.writeScriptData(finderPath, "the finder", index)
}

func (p *Page) finderEntries() []finder.Entry {
	// A page is also known by its address, such as "faq", and by its words in the menus.
	aliases := []string{strings.TrimSuffix(p.Path, homePath)}
	for _, item := range slices.Concat(p.Site.Nav, p.Site.Footer) {
		if item.Path == p.Path {
			aliases = append(aliases, item.Title)
		}
	}
	entry := finder.Entry{Title: p.Title, Detail: p.Description, Address: links.Escape(p.Path)}
	switch {
	case p.Unlisted:
		return nil
	case p.Post != nil:
		entry.Detail, entry.Day, entry.Minor = cmp.Or(p.Description, p.Post.Date), p.Post.Day, true
		aliases = append(aliases, p.Post.Author, p.Post.Date)
	case p.Today != nil, p.IsToday():
		aliases = append(aliases, p.Site.say("site.finder.today"))
	case p.markdown == nil && p.Lesson == nil && (p.Listing == nil || !p.Listing.Front):
		return nil
	}
	entry.Aliases = strings.Join(aliases, " ")
	return finder.Sections(entry, string(p.text), p.Headings)
}

// RecordSeries is what the page of the player's record must know of a series, besides its list of boards.
type RecordSeries struct {
	Name  string       `json:"name"`
	Title string       `json:"title"`
	Dated bool         `json:"dated"`
	Kinds []RecordKind `json:"kinds"`
}

// RecordKind is the kind of a series' boards from one place in its list on. There are several,
// since locked boards keep their kind when the setting changes.
type RecordKind struct {
	From  int    `json:"from"`
	Title string `json:"title"`
}

// RecordData is the data of the script that shows the player's record.
func (s *Site) RecordData() []RecordSeries {
	all := make([]RecordSeries, len(s.Series))
	for i, series := range s.Series {
		all[i] = RecordSeries{Name: series.Name, Title: series.Title, Dated: series.Dated, Kinds: []RecordKind{}}
		for n, b := range series.boards {
			if n == 0 || b.Kind != series.boards[n-1].Kind {
				all[i].Kinds = append(all[i].Kinds, RecordKind{From: n, Title: s.sizedTitle(b.Kind)})
			}
		}
	}
	return all
}

// sizedTitle tells apart the sizes of a kind that share a title, since their times do not compare.
func (s *Site) sizedTitle(kind *Kind) string {
	for _, first := range s.Kinds {
		for _, other := range first.Sizes {
			if other != kind && other.Title == kind.Title {
				return s.say("play.stats.sized", "kind", kind.Title, "size", strconv.Itoa(kind.Size))
			}
		}
	}
	return kind.Title
}
