package problem

import (
	"strings"
	"testing"
)

func TestClosest(t *testing.T) {
	choices := []string{"levels", "kind", "end", "title", "1"}
	for word, want := range map[string]string{"levle": "levels", "knid": "kind", "TITEL": "title", "3": "", "colour": ""} {
		if got, _ := Closest(word, choices); got != want {
			t.Errorf("%s: got %q, want %q", word, got, want)
		}
	}
}

func TestAListIsInOrderAndStaysShort(t *testing.T) {
	var list List
	if list.Err() != nil {
		t.Error("an empty list is an error")
	}
	for line := 100; line > 0; line-- {
		list.Add("f", line, "wrong")
		list.Add("f", line, "wrong")
	}
	lines := strings.Split(list.Err().Error(), "\n")
	if len(lines) != 41 || lines[0] != "f:1: wrong" || lines[39] != "f:40: wrong" || lines[40] != "and 60 more" {
		t.Errorf("got %q", lines)
	}
}
