package puzzlefile

import (
	"errors"
	"math/bits"
	"slices"
	"strings"
	"unicode/utf16"
)

// maxUnpacked is the most characters that a link may unpack to. A 9×9 killer has about 3,000.
const maxUnpacked = 200_000

var (
	errCutLink  = errors.New("this link is cut short or damaged: copy all of it again")
	errLongLink = errors.New("this link unpacks to more than the limit of 200,000 characters, so it is no puzzle: take it out")
)

const base64Letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"

// The codes of LZ-String that are not phrases of the dictionary.
const (
	codeByte = iota
	codeUnit
	codeEnd
	firstPhrase
)

// bitReader takes bits from base-64 text, the highest of each letter first.
type bitReader struct {
	text   string
	at     int
	failed bool
}

// number reads so many bits, the lowest first.
func (b *bitReader) number(width int) (n int) {
	for i := range width {
		letter := -1
		if b.at/6 < len(b.text) {
			letter = strings.IndexByte(base64Letters, b.text[b.at/6])
		}
		if letter < 0 {
			b.failed = true
			return 0
		}
		n |= letter >> (5 - b.at%6) & 1 << i
		b.at++
	}
	return n
}

// decompress undoes the base-64 form of LZ-String, which works on UTF-16 units.
func decompress(text string) (string, error) {
	in := bitReader{text: text}
	phrases := make([][]uint16, firstPhrase)
	var out, previous []uint16
	for len(out) <= maxUnpacked {
		// The writer is a phrase ahead, once it has begun, and its codes are just wide enough.
		highest := len(phrases) - 1 + min(len(previous), 1)
		code := in.number(bits.Len(uint(highest)))
		if previous != nil {
			phrases = append(phrases, nil) // previous and the first unit of what comes now
		}
		var phrase []uint16
		switch {
		case code == codeEnd && !in.failed:
			return string(utf16.Decode(out)), nil
		case code == codeByte || code == codeUnit:
			phrase = []uint16{uint16(in.number(8 << code))}
		case code > highest:
			return "", errCutLink
		case previous != nil && code == highest:
			phrase = slices.Concat(previous, previous[:1])
		default:
			phrase = phrases[code]
		}
		if in.failed {
			return "", errCutLink
		}
		if code < codeEnd { // a new unit is numbered before the phrase that it ends
			phrases = slices.Insert(phrases, len(phrases)-min(len(previous), 1), phrase)
		}
		if previous != nil {
			phrases[len(phrases)-1] = slices.Concat(previous, phrase[:1])
		}
		out, previous = append(out, phrase...), phrase
	}
	return "", errLongLink
}
