package markdown

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"go.yaml.in/yaml/v4"

	"fleetpress/generator/internal/problem"
)

// Visibility is the front matter with which Hugo and Jekyll hide a page or hold it until a day.
// Its keys are the names in lower case with no dashes, and `render` and `list` from within `build`.
type Visibility map[string]Setting

var (
	dateNames   = []string{"date", "publishdate", "pubdate", "published"}
	expiryNames = []string{"expirydate", "unpublishdate"}
)

// IsDraft reports whether the page has `draft: true` or `published: false`.
func (v Visibility) IsDraft() bool { return v.is("draft", "true") || v.is("published", "false") }

// IsUnrendered reports whether the page has `headless: true`, or a `build` that makes no file of it.
func (v Visibility) IsUnrendered() bool {
	return v.is("headless", "true") || v.is("render", "never", "link", "false")
}

// IsUnlisted reports whether the page's `build` keeps it out of lists.
func (v Visibility) IsUnlisted() bool { return v.is("list", "never", "false") }

func (v Visibility) is(name string, values ...string) bool {
	return slices.Contains(values, v[name].Value)
}

// Dates is the settings that say when the page comes out.
func (v Visibility) Dates() []Setting { return v.dates(dateNames) }

// Expiries is the settings that say when it is withdrawn.
func (v Visibility) Expiries() []Setting { return v.dates(expiryNames) }

func (v Visibility) dates(names []string) (settings []Setting) {
	for _, name := range names {
		if setting, ok := v[name]; ok && (name != "published" || !v.is(name, "true", "false")) {
			settings = append(settings, setting)
		}
	}
	return settings
}

// Over returns these settings, with those of above that they leave unsaid.
func (v Visibility) Over(above Visibility) Visibility {
	all := Visibility{}
	maps.Copy(all, above)
	maps.Copy(all, v)
	return all
}

// readVisibility takes a setting if it is one of those that hide, or nearly so.
func (r frontReader) readVisibility(into Visibility) {
	name := strings.ReplaceAll(r.name, "-", "")
	answer, isAnswer := answers[strings.ToLower(r.value.Value)]
	keep := func(value string) { into[name] = Setting{Name: r.typed, Value: value, File: r.File, Line: r.line} }
	switch {
	case name == "draft", name == "headless":
		keep(strconv.FormatBool(r.yesOrNo()))
	case name == "published" && isAnswer:
		keep(strconv.FormatBool(answer))
	case name == "published" && !looksLikeDate(r.value.Value):
		r.fail("must be `true`, `false` or a date such as 2027-01-04")
	case slices.Contains(dateNames, name), slices.Contains(expiryNames, name):
		if date := r.text(); date != "" && r.value.Tag != "!!null" {
			keep(date)
		}
	case name == "build":
		for option := range r.within(r.value) {
			option.readBuildOption(into)
		}
	case name == "params":
		for param := range r.within(r.value) {
			if param.name == "draft" && answers[strings.ToLower(param.value.Value)] {
				param.fail("stands under `params`, where it hides nothing: move it above that line")
			}
		}
	default:
		r.refuseNearMiss(name)
	}
}

var buildChoices = map[string][]string{
	"render": {"always", "link", "never", "true", "false"},
	"list":   {"always", "local", "never", "true", "false"},
}

func (r frontReader) readBuildOption(into Visibility) {
	value := strings.ToLower(r.value.Value)
	if choices, ok := buildChoices[r.name]; ok {
		if !slices.Contains(choices, value) {
			r.fail("cannot be `" + r.value.Value + "`: " + problem.Suggest(value, choices))
		}
		into[r.name] = Setting{Name: r.typed, Value: value, File: r.File, Line: r.line}
	} else if _, ok := problem.Mistyped(r.name, []string{"render"}); ok {
		r.fail("is not a setting of `build`: did you mean `render`?")
	}
}

// readCascade takes what a folder's page passes on to the pages beneath: one group of settings, or a list.
func (r frontReader) readCascade() {
	for _, group := range oneOrMore(r.value) {
		passed, isTargeted := Visibility{}, false
		for setting := range r.within(group) {
			isTargeted = isTargeted || strings.TrimPrefix(setting.name, "-") == "target"
			setting.readVisibility(passed)
		}
		if isTargeted && len(passed) > 0 {
			r.fail("has a target, and there is no telling which pages that hides: put those settings in the pages themselves, or in the _index.md of their own folder")
		}
		r.Cascade = r.Cascade.Over(passed)
	}
}

// refuseNearMiss stops at a name that is one slip from one that hides. It goes by the value too,
// since `publisher: Quay Press`, `data` and `built` are names that a site may have for itself.
func (r frontReader) refuseNearMiss(name string) {
	meant, isNear := problem.Mistyped(name, hidingNames)
	if ours, isOthers := othersNames[name]; isOthers {
		meant, isNear = ours, true
	}
	if isNear && suits(meant, r.value) {
		r.fail("is not a front matter setting: did you mean `" + meant + "`?")
	}
}

// othersNames are what other programs, or a guess, might call a setting that hides.
var othersNames = map[string]string{"publish": "published", "unpublished": "draft", "isdraft": "draft", "publisheddate": "publishDate"}

var straySetting = regexp.MustCompile(`(?i)^(draft\s*[:=]\s*true|published\s*[:=]\s*false)\s*$`)

// checkNoStraySetting refuses a page that seems meant to be hidden, but whose front matter is not
// between two lines of --- at its top. Code ends the search, as a page may show such a line.
func checkNoStraySetting(file, text string) error {
	const mostLines = 20
	for i, line := range strings.SplitN(text, "\n", mostLines) {
		if strings.HasPrefix(line, "```") || strings.HasPrefix(line, "~~~") {
			break
		}
		if straySetting.MatchString(line) {
			return problem.At(file, i+1, "`%s` is not read here: start the file with a line of just `---`, and put another after the settings", strings.TrimSpace(line))
		}
	}
	return nil
}

var hidingNames = strings.Fields("draft headless published date publishDate pubdate expiryDate unpublishdate cascade build")

// suits reports whether a value is of the sort that one of the hidingNames takes.
func suits(name string, value *yaml.Node) bool {
	_, isAnswer := answers[strings.ToLower(value.Value)]
	switch name {
	case "draft", "headless":
		return isAnswer
	case "published":
		return isAnswer || looksLikeDate(value.Value)
	case "cascade":
		return value.Kind != yaml.ScalarNode
	case "build":
		return field(value, "render").Value != ""
	}
	return looksLikeDate(value.Value)
}

var dateInFigures = regexp.MustCompile(`^\d+[-/.]\d+[-/.]\d+`)

func looksLikeDate(value string) bool {
	_, ok := ParseDate(value, time.UTC)
	return ok || dateInFigures.MatchString(value)
}
