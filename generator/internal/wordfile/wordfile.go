// Package wordfile reads the table of words from content/words.
//
// Each file is a section of the table: `undo` in play.yaml has the key "play.undo".
// A built-in translation replaces the English words one by one, and a site's own file
// replaces those, so a site keeps working when a later release adds a sentence.
package wordfile

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"fleetpress/generator/internal/source"
	"fleetpress/generator/internal/words"
)

// Folder holds the table's files.
const Folder = "content/words"

// english is the lines of the built-in files, in order.
var english = sync.OnceValue(func() []line {
	lines, err := readAll(source.Over(nil), false)
	if err != nil {
		panic(err) // the files are compiled in, and every test reads them
	}
	return lines
})

// Builtin returns the English table that ships with the program.
var Builtin = sync.OnceValue(func() *words.Table {
	return words.New(source.English, layOver(map[string]string{}, english()))
})

// Load returns the built-in table of the site's language with the site's own words laid
// over it, and notes on those of them that do no harm but look mistaken.
func Load(files *source.Files) (table *words.Table, notes []string, err error) {
	sentences := Builtin().All()
	if slices.Contains(source.Translations(), files.Language()) {
		translated, err := readAll(files.Builtin(), false)
		if err != nil {
			return nil, nil, err
		}
		layOver(sentences, translated)
	}
	own, err := readAll(files, true)
	if err != nil {
		return nil, nil, err
	}
	notes, err = check(own, sentences)
	return words.New(files.Language(), layOver(sentences, own)), notes, err
}

// layOver puts lines into sentences. A name that is replaced takes its grammatical
// forms with it, or the old name would still show in every sentence that asks for one.
func layOver(sentences map[string]string, lines []line) map[string]string {
	given := make(map[string]string, len(lines))
	for _, l := range lines {
		given[l.key] = l.text
	}
	maps.DeleteFunc(sentences, func(key, _ string) bool {
		name, _, _ := strings.Cut(key, "/")
		text, replaced := given[name]
		return name != key && replaced && text != sentences[name]
	})
	maps.Copy(sentences, given)
	return sentences
}
