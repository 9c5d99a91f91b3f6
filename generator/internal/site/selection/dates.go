package selection

import (
	"path"
	"regexp"
	"strings"
	"time"

	"fleetpress/generator/internal/day"
	"fleetpress/generator/internal/markdown"
)

// applyDates holds a page until the last of its dates, and from its expiry on. Days count, not
// hours, since a site is built once a day.
func (d *decision) applyDates(file *File, visibility markdown.Visibility) {
	for _, setting := range visibility.Dates() {
		if date := d.date(setting); date.After(file.Date) {
			file.Date = date
		}
	}
	named := d.dateInName(addressOf(file.Name))
	file.Verdict = file.and(d.waitFor(file.Date)).and(d.waitFor(named))
	if file.Date.IsZero() {
		file.Date = named
	}
	for _, setting := range visibility.Expiries() {
		if expiry := d.date(setting); !expiry.IsZero() && day.Of(expiry) <= max(d.Today, file.Due) {
			file.Verdict = file.and(Verdict{Reason: Expired})
		}
	}
}

func (d *decision) date(setting markdown.Setting) time.Time {
	date, err := setting.Date(d.Zone)
	d.problems.Include(setting.File, setting.Line, err)
	return date
}

func (d *decision) waitFor(date time.Time) Verdict {
	if date.IsZero() || day.Of(date) <= d.Today {
		return Verdict{}
	}
	return Verdict{Reason: Waiting, Due: day.Of(date)}
}

var leadingDate = regexp.MustCompile(`^(?:((?:19|2\d)\d\d)[-_.](\d\d?)[-_.](\d\d?)|(20\d\d)(0[1-9]|1[0-2])([0-3]\d))(?:T\d\d(?:-?\d\d){0,2})?(?:[-_. ]+|$)`)

// SplitName parts a name such as 2027-01-04-regatta into its date, if it has one, and the rest.
func SplitName(name string) (date, rest string) {
	match := leadingDate.FindStringSubmatch(name)
	if match == nil {
		return "", name
	}
	return strings.Trim(strings.Join(match[1:], "-"), "-"), name[len(match[0]):]
}

// dateInName takes the path of a folder, or that of a file without its ending.
func (d *decision) dateInName(name string) time.Time {
	typed, _ := SplitName(path.Base(name))
	if typed == "" {
		return time.Time{}
	}
	date, ok := markdown.ParseDate(typed, d.Zone)
	if !ok {
		d.problems.Add(name, 0, "this name starts with %s, which is no date, so there is no telling whether it is due: write the year, the month and the day, as in 2027-01-04", typed)
	}
	return date
}
