// Package problem describes mistakes in a user's files: where each is, what is
// wrong, and how to mend it.
package problem

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"fleetpress/generator/internal/lists"

	"github.com/agnivade/levenshtein"
)

// Problem is one mistake. Its message says what is wrong and then the mend.
type Problem struct {
	File    string
	Line    int // from 1; 0 when the file as a whole is at fault
	Message string
	excerpt string // the line itself, with a caret beneath
}

// At returns the mistake at a line of a file.
func At(file string, line int, format string, args ...any) *Problem {
	return &Problem{File: file, Line: line, Message: fmt.Sprintf(format, args...)}
}

// Error gives the form that editors and terminals turn into a link.
func (p *Problem) Error() string {
	if p.Line == 0 {
		return p.File + ": " + p.Message
	}
	return fmt.Sprintf("%s:%d: %s%s", p.File, p.Line, p.Message, p.excerpt)
}

// Show adds the line's text, with a caret under a column that is counted from 1.
func (p *Problem) Show(line string, column int) {
	const before, width = 50, 76
	letters := []rune(strings.ReplaceAll(line, "\t", "→"))
	caret := min(max(column-1, 0), len(letters))
	start := max(caret-before, 0)
	p.excerpt = fmt.Sprintf("\n    %s\n    %*s", string(letters[start:min(start+width, len(letters))]), caret-start+1, "^")
}

// mostShown keeps a file that is wrong on every line from flooding the terminal.
const mostShown = 40

// List collects mistakes so that a user hears of all of them at once.
type List []*Problem

// Add notes a mistake.
func (l *List) Add(file string, line int, format string, args ...any) {
	*l = append(*l, At(file, line, format, args...))
}

// Include notes an error, which may be nil or several joined. One that does not say
// where it is gets this place.
func (l *List) Include(file string, line int, err error) {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		for _, err := range joined.Unwrap() {
			l.Include(file, line, err)
		}
	} else if placed, ok := errors.AsType[*Problem](err); ok {
		*l = append(*l, placed)
	} else if err != nil {
		l.Add(file, line, "%v", err)
	}
}

// Cause takes the path off a file's error, for a message that names the file itself.
func Cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

// Err returns the mistakes in file and line order, or nil if there are none.
func (l List) Err() error {
	sorted := slices.SortedStableFunc(slices.Values(l), func(a, b *Problem) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line))
	})
	sorted = slices.CompactFunc(sorted, func(a, b *Problem) bool { return *a == *b })
	errs := lists.Map(sorted[:min(len(sorted), mostShown)], func(p *Problem) error { return p })
	if more := len(sorted) - mostShown; more > 0 {
		errs = append(errs, fmt.Errorf("and %d more", more))
	}
	return errors.Join(errs...)
}

// Closest returns the choice that a mistyped word most likely stands for.
func Closest(word string, choices []string) (string, bool) {
	const longestWord = 100 // comparing is quadratic, and nothing longer is a slip of the finger
	if len(word) > longestWord {
		return "", false
	}
	best, tooFar := "", min(4, len(word)/3+2, len(word))
	for _, choice := range choices {
		if d := distance(strings.ToLower(word), strings.ToLower(choice)); d < tooFar {
			best, tooFar = choice, d
		}
	}
	return best, best != ""
}

// Mistyped returns the choice that a word misses by a single slip. It is for places
// where any word is allowed, so that one which is merely similar must pass.
func Mistyped(word string, choices []string) (string, bool) {
	closest, ok := Closest(word, choices)
	return closest, ok && distance(strings.ToLower(word), strings.ToLower(closest)) == 1
}

// distance counts slips of the finger. Two letters swapped are one slip, not two.
func distance(a, b string) int {
	edits := levenshtein.ComputeDistance(a, b)
	if edits == 2 && slices.Equal(slices.Sorted(slices.Values([]byte(a))), slices.Sorted(slices.Values([]byte(b)))) {
		return 1
	}
	return edits
}

// Suggest words the mend for a word that is not among the choices.
func Suggest(word string, choices []string) string {
	return SuggestOr(word, choices, "use one of: "+strings.Join(choices, ", "))
}

// SuggestOr is Suggest for choices that are too many to list.
func SuggestOr(word string, choices []string, otherwise string) string {
	if best, ok := Closest(word, choices); ok {
		return fmt.Sprintf("did you mean `%s`?", best)
	}
	return otherwise
}
