// Package words is the table of every sentence that players and readers see.
// A key is a section and names joined with dots, such as "play.undo".
package words

import (
	"fmt"
	"iter"
	"maps"
	"strconv"
	"strings"

	"fleetpress/generator/internal/day"
	"fleetpress/generator/internal/grid"
)

// Table maps keys to sentences. It does not change after loading.
type Table struct {
	sentences map[string]string
	// instead holds, by section, the sentences that it puts in the place of others.
	instead map[string]map[string]string
	// A table For some boards has the replacements that apply to them, and their size.
	replacements []map[string]string
	size         string
}

// New returns a table of sentences by their keys.
func New(sentences map[string]string) *Table {
	t := &Table{sentences: sentences, instead: map[string]map[string]string{}}
	for key, sentence := range sentences {
		if section, replaced, ok := strings.Cut(key, ".instead."); ok {
			if t.instead[section] == nil {
				t.instead[section] = map[string]string{}
			}
			t.instead[section][replaced] = sentence
		}
	}
	return t
}

// For returns the table as it speaks of boards of one kind and size. The kind's own
// section, and one such as "size-6", may reword any key beneath `instead`: on a jigsaw,
// "jigsaw.instead.digits.claiming.why" stands for "digits.claiming.why". And {size} is filled in.
func (t *Table) For(kind string, size int) *Table {
	view := *t
	view.size = strconv.Itoa(size)
	view.replacements = []map[string]string{t.instead[kind], t.instead["size-"+view.size]}
	return &view
}

func (t *Table) find(key string) (string, bool) {
	for _, replacements := range t.replacements {
		if sentence, ok := replacements[key]; ok {
			return sentence, true
		}
	}
	sentence, ok := t.sentences[key]
	return sentence, ok
}

// All returns a copy of every sentence.
func (t *Table) All() map[string]string { return maps.Clone(t.sentences) }

// Has reports whether the table has a sentence for key.
func (t *Table) Has(key string) bool {
	_, ok := t.find(key)
	return ok
}

// Say returns a sentence with its {placeholders} filled from name and value pairs.
// When "count" is "1", a key that ends in "-one" is preferred. An unknown key
// comes back as it is, which shows on the page.
func (t *Table) Say(key string, pairs ...string) string {
	value := func(name string) (string, bool) {
		for i := 0; i+1 < len(pairs); i += 2 {
			if pairs[i] == name {
				return pairs[i+1], true
			}
		}
		return t.size, name == "size" && t.size != ""
	}
	if count, _ := value("count"); count == "1" && t.Has(key+"-one") {
		key += "-one"
	}
	sentence, ok := t.find(key)
	if !ok {
		return key
	}
	if !strings.Contains(sentence, "{") {
		return sentence
	}
	var out strings.Builder
	out.Grow(2 * len(sentence))
	for text, name := range Pieces(sentence) {
		out.WriteString(text)
		if filled, known := value(name); known {
			out.WriteString(filled)
		} else if name != "" {
			out.WriteString("{" + name + "}")
		}
	}
	return out.String()
}

// Pieces yields each stretch of a sentence's plain text, and the name of the
// placeholder after it. After the last stretch, the name is "".
func Pieces(sentence string) iter.Seq2[string, string] {
	return func(yield func(text, name string) bool) {
		for {
			text, after, _ := strings.Cut(sentence, "{")
			name, after, closed := strings.Cut(after, "}")
			if !closed {
				yield(sentence, "")
				return
			}
			if sentence = after; !yield(text, name) {
				return
			}
		}
	}
}

// Sections returns the sentences whose keys lie under any of the prefixes, such
// as "play" or "common.level".
func (t *Table) Sections(prefixes ...string) map[string]string {
	found := map[string]string{}
	for key, sentence := range t.sentences {
		for _, prefix := range prefixes {
			if key == prefix || strings.HasPrefix(key, prefix+".") {
				found[key] = sentence
			}
		}
	}
	return found
}

// String lists the whole table in order, which tells whether any word has changed.
func (t *Table) String() string { return fmt.Sprint(t.sentences) }

// Level returns a level's name.
func (t *Table) Level(level grid.Level) string { return t.Say("common.level." + level.String()) }

// Date writes a day in one of the forms under common.date: "day", "with-weekday" or "month".
func (t *Table) Date(form string, d day.Day) string {
	year, month, date := d.Time().Date()
	return t.Say("common.date."+form,
		"weekday", t.Say("common.weekday."+strconv.Itoa(d.Weekday()+1)),
		"day", strconv.Itoa(date),
		"month", t.Say("common.month."+strconv.Itoa(int(month))),
		"year", strconv.Itoa(year))
}

// List joins items as in "1, 2 and 3". The conjunction is "and" or "or".
func (t *Table) List(conjunction string, items []string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	first := strings.Join(items[:last], t.Say("common.list.comma"))
	return t.Say("common.list."+conjunction, "first", first, "last", items[last])
}
