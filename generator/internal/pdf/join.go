package pdf

// Append adds another document's pages, whose links lead where they did. Its bookmarks
// stand under one that bears its title.
func (d *Document) Append(other *Document) {
	before := len(d.Pages)
	for i, page := range other.Pages {
		d.Pages = append(d.Pages, Deferred(page.Width, page.Height, func(p *Page) {
			drawn := page.drawn()
			p.items = drawn.items
			for _, l := range drawn.links {
				l.page += before
				p.links = append(p.links, l)
			}
			if i == 0 {
				p.Bookmark(other.Title, 0)
			}
			for _, b := range drawn.bookmarks {
				p.Bookmark(b.title, b.depth+1)
			}
		}))
	}
}
