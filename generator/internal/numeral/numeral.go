// Package numeral writes small numbers quickly. A board's drawings and hints have
// a few thousand, and a site has thousands of boards.
package numeral

import "strconv"

// Append adds n in decimal, as strconv.AppendInt does.
func Append(text []byte, n int) []byte {
	switch {
	case n < 0 || n > 9999:
		return strconv.AppendInt(text, int64(n), 10)
	case n < 10:
		return append(text, digit(n))
	case n < 100:
		return append(text, digit(n/10), digit(n))
	case n < 1000:
		return append(text, digit(n/100), digit(n/10), digit(n))
	}
	return append(text, digit(n/1000), digit(n/100), digit(n/10), digit(n))
}

func digit(n int) byte { return '0' + byte(uint(n)%10) }
