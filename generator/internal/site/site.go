// Package site renders the website: pages, scripts, styles, feeds, and the list
// of files for offline play.
//
// It first plans every path that the site will have. Each page can then be
// rendered, minified, checked for broken links and written by itself, so pages
// go in parallel and none is kept in memory.
//
// The exported fields and methods of Page, and of all that it leads to, are the
// data that layouts are written against.
package site

import (
	"context"
	"crypto/sha256"
	"errors"
	"hash/crc32"
	"net/url"
	"slices"
	"sync"

	"fleetpress/generator/internal/catalog"
	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/output"
	"fleetpress/generator/internal/parallel"
	"fleetpress/generator/internal/problem"
	"fleetpress/generator/internal/site/layout"
	"fleetpress/generator/internal/site/links"
)

// Input is what a site is made from, and where it goes.
type Input struct {
	Catalog *catalog.Catalog
	// Downloads is the PDFs that will be in the site. The caller writes them.
	Downloads []catalog.Download
	Jobs      int
	// Preview leaves out the pictures that only feed readers and other sites load.
	Preview bool
	Out     output.Destination
	// Note hears of what the publisher should know, though it does not stop the build.
	Note func(notes ...string)
	// Held, if it is set, hears how many pages are kept back.
	Held func(Held)
	// Progress hears of each page that is done. Calls never overlap.
	Progress func(stage string, done, total int)
}

// Site is what every page can know of the whole.
type Site struct {
	Title       string
	Description string
	Language    string
	URL         string // ends in a slash, or is empty
	Legal       string
	StatsPath   string // of the player's record, or "" if the site has none
	LearnPath   string // of the course, or "" if the site has none
	TodayPath   string // of the page that shows the visitor's day in every dated series, or ""
	Logo        *Logo  // nil if there is none
	Nav, Footer []MenuItem
	Kinds       []*Kind   // those in use
	Series      []*Series // those online
	Books       []*Book   // those online

	in       Input
	config   *config.Site
	basePath string // of URL, such as "/puzzles/"
	boards   map[string]*Board
	content  contentIndex
	copies   map[string]string // files that are published as they are, from source to path
	posts    []*Post           // the newest first
	lessons  []*Lesson
	pages    []*Page
	paths    *links.Checker
	layouts  *layout.Set
	assets   *assets
	offline  *offlineList
	linked   sync.Map // the paths that undated pages link to

	notes, mistakes findings
	settingsHash    [sha256.Size]byte // of the settings and the words
}

// Render writes the whole site, and fails if any link in it is broken.
func Render(ctx context.Context, in Input) error {
	s := newSite(in)
	for _, step := range []func() error{
		s.loadLayouts, s.planSources, s.planPaths, s.indexContent, s.planLessons, s.planPictures, s.planGroups,
		s.writeCopies,
		func() error { return s.writePages(ctx) },
		s.checkFragments, s.failOnMistakes, s.noteUnlistedPosts,
		s.writeData, s.writeLeadDrawings, s.writeFeed, s.writeSitemap, s.writeOffline, s.tellNotes,
	} {
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}

func newSite(in Input) *Site {
	c := in.Catalog.Config
	s := &Site{
		Title: c.Title, Description: c.Description, Language: c.Language, URL: c.URL, Legal: c.Legal,
		in: in, config: c, basePath: "/", boards: map[string]*Board{},
		offline: &offlineList{hashes: map[string]string{}, sizes: map[string]int{}},
	}
	if address, err := url.Parse(c.URL); err == nil && c.URL != "" {
		s.basePath = address.EscapedPath()
	}
	s.paths = links.NewChecker(s.basePath)
	s.assets = &assets{site: s}
	s.planSeries()
	s.planBooks()
	return s
}

// writePages goes on past a mistake in a page, so that the publisher hears of them all at once.
func (s *Site) writePages(ctx context.Context) error {
	done := 0
	return parallel.InOrder(ctx, s.in.Jobs, slices.Values(s.pages),
		func(_ context.Context, p *Page) (mistake, err error) {
			err = p.write()
			if _, isMistake := errors.AsType[*problem.Problem](err); isMistake {
				return err, nil
			}
			return nil, err
		},
		func(p *Page, mistake error) error {
			s.mistakes.add(p.source, mistake)
			done++
			s.in.Progress("Pages", done, len(s.pages))
			return nil
		})
}

// write publishes a file that also works offline.
func (s *Site) write(path, source string, data []byte) error {
	s.offline.add(path, crc32.ChecksumIEEE(data), len(data))
	return s.writeOnline(path, source, data)
}

// writeOnline publishes a file that no visitor keeps.
func (s *Site) writeOnline(path, source string, data []byte) error {
	return output.Write(s.in.Out, path, source, data)
}

func (s *Site) say(key string, pairs ...string) string { return s.in.Catalog.Words.Say(key, pairs...) }

// address returns a path's full address, or "" if the site has no url.
func (s *Site) address(path string) string {
	if s.URL == "" {
		return ""
	}
	return s.URL + links.Escape(path)
}
