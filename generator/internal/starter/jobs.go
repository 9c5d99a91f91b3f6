package starter

import (
	"fmt"
	"html"
	"io/fs"
	"regexp"
	"strconv"
	"strings"

	"fleetpress"
	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/day"
	"fleetpress/generator/internal/problem"
	"fleetpress/generator/internal/wordfile"
	"fleetpress/generator/internal/words"
)

// job is something to start a site for. Its sample is a whole puzzles.yaml in English, whose
// titles are the words under starter.<name> and whose first day is sampleMonday.
type job struct {
	name   string
	folder fs.FS
	sample string
	online bool // whether it gets the workflow that publishes a website
}

var jobs = []job{
	{"site", fleetpress.Builtin, config.File, true},
	{"booklet", samples, "files/booklet.yaml", false},
	{"class", samples, "files/class.yaml", false},
	{"newspaper", samples, "files/newspaper.yaml", true},
	{"paperback", samples, "files/paperback.yaml", false},
}

const sampleMonday = "2026-12-21"

func jobCalled(name string) (job, error) {
	var names []string
	for _, j := range jobs {
		if strings.EqualFold(j.name, name) {
			return j, nil
		}
		names = append(names, j.name)
	}
	return job{}, fmt.Errorf("there is no starter for %q: %s", name, problem.Suggest(name, names))
}

// personal is what one new site has that its sample has not.
type personal struct {
	seed     string
	monday   day.Day
	title    string // empty for the job's own
	language string
	words    *words.Table // in that language
	timezone string
	letter   bool
}

var (
	schemaLine   = regexp.MustCompile(`(?m)^(# yaml-language-server: \$schema=)\S+`)
	seedLine     = regexp.MustCompile(`(?m)^(seed: )\S+`)
	languageLine = regexp.MustCompile(`(?m)^(language: )\S+`)
	timezoneLine = regexp.MustCompile(`(?m)^(timezone: )\S+`)
	titleLine    = regexp.MustCompile(`(?m)^ *title: (.*)`)
)

// settings edits the sample as text, which keeps its comments and its layout.
func (j job) settings(p personal) (string, error) {
	sample, err := fs.ReadFile(j.folder, j.sample)
	if err != nil {
		return "", err
	}
	changes := []string{sampleMonday, p.monday.String()}
	for key, english := range wordfile.Builtin().Sections("starter." + j.name) {
		title := p.words.Say(key)
		changes = append(changes, ": "+english+"\n", ": "+quotedIfNeeded(title)+"\n", `="`+english+`"`, `="`+html.EscapeString(title)+`"`)
	}
	if p.letter {
		changes = append(changes, "paper: a4 # or letter", "paper: letter # or a4", "paper: a4", "paper: letter")
	}
	text := strings.NewReplacer(changes...).Replace(string(sample))
	if first := titleLine.FindStringSubmatchIndex(text); p.title != "" { // the site's, or a paperback's own
		text = text[:first[2]] + quotedIfNeeded(p.title) + text[first[3]:]
	}
	text = timezoneLine.ReplaceAllString(text, "${1}"+p.timezone)
	text = schemaLine.ReplaceAllString(text, "${1}"+schemaFile)
	text = seedLine.ReplaceAllString(text, "${1}"+p.seed)
	return languageLine.ReplaceAllString(text, "${1}"+p.language), nil
}

var plainValue = regexp.MustCompile(`^\pL[^:#\pC]*$`)

func quotedIfNeeded(text string) string {
	if plainValue.MatchString(text) && text != "null" {
		return text
	}
	return strconv.Quote(text)
}

// lineToCopy matches a comment that ends in a colon, and the indented one below it.
var lineToCopy = regexp.MustCompile(`(?m)^# (.+:)\n# (  \S.*)$`)

// advice repeats the commands and the code that the settings offer for copying.
func advice(settings string) (paragraphs []string) {
	for _, match := range lineToCopy.FindAllStringSubmatch(settings, -1) {
		paragraphs = append(paragraphs, match[1]+"\n"+match[2])
	}
	return paragraphs
}
