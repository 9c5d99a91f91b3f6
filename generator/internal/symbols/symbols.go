// Package symbols is what a board shows in the place of its digits: letters, shapes or pictures.
// Only drawings and sentences ask for them. Engines, keys and the lock know digits alone.
package symbols

import (
	"fmt"
	"strconv"
	"strings"

	"fleetpress/generator/internal/draw"
	"fleetpress/generator/internal/words"
)

// Sort is what a set's symbols are. It is also their section in content/words/symbols.yaml.
type Sort string

// The sorts.
const (
	Digits   Sort = "digits"
	Letters  Sort = "letters"
	Shapes   Sort = "shapes"
	Pictures Sort = "pictures"
)

// Set has a symbol for each digit, from 1. The zero Set is the digits themselves.
type Set struct {
	letters  []rune
	shapes   []shape
	pictures []Picture
}

// Picture is one of a publisher's pictures, with what sentences call it.
type Picture struct {
	Name string
	*draw.Bitmap
}

// Alphabet is the first letters, from A.
func Alphabet(count int) Set { return Word("ABCDEFGHI"[:count]) }

// Word is the letters of a word, which all differ.
func Word(word string) Set { return Set{letters: []rune(word)} }

// BuiltinShapes is the first of the nine shapes.
func BuiltinShapes(count int) Set { return Set{shapes: shapes[:count]} }

// OwnPictures is a publisher's pictures.
func OwnPictures(pictures []Picture) Set { return Set{pictures: pictures} }

// Sort says what the symbols are.
func (s Set) Sort() Sort {
	switch {
	case s.letters != nil:
		return Letters
	case s.shapes != nil:
		return Shapes
	case s.pictures != nil:
		return Pictures
	}
	return Digits
}

// Count is how many symbols there are, or 0 for the digits.
func (s Set) Count() int { return len(s.letters) + len(s.shapes) + len(s.pictures) }

// Name is what a sentence or a screen reader calls a digit's symbol: "3", "C", "heart".
func (s Set) Name(digit int, table *words.Table) string {
	switch s.Sort() {
	case Letters:
		return string(s.letters[digit-1])
	case Shapes:
		return table.Say("symbols.shapes.name." + s.shapes[digit-1].name)
	case Pictures:
		return s.pictures[digit-1].Name
	}
	return strconv.Itoa(digit)
}

// Words returns the table as it speaks of boards with these symbols: "each shape" for "each digit".
func (s Set) Words(table *words.Table) *words.Table {
	if s.Sort() == Digits {
		return table
	}
	return table.WithSymbols(string(s.Sort()), s.Names(s.Count(), table))
}

// Names lists those of the first so many digits.
func (s Set) Names(count int, table *words.Table) []string {
	names := make([]string, count)
	for i := range names {
		names[i] = s.Name(i+1, table)
	}
	return names
}

// String differs between any two sets that look different, and so can stand in a cache key.
func (s Set) String() string {
	var text strings.Builder
	fmt.Fprint(&text, s.Sort(), s.Count(), string(s.letters))
	for _, p := range s.pictures {
		fmt.Fprintf(&text, " %q %s", p.Name, p.ID)
	}
	return text.String()
}

// MarshalText is String, for cache keys that are made of JSON.
func (s Set) MarshalText() ([]byte, error) { return []byte(s.String()), nil }
