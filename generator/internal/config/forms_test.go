package config

import (
	"strings"
	"testing"
	"unicode/utf16"
)

func TestOtherSpellingsGiveTheSameSettings(t *testing.T) {
	clean := mustLoad(t, everyKey)
	for plain, forms := range map[string][]string{
		"title: Harbour Puzzles":       {`Title: "Harbour Puzzles"`, "title:\tHarbour  Puzzles  "},
		"https://example.org/puzzles/": {"https://example.org/puzzles", "example.org/puzzles", "HTTPS://Example.org//puzzles/index.html"},
		"en-GB":                        {"en_gb"},
		"timezone: Europe/London":      {"time zone: europe/london"},
		"seed: 010":                    {"seed: '010'"},
		"puzzles@example.org":          {"mailto:puzzles@example.org", "Quay <puzzles@example.org>"},
		"sea-battle: false":            {"Sea Battle: No", "sea_battle: 'off'", "sea-battle: FALSE"},
		"font: fonts/plain.ttf":        {`font: .\fonts\plain.ttf`},
		"history: false":               {"History.md: no"},
		"kind: battleships":            {"kind: Battleships", "kind: “battleships”"},
		"size: 8":                      {"size: 8x8", "size: 8 × 8"},
		"easy: 25":                     {`Easy: "25"`, "EASY: 025", "easy: 25.0"},
		"2027-01-04":                   {`"2027-01-04"`, "2027-1-4", "2027/01/04", "4 January 2027", "Jan 4, 2027", "2027-01-04T00:00:00Z"},
		"mon: easy":                    {"Monday: Easy", "MON: EASY"},
		"[play, mine]":                 {"Play, MINE", "[play, mine, Play]"},
		"Zoë":                          {"Zoe\u0308"},
		"8.5x11in":                     {`8.5" x 11"`, "8,5 × 11 inches", "8.5X11IN"},
		"large-print: true":            {"large print: yes", "Large_Print: ON"},
		"printer: kdp":                 {"printer: KDP"},
		"paper-colour":                 {"paper-color"},
		"every: week":                  {"every: Week"},
		"long-edge":                    {"Long Edge"},
		"[rules, sea-battle]":          {"Rules, Sea Battle"},
	} {
		if !strings.Contains(everyKey, plain) {
			t.Fatalf("the settings have no %q", plain)
		}
		for _, form := range forms {
			t.Run(form, func(t *testing.T) { same(t, mustLoad(t, strings.Replace(everyKey, plain, form, 1)), clean) })
		}
	}
}

func TestOtherEncodingsGiveTheSameSettings(t *testing.T) {
	var wide []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + strings.ReplaceAll(everyKey, "\n", "\r\n"))) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	for name, text := range map[string]string{
		"BOM": "\ufeff" + everyKey, "CRLF": strings.ReplaceAll(everyKey, "\n", "\r\n"), "UTF-16": string(wide),
		"tabs at line ends": strings.ReplaceAll(everyKey, "\n", "\t\n") + "\t\n",
	} {
		t.Run(name, func(t *testing.T) { same(t, mustLoad(t, text), mustLoad(t, everyKey)) })
	}
}

func TestPaperSizesInPoints(t *testing.T) {
	for paper, want := range map[string][2]int{
		"A4": {595, 841}, "a5": {419, 595}, "US Letter": {612, 792}, "legal": {612, 1008},
		"6x9in": {432, 648}, "170x240mm": {481, 680}, "17cm x 24cm": {481, 680},
	} {
		got := mustLoad(t, inBook("series: play", "paper: "+paper)).Books[0].Paper
		same(t, [2]int{int(got.Width), int(got.Height)}, want)
	}
}

func TestAddressesAreEscaped(t *testing.T) {
	site := mustLoad(t, "url: https://example.org/St Zoë\nreport: example.org/contact?topic=puzzles")
	same(t, site.URL, "https://example.org/St%20Zo%C3%AB/")
	same(t, site.Report, "https://example.org/contact?topic=puzzles")
}
