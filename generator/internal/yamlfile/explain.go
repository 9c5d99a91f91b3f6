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
	tabIndent     = regexp.MustCompile(`^ *\t`)
	colonInText   = regexp.MustCompile(`^[^"'{\[].*:( |$)`)
	comment       = regexp.MustCompile(`(^|\s+)#(\s.*)?$`)
)

// explain shows the line at which the library gave up, with a caret under the place.
func (d *document) explain(err error) {
	failure, ok := errors.AsType[*yaml.LoadError](err)
	if !ok {
		failure = &yaml.LoadError{Message: err.Error()}
	}
	at := failure.Mark
	at.Line = min(at.Line, len(d.lines))
	// A quote, a bracket or a name that is left unfinished is noticed only further down.
	for _, earlier := range []yaml.Mark{failure.ContextMark, d.startOfLineBefore(at.Line)} {
		if earlier.Line > 0 && earlier.Line < failure.Mark.Line && !isSound(d.line(earlier.Line)) && isSound(d.line(at.Line)) {
			at = earlier
		}
	}
	d.report(at.Line, "%s", advice(d.line(at.Line), failure.Message))
	d.problems[len(d.problems)-1].Show(d.line(at.Line), at.Column)
}

func (d *document) startOfLineBefore(number int) yaml.Mark {
	for number--; number > 0 && strings.TrimSpace(comment.ReplaceAllString(d.line(number), "")) == ""; {
		number--
	}
	return yaml.Mark{Line: number, Column: 1 + len(d.line(number)) - len(strings.TrimLeft(d.line(number), " "))}
}

// isSound reports whether a line, taken by itself, is a setting, an item of a list or nothing.
func isSound(line string) bool {
	var node yaml.Node
	return !tabIndent.MatchString(line) && yaml.Unmarshal([]byte(line), &node) == nil &&
		(len(node.Content) == 0 || node.Content[0].Kind != yaml.ScalarNode)
}

// advice goes by the line alone. cause is in the library's words.
func advice(line, cause string) string {
	_, value := split(line)
	switch unspaced := unspacedColon.FindStringSubmatch(line); {
	case tabIndent.MatchString(line):
		return "this line is indented with a tab: use spaces, two for each step"
	case colonInText.MatchString(value):
		return "text with a colon in it needs quotes: " + quotingMend(line)
	case unspaced != nil:
		return fmt.Sprintf("a space must follow the colon: write `%s: %s`", unspaced[1], Shorten(unspaced[2]))
	case isSound(line):
		return fmt.Sprintf("this line does not fit those above it (%s): indent the settings of one group alike, and close every quote", cause)
	}
	return fmt.Sprintf("this line cannot be read (%s): write `name: value`, close every quote and bracket, and put text with symbols in \"straight quotes\"", cause)
}

func split(line string) (key, value string) {
	if m := keyAndValue.FindStringSubmatch(comment.ReplaceAllString(line, "")); m != nil {
		return m[1], m[2]
	}
	return "", ""
}

// quotingMend shows the line as it should have been written.
func quotingMend(line string) string {
	key, value := split(line)
	if key == "" || value != Shorten(value) {
		return "put the whole text in \"straight quotes\""
	}
	return fmt.Sprintf("write `%s: %s`", key, strconv.Quote(strings.Trim(value, "“”„")))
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
