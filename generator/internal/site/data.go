package site

import (
	"encoding/json"
	"fmt"

	"fleetpress/generator/internal/site/links"
)

const finderPath = "finder.js"

func (series *Series) dataPath() string { return series.Name + "/boards.js" }

// writeData writes the lists that scripts load on demand. They have fixed names,
// so that a new board does not change every page.
func (s *Site) writeData() error {
	for _, series := range s.Series {
		rows := make([][3]string, len(series.boards))
		for i, b := range series.boards {
			rows[i] = [3]string{b.Name, b.Level, b.Key}
		}
		if err := s.writeScriptData(series.dataPath(), series.source, rows); err != nil {
			return err
		}
	}
	return s.writeScriptData(finderPath, "the finder", s.finderIndex())
}

// writeScriptData wraps JSON in a script, since a page opened from disk may not fetch.
// loadData in static/js/boards.js is the other end.
func (s *Site) writeScriptData(path, source string, data any) error {
	encoded, err := json.Marshal(data)
	if err != nil {
		return err
	}
	const script = `document.currentScript.dispatchEvent(new CustomEvent("data",{detail:%s}))`
	return s.write(path, source, fmt.Appendf(nil, script+"\n", encoded))
}

type finderIndex struct {
	Pages  []finderEntry `json:"pages"`
	Series [][2]string   `json:"series"` // name and title
}

type finderEntry struct {
	Title   string `json:"title"`
	Detail  string `json:"detail"`
	Address string `json:"address"`
	Minor   bool   `json:"minor,omitempty"` // offered only when searched for
}

func (s *Site) finderIndex() finderIndex {
	index := finderIndex{Series: [][2]string{}}
	var minor []finderEntry
	for _, p := range s.pages {
		if p.Unlisted || p.markdown == nil && (p.Listing == nil || !p.Listing.Front) {
			continue
		}
		index.Pages = append(index.Pages, finderEntry{Title: p.Title, Detail: p.Description, Address: links.Escape(p.Path)})
		for _, h := range p.Headings {
			minor = append(minor, finderEntry{Title: h.Text, Detail: p.Title, Address: links.Escape(p.Path) + "#" + h.ID, Minor: true})
		}
	}
	index.Pages = append(index.Pages, minor...)
	for _, series := range s.Series {
		index.Series = append(index.Series, [2]string{series.Name, series.Title})
	}
	return index
}
