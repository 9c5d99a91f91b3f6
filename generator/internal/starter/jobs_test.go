package starter

import (
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/day"
	"fleetpress/generator/internal/source"
	"fleetpress/generator/internal/wordfile"
	"fleetpress/generator/internal/words"
)

func TestEveryTitleAndDateOfEachSampleIsReplaced(t *testing.T) {
	const awkward = `« Énigmes » : "n° #1"`
	sentences := wordfile.Builtin().Sections("starter")
	for key := range sentences {
		sentences[key] = awkward + key
	}
	monday, _ := day.Parse("2031-12-29")
	for _, j := range jobs {
		settings, err := j.settings(personal{seed: "fresh", monday: monday, language: "fr-CA", timezone: "America/Toronto", words: words.New("fr", sentences)})
		if err != nil {
			t.Fatal(err)
		}
		site, err := config.Load(source.Over(fstest.MapFS{config.File: {Data: []byte(settings)}}))
		if err != nil || site.Language != "fr-CA" || site.Seed != "fresh" || site.Timezone.String() != "America/Toronto" {
			t.Fatalf("%s: %v in\n%s", j.name, err, settings)
		}
		for _, line := range regexp.MustCompile(`(?m)^ *(title|subtitle|description|author|blurb): .*`).FindAllString(settings, -1) {
			if !strings.Contains(line, "Énigmes") {
				t.Errorf("%s: %q is not among the starter's words", j.name, line)
			}
		}
		for key := range wordfile.Builtin().Sections("starter." + j.name) {
			if !strings.Contains(settings, key) {
				t.Errorf("%s is not used", key)
			}
		}
		for _, date := range regexp.MustCompile(`\d{4}-\d\d-\d\d`).FindAllString(settings, -1) {
			if date != "2031-12-29" {
				t.Errorf("%s keeps the date %s", j.name, date)
			}
		}
	}
}
