package markdown

import (
	"testing"
	"time"
)

func TestDatesAsPeopleWriteThem(t *testing.T) {
	zone := time.FixedZone("", 3600)
	for want, spellings := range map[string][]string{
		"2027-06-01T00:00:00+01:00": {
			"2027-06-01", "2027/6/1", "2027.06.01", "20270601", "1 June 2027", "June 1 2027", "june 1st, 2027", "Jun. 1, 2027",
			"Tuesday, 1st of June 2027", "1-Jun-2027", "1\u00a0June\u00a02027",
		},
		"2027-09-01T00:00:00+01:00": {"Sept 1 2027", "1 September 2027"},
		"2027-08-21T00:00:00+01:00": {"August 21st 2027"},
		"2027-06-01T09:00:00+01:00": {"2027-6-1 9:00", "2027-06-01 9:00 AM", "2027-06-01t09:00:00", "June 1, 2027 at 9 a.m."},
		"2027-06-01T21:30:00+01:00": {"2027-06-01 9:30pm", "2027-06-01 9:30\u202fPM", "2027-06-01 21:30:00+0100", "Tue, 01 Jun 2027 21:30:00 +0100"},
		"2027-06-01T23:30:00-08:00": {"2027-06-01T23:30:00-08:00", "2027-06-01 23:30:00 -0800 PST"},
		"2027-06-01T23:30:00Z":      {"2027-06-01T23:30:00.5Z", "2027-06-01 23:30:00 UTC"},
		"":                          {"4/1/2027", "2027-02-30", "June 2027", "soon", "2027"},
	} {
		for _, typed := range spellings {
			if date, ok := ParseDate(typed, zone); ok != (want != "") || ok && date.Format(time.RFC3339) != want {
				t.Errorf("%s gave %v, want %s", typed, date, want)
			}
		}
	}
}
