package starter

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/source"
)

func started(t *testing.T, now time.Time) (string, *config.Site) {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "Zoë’s puzzles")
	if _, err := Init(Options{Dir: dir}, now); err != nil {
		t.Fatal(err)
	}
	site, err := config.Load(source.Over(os.DirFS(dir)))
	if err != nil {
		t.Fatal(err)
	}
	return dir, site
}

func TestEachSiteHasItsOwnSeed(t *testing.T) {
	_, one := started(t, time.Now())
	_, other := started(t, time.Now())
	if one.Seed == other.Seed || len(one.Seed) < 20 {
		t.Errorf("the seeds are %q and %q", one.Seed, other.Seed)
	}
}

func TestDailiesStartOnThisWeeksMondayInTheSitesTimeZone(t *testing.T) {
	for now, monday := range map[string]string{
		"2027-03-01T00:00:00Z":      "2027-03-01",
		"2027-03-07T23:59:00Z":      "2027-03-01",
		"2027-03-08T08:00:00+13:00": "2027-03-01", // still Sunday for the site
		"2027-01-01T12:00:00Z":      "2026-12-28",
	} {
		at, _ := time.Parse(time.RFC3339, now)
		_, site := started(t, at)
		daily := slices.IndexFunc(site.Series, (*config.Series).Dated)
		if daily < 0 || site.Series[daily].Start.String() != monday || site.Timezone.String() != "UTC" {
			t.Errorf("at %s the site has no daily series from %s, UTC", now, monday)
		}
	}
}

func TestSettingsPointAtTheSchemaBesideThem(t *testing.T) {
	dir, _ := started(t, time.Now())
	settings, _ := os.ReadFile(filepath.Join(dir, config.File))
	schema, _ := os.ReadFile(filepath.Join(dir, schemaFile))
	if !slices.Contains(strings.Split(string(settings), "\n"), "# yaml-language-server: $schema="+schemaFile) || !slices.Equal(schema, config.Schema()) {
		t.Errorf("no schema for:\n%s", settings)
	}
}

func TestTheCommentedSettingsWorkWhenSwitchedOn(t *testing.T) {
	commented := regexp.MustCompile(`(?m)^( *)# ( *[a-z-]+:( |$))`)
	for _, j := range jobs {
		sample, _ := fs.ReadFile(j.folder, j.sample)
		_, belowSchema, _ := strings.Cut(string(sample), "\n")
		switchedOn := commented.ReplaceAllString(belowSchema, "$1$2")
		folder := fstest.MapFS{config.File: {Data: []byte(switchedOn)}}
		for _, picture := range regexp.MustCompile(`\w+\.(png|jpg)`).FindAllString(switchedOn, -1) {
			folder[picture] = &fstest.MapFile{}
		}
		if _, err := config.Load(source.Over(folder)); err != nil || switchedOn == belowSchema {
			t.Errorf("%s: %v in\n%s", j.name, err, switchedOn)
		}
	}
}
