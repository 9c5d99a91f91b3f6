package words

import (
	"strings"

	"golang.org/x/text/feature/plural"
)

// pluralEndings follow Unicode's categories. The key with no ending serves "other".
var pluralEndings = map[plural.Form]string{
	plural.Zero: "-zero", plural.One: "-one", plural.Two: "-two", plural.Few: "-few", plural.Many: "-many",
}

// Plural returns the key of a sentence's form for a count. static/js/words.js has the same rule.
//
// A count of 1 takes "-one" in any language, even one with no such category. Other
// counts take it only if it has a {count} to show them: French counts 0 as one, and
// Russian 21, but "The last ship" is true of neither.
func (t *Table) Plural(key string, count int) string {
	category := plural.One
	if count != 1 {
		category = plural.Cardinal.MatchPlural(t.language, max(count, -count), 0, 0, 0, 0)
	}
	form := key + pluralEndings[category]
	if sentence, ok := t.find(form); ok && (count == 1 || category != plural.One || strings.Contains(sentence, "{count}")) {
		return form
	}
	return key
}

// Plain returns a key without the ending of a grammatical form or a plural.
func Plain(key string) string {
	key, _, _ = strings.Cut(key, "/")
	for _, ending := range pluralEndings {
		if plain, ok := strings.CutSuffix(key, ending); ok {
			return plain
		}
	}
	return key
}
