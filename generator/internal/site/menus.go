package site

import (
	"cmp"
	"slices"
)

// MenuItem is a link in the header or the footer.
type MenuItem struct {
	Title, Path string
	Current     bool // whether it leads to the page that it is on
	place       int
}

// Nav is the site's main menu, with this page marked.
func (p *Page) Nav() []MenuItem {
	items := slices.Clone(p.Site.Nav)
	for i := range items {
		items[i].Current = items[i].Path == p.Path
	}
	return items
}

// dailyPlace puts the dailies just after the home page in the menu.
const dailyPlace = 10

func (s *Site) planMenus(pages []*Page) {
	if daily := s.Daily(); daily != nil {
		s.Nav = append(s.Nav, MenuItem{Title: s.say("site.daily.menu"), Path: daily.Path, place: dailyPlace})
	}
	for _, p := range pages {
		title := cmp.Or(p.markdown.NavTitle, p.Title)
		if p.markdown.Nav > 0 {
			s.Nav = append(s.Nav, MenuItem{Title: title, Path: p.Path, place: p.markdown.Nav})
		}
		if p.markdown.Footer > 0 {
			s.Footer = append(s.Footer, MenuItem{Title: title, Path: p.Path, place: p.markdown.Footer})
		}
	}
	for _, menu := range [][]MenuItem{s.Nav, s.Footer} {
		slices.SortStableFunc(menu, func(a, b MenuItem) int { return cmp.Compare(a.place, b.place) })
	}
}
