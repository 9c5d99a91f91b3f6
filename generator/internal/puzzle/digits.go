package puzzle

import (
	"encoding/binary"
	"strings"

	"fleetpress/generator/internal/engine/classic"
)

// These turn a grid's text into digits and back, eight squares at a time. Square by
// square, they took a tenth of the time of `solve --count`.

const (
	digitLetters = ".123456789"
	gridSquares  = side * side
	// ones has a 1 in each byte, so that n*ones has n in each.
	ones = 0x0101010101010101
)

// wordStarts covers a grid with words of eight squares. The last two overlap.
var wordStarts = [...]uint8{0, 8, 16, 24, 32, 40, 48, 56, 64, 72, 73}

func wordAt(text string, start uint8) uint64 {
	return binary.LittleEndian.Uint64([]byte(text[start : start+8]))
}

// nonZero has a 1 in each byte of word that is not 0.
func nonZero(word uint64) uint64 { return (word&(0x7f*ones) + 0x7f*ones | word) >> 7 & ones }

// values relies on '0' to '9' being 0x30 to 0x39, while '.' lacks the bit 0x10.
func values(letters uint64) uint64 { return letters & (letters >> 4 & ones * 0x0f) }

func letters(values uint64) uint64 { return empty*ones + values + nonZero(values)*('0'-empty) }

// isGrid reports whether text is 81 of digitLetters.
func isGrid(text string) bool {
	if len(text) != gridSquares {
		return false
	}
	var wrong uint64
	for _, start := range wordStarts {
		word := wordAt(text, start)
		aboveNine := (values(word) + (0x80-10)*ones) & (0x80 * ones)
		wrong |= aboveNine | (letters(values(word)) ^ word)
	}
	return wrong == 0
}

func digitsOf(text string) (digits classic.Digits) {
	for _, start := range wordStarts {
		binary.LittleEndian.PutUint64(digits[start:], values(wordAt(text, start)))
	}
	return digits
}

func digitsText(digits *classic.Digits) string {
	var text [gridSquares]byte
	for _, start := range wordStarts {
		binary.LittleEndian.PutUint64(text[start:], letters(binary.LittleEndian.Uint64(digits[start:])))
	}
	return string(text[:])
}

func zerosToDots(text string) string {
	if len(text) != gridSquares || !strings.Contains(text, "0") {
		return strings.ReplaceAll(text, "0", string(empty))
	}
	var dotted [gridSquares]byte
	for _, start := range wordStarts {
		word := wordAt(text, start)
		zeros := nonZero(word^'0'*ones) ^ ones
		binary.LittleEndian.PutUint64(dotted[start:], word-zeros*('0'-empty))
	}
	return string(dotted[:])
}
