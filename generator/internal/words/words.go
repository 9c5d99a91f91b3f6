// Package words is the table of every sentence that players and readers see.
// A key is a section and names joined with dots, such as "play.undo".
package words

import (
	"fmt"
	"maps"
	"strconv"
	"strings"

	"golang.org/x/text/language"
)

// Table maps keys to sentences. It does not change after loading.
type Table struct {
	language  language.Tag
	sentences map[string]string
	// instead holds, by section, the sentences that it puts in the place of others.
	instead map[string]map[string]string
	// A table For some boards has the replacements that apply to them, and their size.
	replacements []map[string]string
	size         string
	// A table WithSymbols has their own replacements, which come first, their names and their wording.
	symbols symbolWords
	// A table In a grammatical form has the ending of that form's keys.
	formEnding string
}

// New returns a table of sentences by their keys. The language, such as "de", decides the plurals.
func New(code string, sentences map[string]string) *Table {
	t := &Table{language: language.Make(code), sentences: sentences, instead: map[string]map[string]string{}}
	for key, sentence := range sentences {
		if section, replaced, ok := strings.Cut(key, Instead); ok {
			if t.instead[section] == nil {
				t.instead[section] = map[string]string{}
			}
			t.instead[section][replaced] = sentence
		}
	}
	return t
}

// Instead stands in a key between a section and the key that the section rewords.
const Instead = ".instead."

// For returns the table as it speaks of boards of one kind and size. The kind's own
// section, and one such as "size-6", may reword any key beneath `instead`: on a jigsaw,
// "jigsaw.instead.digits.claiming.why" stands for "digits.claiming.why". And {size} is filled in.
func (t *Table) For(kind string, size int) *Table {
	view := *t
	view.size, view.formEnding = strconv.Itoa(size), ""
	view.replacements = []map[string]string{t.instead[kind], t.instead["size-"+view.size]}
	return &view
}

// In returns the table as it names things in one grammatical form: in the form "dative",
// "hints.row/dative" stands for "hints.row". A name that lacks the form keeps its plain one.
func (t *Table) In(form string) *Table {
	if form == "" && t.formEnding == "" {
		return t
	}
	view := *t
	if view.formEnding = ""; form != "" {
		view.formEnding = "/" + form
	}
	return &view
}

// find prefers a replacement in the wrong form to the right form of what it replaces:
// the second box of a 4×4 board is not "the top middle box" in any case.
func (t *Table) find(key string) (string, bool) {
	for _, replacements := range t.symbols.replacements {
		if sentence, ok := t.findAmong(replacements, key); ok {
			return t.symbols.reword(sentence), true
		}
	}
	for _, replacements := range t.replacements {
		if sentence, ok := t.findAmong(replacements, key); ok {
			return t.symbols.reword(sentence), true
		}
	}
	sentence, ok := t.findAmong(t.sentences, key)
	return t.symbols.reword(sentence), ok
}

func (t *Table) findAmong(sentences map[string]string, key string) (string, bool) {
	if t.formEnding != "" {
		if sentence, ok := sentences[key+t.formEnding]; ok {
			return sentence, true
		}
	}
	sentence, ok := sentences[key]
	return sentence, ok
}

// Language is the code whose plurals the table follows.
func (t *Table) Language() string { return t.language.String() }

// All returns a copy of every sentence.
func (t *Table) All() map[string]string { return maps.Clone(t.sentences) }

// Has reports whether the table has a sentence for key.
func (t *Table) Has(key string) bool {
	_, ok := t.find(key)
	return ok
}

// Sections returns the sentences whose keys lie under any of the prefixes, such
// as "play" or "common.level".
func (t *Table) Sections(prefixes ...string) map[string]string {
	found := map[string]string{}
	for key, sentence := range t.sentences {
		for _, prefix := range prefixes {
			if rest, ok := strings.CutPrefix(key, prefix); ok && (rest == "" || rest[0] == '.' || Plain(key) == prefix) {
				found[key] = sentence
			}
		}
	}
	return found
}

// String lists the whole table in order, which tells whether any word has changed.
func (t *Table) String() string { return fmt.Sprint(t.language, t.sentences) }
