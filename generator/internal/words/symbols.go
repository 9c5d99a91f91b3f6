package words

import (
	"strings"
)

// symbolWords is how a table speaks of boards that have symbols in the place of digits.
type symbolWords struct {
	names        []string
	replacements []map[string]string
	phrases      []*strings.Replacer
}

func (s symbolWords) reword(sentence string) string {
	for _, phrases := range s.phrases {
		sentence = phrases.Replace(sentence)
	}
	return sentence
}

// WithSymbols returns the table as it speaks of boards whose symbols are of a sort, such as "shapes".
// The sections "symbols.shapes" and "symbols" may replace any key beneath `instead`, every sentence has
// the phrases of "symbols.phrases" and then "symbols.shapes.phrases" changed, and {symbols} lists the names.
func (t *Table) WithSymbols(sort string, names []string) *Table {
	view, section := *t, "symbols."+sort
	view.symbols = symbolWords{
		names:        names,
		replacements: []map[string]string{t.instead[section], t.instead["symbols"]},
		phrases:      []*strings.Replacer{phraseReplacer(t.sentences["symbols.phrases"]), phraseReplacer(t.sentences[section+".phrases"])},
	}
	return &view
}

// phraseReplacer reads lines such as "each digit = each shape". A # stands for any placeholder that names digits.
func phraseReplacer(lines string) *strings.Replacer {
	pairs := []string{"{digit", "{digit"} // a placeholder is not a word
	for line := range strings.Lines(lines) {
		from, to, _ := strings.Cut(line, "=")
		if from, to = strings.TrimSpace(from), strings.TrimSpace(to); from == "" {
			continue
		}
		for _, placeholder := range []string{"{digit", "{choices"} {
			pairs = append(pairs, strings.Replace(from, "#", placeholder, 1), strings.Replace(to, "#", placeholder, 1))
		}
	}
	return strings.NewReplacer(pairs...)
}

// Reworded returns those sentences of some sections that symbols change, as they then read.
func (t *Table) Reworded(prefixes ...string) map[string]string {
	changed, plain := map[string]string{}, *t
	plain.symbols = symbolWords{}
	for key := range t.Sections(prefixes...) {
		before, _ := plain.find(key)
		if after, _ := t.find(key); after != before {
			changed[key] = strings.ReplaceAll(after, "{symbols}", t.List("and", t.symbols.names))
		}
	}
	return changed
}
