package book

import (
	"slices"

	"fleetpress/generator/internal/battlesheet"
	"fleetpress/generator/internal/book/article"
	"fleetpress/generator/internal/book/typeset"
	"fleetpress/generator/internal/catalog"
	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/lists"
	"fleetpress/generator/internal/pdf"
)

// page is a page that has its place in a book, and is drawn once all pages have theirs.
type page struct {
	number int                             // from 1; 0 until the book is complete
	head   string                          // the running head, if it falls on the right
	kind   string                          // of all its boards, for the running head
	opens  bool                            // with a title, which takes the place of the running head
	bare   bool                            // no running head and no page number
	right  bool                            // it must be a right-hand page
	draw   func(p *pdf.Page, area pdf.Box) // nil on a spare page
	// fillers are the ways to use the room that draw leaves, and fill is the one chosen.
	fillers []filler
	fill    func(p *pdf.Page, area pdf.Box)
}

// typesetter is an issue laid out within one set of margins.
type typesetter struct {
	*issue
	frame     frame
	perPage   int
	thin      bool // to save a sheet, solutions are as small as can be read, and large print has no worked example
	terse     bool // a board's caption is its number, level and date alone
	pages     []*page
	chapters  []chapter
	shortcuts []chapter // which every page of a tablet links to
	// Where each board, its hint and its solution are, in the order of issue.boards.
	boardPage, hintPage, solutionPage []*page
	numbers                           map[*catalog.Board]int
}

func (is *issue) typesetter() (*typesetter, error) {
	f := is.newFrame(pageSize(is.book))
	if is.printer.Binds {
		return is.layOutPaperback(f)
	}
	t, err := is.layOut(f, false)
	if err == nil && is.book.Fold && (t.sparePages() >= 3 || is.style.Large) { // a page or two less may save a sheet
		if thinner, err := is.layOut(f, true); err == nil && len(thinner.pages) < len(t.pages) {
			return thinner, nil
		}
	}
	return t, err
}

func (is *issue) layOut(f frame, thin bool) (*typesetter, error) {
	t := &typesetter{issue: is, frame: f, thin: thin, numbers: map[*catalog.Board]int{}}
	for i, b := range is.boards {
		t.numbers[b] = i + 1
	}
	add := t.addBook
	if is.book.Worksheet {
		add = t.addLooseSheets
	}
	if err := add(); err != nil {
		return nil, err
	}
	t.numberPages()
	return t, nil
}

func (t *typesetter) addLooseSheets() error {
	t.addArticles(t.before)
	if err := t.addWorksheet(); err != nil {
		return err
	}
	if err := t.addStrategy(); err != nil {
		return err
	}
	return t.addEndMatter(t.book.Solutions == config.SolutionsBack)
}

func (t *typesetter) addBook() error {
	// The boards are measured first: a page that is too small is best explained by them.
	sections, err := t.sections()
	if err != nil {
		return err
	}
	t.perPage = sections[0].layout.Tiles.Cells()
	dedications, before := t.dedications()
	t.addArticles(before)
	if t.book.Rules {
		if err := t.addRules(); err != nil {
			return err
		}
	}
	if err := t.addStrategy(); err != nil {
		return err
	}
	t.addIndex()
	first := len(t.pages)
	for _, s := range sections {
		t.addSection(s)
	}
	t.pages[first].right = !t.book.Weekly
	if err := t.addEndMatter(t.book.Solutions == config.SolutionsBack || t.previous != nil); err != nil {
		return err
	}
	return t.bind(dedications)
}

// addEndMatter adds what follows the boards.
func (t *typesetter) addEndMatter(withSolutions bool) error {
	if t.hasExtra("sea-battle") {
		if err := t.addBattleSheets(); err != nil {
			return err
		}
	}
	t.addHints()
	if withSolutions {
		if err := t.addSolutions(); err != nil {
			return err
		}
	}
	t.addArticles(t.after)
	return nil
}

// bind puts the front matter and the covers round the body, and spare pages wherever they are needed.
func (t *typesetter) bind(dedications []*page) error {
	front, back, err := t.covers()
	if err != nil {
		return err
	}
	if !t.book.Weekly {
		front = t.frontMatter(front, dedications)
	}
	unbound := slices.Concat(front, t.pages)
	t.pages = nil
	for _, pg := range unbound {
		if pg.right && !isRightHand(len(t.pages)+1) && !t.book.Paper.Tablet() {
			t.pages = append(t.pages, t.sparePage())
		}
		t.pages = append(t.pages, pg)
	}
	multiple := 1
	if t.book.Fold {
		multiple = 4
	} else if t.printer.Binds || t.book.OneFile && !t.book.Paper.Tablet() { // in one file, each issue starts a new sheet
		multiple = 2
	}
	for (len(t.pages)+len(back))%multiple != 0 {
		t.pages = append(t.pages, t.sparePage())
	}
	t.pages = append(t.pages, back...)
	return nil
}

// numberPages settles what depends on the order of the pages.
func (t *typesetter) numberPages() {
	for i, pg := range t.pages {
		pg.number = i + 1
	}
	t.chooseFillers()
}

// area is the room on any page. Only its X differs between left and right.
func (t *typesetter) area() pdf.Box { return t.frame.area(1) }

func (t *typesetter) addPage(head string, draw func(p *pdf.Page, area pdf.Box)) *page {
	pg := &page{head: head, draw: draw}
	t.pages = append(t.pages, pg)
	return pg
}

func (t *typesetter) pdfPages() []*pdf.Page {
	return lists.Map(t.pages, func(pg *page) *pdf.Page {
		return pdf.Deferred(t.frame.width, t.frame.height, func(p *pdf.Page) { t.drawPage(p, pg) })
	})
}

func (t *typesetter) drawPage(p *pdf.Page, pg *page) {
	if !pg.bare {
		t.drawMargins(p, pg)
	}
	if pg.draw != nil {
		pg.draw(p, t.frame.area(pg.number))
	}
	if pg.fill != nil {
		pg.fill(p, t.frame.area(pg.number))
	}
	for _, c := range t.chapters {
		if c.page == pg {
			p.Bookmark(c.title, c.depth)
		}
	}
}

// flow gives a page to each part of a text that starts with its title.
func flow(head string, pages []typeset.Column) []*page {
	added := make([]*page, len(pages))
	for i, text := range pages {
		added[i] = &page{head: head, opens: i == 0, draw: func(p *pdf.Page, area pdf.Box) { text.Draw(p, area.X, area.Y) }}
	}
	return added
}

func (t *typesetter) addArticles(articles []*article.Article) {
	for _, a := range articles {
		added := flow(a.Title, a.Pages(t.style, t.area()))
		t.pages = append(t.pages, added...)
		if a.Title != "" {
			t.addChapter(a.Title, 0, added[0])
		}
	}
}

func (t *typesetter) addBattleSheets() error {
	sheets := battlesheet.Leaves(t.style, t.area(), t.site.Battle)
	if sheets == nil {
		return t.refuse(t.line("extras"), "has no room for Sea Battle sheets on %s: use a larger `paper`, or take `sea-battle` out of `extras`", paperName(t.book))
	}
	for i, sheet := range sheets {
		t.pages = append(t.pages, &page{opens: true, right: i == 0, draw: sheet})
	}
	t.addChapter(t.style.Say("sea-battle.title"), 0, t.pages[len(t.pages)-len(sheets)])
	return nil
}
