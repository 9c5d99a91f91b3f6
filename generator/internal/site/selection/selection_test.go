package selection

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"fleetpress/generator/internal/day"
	"fleetpress/generator/internal/source"
)

// texts is the files of content/. A text with " --- " has front matter before that.
type texts = map[string]string

func decideAll(content texts) ([]File, error) {
	own := fstest.MapFS{}
	for name, text := range content {
		if front, body, ok := strings.Cut(text, " --- "); ok {
			text = "---\n" + front + "\n---\n" + body
		}
		own["content/"+name] = &fstest.MapFile{Data: []byte(text)}
	}
	today, _ := day.Parse("2027-01-04")
	return Decide(Site{
		Files: source.Over(own), Today: today, Zone: time.UTC, URL: "https://example.org/p/", PuzzleFiles: []string{"content/own.csv"},
		IsOff: func(name string) bool { return name == "off" },
		Has:   func(...string) (bool, error) { return false, nil },
	}, slices.Sorted(maps.Keys(own)))
}

const draft = "draft: true --- "

func TestWhatIsPublished(t *testing.T) {
	for name, c := range map[string]struct{ shown, hidden texts }{
		"front matter": {
			texts{"a.md": "draft: false --- ", "b.md": "published: true --- ", "c.html": "<p>", "d.md": "build: {render: always} --- "},
			texts{
				"e.md": draft, "f.html": draft, "g.adoc": draft, "h.md": "published: no --- ", "i.md": "headless: true --- ",
				"j.md": "_build: {render: never} --- ", "k.md": "+++\n[build]\nrender = 'never'\n+++\n", "l.md": "only: fleet --- ",
				"m.htm": "\ufeff---\r\ndraft: true\r\n---\r\n", "n.md": "draft: true\ndate: not yet --- ",
			},
		},
		"dates": {
			texts{
				"a.md": "date: 2027-01-04 11:00 PM --- ", "b.md": "expiryDate: 2027-01-05 --- ", "2027-01-04-c.md": "", "2026-27-season.md": "",
				"d.md": "date:\nexpiryDate: 0001-01-01T00:00:00Z --- ",
			},
			texts{
				"e.md": "date: 2027-01-05 --- ", "f.md": "date: 2020-01-01\npublishDate: June 1 2027 --- ", "g.md": "pubdate: 2027-06-01 --- ",
				"h.md": "published: 2027-06-01 --- ", "i.md": "expiryDate: 2027-01-04 --- ", "2027-06-01.md": "", "2027-06-01-j.html": "<p>",
				"2027-06-01-k.md": "date: 2020-01-01 --- ", "2027-06-01-l/index.md": "", "2027-06-01-l/m/n.md": "", "2027-06-01-l/o.txt": "",
				"p.md": "publish_date: 2027-06-01 --- ",
			},
		},
		"folders": {
			texts{"index.md": "", "a/b.md": "", "a/used.png": "", "c/own.md": "build: {render: always} --- ![](/a/used.png)"},
			texts{
				"_drafts/a.md": "---\nbroken", "blog/_Drafts/b.png": "", "off/a.md": "", "off/b.pdf": "", "own.csv": "",
				"a/_index.md": "headless: true --- ", "a/unused.png": "", "c/_index.md": "cascade: [{build: {render: never}}] --- ", "c/d/e.md": "",
				"f/_index.md": draft, "f/g/h.md": "draft: false --- ", "f/i.txt": "", "j/index.md": "date: 2027-06-01 --- ", "j/k/l.txt": "",
				"m/_index.md": "cascade: {draft: true} --- ", "m/n.md": "", "o.md": draft, "o/p.txt": "",
			},
		},
		"other programs' names": {
			texts{
				"a/index.en.md": "", "a/b.txt": "", "_posts/2027-01-01-c.md": "![](/_images/d.png)", "_images/d.png": "", "_headers": "",
				"e.txt": "--- a rule", "20270104-f.md": "",
			},
			texts{
				"a/index.de.md": draft, "g/index.en.md": draft, "g/h.txt": "", "i/_index.pt-BR.md": "cascade: {draft: true} --- ", "i/j.md": "",
				"_config.yml": "", "_data/k.yml": "", "_private/l.md": "", "_notes.md": "", "m.txt": "published: false --- ", "n.Rmd": draft,
				"20270601-o.md": "", "2027-06-01T09-00-p.md": "",
			},
		},
		"files of one name": {
			texts{"old.md": "![](/img/grid.png) ![](https://other.example/grid.png) ![](https://example.org/p/logo.png)", "logo.png": ""},
			texts{
				"new.md":   draft + `![](grid.png) ![](logo.png) ![[w.png]] ![](a\_b.png) <img src="c&amp;d.png">`,
				"grid.png": "", "pics/w.png": "", "a_b.png": "", "c&d.png": "",
			},
		},
		"files that pages name": {
			texts{
				"blog/out.md": "![](both.jpg) ![](../other/same.jpg) <img src='../../in%20html.png'>", "blog/both.jpg": "",
				"other/same.jpg": "", "in html.png": "", "blog/unnamed.jpg": "",
			},
			texts{
				"blog/wip.md": "draft: true\nimage: cover.JPG --- ![](both.jpg) ![](same.jpg) ![](<my photo (1).jpg>) <img src=/in%20html.png>\n" +
					`{{< figure src="/pics/a.png" >}} ![]({{ site.url }}/pics/b.png) [x](https://example.org/p/pics/c.pdf)`,
				"blog/cover.jpg": "", "blog/same.jpg": "", "blog/my photo (1).jpg": "", "pics/a.png": "", "pics/b.png": "", "pics/c.pdf": "",
				"_drafts/a.md": "caf\xe9 ![](../pics/d.png)", "pics/d.png": "",
			},
		},
	} {
		all := maps.Clone(c.shown)
		maps.Copy(all, c.hidden)
		files, err := decideAll(all)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		for _, file := range files {
			if _, want := c.shown[strings.TrimPrefix(file.Name, "content/")]; want != (file.Reason == Published) {
				t.Errorf("%s: %s has the reason %d", name, file.Name, file.Reason)
			}
		}
	}
}

