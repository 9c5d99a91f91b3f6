package config

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var message = regexp.MustCompile(`^(puzzles\.yaml(:[1-9]\d*)?: \S.*|and \d+ more|    .*)$`)

// Any text gives either settings that later stages can trust, or messages in the usual form.
func FuzzLoad(f *testing.F) {
	f.Add(everyKey)
	f.Add("a: &a {b: [*a]}\n<<: *a\n\tc: \"d")
	for _, mistake := range mistakes {
		f.Add(mistake.text[:min(len(mistake.text), 1000)])
	}
	f.Fuzz(func(t *testing.T, text string) {
		site, err := load(text)
		if err == nil {
			checkSound(t, site)
			return
		}
		for line := range strings.SplitSeq(err.Error(), "\n") {
			if !message.MatchString(line) || strings.Contains(line, "%!") && !strings.Contains(text, "%") {
				t.Errorf("malformed message: %q", line)
			}
		}
	})
}

func checkSound(t *testing.T, site *Site) {
	if site.Title == "" || site.Timezone == nil || site.URL != "" && !strings.HasSuffix(site.URL, "/") {
		t.Errorf("unsound site: %+v", site)
	}
	for _, s := range site.Series {
		supplied := s.Count != nil || s.Own() || s.Dated() && s.Levels != (Series{}).Levels
		if !supplied || s.Kind == "" || s.Name != path.Base(s.Name) || strings.Contains("\n"+strings.Join(s.From, "\n"), "\n../") {
			t.Errorf("unsound series: %+v", s)
		}
	}
	for _, b := range site.Books {
		if len(b.Series) == 0 || b.Paper.Width < shortestSide || b.Solutions == "" {
			t.Errorf("unsound book: %+v", b)
		}
		for _, name := range b.Series {
			if !slices.ContainsFunc(site.Series, func(s *Series) bool { return s.Name == name && (s.Online || !b.Online) }) {
				t.Errorf("the book %s may not draw on %s", b.Name, name)
			}
		}
	}
}
