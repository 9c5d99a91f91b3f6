package wordfile

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"fleetpress/generator/internal/lists"
	"fleetpress/generator/internal/problem"
	"fleetpress/generator/internal/words"
)

// reserved are the sections whose names have always been the program's. A site may have
// used any other name for the words of its own layouts, so a slip there is only a note.
var reserved = []string{"common", "digits", "embed", "fleet", "hints", "kinds", "linked", "play", "print", "sea-battle", "site"}

// checker catches slips in a site's replacements for built-in words.
type checker struct {
	english  map[string]string
	sections []string        // the built-in ones
	forms    map[string]bool // the grammatical forms that some name has
}

func check(own []line, builtin map[string]string) (notes []string, err error) {
	c := newChecker(own, builtin)
	var problems problem.List
	for i, l := range own {
		section, fault := l.section(), ""
		if slices.Contains(c.sections, section) {
			fault = c.faultOf(l)
		} else if meant, ok := c.sectionMeant(l); ok && (i == 0 || own[i-1].file != l.file) {
			section, fault, l.number = meant, "replaces no built-in words under this name: rename it "+meant+".yaml", 0
		}
		switch {
		case fault == "":
		case slices.Contains(reserved, section):
			problems.Add(l.file, l.number, "%s", fault)
		default:
			notes = append(notes, problem.At(l.file, l.number, "%s", fault).Error())
		}
	}
	return notes, problems.Err()
}

func newChecker(own []line, builtin map[string]string) *checker {
	c := &checker{english: Builtin().All(), forms: map[string]bool{}}
	for _, l := range english() {
		c.sections = append(c.sections, l.section())
	}
	c.sections = slices.Compact(c.sections)
	for _, key := range slices.AppendSeq(lists.Map(own, func(l line) string { return l.key }), maps.Keys(builtin)) {
		_, form, _ := strings.Cut(key, "/")
		c.forms[form] = true
	}
	return c
}

// sectionMeant tells a misnamed file from a section of the site's own: its name is a
// slip away from a built-in section's, and it starts with words that belong there.
func (c *checker) sectionMeant(first line) (string, bool) {
	meant, ok := problem.Mistyped(first.section(), c.sections)
	return meant, ok && len(Builtin().Sections(meant+"."+strings.Split(first.key, ".")[1])) > 0
}

// originals returns the English sentences that a key stands for, the nearest first: the same
// key, the one of which it is a form or a plural, and those that it rewords for a kind or size.
func originals(english map[string]string, key string) []string {
	name, _, _ := strings.Cut(key, "/")
	keys := []string{name, words.Plain(name)}
	if _, replaced, ok := strings.Cut(name, words.Instead); ok {
		keys = append(keys, replaced, words.Plain(replaced))
	}
	var found []string
	for _, key := range keys {
		if sentence, ok := english[key]; ok {
			found = append(found, sentence)
		}
	}
	return found
}

var placeholderPattern = regexp.MustCompile(`\{([\w-]+)(?:/([^{}\s]+))?\}`)

// placeholders returns the names in sentences, in order, without their forms.
func placeholders(sentences ...string) []string {
	var names []string
	for _, match := range placeholderPattern.FindAllStringSubmatch(strings.Join(sentences, " "), -1) {
		names = append(names, match[1])
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func (c *checker) faultOf(l line) string {
	english := originals(c.english, l.key)
	if len(english) == 0 {
		return c.unknown(l)
	}
	allowed := placeholders(english...)
	for _, match := range placeholderPattern.FindAllStringSubmatch(l.text, -1) {
		if !slices.Contains(allowed, match[1]) {
			return fmt.Sprintf("%s stands for nothing here: the built-in words are %q", match[0], english[0])
		}
		if !c.forms[match[2]] {
			return fmt.Sprintf("no name has the form `%s` that %s asks for: check its spelling, or give a name that form, as in `row/%[1]s:`", match[2], match[0])
		}
	}
	return ""
}

func (c *checker) unknown(l line) string {
	prefix := l.section() + "."
	mend := "`fleetpress copy " + l.file + "` in an empty site shows the names that exist"
	if closest, ok := problem.Closest(l.key, slices.Sorted(maps.Keys(Builtin().Sections(l.section())))); ok {
		mend = "did you mean `" + strings.TrimPrefix(closest, prefix) + "`?"
	}
	return fmt.Sprintf("no built-in words are called `%s`: %s", strings.TrimPrefix(l.key, prefix), mend)
}
