package puzzle

import (
	"strconv"
	"strings"
	"sync/atomic"
	"unicode"
	"unicode/utf8"

	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/words"
)

// phrasebook is the words for hints, looked up and parsed once. A build words
// some hundreds of thousands of steps from the same table.
type phrasebook struct {
	table      *words.Table
	squares    [grid.MaxSide][grid.MaxSide]string
	units      [grid.Box + 1][grid.MaxSide]string
	ships      [grid.MaxSide + 1]string
	techniques map[grid.Technique]*wording
}

// wording is a technique's sentences. Index 1 is the form for a count of one.
type wording struct{ look, why [2]sentence }

// sentence is words to fill in: each piece is plain text and then a placeholder.
type sentence []piece

type piece struct {
	text, placeholder string
	opens             bool // whether the placeholder starts a sentence
}

// lastPhrasebook is one book and not a map of them, since a preview loads a new
// table after every edit.
var lastPhrasebook atomic.Pointer[phrasebook]

func phrasebookOf(table *words.Table) *phrasebook {
	if last := lastPhrasebook.Load(); last != nil && last.table == table {
		return last
	}
	b := &phrasebook{table: table, techniques: map[grid.Technique]*wording{}}
	for i := range grid.MaxSide {
		number := strconv.Itoa(i + 1)
		for col := range grid.MaxSide {
			b.squares[i][col] = table.Say("hints.square", "row", number, "column", strconv.Itoa(col+1))
		}
		b.units[grid.Row][i] = table.Say("hints.row", "row", number)
		b.units[grid.Column][i] = table.Say("hints.column", "column", number)
		b.units[grid.Box][i] = table.Say("hints.box." + number)
		b.ships[i+1] = table.Say(firstKnown(table, "hints.ship."+number, "hints.ship.other"), "length", number)
	}
	for _, technique := range Techniques() {
		b.techniques[technique] = &wording{look: forms(table, string(technique)+".look"), why: forms(table, string(technique)+".why")}
	}
	lastPhrasebook.Store(b)
	return b
}

func firstKnown(table *words.Table, key, fallback string) string {
	if table.Has(key) {
		return key
	}
	return fallback
}

func forms(table *words.Table, key string) [2]sentence {
	return [2]sentence{parseSentence(table.Say(key)), parseSentence(table.Say(firstKnown(table, key+"-one", key)))}
}

func parseSentence(text string) (parsed sentence) {
	for {
		before, after, _ := strings.Cut(text, "{")
		placeholder, after, closed := strings.Cut(after, "}")
		if !closed {
			return append(parsed, piece{text: text})
		}
		opens := before == "" && len(parsed) == 0 || strings.HasSuffix(before, ". ")
		parsed, text = append(parsed, piece{text: before, placeholder: placeholder, opens: opens}), after
	}
}

func capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if !unicode.IsLower(first) {
		return text
	}
	return string(unicode.ToTitle(first)) + text[size:]
}
