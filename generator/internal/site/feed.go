package site

import (
	"cmp"
	"fmt"
	"html"
	"slices"
	"time"

	"fleetpress/generator/internal/day"
	"fleetpress/generator/internal/site/syndication"
)

const (
	feedPath    = "feed.xml"
	robotsPath  = "robots.txt"
	sitemapPath = syndication.SitemapPath
	// puzzlesInFeed is counted apart from posts, so that dailies never crowd the news out.
	puzzlesInFeed = 40
)

// undated stands for the day of what has none. Atom demands one, and the build's own would
// show the entry as new in every reader each morning.
var undated = day.Of(time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC))

type feedEntry struct {
	syndication.Entry
	board *Board // of a daily
}

func (s *Site) writeFeed() error {
	if s.URL == "" {
		return nil
	}
	feed := syndication.Feed{
		Language: s.Language, Title: s.Title, Subtitle: s.Description, ID: s.URL,
		Self: s.address(feedPath), Home: s.address(homePath), Updated: s.midnight(undated),
	}
	for _, entry := range s.puzzleEntries() {
		if b := entry.board; b != nil && b.PicturePath != "" {
			entry.Picture = s.address(b.PicturePath)
			entry.HTML = fmt.Sprintf(`<p><a href="%s"><img src="%s" alt="%s" width="600"></a></p><p>%s</p><p><a href="%[1]s">%[5]s</a></p>`,
				html.EscapeString(entry.Address), html.EscapeString(entry.Picture), html.EscapeString(b.FullTitle()),
				html.EscapeString(entry.Summary), html.EscapeString(s.say("site.feed.play")))
		}
		feed.Entries = append(feed.Entries, entry.Entry)
	}
	for _, post := range slices.Backward(s.LatestPosts(recentPosts)) { // so that a new post moves no older one
		feed.Entries = append(feed.Entries, syndication.Entry{
			Title: post.Title, Address: s.address(post.Path), Author: post.Author, Summary: post.Summary(), Updated: post.published,
		})
	}
	encoded, err := feed.Atom()
	if err != nil {
		return err
	}
	return s.writeOnline(feedPath, "the built-in "+feedPath, encoded)
}

// puzzleEntries is the latest dailies and booklets. A site that has no dailies announces its series.
func (s *Site) puzzleEntries() []feedEntry {
	var entries []feedEntry
	add := func(title, path, summary string, d day.Day) {
		entries = append(entries, feedEntry{Entry: syndication.Entry{Title: title, Address: s.address(path), Summary: summary, Updated: s.midnight(d)}})
	}
	for _, series := range s.Series {
		for _, b := range series.boards[max(series.Count-puzzlesInFeed, 0):series.Count] {
			if series.Dated {
				entries = append(entries, b.feedEntry())
			}
		}
	}
	for _, book := range s.Books {
		for _, issue := range book.Issues {
			if issue.When == "current" || issue.When == "earlier" {
				add(issue.Title, issue.Files[0].Path, s.say("site.feed.booklet"), issue.week)
			}
		}
	}
	if s.Daily() == nil {
		for _, series := range s.Series {
			add(series.Title, series.Path, series.Summary, undated)
		}
	}
	slices.SortStableFunc(entries, func(a, b feedEntry) int { return b.Updated.Compare(a.Updated) })
	return entries[:min(len(entries), puzzlesInFeed)]
}

func (b *Board) feedEntry() feedEntry {
	s := b.site
	return feedEntry{board: b, Entry: syndication.Entry{
		Title: b.headline(), Author: b.Credits().Author, Address: s.address(b.Path()), Updated: s.midnight(b.board.Day),
		Summary: s.say("site.feed.board", "level", s.say("common.level."+b.Level), "summary", cmp.Or(b.Credits().Note, b.summary())),
	}}
}

func (s *Site) midnight(d day.Day) time.Time {
	year, month, date := d.Time().Date()
	start := time.Date(year, month, date, 0, 0, 0, 0, s.config.Timezone)
	if day.Of(start) != d {
		return start.Add(time.Hour) // the clocks went forward at midnight
	}
	return start
}

func (s *Site) writeSitemap() error {
	robots := "User-agent: *\nAllow: /\n"
	if s.URL == "" {
		return s.writeDefault(robotsPath, []byte(robots))
	}
	if err := s.writeDefault(robotsPath, []byte(robots+"\nSitemap: "+s.address(sitemapPath)+"\n")); err != nil {
		return err
	}
	var addresses []string
	for _, p := range s.pages {
		if !p.Unlisted {
			addresses = append(addresses, p.URL())
		}
	}
	return syndication.Sitemap(s.URL, addresses, func(path string, data []byte) error { return s.writeOnline(path, "the built-in "+path, data) })
}
