// Package day is a calendar date with no clock and no time zone, so that a build
// gives the same result wherever it runs.
package day

import "time"

// Day counts days from 1 January of the year 1, which is Day 1 and a Monday.
// The zero Day means no date. Add and subtract whole numbers to move by days.
type Day int

const (
	unixEpoch     = 719163 // 1970-01-01
	secondsPerDay = 24 * 60 * 60
)

// Of returns the date that t shows in its own time zone.
func Of(t time.Time) Day {
	year, month, date := t.Date()
	return Day(time.Date(year, month, date, 0, 0, 0, 0, time.UTC).Unix()/secondsPerDay + unixEpoch)
}

// Parse reads a date written as 2027-01-04.
func Parse(text string) (Day, bool) {
	t, err := time.Parse(time.DateOnly, text)
	if err != nil || t.Year() < 1 {
		return 0, false
	}
	return Of(t), true
}

// Time returns midnight UTC on that day.
func (d Day) Time() time.Time { return time.Unix(int64(d-unixEpoch)*secondsPerDay, 0).UTC() }

// String writes the date as 2027-01-04.
func (d Day) String() string { return d.Time().Format(time.DateOnly) }

// Weekday counts from Monday, 0, to Sunday, 6.
func (d Day) Weekday() int { return int(d-1) % 7 }

// Monday returns the first day of the week that holds d.
func (d Day) Monday() Day { return d - Day(d.Weekday()) }

// FirstOfMonth returns the first day of the month that holds d.
func (d Day) FirstOfMonth() Day { return d - Day(d.Time().Day()-1) }
