package config

import (
	"slices"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v4"

	"fleetpress/generator/internal/kinds"
	"fleetpress/generator/internal/lists"
	"fleetpress/generator/internal/problem"
)

// Symbols is what a series shows in the place of digits. At most one field is set, and none for digits.
type Symbols struct {
	Set      string   // Letters or Shapes
	Word     string   // in capitals, with a different letter for each digit
	Pictures []string // files in the site's folder, one for each digit
}

// The built-in sets of symbols.
const (
	Digits  = "digits"
	Letters = "letters"
	Shapes  = "shapes"
)

// KindsWithSymbols is the kinds whose rules do no arithmetic, so that any symbols will do.
var KindsWithSymbols = []string{"sudoku", "jigsaw", "diagonal"}

// Count is how many symbols the publisher gave, or 0 for a built-in set, which suits any size.
func (s Symbols) Count() int { return len([]rune(s.Word)) + len(s.Pictures) }

func (v value) symbols() Symbols {
	if v.node.Kind == yaml.SequenceNode || strings.Contains(v.node.Value, ".") {
		pictures := lists.Map(v.words(), value.existingFile)
		if twice, found := repeated(pictures); found && twice != "" {
			v.fail("`symbols` names `%s` twice: give a different picture for each digit", twice)
		}
		return Symbols{Pictures: pictures}
	}
	sets := []string{Digits, Letters, Shapes}
	word, ok := v.word(Shapes)
	if !ok || fold(word) == Digits {
		return Symbols{}
	}
	if slices.Contains(sets, fold(word)) {
		return Symbols{Set: fold(word)}
	}
	letters := []rune(strings.ToUpper(word))
	if slices.ContainsFunc(letters, func(r rune) bool { return !unicode.IsLetter(r) }) {
		v.fail("`symbols` cannot be `%s`: write digits, letters or shapes, a word of different letters, or a list of pictures", word)
		return Symbols{}
	}
	if twice, found := repeated(letters); found {
		v.fail("`symbols: %s` has the letter %c twice: %s", word, twice, problem.SuggestOr(word, sets, "choose a word whose letters all differ"))
		return Symbols{}
	}
	return Symbols{Word: string(letters)}
}

func repeated[T comparable](members []T) (twice T, found bool) {
	for i, member := range members {
		if slices.Contains(members[:i], member) {
			return member, true
		}
	}
	return twice, false
}

// checkSymbols makes sure that the symbols suit the kind and the size. The size of a
// publisher's own puzzles is known only once they are read.
func (r *reader) checkSymbols(s *Series, line int) {
	kind, err := kinds.Find(s.Kind)
	if err != nil || s.Symbols.Set == "" && s.Symbols.Count() == 0 {
		return
	}
	if !slices.Contains(KindsWithSymbols, s.Kind) {
		r.report(line, "`symbols` goes with the kinds %s, and this series is %s: remove the line", strings.Join(KindsWithSymbols, ", "), s.Kind)
		return
	}
	if offer, err := kind.Offer(s.Size); err == nil && !s.Own() && s.Symbols.Count() > 0 && s.Symbols.Count() != offer.Size {
		r.report(line, "`symbols` gives %d symbols, and a board of size %d needs %[2]d: give that many letters or pictures, or change `size`", s.Symbols.Count(), offer.Size)
	}
}
