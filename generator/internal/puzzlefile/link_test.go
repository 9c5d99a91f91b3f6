package puzzlefile

import (
	"encoding/json"
	"errors"
	"math/bits"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf16"
	"unicode/utf8"

	"fleetpress/generator/internal/kinds"
)

// compress writes the base-64 form of LZ-String.
func compress(text string) string {
	var stream []int
	write := func(n, width int) {
		for i := range width {
			stream = append(stream, n>>i&1)
		}
	}
	numbers, unsent, sent := map[string]int{}, map[string]bool{}, firstPhrase-1
	emit := func(phrase string) {
		width := bits.Len(uint(sent))
		if sent++; !unsent[phrase] {
			write(numbers[phrase], width)
			return
		}
		code := min(int(phrase[0]), 1)
		write(code, width)
		write(int(phrase[0])<<8|int(phrase[1]), 8<<code)
		sent, unsent[phrase] = sent+1, false
	}
	phrase := ""
	for _, u := range utf16.Encode([]rune(text)) {
		unit := string([]byte{byte(u >> 8), byte(u)})
		if numbers[unit] == 0 {
			numbers[unit], unsent[unit] = firstPhrase+len(numbers), true
		}
		if numbers[phrase+unit] == 0 {
			emit(phrase)
			numbers[phrase+unit], phrase = firstPhrase+len(numbers), ""
		}
		phrase += unit
	}
	if phrase != "" {
		emit(phrase)
	}
	write(codeEnd, bits.Len(uint(sent)))
	write(0, 6-len(stream)%6)
	letters := make([]byte, len(stream)/6)
	for i := range letters {
		n := 0
		for _, bit := range stream[6*i:][:6] {
			n = n<<1 | bit
		}
		letters[i] = base64Letters[n]
	}
	return string(letters)
}

// fPuzzlesWith links to the sample, with a player's digit in it, and with further fields.
func fPuzzlesWith(fields string) string {
	grid := layout(sample, strings.Repeat(`{"value":x,"given":true},`, side)+"],[", "")
	grid = strings.NewReplacer(`"value":.,"given":true`, `"value":3`, ",],[\n", "],[").Replace(grid)
	return "https://sudokupad.app/fpuzzles" + url.QueryEscape(compress(`{"size":9,"grid":[[`+strings.TrimSuffix(grid, ",[")+`],`+fields+`}`))
}

func exchangeShort(digits string) (short string) {
	for digits != "" {
		zeros := min(len(digits[1:])-len(strings.TrimLeft(digits[1:], "0")), 5)
		short += "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx"[int(digits[0]-'0')+10*zeros:][:1]
		digits = digits[1+zeros:]
	}
	return short
}

func FuzzDecompress(f *testing.F) {
	for _, text := range []string{"", "a", "aaaaaaa", "ababababc", "数独 😀 数独", compress(jsonRows)} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		_, _ = decompress(text) // any text must be safe to try
		if got, err := decompress(compress(text)); utf8.ValidString(text) && len(text) <= maxUnpacked && (got != text || err != nil) {
			t.Fatalf("%q came back as %q, %v", text, got, err)
		}
	})
}

func TestUnpackingIsLimited(t *testing.T) {
	if _, err := decompress(compress(strings.Repeat("a", maxUnpacked+1000))); !errors.Is(err, errLongLink) {
		t.Errorf("got %v", err)
	}
}

func TestReferenceLinks(t *testing.T) {
	folder := os.Getenv("FLEETPRESS_CORPUS")
	if folder == "" {
		t.Skip("FLEETPRESS_CORPUS names no folder of reference puzzles")
	}
	data, err := os.ReadFile(filepath.Join(folder, "fpuzzles-links.jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		var reference struct {
			Link   string
			Puzzle json.RawMessage
		}
		if err := json.Unmarshal([]byte(line), &reference); err != nil {
			t.Fatal(err)
		}
		want, err := kinds.Decode(reference.Puzzle)
		if err != nil {
			t.Fatal(err)
		}
		var keys []string
		for entry, err := range Read("f", strings.NewReader(reference.Link), ignore) {
			if err != nil {
				t.Fatal(err)
			}
			keys = append(keys, entry.Puzzle.Key())
		}
		if len(keys) != 1 || keys[0] != want.Key() {
			t.Errorf("%s was read as another puzzle", want.ID)
		}
	}
}
