package news

import (
	"testing"
	"time"

	"fleetpress/generator/internal/markdown"
)

func TestDatesAsHugoAndJekyllWriteThem(t *testing.T) {
	zone := time.FixedZone("", 3600)
	for typed, want := range map[string]string{
		"2027-01-04":                "2027-01-04T00:00:00+01:00",
		"4 January 2027":            "2027-01-04T00:00:00+01:00",
		"2027-1-4 9:30":             "2027-01-04T09:30:00+01:00",
		"2027-01-04T23:30:00-08:00": "2027-01-04T23:30:00-08:00",
		"2027-01-04T23:30:00.5Z":    "2027-01-04T23:30:00Z",
		"2027-01-04 10:00:00 +0530": "2027-01-04T10:00:00+05:30",
		"4/1/2027":                  "",
		"2027-02-30":                "",
	} {
		date, fault := Date(&markdown.Source{Dates: []markdown.Setting{{Name: "date", Value: typed}}}, zone)
		if (fault != nil) != (want == "") || fault == nil && date.Format(time.RFC3339) != want {
			t.Errorf("%s gave %v, %v", typed, date, fault)
		}
	}
}

func TestOldPaths(t *testing.T) {
	for _, c := range [][3]string{
		{"slug", "regatta", "blog/regatta/index.html"},
		{"aliases", "../old", "old/index.html"},
		{"aliases", "/2027/caf%C3%A9.html", "2027/café.html"},
		{"permalink", "about/", "about/index.html"},
		{"permalink", "/:year/:title/", ""},
		{"aliases", "../../outside", ""},
		{"aliases", "/../outside", ""},
		{"aliases", "https://example.org/a", ""},
	} {
		if got := OldPath(markdown.Setting{Name: c[0], Value: c[1]}, "blog"); got != c[2] {
			t.Errorf("%s: %s gave %q", c[0], c[1], got)
		}
	}
}
