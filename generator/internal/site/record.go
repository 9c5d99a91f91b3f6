package site

import "strconv"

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
