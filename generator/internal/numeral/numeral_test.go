package numeral

import (
	"strconv"
	"testing"
)

func TestAppendAgreesWithStrconv(t *testing.T) {
	for n := -20; n < 11_000; n++ {
		if got := string(Append([]byte("x"), n)); got != "x"+strconv.Itoa(n) {
			t.Fatalf("%d is written as %s", n, got)
		}
	}
}
