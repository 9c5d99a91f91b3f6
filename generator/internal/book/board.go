package book

import (
	"strconv"

	"fleetpress/generator/internal/boardbox"
	"fleetpress/generator/internal/catalog"
	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/lists"
	"fleetpress/generator/internal/pdf"
)

func (e *edition) setter() boardbox.Setter {
	return boardbox.Setter{Style: e.style, Compact: e.book.Worksheet}
}

// need measures boards that share a layout.
func (t *typesetter) need(boards []*catalog.Board) (boardbox.Need, error) {
	for _, b := range boards {
		if address := t.address(b); address != "" {
			if _, err := t.code(address); err != nil {
				return boardbox.Need{}, t.refuse(t.book.Line, "cannot link to its boards, as %v: shorten `url`", err)
			}
		}
	}
	return t.setter().Measure(lists.Map(boards, t.captioned)...), nil
}

func (t *typesetter) drawBoard(p *pdf.Page, cell pdf.Box, l boardbox.Layout, b *catalog.Board) {
	t.setter().Draw(p, cell, l, t.captioned(b))
}

func (t *typesetter) captioned(b *catalog.Board) boardbox.Board {
	board := boardbox.Board{Board: b, Caption: t.caption(b)}
	if address := t.address(b); address != "" {
		board.Code, _ = t.code(address) // need has refused one that is too long
	}
	return board
}

func (t *typesetter) caption(b *catalog.Board) boardbox.Caption {
	credits := t.credits(b)
	c := boardbox.Caption{Name: t.puzzleName(t.numbers[b]), Level: b.Level, Title: credits.Title, Note: credits.Note}
	if credits.Author != "" {
		c.Author = t.style.Say("by", "author", credits.Author)
	}
	if b.Day != 0 && !t.book.Worksheet {
		c.Date = b.Title(t.style.Words)
	}
	if t.captionsNameKinds() {
		c.Kind = t.sizedName(b, t.sizedKinds)
	}
	if t.terse {
		c.Name = strconv.Itoa(t.numbers[b])
		return c
	}
	if t.hasExtra("hints") && !t.book.Worksheet {
		c.Hint = t.reference("hints.page", t.hintPage, b)
	}
	if t.book.Solutions == config.SolutionsBack && !t.book.Worksheet {
		c.Solution = t.reference("solution-page", t.solutionPage, b)
	}
	return c
}

// captionsNameKinds is true where kinds can share a page. Elsewhere the running head names the kind.
func (is *issue) captionsNameKinds() bool {
	return (is.book.Weekly || is.book.Worksheet || is.book.Mixed) && len(is.boardOfEachKind()) > 1
}

// reference leads to a board's place among some pages. Until those are known, it keeps room for a high number.
func (t *typesetter) reference(key string, pages []*page, b *catalog.Board) boardbox.Reference {
	number := 2*len(t.boards) + 100
	if pages != nil {
		number = pages[t.numbers[b]-1].number
	}
	return boardbox.Reference{Text: t.style.Say(key, "page", strconv.Itoa(number)), Page: number}
}
