package markdown

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"fleetpress/generator/internal/lists"
	"fleetpress/generator/internal/problem"
)

// Source is a page's file: its front matter, and the Markdown after it.
type Source struct {
	File     string
	Body     string
	BodyLine int

	Title       string
	Description string
	Layout      string
	LayoutLine  int
	NavTitle    string
	Nav, Footer int      // the page's place in that menu; 0 keeps it out
	Only        []string // the page is built only if the site has one of these
	OnlyLine    int
	Draft       bool
	Unlisted    bool              // left out of the finder and the sitemap
	Params      map[string]string // names of the publisher's own, for their layouts

	Dates     []Setting // of a post
	Addresses []Setting // that should lead to the page
	Authors   []string
	summary   string
}

var frontNames = []string{"title", "description", "layout", "nav", "nav-title", "footer", "only", "draft", "unlisted"}

// Read parses a page's file, and reports every mistake in its front matter.
func Read(file, text string) (*Source, error) {
	if err := checkLength(file, text); err != nil {
		return nil, err
	}
	front, body, err := split(file, text)
	if err != nil {
		return nil, err
	}
	bodyLine := 1 + strings.Count(text[:len(text)-len(body)], "\n")
	r := frontReader{Source: &Source{File: file, Body: withPlainMarks(body), BodyLine: bodyLine, Params: map[string]string{}}}
	if front == nil {
		return r.Source, nil
	}
	if front.Kind != yaml.MappingNode {
		return nil, problem.At(file, front.Line, "front matter is made of lines such as `title: Our club`, with a space after the colon")
	}
	seen := map[string]bool{}
	for pair := range slices.Chunk(front.Content, 2) {
		r.name = strings.NewReplacer("_", "-", " ", "-").Replace(strings.ToLower(pair[0].Value))
		r.line, r.value = pair[0].Line, pair[1]
		if seen[r.name] {
			r.fail("is given twice: keep one")
		}
		seen[r.name] = true
		r.read()
	}
	return r.Source, r.problems.Err()
}

var markBeforeNoBreakSpace = regexp.MustCompile(`(?m)^( {0,3}(?:#{1,6}|[-*+]|\d{1,9}[.)]))\x{a0}`)

// withPlainMarks mends a heading or a list item whose mark is followed by a no-break
// space. It looks right in an editor, and a Mac types it when Option is still down from the #.
func withPlainMarks(body string) string { return markBeforeNoBreakSpace.ReplaceAllString(body, "$1 ") }

// checkLength bounds the parser's work, which can grow with the square of a line's length.
func checkLength(file, text string) error {
	const longestFile, longestLine = 256 << 10, 10 << 10
	if len(text) > longestFile {
		return problem.At(file, 0, "is longer than the limit of %d KB: split it", longestFile>>10)
	}
	for i, line := range strings.Split(text, "\n") {
		if len(line) > longestLine {
			return problem.At(file, i+1, "this line is longer than %d KB: break it between two words, which readers do not see", longestLine>>10)
		}
	}
	return nil
}

// frontReader holds the name and value that are being read.
type frontReader struct {
	*Source
	name     string
	line     int
	value    *yaml.Node
	problems problem.List
}

func (r *frontReader) read() {
	switch r.name {
	case "title":
		r.Title = r.text()
	case "description":
		r.Description = r.text()
	case "layout":
		r.Layout, r.LayoutLine = strings.TrimSuffix(r.text(), ".html"), r.line
	case "nav-title":
		r.NavTitle = r.text()
	case "nav":
		r.Nav = r.place()
	case "footer":
		r.Footer = r.place()
	case "only":
		r.Only, r.OnlyLine = r.names(), r.line
	case "draft":
		r.Draft = r.yesOrNo() || r.Draft
	case "unlisted":
		r.Unlisted = r.yesOrNo()
	default:
		if closest, ok := problem.Mistyped(r.name, frontNames); ok {
			r.fail("is not a front matter setting: did you mean `" + closest + "`?")
		}
		r.Params[r.name] = r.value.Value
		r.readImported(r.name, r.value)
	}
}

func (r *frontReader) fail(message string) {
	r.problems.Add(r.File, r.line, "`%s` %s", r.name, message)
}

func (r *frontReader) text() string {
	if r.value.Kind != yaml.ScalarNode {
		r.fail("must be plain text: put it in quotes")
	}
	return strings.TrimSpace(r.value.Value)
}

func (r *frontReader) names() []string {
	if r.value.Kind != yaml.SequenceNode {
		return strings.Fields(strings.ReplaceAll(r.text(), ",", " "))
	}
	return lists.Map(r.value.Content, func(item *yaml.Node) string { return item.Value })
}

var answers = map[string]bool{"true": true, "yes": true, "on": true, "false": false, "no": false, "off": false}

func (r *frontReader) yesOrNo() bool {
	answer, ok := answers[strings.ToLower(r.value.Value)]
	if !ok {
		r.fail("must be `true` or `false`")
	}
	return answer
}

// lastPlace puts a page with `nav: true` after the built-in ones.
const lastPlace = 100

func (r *frontReader) place() int {
	if answer, ok := answers[strings.ToLower(r.value.Value)]; ok {
		if answer {
			return lastPlace
		}
		return 0
	}
	place, err := strconv.Atoi(strings.TrimSpace(r.value.Value))
	if err != nil || place < 1 {
		r.fail("must be `true`, or the page's place in the menu, such as 30; `nav-title` sets the words in the menu")
	}
	return place
}
