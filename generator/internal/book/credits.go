package book

import (
	"slices"

	"fleetpress/generator/internal/catalog"
)

// creditsShown is how much of its puzzles' credits an issue has room for.
type creditsShown int

const (
	allCredits creditsShown = iota
	withoutNotes
	noCredits
)

// credits is what the issue prints of a board's title, author and note.
func (is *issue) credits(b *catalog.Board) catalog.Credits {
	printable := func(text string, upTo creditsShown) string {
		if text == "" || is.shown > upTo || is.style.Faces.Check(text) != nil {
			return ""
		}
		return text
	}
	return catalog.Credits{
		Title:  printable(b.Credits.Title, withoutNotes),
		Author: printable(b.Credits.Author, withoutNotes),
		Note:   printable(b.Credits.Note, allCredits),
	}
}

// settleCredits leaves out, with a note, what cannot be printed or has no room. Credits
// come unasked with a file of puzzles, so they never stop a book.
func (is *issue) settleCredits() {
	for _, b := range is.boards {
		for _, part := range [][2]string{{"title", b.Credits.Title}, {"author", b.Credits.Author}, {"note", b.Credits.Note}} {
			if err := is.style.Faces.Check(part[1]); err != nil {
				is.note("series", "leaves out the %s of %s, in which %v.", part[0], b.ID, err)
			}
		}
	}
	if !slices.ContainsFunc(is.boards, func(b *catalog.Board) bool { return is.credits(b) != catalog.Credits{} }) {
		return
	}
	for shown, omitted := range []string{allCredits: "", withoutNotes: "notes", noCredits: "titles, authors and notes"} {
		is.shown = creditsShown(shown)
		if _, err := is.typesetter(); err != nil {
			continue
		}
		if omitted != "" {
			is.note("per-page", "has no room for its puzzles' %s, so it leaves them out. Shorten them, lower `per-page`, or use a larger `paper`.", omitted)
		}
		return
	}
}
