package book

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"fleetpress/generator/internal/boardbox"
	"fleetpress/generator/internal/book/typeset"
	"fleetpress/generator/internal/catalog"
	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/pdf"
)

// solved is the boards whose solutions the issue prints.
func (is *issue) solved() []*catalog.Board { return cmp.Or(is.previous, is).boards }

func (is *issue) solutionsTitle() string {
	if is.previous != nil {
		return is.style.Say("solutions.previous", "date", is.style.Words.Date("day", is.previous.week))
	}
	return is.style.Say("solutions.title")
}

func (t *typesetter) addSolutions() error {
	area, title := t.area(), t.solutionsTitle()
	overline := ""
	if t.book.Solutions == config.SolutionsSeparate {
		overline = t.title
		if subtitle := t.sheetSubtitle(); subtitle != "" && (t.book.Worksheet || t.book.Weekly) { // which tells one week's key from the next
			overline = t.style.Joined(t.title, subtitle)
		}
		overline = t.style.Overline().Shorten(overline, area.W)
	}
	heading := append(t.style.PageTitle(area.W, overline, title), typeset.Plain(0, area.W, t.style.Small, t.solutionsKey())...)
	headingRoom := heading.Height() + t.style.Body.Size
	l, err := t.solutionsLayout(headingRoom)
	if err != nil {
		return err
	}
	for boards := t.solved(); len(boards) > 0; {
		before, on := len(t.solutionPage), l.later
		if before == 0 {
			on = l.first
		}
		onPage := boards[:min(on.count, len(boards))]
		pg := t.addPage(title, func(p *pdf.Page, area pdf.Box) {
			if before == 0 {
				heading.Draw(p, area.X, area.Y)
			}
			for i, b := range onPage {
				t.drawSolution(p, on.place(area, i, l.side), b, before+i+1)
			}
		})
		if rows := (len(onPage) + on.tiles.Across - 1) / on.tiles.Across; rows < on.tiles.Down {
			t.offerNotes(pg, on.tiles.Rest(on.room(area), rows*on.tiles.Across)...)
		}
		if pg.opens = before == 0; pg.opens {
			t.addChapter(title, 0, pg)
		}
		t.solutionPage = append(t.solutionPage, slices.Repeat([]*page{pg}, len(onPage))...)
		boards = boards[len(onPage):]
	}
	return nil
}

// solutionsKey tells how to read the solutions of the kinds that the book has.
func (t *typesetter) solutionsKey() string {
	var sentences []string
	add := func(key string, applies func(*catalog.Board) bool) {
		for _, b := range t.solved() {
			if sentence := b.Symbols.Words(t.style.Words).Say("print.solutions." + key); applies(b) && !slices.Contains(sentences, sentence) {
				sentences = append(sentences, sentence)
			}
		}
	}
	add("digits", func(b *catalog.Board) bool { return strings.ContainsAny(b.Clues.Shape().Start.Digits, "123456789") })
	add("ships", (*catalog.Board).HasFleet)
	add("shown", func(b *catalog.Board) bool { return !b.HasDigits() })
	return strings.Join(sentences, " ")
}

// drawSolution prints a solution, with as much as fits of where its puzzle is found.
func (t *typesetter) drawSolution(p *pdf.Page, box pdf.Box, b *catalog.Board, number int) {
	level := t.style.Words.Level(b.Level)
	c := boardbox.SolutionCaption{Names: []string{t.puzzleName(number), strconv.Itoa(number)}, Details: []string{level}}
	if t.previous == nil && !t.book.Worksheet {
		target := t.boardPage[number-1].number
		page := t.style.Say("page", "page", strconv.Itoa(target))
		c.Details = []string{t.style.Joined(level, page), page}
		if t.book.Solutions == config.SolutionsBack {
			c.Target = target
		}
	}
	t.setter().DrawSolution(p, box, b, c)
}

// separateSolutions sets the solutions of a finished book as pages of their own. They
// are never folded, so they fill the sheet.
func (t *typesetter) separateSolutions() ([]*pdf.Page, error) {
	own := &typesetter{issue: t.issue, frame: t.newFrame(t.book.Paper.Width, t.book.Paper.Height), numbers: t.numbers, boardPage: t.boardPage}
	if err := own.addSolutions(); err != nil {
		return nil, err
	}
	own.numberPages()
	own.pages[0].bare = len(own.pages) == 1
	return own.pdfPages(), nil
}
