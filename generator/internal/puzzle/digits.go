package puzzle

import (
	"strings"

	"fleetpress/generator/internal/sudoku"
)

// These go by a table, with no branch for each square. Givens fall too irregularly
// for a processor to predict, and branching would slow `solve --count` by a third.

const (
	digitLetters = ".123456789"
	notDigit     = 0x80
)

// digitValues gives the digit that a letter stands for, or notDigit.
var digitValues = func() (values [256]uint8) {
	for letter := range values {
		values[letter] = notDigit
	}
	for digit, letter := range digitLetters {
		values[letter] = uint8(digit)
	}
	return values
}()

func allDigits(text string) bool {
	var all uint8
	for i := range len(text) {
		all |= digitValues[text[i]]
	}
	return all < notDigit
}

func digitsOf(text string) (digits sudoku.Digits) {
	for square := range digits {
		digits[square] = digitValues[text[square]]
	}
	return digits
}

func digitsText(digits *sudoku.Digits) string {
	var text [side * side]byte
	for square, digit := range digits {
		text[square] = digitLetters[digit]
	}
	return string(text[:])
}

// dotted gives the letter that is stored for each one that people write.
var dotted = func() (letters [256]byte) {
	for letter := range letters {
		letters[letter] = byte(letter)
	}
	letters['0'] = empty
	return letters
}()

func zerosToDots(text string) string {
	if !strings.Contains(text, "0") {
		return text
	}
	letters := append(make([]byte, 0, side*side), text...)
	for i, letter := range letters {
		letters[i] = dotted[letter]
	}
	return string(letters)
}
