package site

import "html/template"

// todayPage leads on to the board of the visitor's own date.
func (series *Series) todayPage(s *Site) *Page {
	return &Page{
		Site: s, Path: series.Name + "/today/index.html", Description: series.Summary, Today: series,
		Title:  s.say("site.today.title", "series", series.Title),
		layout: todayLayout, source: series.source,
	}
}

// IsToday reports whether this is the page of all the day's puzzles.
func (p *Page) IsToday() bool { return p.layout == allTodayLayout }

// Date is the build's today, in words.
func (s *Site) Date() string { return s.in.Catalog.Words.Date("with-weekday", s.in.Catalog.Today) }

// todayOr is today's page on a site with several dailies, and the path given on any other.
func (s *Site) todayOr(path string) string {
	if len(s.Dailies()) > 1 && s.TodayPath != "" {
		return s.TodayPath
	}
	return path
}

// Lead is the board that the home page opens with. Before a site's first daily is out it is that
// one, which a visitor whose date is ahead of the build's may already see.
func (s *Site) Lead() *Board {
	if series := s.Featured(); series != nil {
		return series.Featured
	}
	if daily := s.Daily(); daily != nil {
		return daily.First()
	}
	return nil
}

// writeLeadDrawings writes what the home page needs to show another day than the build's.
func (s *Site) writeLeadDrawings() error {
	const before, ahead = 2, 31 // for any other day the script falls back on the board's SVG file
	lead := s.Lead()
	if lead == nil || !lead.Series.Dated || s.paths.Find(lead.Series.Name+"/drawings.js") != "" {
		return nil
	}
	series, drawings := lead.Series, map[string]template.HTML{}
	for _, b := range series.boards[max(series.Count-before, 0):min(series.Count+ahead, len(series.boards))] {
		drawings[b.Name] = b.SVG() + b.FleetSVG()
	}
	return s.writeScriptData(series.Name+"/drawings.js", series.source, drawings)
}

// planPictures gives a PNG to the dailies that are in the feed, and to those still to come.
// Mail programs and link previews show no SVG, and the whole archive would take minutes to draw.
func (s *Site) planPictures() error {
	if s.URL == "" || s.in.Preview {
		return nil
	}
	give := func(b *Board) {
		if path := b.ID() + "/board.png"; s.paths.Find(path) == "" {
			b.PicturePath = path
			s.paths.Add(path)
		}
	}
	for _, entry := range s.puzzleEntries() {
		if entry.board != nil {
			give(entry.board)
		}
	}
	for _, series := range s.Series {
		for _, b := range series.boards[series.Count:] {
			give(b)
		}
	}
	return nil
}

// PictureURL is the full address of the daily's PNG that stands for the page in link previews, or "".
func (p *Page) PictureURL() string {
	b := p.Board
	if p.Today != nil {
		b = p.Today.Featured
	}
	if b == nil || b.PicturePath == "" {
		return ""
	}
	return p.Site.address(b.PicturePath)
}
