package book

import (
	"regexp"
	"strings"
)

// isbnPattern finds ten or thirteen digits, among words such as "ISBN-13:" or "(paperback)".
var isbnPattern = regexp.MustCompile(`(?i)(?:^|[^\d\p{Pd}])((?:97[89][\p{Pd}\p{Zs}]?)?(?:\d[\p{Pd}\p{Zs}]?){9}[\dx])(?:$|[^\d\p{Pd}])`)

// checkISBN refuses a mistyped number. Text that is no ISBN at all may be a draft's stand-in, and gets a note.
func (e *edition) checkISBN() error {
	found := isbnPattern.FindAllStringSubmatch(e.book.ISBN, -1)
	if e.book.ISBN != "" && found == nil {
		e.remark("isbn", "has `%s` as its `isbn`, but an ISBN has 13 digits, or 10. Put the real one in before you publish.", e.book.ISBN)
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
