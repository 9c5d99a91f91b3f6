package book

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"fleetpress/generator/internal/catalog"
	"fleetpress/generator/internal/config"
)

// note tells the publisher of something on a line of the book's settings.
func (e *edition) note(key, format string, args ...any) {
	note := fmt.Sprintf("%s:%d: the book `%s` %s", config.File, e.line(key), e.book.Name, fmt.Sprintf(format, args...))
	const most = 20 // a file of puzzles can have one fault thousands of times
	if len(e.notes) < most && !slices.Contains(e.notes, note) {
		e.notes = append(e.notes, note)
	}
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
		e.note("last", "has `last: %d`, but its boards end at number %d, as each level counts from 1. Give the series more boards, or lower `last`.", e.book.Last, highest)
	} else if ended {
		e.note("last", "has `last: %s`, but its series ends before that day. Move the series' `end`, or lower `last`.", e.book.LastDay)
	}
}

// noteMissingWeeks notices a term in one file whose last weeks are not dealt yet.
func (e *edition) noteMissingWeeks(issues []*issue) {
	if len(issues) == 0 {
		return
	}
	last := issues[len(issues)-1].week
	for _, s := range e.series {
		for d := last; d <= cmp.Or(e.book.LastDay, s.End) && d < last+14; d++ {
			if s.Awaits(e.book, d) {
				e.note("one-file", "has only the weeks up to that of %s, as the later days are still to be dealt. To print them all now, raise `ahead` in the series `%s`.", last, s.Name)
				return
			}
		}
	}
}

func (e *edition) noteVariableFonts() {
	for _, name := range e.files.variableFonts {
		e.note("font", "has %s, a variable font, which prints in one weight only: %s.", name, useStaticFonts)
	}
}

// noteSharedBoards notices a book for sale with boards that the buyers of an earlier one have had.
func (p *planner) noteSharedBoards(e *edition, issues []*issue) {
	if !e.book.ForSale() {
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
		e.note("first", "shares %d of its boards with `%s`, and both are for sale. Unless one is another edition of the other, part them with `first` and `last`.", shared[other], other.Name)
	}
}

// soldIn is the first book for sale that has each board.
type soldIn map[*catalog.Board]*config.Book

// isbnPattern finds ten or thirteen digits, among words such as "ISBN-13:" or "(paperback)".
var isbnPattern = regexp.MustCompile(`(?i)(?:^|[^\d\p{Pd}])((?:97[89][\p{Pd}\p{Zs}]?)?(?:\d[\p{Pd}\p{Zs}]?){9}[\dx])(?:$|[^\d\p{Pd}])`)

// checkISBN refuses a mistyped number. Text that is no ISBN at all may be a draft's stand-in, and gets a note.
func (e *edition) checkISBN() error {
	found := isbnPattern.FindAllStringSubmatch(e.book.ISBN, -1)
	if e.book.ISBN != "" && found == nil {
		e.note("isbn", "has `%s` as its `isbn`, but an ISBN has 13 digits, or 10. Put the real one in before you publish.", e.book.ISBN)
	}
	for _, match := range found {
		if !isbnAddsUp(match[1]) {
			return e.refuse(e.line("isbn"), "has the ISBN %s, whose check digit does not match the rest, so one digit is mistyped: compare it with the number that you were issued", match[1])
		}
	}
	return nil
}

func isbnAddsUp(text string) bool {
	var digits []int
	for _, r := range strings.ToLower(text) {
		if value := strings.IndexRune("0123456789x", r); value >= 0 {
			digits = append(digits, value)
		}
	}
	long, short := 0, 0
	for i, digit := range digits {
		long, short = long+digit*(1+i%2*2), short+digit*(10-i)
	}
	if len(digits) == 10 {
		return short%11 == 0
	}
	return long%10 == 0 && digits[12] < 10
}
