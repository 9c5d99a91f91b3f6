package export

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fleetpress/generator/internal/day"
	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/lock"
)

// place is a board's name, or a bound on names, in a form that can be compared.
type place struct {
	day    day.Day
	level  grid.Level // 0 in a bound that holds for each level
	number int
}

// parsePlace reads "2027-01-04", "easy-3" or "3".
func parsePlace(text string) (place, bool) {
	if d, ok := day.Parse(text); ok {
		return place{day: d}, true
	}
	name, digits, named := strings.Cut(strings.ToLower(text), "-")
	if !named {
		digits = name
	}
	level, known := grid.ParseLevel(name)
	number, err := strconv.Atoi(digits)
	return place{level: level, number: number}, err == nil && number > 0 && known == named
}

func (p place) compare(bound place) int {
	return cmp.Or(cmp.Compare(p.day, bound.day), cmp.Compare(p.level, cmp.Or(bound.level, p.level)), cmp.Compare(p.number, bound.number))
}

// Between returns the boards from first to last, either of which may be empty. As in
// a book, a number counts within each level.
func Between(entries []*lock.Entry, first, last string) ([]*lock.Entry, error) {
	chosen := slices.Clone(entries)
	for _, flag := range []struct {
		name, text string
		outside    int
	}{{"--first", first, -1}, {"--last", last, 1}} {
		if flag.text == "" {
			continue
		}
		bound, ok := parsePlace(flag.text)
		if !ok {
			return nil, fmt.Errorf("%q names no board: give %s a number, a name such as easy-3, or a date such as 2027-01-04", flag.text, flag.name)
		}
		chosen = slices.DeleteFunc(chosen, func(entry *lock.Entry) bool {
			at, _ := parsePlace(entry.Name())
			return (at.day == 0) != (bound.day == 0) || at.compare(bound) == flag.outside
		})
	}
	if len(chosen) == 0 {
		return nil, fmt.Errorf("no locked board lies between --first and --last: the lock has %s to %s, and only `fleetpress build` deals more",
			entries[0].ID, entries[len(entries)-1].ID)
	}
	return chosen, nil
}
