package puzzle

import (
	"strings"
	"testing"
)

func TestEveryByteInEverySquare(t *testing.T) {
	background := strings.Repeat(digitLetters, side)[:gridSquares]
	for square := range gridSquares {
		for letter := range 256 {
			text := background[:square] + string([]byte{byte(letter)}) + background[square+1:]
			digit := strings.IndexByte(digitLetters, byte(letter))
			if isGrid(text) != (digit >= 0) || zerosToDots(text) != strings.ReplaceAll(text, "0", ".") {
				t.Fatalf("%q is misjudged", text)
			}
			if digits := digitsOf(text); digit >= 0 && (int(digits[square]) != digit || digitsText(&digits) != text) {
				t.Fatalf("%q is read as %v", text, digits)
			}
		}
	}
}
