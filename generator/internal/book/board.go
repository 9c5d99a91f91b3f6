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
	// In other books the running head names the kind.
	if (t.book.Weekly || t.book.Worksheet) && len(t.boardOfEachKind()) > 1 {
		c.Kind = t.sizedName(b, t.sizedKinds)
	}
	if t.terse {
		c.Name = strconv.Itoa(t.numbers[b])
	} else if t.book.Solutions == config.SolutionsBack && !t.book.Worksheet {
		// Until the solutions have their pages, room is kept for a high page number.
		c.Target = 2*len(t.boards) + 100
		if t.solutionPage != nil {
			c.Target = t.solutionPage[t.numbers[b]-1].number
		}
		c.Reference = t.style.Say("solution-page", "page", strconv.Itoa(c.Target))
	}
	return c
}
