package main

import (
	"strings"
	"testing"
	"unicode/utf8"
)

func TestTheBarFitsAnyTerminal(t *testing.T) {
	for columns := 1; columns < 100; columns++ {
		if line := bar("Dealing", 5, 1000, columns); utf8.RuneCountInString(line) >= columns {
			t.Errorf("%q would wrap at %d columns", line, columns)
		}
	}
}

func TestTheBarIsDrawnInPlaceAndCleared(t *testing.T) {
	var screen strings.Builder
	d := &display{out: &screen, columns: func() int { return 20 }}
	d.show("Dealing", 2, 4)
	d.show("Dealing", 4, 4)
	d.clear()
	if want := "\rDealing ██░░ 2 of 4\r\rDealing ████ 4 of 4\r\r                   \r"; screen.String() != want {
		t.Errorf("drew %q, want %q", screen.String(), want)
	}
}
