package day

import (
	"testing"
	"time"
)

func TestDaysAgreeWithTheCalendar(t *testing.T) {
	first, _ := Parse("1969-12-01")
	want := time.Date(1969, 12, 1, 23, 30, 0, 0, time.FixedZone("far west", -11*60*60))
	for d := first; want.Year() < 2101; d, want = d+1, want.AddDate(0, 0, 1) {
		if Of(want) != d || d.String() != want.Format(time.DateOnly) || (d.Weekday()+1)%7 != int(want.Weekday()) {
			t.Fatalf("%v is %v, weekday %d", want, d, d.Weekday())
		}
		if d.Monday().Time().Weekday() != time.Monday || d-d.Monday() > 6 || int(d-d.FirstOfMonth()) != want.Day()-1 {
			t.Fatalf("%v has its week from %v and its month from %v", d, d.Monday(), d.FirstOfMonth())
		}
	}
}

func TestParseRefusesWhatIsNoDate(t *testing.T) {
	for _, text := range []string{"", "04/01/2027", "2027-02-30", "0000-01-01"} {
		if d, ok := Parse(text); ok {
			t.Errorf("%q was read as %v", text, d)
		}
	}
}
