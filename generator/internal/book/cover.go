package book

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"fleetpress/generator/internal/book/theme"
	"fleetpress/generator/internal/catalog"
	"fleetpress/generator/internal/draw"
	"fleetpress/generator/internal/figure"
	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/pdf"
	"fleetpress/generator/internal/words"
)

// cover gathers what the covers say.
func (t *typesetter) cover() (*theme.Cover, error) {
	c := &theme.Cover{
		Title: t.datedWith(t.book.Title, noBreak), Subtitle: t.datedWith(t.book.Subtitle, noBreak),
		Byline: t.byline(), Kinds: t.kindNames(), Facts: t.facts(),
		StockBlurb: t.stockBlurb(), Seed: t.book.Name, URL: t.site.URL, Number: t.book.Cover.Volume,
	}
	if c.Number != "" {
		c.Volume = t.style.Say("volume", "number", c.Number)
	}
	for _, b := range t.boardOfEachKind() {
		drawing, err := t.coverBoard(b)
		if err != nil {
			return nil, err
		}
		c.Boards = append(c.Boards, drawing)
	}
	if t.book.Blurb != "" {
		c.Blurb = strings.Split(t.dated(t.book.Blurb), "\n")
	}
	if t.book.Online && c.URL != "" {
		c.Code, _ = t.code(c.URL) // an address that is too long goes without
	}
	if t.book.Weekly {
		c.Notice = t.notice
	}
	return c, nil
}

// coverBoard shows a board's kind. A fleet is only seen once it is found, so there a
// solved example stands in for the book's own board.
func (t *typesetter) coverBoard(b *catalog.Board) (draw.Drawing, error) {
	if !b.HasFleet() {
		return figure.Board(b.Puzzle), nil
	}
	return t.coverBoards.Get(sizedKindOf(b), func() (draw.Drawing, error) {
		example, _, err := figure.ExampleLike(b.Puzzle, t.style.Words)
		if err != nil {
			return draw.Drawing{}, err
		}
		return figure.Solved(example), nil
	})
}

// covers returns the first page, and the back cover if the book has one. A paperback
// starts with a title page, since its cover is a file of its own.
func (t *typesetter) covers() (front, back []*page, err error) {
	if t.book.Cover.None && !t.printer.Binds {
		return nil, nil, nil
	}
	c, err := t.cover()
	if err != nil {
		return nil, nil, err
	}
	if t.printer.Binds {
		front, err = t.coverPage(t.theme.TitlePage(c, t.area()))
		return front, nil, err
	}
	c.Seed += t.week.String()
	box := pdf.Box{W: t.frame.width, H: t.frame.height}
	front, err = t.coverPage(t.theme.Front(c, box, t.frame.outer))
	if hasWords := t.book.Blurb != "" || t.book.Weekly && t.book.Copyright+t.book.ISBN != ""; err == nil && (hasWords || t.book.Fold || t.book.Cover.Back != "") {
		back, err = t.coverPage(t.theme.Back(c, box, t.frame.outer))
	}
	return front, back, err
}

func (t *typesetter) coverPage(paint theme.Paint, err error) ([]*page, error) {
	return []*page{{bare: true, draw: func(p *pdf.Page, _ pdf.Box) { paint(p) }}}, t.explainCover(err)
}

// wrapAround makes a paperback's cover: back, spine and front on one page.
func (t *typesetter) wrapAround() ([]*pdf.Page, error) {
	c, err := t.cover()
	if err != nil {
		return nil, err
	}
	sheet := t.printer.Cover(t.book.Paper, len(t.pages))
	paint, err := t.theme.WrapAround(c, sheet)
	return []*pdf.Page{pdf.Deferred(sheet.Whole.W, sheet.Whole.H, paint)}, t.explainCover(err)
}

func (t *typesetter) explainCover(err error) error {
	switch {
	case errors.Is(err, theme.ErrLongTitle):
		return t.refuse(t.line("title"), "has more words than its cover can hold on %s: shorten its `title`, `subtitle` or `author`", paperName(t.book))
	case errors.Is(err, theme.ErrLongBlurb):
		return t.refuse(t.line("blurb", "copyright", "paper"), "has more words than its back cover can hold on %s: shorten its `blurb`, or use a larger `paper`", paperName(t.book))
	}
	return err
}

// facts sums a book up: "100 puzzles · Easy to Expert".
func (t *typesetter) facts() []string {
	easiest, hardest := slices.MinFunc(t.boards, byLevel).Level, slices.MaxFunc(t.boards, byLevel).Level
	facts := []string{t.style.Say("puzzles", "count", strconv.Itoa(len(t.boards))), t.style.Words.Level(easiest)}
	if hardest != easiest {
		name := func(level grid.Level) func(form string) string {
			return t.style.Words.Name("common.level." + level.String())
		}
		facts[1] = t.style.Words.SayNames("print.level-range", words.Names{"first": name(easiest), "last": name(hardest)})
	}
	if large := t.style.Say("large-print"); t.style.Large && !strings.Contains(strings.ToLower(t.title), strings.ToLower(large)) {
		facts = append(facts, large)
	}
	return facts
}

// stockBlurb describes a book whose publisher has not.
func (t *typesetter) stockBlurb() []string {
	var paragraphs []string
	if len(t.kindNames()) == 1 {
		paragraphs = append(paragraphs, t.kindWords(t.boards[0], "summary"))
	}
	if !t.book.Weekly { // whose notice makes the promise already
		paragraphs = append(paragraphs, t.promise())
	}
	return paragraphs
}
