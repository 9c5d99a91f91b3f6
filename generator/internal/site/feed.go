package site

import (
	"cmp"
	"encoding/xml"
	"slices"
	"time"

	"fleetpress/generator/internal/day"
)

const (
	feedPath    = "feed.xml"
	feedEntries = 40
)

// undated stands for the day of what has none. Atom demands one, and the build's own would
// show the entry as new in every reader each morning.
var undated = day.Of(time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC))

type atomFeed struct {
	XMLName  xml.Name    `xml:"http://www.w3.org/2005/Atom feed"`
	Language string      `xml:"xml:lang,attr"`
	Title    string      `xml:"title"`
	Subtitle string      `xml:"subtitle,omitempty"`
	ID       string      `xml:"id"`
	Updated  string      `xml:"updated"`
	Author   string      `xml:"author>name"`
	Links    []atomLink  `xml:"link"`
	Entries  []atomEntry `xml:"entry"`
}

type atomLink struct {
	Rel  string `xml:"rel,attr"`
	Href string `xml:"href,attr"`
}

type atomEntry struct {
	Title   string   `xml:"title"`
	ID      string   `xml:"id"`
	Link    atomLink `xml:"link"`
	Updated string   `xml:"updated"`
	Summary string   `xml:"summary"`

	day day.Day
}

func (s *Site) writeFeed() error {
	if s.URL == "" {
		return nil
	}
	entries := s.news()
	slices.SortStableFunc(entries, func(a, b atomEntry) int { return cmp.Compare(b.day, a.day) })
	feed := atomFeed{
		Language: s.Language, Title: s.Title, Subtitle: s.Description, ID: s.URL, Author: s.Title,
		Updated: s.midnight(undated), Entries: entries[:min(len(entries), feedEntries)],
		Links: []atomLink{{Rel: "self", Href: s.address(feedPath)}, {Rel: "alternate", Href: s.address(homePath)}},
	}
	if len(entries) > 0 {
		feed.Updated = entries[0].Updated
	}
	return s.writeXML(feedPath, feed)
}

// news is the dailies and the booklets that are out. A site that has neither announces its series.
func (s *Site) news() []atomEntry {
	var entries []atomEntry
	add := func(title, path, summary string, d day.Day) {
		address := s.address(path)
		entries = append(entries, atomEntry{
			Title: title, ID: address, Link: atomLink{Rel: "alternate", Href: address}, Updated: s.midnight(d), Summary: summary, day: d,
		})
	}
	for _, series := range s.Series {
		for _, b := range series.boards[max(series.Count-feedEntries, 0):series.Count] {
			if series.Dated {
				add(b.FullTitle(), b.Path(), s.say("site.feed.board", "level", s.say("common.level."+b.Level), "summary", b.Kind.Summary), b.board.Day)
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
			add(series.Title, series.Path, series.Kind.Summary, undated)
		}
	}
	return entries
}

func (s *Site) midnight(d day.Day) string {
	year, month, date := d.Time().Date()
	start := time.Date(year, month, date, 0, 0, 0, 0, s.config.Timezone)
	if day.Of(start) != d {
		start = start.Add(time.Hour) // the clocks went forward at midnight
	}
	return start.Format(time.RFC3339)
}

func (s *Site) writeXML(path string, document any) error {
	encoded, err := xml.MarshalIndent(document, "", " ")
	if err != nil {
		return err
	}
	return s.in.Write(path, "the built-in "+path, slices.Concat([]byte(xml.Header), encoded, []byte("\n")))
}
