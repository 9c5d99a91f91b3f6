package markdown

import (
	"iter"
	"path"
	"regexp"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"fleetpress/generator/internal/lists"
	"fleetpress/generator/internal/problem"
	"fleetpress/generator/internal/textfile"
)

// Source is a page's file: its front matter, and the Markdown after it.
type Source struct {
	File     string
	Body     string
	BodyLine int
	// IsHTML is set for a file whose body is HTML that wants a layout round it.
	IsHTML bool

	Title       string
	Description string
	Layout      string
	LayoutLine  int
	NavTitle    string
	Nav, Footer int      // the page's place in that menu; 0 keeps it out
	Only        []string // the page is built only if the site has one of these
	OnlyLine    int
	Unlisted    bool              // left out of the finder and the sitemap
	Params      map[string]string // names of the publisher's own, for their layouts

	Visibility Visibility
	Cascade    Visibility // for the pages beneath a folder's page too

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
	source, err := readFront(file, text)
	if source != nil {
		source.Body = withPlainMarks(source.Body)
	}
	return source, err
}

var (
	frontStart = regexp.MustCompile(`^\x{feff}?\s*(---|\+\+\+)[ \t\r\x{a0}]*\n`)
	wholePage  = regexp.MustCompile(`(?i)<!doctype|<html\b`)
)

// ReadOther parses the front matter of a page that is not Markdown. One that has none may be in any
// encoding, and gives a Source with no body.
func ReadOther(file string, data []byte) (*Source, error) {
	text, err := textfile.Decode(file, data)
	if err != nil {
		text = string(data)
	}
	if !frontStart.MatchString(text) && !jsonStart.MatchString(text) {
		return &Source{File: file}, nil
	}
	if err != nil {
		return nil, err
	}
	source, err := readFront(file, text)
	if source != nil {
		source.IsHTML = strings.HasPrefix(strings.ToLower(path.Ext(file)), ".htm") && !wholePage.MatchString(source.Body)
	}
	return source, err
}

func readFront(file, text string) (*Source, error) {
	front, body, err := split(file, text)
	if err != nil {
		return nil, err
	}
	bodyLine := 1 + strings.Count(text[:len(text)-len(body)], "\n")
	source := &Source{File: file, Body: body, BodyLine: bodyLine, Params: map[string]string{}, Visibility: Visibility{}}
	if front == nil {
		return source, checkNoStraySetting(file, text)
	}
	if front.Kind != yaml.MappingNode {
		return nil, problem.At(file, front.Line, "front matter is made of lines such as `title: Our club`, with a space after the colon")
	}
	top := frontReader{Source: source, problems: &problem.List{}}
	for setting := range top.within(front) {
		setting.read()
	}
	return source, top.problems.Err()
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
	typed    string
	name     string // in lower case, with dashes between its words
	line     int
	value    *yaml.Node
	problems *problem.List
}

// within gives a reader for each setting of a group.
func (r frontReader) within(group *yaml.Node) iter.Seq[frontReader] {
	return func(yield func(frontReader) bool) {
		seen := map[string]bool{}
		for i := 0; group.Kind == yaml.MappingNode && i+1 < len(group.Content); i += 2 {
			key, setting := group.Content[i], r
			setting.typed, setting.name = key.Value, strings.NewReplacer("_", "-", " ", "-").Replace(strings.ToLower(key.Value))
			setting.line, setting.value = max(key.Line, r.line), group.Content[i+1]
			if seen[setting.name] {
				setting.fail("is given twice: keep one")
			}
			seen[setting.name] = true
			if !yield(setting) {
				return
			}
		}
	}
}

func (r frontReader) read() {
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
		r.readVisibility(r.Visibility)
	case "cascade":
		r.readCascade()
	case "unlisted":
		r.Unlisted = r.yesOrNo()
	default:
		if closest, ok := problem.Mistyped(r.name, frontNames); ok {
			r.fail("is not a front matter setting: did you mean `" + closest + "`?")
		}
		r.Params[r.name] = r.value.Value
		r.readImported(r.name, r.value)
		r.readVisibility(r.Visibility)
	}
}

func (r frontReader) fail(message string) {
	r.problems.Add(r.File, r.line, "`%s` %s", r.name, message)
}

func (r frontReader) text() string {
	if r.value.Kind != yaml.ScalarNode {
		r.fail("must be plain text: put it in quotes")
	}
	return strings.TrimSpace(r.value.Value)
}

func (r frontReader) names() []string {
	if r.value.Kind != yaml.SequenceNode {
		return strings.Fields(strings.ReplaceAll(r.text(), ",", " "))
	}
	return lists.Map(r.value.Content, func(item *yaml.Node) string { return item.Value })
}

var answers = map[string]bool{"true": true, "yes": true, "on": true, "false": false, "no": false, "off": false}

func (r frontReader) yesOrNo() bool {
	answer, ok := answers[strings.ToLower(r.value.Value)]
	if !ok {
		r.fail("must be `true` or `false`")
	}
	return answer
}

// lastPlace puts a page with `nav: true` after the built-in ones.
const lastPlace = 100

func (r frontReader) place() int {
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
