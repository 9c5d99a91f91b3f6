package book

import (
	"slices"

	"fleetpress/generator/internal/catalog"
	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/pdf"
)

// leaf is a page that has its place in a book, and is drawn once all pages have theirs.
type leaf struct {
	number int    // from 1; 0 until the book is complete
	head   string // the running head, if it falls on the right
	opens  bool   // with a title, which takes the place of the running head
	bare   bool   // no running head and no page number
	draw   func(p *pdf.Page, area pdf.Box)
}

// chapter is a line of the contents, and a bookmark.
type chapter struct {
	title string
	depth int
	leaf  *leaf
}

// galley is an issue laid out within one set of margins.
type galley struct {
	*issue
	frame    frame
	perPage  int
	leaves   []*leaf
	chapters []chapter
	// Where each board and its solution are, in the order of issue.boards.
	boardLeaf, solutionLeaf []*leaf
	numbers                 map[*catalog.Board]int
}

func (is *issue) render(part catalog.Part) ([]byte, error) {
	g, err := is.typeset()
	if err != nil {
		return nil, err
	}
	document := &pdf.Document{
		Title: is.title, Author: is.byline(), Language: is.site.Language,
		Bare: is.KDP, ThinnestLine: is.pen.ThinnestLine,
	}
	switch part {
	case catalog.Booklet:
		document.Pages = pdf.Impose(g.pages(), is.LongEdge)
	case catalog.Solutions:
		document.Title = is.say("solutions.file-title", "title", is.title)
		document.Pages, err = g.separateSolutions()
	case catalog.Cover:
		document.Pages, err = g.wrapAround()
	default:
		document.Pages = g.pages()
	}
	if err != nil {
		return nil, err
	}
	return is.faces.write(document)
}

func (is *issue) typeset() (*galley, error) {
	f := is.newFrame(pageSize(is.Book))
	if is.KDP {
		return is.typesetForKDP(f)
	}
	return is.layOut(f)
}

func (is *issue) layOut(f frame) (*galley, error) {
	g := &galley{issue: is, frame: f, numbers: map[*catalog.Board]int{}}
	for i, b := range is.boards {
		g.numbers[b] = i + 1
	}
	// The boards are measured first: a page that is too small is best explained by them.
	sections, err := g.sections()
	if err != nil {
		return nil, err
	}
	g.perPage = sections[0].layout.cells()
	if err := g.addBody(sections); err != nil {
		return nil, err
	}
	if err := g.addCovers(); err != nil {
		return nil, err
	}
	g.numberLeaves()
	return g, nil
}

func (g *galley) addBody(sections []section) error {
	g.addArticles(g.before)
	if !g.Weekly || g.hasExtra("rules") {
		if err := g.addRules(); err != nil {
			return err
		}
	}
	for _, s := range sections {
		g.addSection(s)
	}
	if g.hasExtra("sea-battle") {
		if err := g.addBattleSheets(); err != nil {
			return err
		}
	}
	if g.Solutions == config.SolutionsBack {
		if err := g.addSolutions(); err != nil {
			return err
		}
	}
	g.addArticles(g.after)
	return nil
}

// addCovers puts the front matter before the body, and the padding and back cover after it.
func (g *galley) addCovers() error {
	front, err := g.frontMatter()
	if err != nil {
		return err
	}
	back, err := g.backMatter()
	if err != nil {
		return err
	}
	multiple := 1
	if g.Fold {
		multiple = 4
	} else if g.KDP {
		multiple = 2
	}
	g.leaves = slices.Concat(front, g.leaves)
	g.addSparePages((multiple - (len(g.leaves)+len(back))%multiple) % multiple)
	g.leaves = append(g.leaves, back...)
	return nil
}

func (g *galley) numberLeaves() {
	for i, lf := range g.leaves {
		lf.number = i + 1
	}
}

// area is the room on any page. Only its X differs between left and right.
func (g *galley) area() pdf.Box { return g.frame.area(1) }

func (g *galley) addLeaf(head string, draw func(p *pdf.Page, area pdf.Box)) *leaf {
	lf := &leaf{head: head, draw: draw}
	g.leaves = append(g.leaves, lf)
	return lf
}

// addTitledLeaf adds a page that starts with its own title.
func (g *galley) addTitledLeaf(draw func(p *pdf.Page, area pdf.Box)) {
	g.addLeaf("", draw).opens = true
}

func (g *galley) addChapter(title string, depth int, lf *leaf) {
	g.chapters = append(g.chapters, chapter{title, depth, lf})
}

func (g *galley) pages() []*pdf.Page {
	pages := make([]*pdf.Page, len(g.leaves))
	for i, lf := range g.leaves {
		pages[i] = pdf.Deferred(g.frame.width, g.frame.height, func(p *pdf.Page) { g.drawLeaf(p, lf) })
	}
	return pages
}

func (g *galley) drawLeaf(p *pdf.Page, lf *leaf) {
	if !lf.bare {
		g.furnish(p, lf)
	}
	lf.draw(p, g.frame.area(lf.number))
	for _, c := range g.chapters {
		if c.leaf == lf {
			p.Bookmark(c.title, c.depth)
		}
	}
}
