package yamlfile

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"
)

var (
	keyAndValue   = regexp.MustCompile(`^\s*(?:- +)?([^\s:#"'][^:#]*):[ \t]+(\S.*)$`)
	unspacedColon = regexp.MustCompile(`^\s*([\pL][\pL\d _-]*):(\S.*)$`)
	equalsSign    = regexp.MustCompile(`^\s*([\pL][\pL\d_-]*)\s*=\s*(\S.*)$`)
	comment       = regexp.MustCompile(`(^|\s+)#(\s.*)?$`)
)

// explain turns the library's error, which tells where it gave up and in its own
// terms, into the line and the cause of the slip.
func (d *document) explain(err error) {
	failure, ok := errors.AsType[*yaml.LoadError](err)
	if !ok {
		failure = &yaml.LoadError{}
	}
	at, opened := failure.Mark.Line, failure.ContextMark.Line
	says := func(words string) bool { return strings.Contains(failure.Message+" "+failure.ContextMsg, words) }
	if says("simple key") {
		at = opened
	}
	switch unclosed := d.unclosedQuote(at); {
	case says("depth"):
		d.report(at, "the settings go past the limit of %d steps of nesting: make them simpler", maxDepth)
	case strings.Contains(indentOf(d.line(at)), "\t"):
		d.reportTabs(at)
	case says("escape"), says("hexdecimal"):
		d.report(at, "a backslash has a special meaning between double quotes: use 'single quotes', or / in a file's name")
	case says("quoted scalar"):
		d.report(opened, unclosedQuote)
	case unclosed > 0:
		d.report(unclosed, unclosedQuote)
	case says("flow mapping"):
		d.report(opened, "the { on this line is not closed, or a comma is missing: write it as {name: value, name: value}, or put text in \"straight quotes\"")
	case says("flow sequence"), says("flow node"):
		d.report(opened, "a bracket here is not closed, or a comma is out of place: write a list as [one, two], or put text in \"straight quotes\"")
	default:
		d.explainLine(at)
	}
}

const unclosedQuote = "the quote that opens on this line is never closed: end the text with the same straight quote"

func indentOf(line string) string { return line[:len(line)-len(strings.TrimLeft(line, " \t"))] }

func (d *document) reportTabs(from int) {
	for number := from; number <= len(d.lines); number++ {
		if strings.Contains(indentOf(d.line(number)), "\t") {
			d.report(number, "this line is indented with a tab: use spaces, two for each step")
		}
	}
}

// unclosedQuote finds a quote that ran on until the opening quote of line at.
func (d *document) unclosedQuote(at int) int {
	for _, quote := range []string{`"`, `'`} {
		for number := at - 1; number > 0 && strings.Contains(d.line(at), quote); number-- {
			if line := d.line(number); strings.Contains(line, quote) {
				if _, value := split(line); strings.HasPrefix(value, quote) && strings.Count(value, quote) == 1 {
					return number
				}
				break
			}
		}
	}
	return 0
}

// explainLine looks at the line itself, and at the one before: text without a
// colon runs on into the next line, where the library then stumbles.
func (d *document) explainLine(at int) {
	if cause := valueSlip(d.line(at)); cause != "" {
		d.report(at, "%s", cause)
		return
	}
	before := at - 1
	for before > 0 && withoutComment(d.line(before)) == "" {
		before--
	}
	for _, number := range []int{at, before} {
		if cause := keySlip(withoutComment(d.line(number))); cause != "" {
			d.report(number, "%s", cause)
			return
		}
	}
	d.report(at, "this line does not line up with those above it: indent the settings of one group by the same number of spaces, under a name that has nothing after its colon")
}

func valueSlip(line string) string {
	_, value := split(line)
	switch {
	case value == "" || readsAlone(line):
		return ""
	case strings.ContainsAny(string([]rune(value)[0]), "“”‘’„«"):
		return "curly quotes do not count as quotes: " + quotingMend(line)
	case value[0] == '"' || value[0] == '\'':
		return "the text goes on after its closing quote: " + quotingMend(line)
	case strings.ContainsAny(value[:1], "{[") && strings.Count(value, "}")+strings.Count(value, "]") > strings.Count(value, "{")+strings.Count(value, "["):
		return "there is a stray } or ] on this line: remove it"
	case value[0] == '*':
		return "text that starts with * needs quotes, unless a line above has the same name after &: " + quotingMend(line)
	case strings.ContainsAny(value[:1], "@`%&!|>{}[],?-"):
		return fmt.Sprintf("text that starts with %c needs quotes: %s", value[0], quotingMend(line))
	default:
		return "text with a colon in it needs quotes: " + quotingMend(line)
	}
}

func readsAlone(line string) bool {
	var node yaml.Node
	return yaml.Unmarshal([]byte(line), &node) == nil
}

func keySlip(line string) string {
	if line == "" || strings.HasPrefix(line, "- ") || strings.HasSuffix(line, ":") || strings.Contains(line, ": ") {
		return ""
	}
	if m := unspacedColon.FindStringSubmatch(line); m != nil {
		return fmt.Sprintf("a space must follow the colon: write `%s: %s`", m[1], Shorten(m[2]))
	}
	if m := equalsSign.FindStringSubmatch(line); m != nil {
		return fmt.Sprintf("settings take a colon, not an equals sign: write `%s: %s`", m[1], Shorten(m[2]))
	}
	return fmt.Sprintf("`%s` has no colon: write a setting as `name: value`, and start a comment with #", Shorten(line))
}

func withoutComment(line string) string {
	if line = strings.TrimSpace(line); strings.HasPrefix(line, "#") {
		return ""
	}
	return comment.ReplaceAllString(line, "")
}

func split(line string) (key, value string) {
	if m := keyAndValue.FindStringSubmatch(withoutComment(line)); m != nil {
		return m[1], m[2]
	}
	return "", ""
}

// quotingMend shows the line as it should have been written.
func quotingMend(line string) string {
	key, value := split(line)
	for _, pair := range []string{"“”", "‘’", "„“", "''", `""`} {
		quotes := []rune(pair)
		if inner, ok := strings.CutPrefix(value, string(quotes[0])); ok && strings.HasSuffix(inner, string(quotes[1])) {
			value = strings.TrimSuffix(inner, string(quotes[1]))
			break
		}
	}
	if key == "" || value != Shorten(value) {
		return "put the whole text in \"straight quotes\""
	}
	return fmt.Sprintf("write `%s: %s`", key, strconv.Quote(value))
}

// Shorten cuts a user's text to a length that a one-line message can quote.
func Shorten(text string) string {
	const longest = 80
	text, _, cut := strings.Cut(text, "\n")
	if letters := []rune(text); len(letters) > longest {
		text, cut = string(letters[:longest]), true
	}
	if cut {
		text += "…"
	}
	return text
}
