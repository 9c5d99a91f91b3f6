// Package words is the table of every sentence that players and readers see.
//
// Each file in content/words is a section of the table: `undo` in play.yaml has
// the key "play.undo", and nested names are joined with dots. A site's own file
// replaces built-in words one by one, so a translation keeps working when a
// later release adds a sentence.
package words

import (
	"fmt"
	"strconv"
	"strings"

	"fleetpress/generator/internal/day"
	"fleetpress/generator/internal/grid"
)

// Table maps keys to sentences. It does not change after loading.
type Table struct {
	sentences map[string]string
}

// Has reports whether the table has a sentence for key.
func (t *Table) Has(key string) bool {
	_, ok := t.sentences[key]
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
		return "", false
	}
	if count, _ := value("count"); count == "1" && t.Has(key+"-one") {
		key += "-one"
	}
	return t.Fill(key, value)
}

// Fill is Say for callers that work a value out only when a sentence asks for it.
func (t *Table) Fill(key string, value func(name string) (string, bool)) string {
	rest, ok := t.sentences[key]
	if !ok {
		return key
	}
	if !strings.Contains(rest, "{") {
		return rest
	}
	var out strings.Builder
	out.Grow(2 * len(rest))
	for {
		before, after, opened := strings.Cut(rest, "{")
		name, after, closed := strings.Cut(after, "}")
		if !opened || !closed {
			out.WriteString(rest)
			return out.String()
		}
		text, known := value(name)
		if !known {
			text = "{" + name + "}"
		}
		out.WriteString(before)
		out.WriteString(text)
		rest = after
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