func TestDoubtStopsTheBuild(t *testing.T) {
	_, err := decideAll(texts{
		"a.md": "title: A\ndate: 25/12/2027 --- ", "b.html": "expiryDate: soon --- ", "2027-25-12-c.md": "",
		"d/_index.md": "cascade:\n  date: later --- ", "d/e.md": "",
		"f.md": "<!-- mine -->\n---\ndraft: true\n---\n", "g.md": "----\npublished: false\n----\n", "h.md": "params: {draft: true} --- ",
		"i.md": "unpublished: true --- ", "j.md": "publishedDate: 2027-06-01 --- ",
	})
	for _, want := range []string{
		"content/f.md:3: ", "content/g.md:2: ", "content/h.md:2: `draft`", "content/i.md:2: `unpublished`", "content/j.md:2: `publisheddate`",
		"content/a.md:3: `date`", "content/b.html:2: `expiryDate`", "content/2027-25-12-c: this name", "content/d/_index.md:3: `date`",
	} {
		if err == nil || strings.Count(err.Error(), want) != 1 {
			t.Errorf("%v\nlacks %s", err, want)
		}
	}
}

func TestCountKeptBack(t *testing.T) {
	files, err := decideAll(texts{
		"a.md": draft, "_drafts/b.md": "", "_drafts/c.png": "", "d.md": "draft: true\ndate: 2027-01-05 --- ", "off.md": "",
		"2027-03-01-e.md": "", "2027-02-01/f.md": "date: 2027-02-02 --- ", "g.md": "date: 2027-01-06\nexpiryDate: 2027-01-05 --- ",
	})
	due, _ := day.Parse("2027-02-02")
	if got, want := CountKeptBack(files), (Count{Drafts: 3, Waiting: 2, NextDue: due}); err != nil || got != want {
		t.Errorf("got %+v, %v; want %+v", got, err, want)
	}
}
