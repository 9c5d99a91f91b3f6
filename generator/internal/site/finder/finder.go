// Package finder makes the entries that static/js/site/search.js searches.
package finder

import (
	stdhtml "html"
	"slices"
	"strings"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/html"

	"fleetpress/generator/internal/markdown"
)

// Entry is a page, or the part of one beneath a heading.
type Entry struct {
	Title   string `json:"title"`
	Detail  string `json:"detail"`
	Address string `json:"address"`
	Aliases string `json:"aliases,omitempty"` // more words to be found by
	Text    string `json:"text,omitempty"`
	Day     string `json:"day,omitempty"`   // of a post
	Minor   bool   `json:"minor,omitempty"` // offered only when searched for
}

// withinWords is the tags that part no words.
var withinWords = []string{"a", "b", "code", "del", "em", "i", "span", "strong"}

// footnoteArrow leads back from a footnote, and means nothing in a result.
const footnoteArrow = "\u21a9\ufe0e"

// Sections returns the page's entry and one for each of its headings, each with its share of the text.
func Sections(page Entry, content string, headings []markdown.Heading) []Entry {
	entries, texts := []Entry{page}, []*strings.Builder{{}}
	lexer, tag, inHeading := html.NewLexer(parse.NewInputString(content)), "", false
	for token, data := lexer.Next(); token != html.ErrorToken; token, data = lexer.Next() {
		text := texts[len(texts)-1]
		switch token { //nolint:exhaustive // drawings and comments have no words to find
		case html.StartTagToken, html.EndTagToken:
			if tag = string(lexer.Text()); !slices.Contains(withinWords, tag) {
				text.WriteByte(' ')
				inHeading = false
			}
			if token == html.EndTagToken {
				tag = ""
			}
		case html.AttributeToken:
			if len(headings) > 0 && string(lexer.AttrKey()) == "id" && string(lexer.AttrVal()) == `"`+headings[0].ID+`"` {
				entries = append(entries, Entry{Title: headings[0].Text, Detail: page.Title, Address: page.Address + "#" + headings[0].ID, Minor: true})
				texts, headings, inHeading = append(texts, &strings.Builder{}), headings[1:], true
			}
		case html.TextToken:
			if !inHeading && tag != "script" && tag != "style" {
				text.Write(data)
			}
		}
	}
	for i, text := range texts {
		entries[i].Text = strings.Join(strings.Fields(strings.ReplaceAll(stdhtml.UnescapeString(text.String()), footnoteArrow, "")), " ")
	}
	return entries
}
