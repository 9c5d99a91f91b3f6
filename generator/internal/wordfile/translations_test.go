package wordfile

import (
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"fleetpress"
	"fleetpress/generator/internal/source"
	"fleetpress/generator/internal/words"
)

func forEachTranslation(t *testing.T, test func(t *testing.T, files *source.Files, lines []line)) {
	t.Helper()
	for _, code := range source.Translations() {
		t.Run(code, func(t *testing.T) {
			files := source.Over(nil).In(code)
			lines, err := readAll(files, false)
			if err != nil {
				t.Fatal(err)
			}
			test(t, files, lines)
		})
	}
}

func TestTranslationsLackNothing(t *testing.T) {
	forEachTranslation(t, func(t *testing.T, files *source.Files, lines []line) {
		var left Untranslated
		left.findSentences(lines)
		if err := left.findPages(files); err != nil {
			t.Fatal(err)
		}
		for _, page := range left.Pages {
			t.Errorf("%s is missing, or in English", page)
		}
		for _, s := range left.Sentences {
			t.Errorf("%s: %s is missing, or in English with no `# same`: %q", s.File, s.Name, s.English)
		}
	})
}

func TestTranslationsHaveNoStrayFiles(t *testing.T) {
	forEachTranslation(t, func(t *testing.T, files *source.Files, _ []line) {
		folder := path.Join("languages", files.Language())
		err := fs.WalkDir(fleetpress.Languages, folder, func(name string, _ fs.DirEntry, err error) error {
			if original := "content" + strings.TrimPrefix(name, folder); err == nil && !files.Exists(original) {
				t.Errorf("%s translates nothing: there is no %s", name, original)
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	})
}

func TestTranslationsKeepThePlaceholders(t *testing.T) {
	forEachTranslation(t, func(t *testing.T, _ *source.Files, lines []line) {
		c := newChecker(lines, Builtin().All())
		for _, l := range lines {
			if fault := c.faultOf(l); fault != "" {
				t.Errorf("%s:%d: %s", l.file, l.number, fault)
				continue
			}
			got, want := placeholders(l.text), placeholders(originals(c.english, l.key)[0])
			if words.Plain(l.key) != l.key { // a plural may spell its number out, or not
				isCount := func(name string) bool { return name == "count" }
				got, want = slices.DeleteFunc(got, isCount), slices.DeleteFunc(want, isCount)
			}
			if !slices.Equal(got, want) {
				t.Errorf("%s:%d: %s has the placeholders %v, and the English %v", l.file, l.number, l.key, got, want)
			}
		}
	})
}

// A name that lacks a form shows its plain one, which reads wrongly and says nothing of it.
func TestTranslationsGiveEveryNameItsForms(t *testing.T) {
	places := regexp.MustCompile(`hints\.(square|rows?|columns?|squares-in-\w+|box\.\d|diagonal\.\d|region|cage)$`)
	ships := regexp.MustCompile(`hints\.ship\.\w+$`)
	groups := []*regexp.Regexp{places, ships, regexp.MustCompile(`^sea-battle\.game\.ship\.\w+$`), regexp.MustCompile(`^common\.month\.\d+$`)}
	forEachTranslation(t, func(t *testing.T, _ *source.Files, lines []line) {
		sentences := layOver(map[string]string{}, lines)
		for _, group := range groups {
			forms := map[string]bool{}
			for key := range sentences {
				if name, form, ok := strings.Cut(key, "/"); ok && group.MatchString(name) {
					forms[form] = true
				}
			}
			for _, name := range slices.Sorted(maps.Keys(sentences)) {
				for form := range forms {
					if _, ok := sentences[name+"/"+form]; group.MatchString(name) && !strings.Contains(name, "/") && !ok {
						t.Errorf("%s lacks the form `%s`, which others like it have", name, form)
					}
				}
			}
		}
	})
}

// structure is what a page does, apart from what it says: shortcodes, links, and front matter that is not text.
var structure = regexp.MustCompile(`(?m)\{\{<.*?>\}\}|\]\([^)#]+|^(?:layout|only|order|weight|unlisted|draft):.*$|^[a-z-]+:|^#+ `)

func TestTranslatedPagesKeepTheirStructure(t *testing.T) {
	english := source.Over(nil)
	names, err := english.List("content")
	if err != nil {
		t.Fatal(err)
	}
	parts := func(files *source.Files, name string) []string {
		text, _ := files.Text(name)
		return slices.Sorted(slices.Values(structure.FindAllString(text, -1)))
	}
	forEachTranslation(t, func(t *testing.T, files *source.Files, _ []line) {
		for _, name := range names {
			if got, want := parts(files, name), parts(english, name); path.Ext(name) == ".md" && !slices.Equal(got, want) {
				t.Errorf("%s has\n%q\nand the English\n%q", name, got, want)
			}
		}
	})
}

// With a plain space, the mark could be left alone at the start of a line.
func TestFrenchPunctuationKeepsToItsWord(t *testing.T) {
	loose := regexp.MustCompile(`.{0,20}(\S [:;?!%»]|« |[\pL}][;?!»]).{0,20}`)
	files := source.Over(nil).In("fr")
	lines, err := readAll(files, false)
	if err != nil {
		t.Fatal(err)
	}
	for _, l := range lines {
		if found := loose.FindString(l.text); found != "" {
			t.Errorf("%s:%d: %q needs a no-break space", l.file, l.number, found)
		}
	}
	names, err := files.List("content")
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range names {
		if text, _ := files.Text(name); path.Ext(name) == ".md" && loose.MatchString(text) {
			t.Errorf("%s: %q needs a no-break space", name, loose.FindString(text))
		}
	}
}
