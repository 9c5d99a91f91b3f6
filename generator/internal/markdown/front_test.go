package markdown

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"fleetpress/generator/internal/problem"
)

// forms is one page, written in each way.
var forms = []string{
	"---\ntitle: Zoë\ndate: 2027-01-04\nauthor: [A. Setter, {name: The club}]\naliases: [/a/, b]\nnav: 3\n---\nText",
	"+++\ntitle = 'Zoë'\ndate = 2027-01-04\naliases = ['/a/', 'b']\nnav = 3\n[params]\nauthor = ['A. Setter', 'The club']\n+++\nText",
	"{\n\t\"title\": \"Zo\\u00eb\",\n\t\"date\": \"2027-01-04\",\n\t\"authors\": [\"A. Setter\", \"The club\"],\n\t\"aliases\": [\"\\/a/\", \"b\"], \"nav\": 3\n}\nText",
}

func TestEveryFormGivesTheSamePage(t *testing.T) {
	for _, text := range forms {
		s, err := Read("page.md", text)
		if err != nil {
			t.Fatal(err)
		}
		got := fmt.Sprintln(s.Title, s.Nav, s.Visibility.Dates(), s.Authors, s.Addresses[0].Value, s.Addresses[1].Value, s.Params["date"], s.Summary())
		if want := "Zoë 3 [{date 2027-01-04 page.md 3}] [A. Setter The club] /a/ b 2027-01-04 Text\n"; got != want {
			t.Errorf("%q gave %s", text, got)
		}
	}
}

func TestDraftsInEveryForm(t *testing.T) {
	for text, draft := range map[string]bool{
		"---\npublished: false\ndraft: false\n---\n": true,
		"+++\ndraft = true\n+++\n":                   true,
		`{"draft": true}`:                            true,
		"---\npublished: 2027-01-04\n---\n":          false,
		"---\npublished: true\n---\n":                false,
		"{{< kinds >}}":                              false,
		"{1, 2, 3} is a triple.":                     false,
	} {
		if s, err := Read("page.md", text); err != nil || s.Visibility.IsDraft() != draft {
			t.Errorf("%q gave %+v, %v", text, s, err)
		}
	}
}

var frontMistakes = map[string]string{
	"\n+++\na = 1\ntitle: Club\n+++\n":                              "page.md:4: this cannot be read",
	"+++\na = 1\ntitel = 'Club'\n+++\n":                             "page.md:3: `titel` is not a front matter setting",
	"+++\ndraft = true\n---\n":                                      "page.md:1: the front matter that starts here never ends: add a line with `+++`",
	"{\n\"a\": 1\n\"draft\": true\n}\nText":                         "page.md:3: the front matter cannot be read as JSON",
	"{\n\"draft\": true\n":                                          "page.md:1: the front matter cannot be read as JSON",
	"{\n\"a\": 1,\n\"nav\": \"x\"\n}":                               "page.md:3: `nav` must be",
	"---\na: 1\npublised: false\n---\n":                             "page.md:3: `publised` is not a front matter setting: did you mean `published`?",
	"---\npublish: false\n---\n":                                    "page.md:2: `publish` is not",
	"---\npublished: flase\n---\n":                                  "page.md:2: `published` must be",
	"---\ndaet: 2027-06-01\n---\n":                                  "page.md:2: `daet` is not",
	"---\nexpireDate: 2020-06-01\n---\n":                            "page.md:2: `expiredate` is not",
	"---\nheadles: true\n---\n":                                     "page.md:2: `headles` is not",
	"---\ncascde: {draft: true}\n---\n":                             "page.md:2: `cascde` is not",
	"---\ncascade:\n  darft: true\n---\n":                           "page.md:3: `darft` is not",
	"---\nbiuld: {render: never}\n---\n":                            "page.md:2: `biuld` is not",
	"---\nbuild:\n  rendr: never\n---\n":                            "page.md:3: `rendr` is not",
	"---\nbuild:\n  render: nevr\n---\n":                            "page.md:3: `render` cannot be `nevr`: did you mean `never`?",
	"---\ncascade:\n- {draft: true, _target: {path: /a/**}}\n---\n": "page.md:2: `cascade` has a target",

	"+++\n" + strings.Repeat("# filler\n", 40_000) + "+++\n": "page.md: is longer than the limit of 256 KB",
}

func TestMistakesInFrontMatterHaveTheirLine(t *testing.T) {
	for text, want := range frontMistakes {
		if _, err := Read("page.md", text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got  %v\nwant %s", err, want)
		}
	}
}

func TestASummaryIsTheOpeningAsText(t *testing.T) {
	for text, want := range map[string]string{
		"# Title\n![](a.jpg)\n\nWe *meet* &amp; play.[^1]\n\nMore.\n\n[^1]: Note.": "We meet & play.",
		"---\nsummary: Mine\n---\nText":                                            "Mine",
		strings.Repeat("word ", 100):                                               strings.Repeat("word ", 55) + "word…",
	} {
		if s, err := Read("page.md", text); err != nil || s.Summary() != want {
			t.Errorf("%q gave %q, %v", text, s.Summary(), err)
		}
	}
}

// FuzzFrontMatter checks that any front matter gives a page, or a mistake at one of the file's lines.
func FuzzFrontMatter(f *testing.F) {
	for _, text := range forms {
		f.Add(text)
	}
	for text := range frontMistakes {
		f.Add(text[:min(len(text), 100)])
	}
	f.Add("+++\na = " + strings.Repeat("[\n", 100_000) + "+++\n")
	f.Add(strings.Repeat("{\"a\":\n", 40_000))
	f.Fuzz(func(t *testing.T, text string) {
		lines := 1 + strings.Count(text, "\n")
		if other, err := ReadOther("page.html", []byte(text)); err == nil {
			_ = other.CheckTags() // it may refuse, but not panic
		}
		s, err := Read("page.md", text)
		if err == nil {
			if s.BodyLine+strings.Count(s.Body, "\n") != lines {
				t.Errorf("the body is said to start on line %d", s.BodyLine)
			}
		} else if mistake, ok := errors.AsType[*problem.Problem](err); !ok || mistake.Line > lines || mistake.Line < 1 && len(text) <= 256<<10 {
			t.Errorf("the error has no place in the file: %v", err)
		}
	})
}

func TestNamesNearThoseThatHideStayTheSitesOwn(t *testing.T) {
	s, err := Read("page.md", "---\npublisher: Quay Press\ndata: results\nrate: 5\nbuilt: 1920\nbuild: brick\nupdate: 2027-01-04\n---\n")
	if err != nil || len(s.Visibility) > 0 || s.Params["publisher"] != "Quay Press" {
		t.Errorf("got %+v, %v", s, err)
	}
}
