package config

import (
	"regexp"
	"strings"
	"time"
	_ "time/tzdata" // Windows and small containers have no zone files

	"fleetpress/generator/internal/day"
)

// dateForms are the ways of writing a date that can be read in only one way.
var dateForms = []string{
	"2006-1-2", "2006/1/2", "2006.1.2", "20060102", "2006-1-2 15:04:05", "2006-1-2T15:04:05", time.RFC3339,
	"2 January 2006", "2 Jan 2006", "2-Jan-2006", "January 2 2006", "Jan 2 2006",
}

var (
	yearLast  = regexp.MustCompile(`^\d{1,2}[-/.]\d{1,2}[-/.]\d{2,4}$`)
	yearFirst = regexp.MustCompile(`^\d{4}-\d{1,2}-\d{1,2}$`)
	dateNoise = strings.NewReplacer(",", "", "–", "-", "‑", "-")
)

func (v value) date() day.Day {
	const example = "2027-01-04"
	word, ok := v.word(example)
	if !ok {
		return 0
	}
	for _, form := range dateForms {
		t, err := time.Parse(form, dateNoise.Replace(word))
		if err != nil {
			continue
		}
		if t.Year() < firstYear || t.Year() > lastYear {
			v.fail("`%s: %s` is outside the limits: write a date in the years %d to %d", v.name, word, firstYear, lastYear)
			return 0
		}
		return day.Of(t)
	}
	switch {
	case yearLast.MatchString(word):
		v.fail("a date such as `%s` is ambiguous, as countries put the day and the month in different orders: write year-month-day, such as %s for 4 January", word, example)
	case yearFirst.MatchString(word):
		v.fail("the calendar has no `%s`: write year-month-day, such as %s for 4 January", word, example)
	default:
		v.fail("`%s` is not a date: write year-month-day, such as %s", word, example)
	}
	return 0
}

var startOfWord = regexp.MustCompile(`(^|[/_-])[a-z]`)

func (v value) timezone() *time.Location {
	word := v.optionalWord()
	name := strings.ReplaceAll(word, " ", "_")
	// "Local" would make the build depend on the machine that runs it.
	if !strings.EqualFold(name, "local") && !strings.EqualFold(name, "localtime") {
		capitalised := startOfWord.ReplaceAllStringFunc(strings.ToLower(name), strings.ToUpper)
		for _, spelling := range []string{name, capitalised, strings.ToUpper(name)} {
			if zone, err := time.LoadLocation(spelling); err == nil {
				return zone
			}
		}
	}
	v.fail("`%.80s` is not a time zone: name a region and a large city, such as Europe/London or America/New_York", word)
	return time.UTC
}
