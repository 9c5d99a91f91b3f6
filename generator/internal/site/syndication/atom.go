// Package syndication writes the XML that feed readers and search engines read.
package syndication

import (
	"encoding/xml"
	"slices"
	"time"
)

// Feed is a site's news. Its addresses are full ones.
type Feed struct {
	Language, Title, Subtitle string
	ID, Self, Home            string
	Updated                   time.Time // if there is no entry
	Entries                   []Entry
}

// Entry is an item of news. Author, HTML and Picture, the address of a PNG, may be empty.
type Entry struct {
	Title, Address, Author string
	Summary, HTML, Picture string
	Updated                time.Time
}

type atomFeed struct {
	XMLName  xml.Name    `xml:"http://www.w3.org/2005/Atom feed"`
	Language string      `xml:"xml:lang,attr"`
	Title    string      `xml:"title"`
	Subtitle string      `xml:"subtitle,omitempty"`
	ID       string      `xml:"id"`
	Updated  string      `xml:"updated"`
	Author   atomPerson  `xml:"author"`
	Links    []atomLink  `xml:"link"`
	Entries  []atomEntry `xml:"entry"`
}

type atomEntry struct {
	Title   string       `xml:"title"`
	ID      string       `xml:"id"`
	Links   []atomLink   `xml:"link"`
	Updated string       `xml:"updated"`
	Author  *atomPerson  `xml:"author"`
	Summary string       `xml:"summary"`
	Content *atomContent `xml:"content"`
}

type atomPerson struct {
	Name string `xml:"name"`
}

type atomLink struct {
	Rel  string `xml:"rel,attr"`
	Type string `xml:"type,attr,omitempty"`
	Href string `xml:"href,attr"`
}

type atomContent struct {
	Type string `xml:"type,attr"`
	Text string `xml:",chardata"`
}

// Atom encodes the feed, with the newest entry first.
func (f Feed) Atom() ([]byte, error) {
	feed := atomFeed{
		Language: f.Language, Title: f.Title, Subtitle: f.Subtitle, ID: f.ID, Updated: f.Updated.Format(time.RFC3339), Author: atomPerson{f.Title},
		Links: []atomLink{{Rel: "self", Href: f.Self}, {Rel: "alternate", Href: f.Home}},
	}
	for _, entry := range slices.SortedStableFunc(slices.Values(withDistinctTimes(f.Entries)), func(a, b Entry) int { return b.Updated.Compare(a.Updated) }) {
		feed.Entries = append(feed.Entries, entry.atom())
		feed.Updated = feed.Entries[0].Updated
	}
	return encode(feed)
}

// withDistinctTimes moves an entry on by a second if an earlier one has its time. Newsletters that are
// made from a feed go by the time, and would send only one of the two.
func withDistinctTimes(entries []Entry) []Entry {
	entries = slices.Clone(entries)
	taken := map[int64]bool{}
	for i := range entries {
		for taken[entries[i].Updated.Unix()] {
			entries[i].Updated = entries[i].Updated.Add(time.Second)
		}
		taken[entries[i].Updated.Unix()] = true
	}
	return entries
}

func (e Entry) atom() atomEntry {
	entry := atomEntry{
		Title: e.Title, ID: e.Address, Links: []atomLink{{Rel: "alternate", Href: e.Address}}, Updated: e.Updated.Format(time.RFC3339), Summary: e.Summary,
	}
	if e.Author != "" {
		entry.Author = &atomPerson{e.Author}
	}
	if e.HTML != "" {
		entry.Content = &atomContent{Type: "html", Text: e.HTML}
	}
	if e.Picture != "" {
		entry.Links = append(entry.Links, atomLink{Rel: "enclosure", Type: "image/png", Href: e.Picture})
	}
	return entry
}

func encode(document any) ([]byte, error) {
	encoded, err := xml.MarshalIndent(document, "", " ")
	return slices.Concat([]byte(xml.Header), encoded, []byte("\n")), err
}
