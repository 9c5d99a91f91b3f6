package config

import (
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"
	"golang.org/x/text/unicode/norm"

	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/lists"
	"fleetpress/generator/internal/problem"
	"fleetpress/generator/internal/yamlfile"
)

// text returns the value just as it was typed, so that a seed of 010 is not 8.
func (v value) text() string {
	switch {
	case v.node.Kind != yaml.ScalarNode && v.node.Style&yaml.FlowStyle != 0:
		v.fail("`%s` takes a single value: if the brackets are part of it, put it all in \"straight quotes\"", v.name)
	case v.node.Kind != yaml.ScalarNode:
		v.fail("`%s` takes a single value: write it on the same line, and check the indent of the lines below", v.name)
	case len(v.node.Value) > maxText:
		v.fail("`%s` is longer than the limit of %d characters: shorten it", v.name, maxText)
	case !v.blank():
		return strings.TrimSpace(v.node.Value)
	}
	return ""
}

// oneLine returns text for a heading, with each accent joined to its letter as fonts expect.
func (v value) oneLine() string {
	return norm.NFC.String(strings.Join(strings.FieldsFunc(v.text(), func(r rune) bool { return r <= ' ' }), " "))
}

// optionalWord returns a value that is not prose, where curly quotes can only be meant as quotes.
func (v value) optionalWord() string { return strings.Trim(v.oneLine(), "“”„‘’ \u00a0") }

// word is optionalWord for a key that cannot be left blank. It is false after a mistake.
func (v value) word(example string) (string, bool) {
	mistakes := len(v.problems)
	word := v.optionalWord()
	if word == "" && len(v.problems) == mistakes {
		v.fail("`%s` has no value: write one, such as `%s`, or remove the line", v.name, example)
	}
	return yamlfile.Shorten(word), word != ""
}

func (v value) choice(choices ...string) string {
	word, ok := v.word(choices[0])
	if !ok {
		return ""
	}
	if !slices.Contains(choices, fold(word)) {
		v.fail("`%s` cannot be `%s`: %s", v.name, word, problem.Suggest(word, choices))
		return ""
	}
	return fold(word)
}

func parseYesOrNo(word string) (yes, ok bool) {
	yes = slices.Contains([]string{"true", "yes", "y", "on", "1"}, fold(word))
	return yes, yes || slices.Contains([]string{"false", "no", "n", "off", "0"}, fold(word))
}

// yesOrNo is true after a mistake, which for `online` sets off no further ones.
func (v value) yesOrNo() bool {
	word, ok := v.word("true")
	yes, known := parseYesOrNo(word)
	if ok && !known {
		v.fail("`%s` cannot be `%s`: write true or false", v.name, word)
	}
	return yes || !known
}

var wholeNumber = regexp.MustCompile(`^\+?(\d+|\d{1,3}(?:[,_ \x{a0}\x{202f}]\d{3})+)(?:\.00?)?$`)

// number reads a whole number in decimal, whatever YAML would make of it.
func (v value) number(least, most int) int {
	word, ok := v.word(strconv.Itoa(least))
	if !ok {
		return 0
	}
	match := wholeNumber.FindStringSubmatch(word)
	if match == nil {
		v.fail("`%s` cannot be `%s`: write a whole number from %d to %d", v.name, word, least, most)
		return 0
	}
	number, err := strconv.Atoi(strings.Map(digitsOnly, match[1]))
	switch {
	case err != nil || number > most:
		v.fail("`%s: %s` is over the limit of %d: write a number from %d to %d", v.name, word, most, least, most)
	case number < least:
		v.fail("`%s: %s` is too small: write a number from %d to %d", v.name, word, least, most)
	default:
		return number
	}
	return 0
}

func digitsOnly(r rune) rune {
	if r < '0' || r > '9' {
		return -1
	}
	return r
}

func (v value) level(among []grid.Level) grid.Level {
	level, _ := grid.ParseLevel(v.choice(lists.Map(among, grid.Level.String)...))
	return level
}

// file returns a path from the site's folder, with slashes whichever way they were typed.
func (v value) file() string {
	if _, ok := v.word("folder/file"); !ok {
		return ""
	}
	name := path.Clean(strings.ReplaceAll(strings.Trim(v.text(), "“”‘’"), `\`, "/"))
	if !fs.ValidPath(name) || name == "." || strings.Contains(name, ":") || strings.HasPrefix(name, "~/") {
		v.fail("`%s` is not a file inside the site's folder: move the file into the site, and name it from there", yamlfile.Shorten(name))
		return ""
	}
	return name
}

func (v value) existingFile() string {
	name := v.file()
	if name != "" && !v.files.Exists(name) {
		mend := "put it there, or name it from the folder that holds " + File
		if folder := path.Dir(name); folder != "." {
			beside, _ := v.files.List(folder) // only for the suggestion
			mend = problem.SuggestOr(name, beside, mend)
		}
		v.fail("the site has no file `%s`: %s", yamlfile.Shorten(name), mend)
	}
	return name
}
