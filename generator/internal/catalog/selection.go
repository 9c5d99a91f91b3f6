package catalog

import (
	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/day"
)

// In reports whether a book's `levels`, `first` and `last` take the board.
func (b *Board) In(book *config.Book) bool {
	if !book.TakesLevel(b.Level) {
		return false
	}
	if b.Day != 0 {
		return within(b.Day, book.FirstDay, book.LastDay)
	}
	return within(b.Number, book.First, book.Last)
}

// Offers reports whether a dated series' settings call for a board on a day that a book
// would take. The level of a publisher's own puzzle is not known in advance.
func (s *Series) Offers(book *config.Book, d day.Day) bool {
	return s.Dated() && s.Due(d) && (s.Own() || book.TakesLevel(s.Levels[d.Weekday()])) && within(d, book.FirstDay, book.LastDay)
}

// Awaits reports whether a later build will give the book a board on that day. No day
// before the series' last board is ever filled in.
func (s *Series) Awaits(book *config.Book, d day.Day) bool {
	past := len(s.Boards) > 0 && d <= s.Boards[len(s.Boards)-1].Day
	return !past && s.Offers(book, d) && (!s.Own() || d <= s.RunsOut)
}

// within treats a last of 0 as no bound.
func within[T ~int](value, first, last T) bool { return value >= first && (last == 0 || value <= last) }
