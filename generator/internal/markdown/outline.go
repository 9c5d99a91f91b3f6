package markdown

import (
	"cmp"
	"html"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/ast"
	footnote "github.com/yuin/goldmark/extension/ast"
)

// Heading is a heading that a link can lead to.
type Heading struct {
	Level    int
	ID, Text string
}

// Question is a heading after `{{< faq >}}` that ends in a question mark, with
// the text beneath it.
type Question struct {
	Question, Answer string
}

// nameHeadings gives each heading an id. goldmark's own ids drop letters outside ASCII.
func (c *conversion) nameHeadings(tree ast.Node) []Heading {
	var headings []Heading
	taken := map[string]int{"main": 1} // the layout's skip link leads there
	for _, node := range descendants(tree) {
		heading, ok := node.(*ast.Heading)
		if !ok {
			continue
		}
		words := c.plainText(heading)
		id := cmp.Or(slug(words), "section")
		for base := id; taken[id] > 0; {
			taken[base]++
			id = base + "-" + strconv.Itoa(taken[base])
		}
		taken[id] = 1
		heading.SetAttributeString("id", []byte(id))
		headings = append(headings, Heading{Level: heading.Level, ID: id, Text: words})
	}
	return headings
}

func slug(words string) string {
	words = strings.NewReplacer("'", "", "’", "").Replace(strings.ToLower(words))
	return strings.Join(strings.FieldsFunc(words, func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark)
	}), "-")
}

// questions starts at `{{< faq >}}`, or at the top of a file called faq.md.
func (c *conversion) questions(tree ast.Node) []Question {
	var questions []Question
	started := strings.HasSuffix(strings.ToLower(c.source.File), "/faq.md")
	answering := false
	for _, node := range children(tree) {
		switch node := node.(type) {
		case *shortcode:
			started = started || node.name == "faq"
		case *ast.Heading:
			words := c.plainText(node)
			answering = started && strings.TrimRight(words, "?？؟") != words
			if answering {
				questions = append(questions, Question{Question: words})
			}
		case *footnote.FootnoteList:
		default:
			if answering {
				last := &questions[len(questions)-1]
				last.Answer = strings.TrimSpace(last.Answer + " " + c.plainText(node))
			}
		}
	}
	return questions
}

var tag = regexp.MustCompile(`(?s)<!--.*?-->|<script\b.*?</script>|<style\b.*?</style>|<[^>]*>`)

// plainText goes by way of HTML, which settles escapes and entities as a reader sees them.
func (c *conversion) plainText(node ast.Node) string { return withoutTags(c.render(node)) }

func withoutTags(markup string) string {
	text := html.UnescapeString(tag.ReplaceAllString(markup, ""))
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return r <= ' ' }), " ") // no-break spaces stay
}
