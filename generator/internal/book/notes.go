package book

import (
	"fmt"
	"slices"

	"fleetpress/generator/internal/catalog"
	"fleetpress/generator/internal/config"
)

// remark adds a note on a line of the book's settings.
func (e *edition) remark(key, format string, args ...any) {
	e.remarks = append(e.remarks, fmt.Sprintf("%s:%d: the book `%s` %s", config.File, e.line(key), e.book.Name, fmt.Sprintf(format, args...)))
}

// noteLast notices a `last` that none of the book's series reaches.
func (e *edition) noteLast() {
	highest, ended := 0, true
	for _, s := range e.series {
		ended = ended && s.End != 0 && s.End < e.book.LastDay
		for _, b := range s.Boards {
			if e.book.TakesLevel(b.Level) {
				highest = max(highest, b.Number)
			}
		}
	}
	if e.book.Last > highest {
		e.remark("last", "has `last: %d`, but its boards end at number %d, as each level counts from 1. Give the series more boards, or lower `last`.", e.book.Last, highest)
	} else if ended {
		e.remark("last", "has `last: %s`, but its series ends before that day. Move the series' `end`, or lower `last`.", e.book.LastDay)
	}
}

// noteSharedBoards notices a book for sale with boards that the buyers of an earlier one have had.
func (p *planner) noteSharedBoards(e *edition, issues []*issue) {
	if !e.book.KDP && e.book.ISBN == "" {
		return
	}
	shared := map[*config.Book]int{}
	for _, is := range issues {
		for _, b := range is.boards {
			if other := p.sold[b]; other != nil {
				shared[other]++
			} else {
				p.sold[b] = e.book
			}
		}
	}
	for _, other := range slices.DeleteFunc(slices.Clone(p.Config.Books), func(b *config.Book) bool { return shared[b] == 0 }) {
		e.remark("first", "shares %d of its boards with `%s`, and both are for sale. Unless one is another edition of the other, part them with `first` and `last`.", shared[other], other.Name)
	}
}

// soldIn is the first book for sale that has each board.
type soldIn map[*catalog.Board]*config.Book
