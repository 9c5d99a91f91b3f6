package markdown

import (
	"regexp"
	"strings"
	"time"

	"fleetpress/generator/internal/problem"
)

// The forms that a date may have, once plainDate has tidied it. They leave out 4/1/2027,
// which means January in some countries and April in others.
var (
	dayForms  = []string{"2006-1-2", "2006/1/2", "2006.1.2", "20060102", "2 January 2006", "2 Jan 2006", "2-Jan-2006", "January 2 2006", "Jan 2 2006"}
	timeForms = []string{"", " 15:04", " 15:04:05", " 3 PM", " 3:04 PM", " 3:04:05 PM"}
	zoneForms = []string{"", "Z07:00", " Z07:00", "Z0700", " Z0700", "Z07", " Z07", " MST", " Z0700 MST"}
)

var tidyings = []struct {
	find    *regexp.Regexp
	replace string
}{
	{regexp.MustCompile(`[,\s\p{Zs}]+(AT )?`), " "},
	{regexp.MustCompile(`^(MON|TUE|WED|THU|FRI|SAT|SUN)[A-Z]*\.? `), ""},
	{regexp.MustCompile(`(\d)(ST|ND|RD|TH)\b( OF)?`), "$1"},
	{regexp.MustCompile(`(\d)T(\d)`), "$1 $2"},
	{regexp.MustCompile(`(\d) ?([AP])\.?M\b\.?`), "$1 ${2}M"},
	{regexp.MustCompile(`\bSEPT\b`), "SEP"},
	{regexp.MustCompile(`([A-Z])\. `), "$1 "},
}

func plainDate(typed string) string {
	typed = strings.ToUpper(typed)
	for _, t := range tidyings {
		typed = t.find.ReplaceAllString(typed, t.replace)
	}
	return typed
}

// ParseDate reads a date as Hugo, Jekyll or a person writes it. zone is for one that names none.
func ParseDate(typed string, zone *time.Location) (time.Time, bool) {
	typed = plainDate(typed)
	for _, dayForm := range dayForms {
		for _, timeForm := range timeForms {
			for _, zoneForm := range zoneForms {
				date, err := time.ParseInLocation(dayForm+timeForm+zoneForm, typed, zone)
				if err != nil {
					continue
				}
				if timeForm == "" && date.Hour() == 23 {
					date = date.Add(time.Hour) // the clocks went forward at midnight
				}
				return date, true
			}
		}
	}
	return time.Time{}, false
}

// Date reads the setting as a date. It is zero for the year 1, which is how Hugo writes no date.
func (s Setting) Date(zone *time.Location) (time.Time, error) {
	date, ok := ParseDate(s.Value, zone)
	if !ok {
		return date, problem.At(s.File, s.Line, "`%s` cannot be read as a date, so there is no telling whether the page is due: write the year, the month and the day, as in 2027-01-04", s.Name)
	}
	if date.Year() <= 1 {
		return time.Time{}, nil
	}
	return date, nil
}
