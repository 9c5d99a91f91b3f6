package site

import (
	"cmp"
	"fmt"
	"slices"

	"fleetpress/generator/internal/catalog"
	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/plan"
)

// Series is a series that is online.
type Series struct {
	Name  string
	Title string
	// Summary is that of its kind, in the words of its symbols.
	Summary string
	Path    string // of the page that lists it
	// TodayPath is the page that leads to the board of the visitor's date, or "".
	TodayPath string
	Dated     bool
	Start     string // the first day of a dated series, in words
	Count     int    // of the boards that are out
	Kind      *Kind
	Levels    []*Level // those that it has boards at
	// Featured is the board to open first: today's or the latest, or else the first at
	// medium. It is nil before a dated series starts.
	Featured *Board

	boards   []*Board
	source   string
	handMade bool
}

// Level is the boards of a series at one level.
type Level struct {
	Name  string // "easy"
	Title string
	Path  string // of its first board

	level  grid.Level
	boards []*Board
}

// Count is the number of its boards.
func (l *Level) Count() int { return len(l.boards) }

func (s *Site) planSeries() {
	for _, from := range s.in.Catalog.Series {
		if from.Online {
			s.Series = append(s.Series, s.newSeries(from))
		}
	}
}

func (s *Site) newSeries(from *catalog.Series) *Series {
	series := &Series{
		Name: from.Name, Path: from.Name + "/index.html", Dated: from.Dated(), handMade: from.Own(),
		source: fmt.Sprintf("the series `%s` (%s:%d)", from.Name, config.File, from.Line),
	}
	request := plan.Request(from.Series, 0)
	kind, size := request.Kind, request.Size
	if len(from.Boards) > 0 {
		last := from.Boards[len(from.Boards)-1]
		kind, size = last.Kind, last.Clues.Shape().Width // locked boards keep their kind when the setting changes
	}
	series.Kind = s.kindIn(series, kind, size)
	series.Title = cmp.Or(from.Title, s.defaultTitle(series))
	for _, b := range from.Boards {
		series.add(s.newBoard(series, b), s.in.Catalog.Words.Level(b.Level))
	}
	series.Summary = series.Kind.Summary
	if len(series.boards) > 0 {
		series.Summary = series.boards[len(series.boards)-1].summary()
	}
	slices.SortFunc(series.Levels, func(a, b *Level) int { return cmp.Compare(a.level, b.level) })
	if series.Dated {
		series.Start = s.in.Catalog.Words.Date("with-weekday", from.Start)
		s.planCalendar(series)
	} else {
		s.planLists(series)
	}
	return series
}

// defaultTitle adds the series' name where the kind's alone would not tell two apart.
func (s *Site) defaultTitle(series *Series) string {
	title := series.Kind.Title
	if series.Dated {
		title = s.say("site.daily.title", "kind", title)
	}
	if slices.ContainsFunc(s.Series, func(other *Series) bool { return other.Title == title }) {
		return title + " (" + series.Name + ")"
	}
	return title
}

func (series *Series) add(board *Board, levelTitle string) {
	at := slices.IndexFunc(series.Levels, func(l *Level) bool { return l.Name == board.Level })
	if at < 0 {
		at = len(series.Levels)
		series.Levels = append(series.Levels, &Level{Name: board.Level, Title: levelTitle, Path: board.Path(), level: board.board.Level})
	}
	series.Levels[at].boards = append(series.Levels[at].boards, board)
	if !board.Future {
		if series.Count > 0 {
			series.boards[series.Count-1].next = board
		}
		series.Count++
		if series.Dated || series.Featured == nil || board.board.Level == grid.Medium && board.Number == 1 {
			series.Featured = board
		}
	}
	series.boards = append(series.boards, board)
}

// Daily is the first dated series, or nil.
func (s *Site) Daily() *Series {
	return s.firstSeries(func(series *Series) bool { return series.Dated })
}

// Dailies is the dated series.
func (s *Site) Dailies() []*Series {
	return slices.DeleteFunc(slices.Clone(s.Series), func(series *Series) bool { return !series.Dated })
}

// Featured is the series that the home page opens with, or nil if no board is out.
func (s *Site) Featured() *Series {
	return s.firstSeries(func(series *Series) bool { return series.Featured != nil })
}

func (s *Site) firstSeries(test func(*Series) bool) *Series {
	if at := slices.IndexFunc(s.Series, test); at >= 0 {
		return s.Series[at]
	}
	return nil
}

// First is the series' first board, or nil if none is dealt yet.
func (series *Series) First() *Board {
	if len(series.boards) == 0 {
		return nil
	}
	return series.boards[0]
}
