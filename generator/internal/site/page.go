package site

import (
	"cmp"
	"html/template"
	"slices"
	"strings"
	"time"

	"fleetpress/generator/internal/markdown"
	"fleetpress/generator/internal/site/links"
)

// Pages that the site itself depends on.
const (
	homePath     = "index.html"
	notFoundPath = "404.html"
	offlinePath  = "offline/index.html"
)

// Page is the data of a layout.
type Page struct {
	Site        *Site
	Path        string // from the site's root, such as "faq/index.html"
	Title       string
	Description string
	Unlisted    bool // kept out of the finder, the sitemap and search engines

	// Of a Markdown page:
	Content  template.HTML
	Headings []markdown.Heading
	Params   map[string]string

	Board   *Board   // of a puzzle page
	Listing *Listing // of a page that lists boards
	Book    *Book    // of a page that lists one year of a weekly booklet
	Post    *Post    // of a post
	Posts   []*Post  // of the page of a folder of news, the newest first
	Today   *Series  // of the page that leads to a series' board of the day
	Lesson  *Lesson  // of a lesson's page
	MovedTo *Page    // of a redirect

	layout   string
	source   string    // what made the page, for error messages
	group    *group    // of a puzzle page, or nil
	date     time.Time // of a Markdown page that has one
	markdown *markdown.Source
	faq      []markdown.Question
	text     template.HTML // what Markdown gave, for the finder
	oldPaths []string      // that redirect to it
}

// WindowTitle is the page's title together with the site's.
func (p *Page) WindowTitle() string {
	if p.Title == p.Site.Title {
		return p.Title
	}
	return p.Site.say("site.window-title", "page", p.Title, "site", p.Site.Title)
}

// Pair lets a partial be given an item together with the page that it is on.
type Pair struct {
	Page *Page
	Item any
}

// With pairs the page with an item.
func (p *Page) With(item any) Pair { return Pair{Page: p, Item: item} }

// Root is the way from the page to the site's root, such as "../../".
func (p *Page) Root() string {
	if p.Path == notFoundPath {
		return p.Site.basePath // a server shows this page at any depth
	}
	return strings.Repeat("../", strings.Count(p.Path, "/"))
}

// Link is the address, from this page, of a path that starts at the site's root.
func (p *Page) Link(path string) string {
	if path == "" {
		path = homePath
	}
	return p.Root() + links.Escape(path)
}

// URL is the page's full address, or "" if the site has no url.
func (p *Page) URL() string { return p.Site.address(p.Path) }

// Script bundles a module under static/ and returns its address. The sections of
// the words table that are named become the script's WORDS.
func (p *Page) Script(entry string, sections ...string) (string, error) {
	return p.linkTo(p.Site.assets.bundle(entry, sections))
}

// Style bundles a stylesheet under static/ and returns its address, or "" if it has no rules.
func (p *Page) Style(entry string) (string, error) {
	return p.linkTo(p.Site.assets.bundle(entry, nil))
}

// InlineStyle returns a stylesheet's rules, for a page that must stand alone.
func (p *Page) InlineStyle(entry string) (template.CSS, error) {
	made, err := p.Site.assets.compile(entry, nil, p.Root())
	return template.CSS(made), err
}

// InlineScript returns a script's code, for a page that must stand alone.
func (p *Page) InlineScript(entry string) (template.JS, error) {
	made, err := p.Site.assets.compile(entry, nil, p.Root())
	return template.JS(made), err
}

func (p *Page) linkTo(path string, err error) (string, error) {
	if path == "" {
		return "", err
	}
	return p.Root() + path, err
}

// StructuredData is the page's questions for search engines, or nil if it has none.
func (p *Page) StructuredData() any {
	if len(p.faq) == 0 {
		return nil
	}
	type object = map[string]any
	var questions []object
	for _, q := range p.faq {
		questions = append(questions, object{
			"@type": "Question", "name": q.Question,
			"acceptedAnswer": object{"@type": "Answer", "text": q.Answer},
		})
	}
	return object{"@context": "https://schema.org", "@type": "FAQPage", "mainEntity": questions}
}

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
		s.Nav = append(s.Nav, MenuItem{Title: s.say("site.daily.menu"), Path: s.todayOr(daily.Path), place: dailyPlace})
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
