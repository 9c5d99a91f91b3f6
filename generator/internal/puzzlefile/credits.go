package puzzlefile

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Credits is what a file says of a puzzle. Each is one line of plain text, and may be empty.
type Credits struct{ Title, Author, Note string }

// Limits, in characters.
const (
	maxName = 200
	maxNote = 1000
)

// tidyCredits leaves out, with a remark, any text that cannot be published as it was meant.
func (r *reader) tidyCredits(line int, c Credits) Credits {
	tidy := func(field, text string, limit int) string {
		text = norm.NFC.String(strings.Join(strings.FieldsFunc(text, isGap), " "))
		switch {
		case strings.ContainsRune(text, utf8.RuneError):
			r.remark(line, "the %s %.40q is not UTF-8 text, so it is not published: save the file with the encoding UTF-8",
				field, strings.ToValidUTF8(text, "\ufffd"))
		case utf8.RuneCountInString(text) > limit:
			r.remark(line, "the %s %.40q… is longer than the limit of %d characters, so it is not published: shorten it", field, text, limit)
		default:
			return text
		}
		return ""
	}
	return Credits{Title: tidy("title", c.Title, maxName), Author: tidy("author", c.Author, maxName), Note: tidy("note", c.Note, maxNote)}
}

// isGap takes in line ends and the characters that XML forbids, but not a no-break space.
func isGap(r rune) bool {
	return r == ' ' || unicode.IsControl(r) || unicode.In(r, unicode.Zl, unicode.Zp, unicode.Noncharacter_Code_Point)
}
