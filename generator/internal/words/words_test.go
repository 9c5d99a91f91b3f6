package words

import (
	"encoding/json"
	"os"
	"strconv"
	"testing"
)

// The script's tests read the same cases.
func TestPlurals(t *testing.T) {
	var file struct {
		Words map[string]string
		Cases []struct {
			Language, Key, Says string
			Count               int
		}
	}
	data, err := os.ReadFile("testdata/plurals.json")
	if err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(data, &file); err != nil {
		t.Fatal(err)
	}
	for _, c := range file.Cases {
		if got := New(c.Language, file.Words).Say(c.Key, "count", strconv.Itoa(c.Count)); got != c.Says {
			t.Errorf("%s: got %q, want %q", c.Language, got, c.Says)
		}
	}
}

func TestForms(t *testing.T) {
	table := New("de", map[string]string{
		"box": "der Block", "box/in": "im Block", "size-4.instead.box": "das Viertel", "look": "Suche {unit/in}, {unit/von} {x/y}",
	})
	for size, want := range map[int]string{9: "Suche im Block, der Block {x/y}", 4: "Suche das Viertel, das Viertel {x/y}"} {
		sized := table.For("sudoku", size)
		if got := sized.SayNames("look", Names{"unit": sized.Name("box")}); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAListTakesTheFormThatItsSentenceAsksFor(t *testing.T) {
	table := New("es", map[string]string{
		"common.list.comma": ", ", "common.list.comma/el": ", el ",
		"common.list.and": "{first} y {last}", "common.list.and/el": "{first} y el {last}",
	})
	if got, want := table.In("el").List("and", []string{"1", "4", "8"}), "1, el 4 y el 8"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAConjunctionFollowsTheNumberAfterIt(t *testing.T) {
	table := New("es", map[string]string{
		"common.list.comma": ", ", "common.list.or": "{first} o {last}", "common.list.or/8": "{first} u {last}",
	})
	for want, items := range map[string][]string{
		"6, 7 u 8": {"6", "7", "8"}, "8 o 9": {"8", "9"}, "7+9 u 8+9": {"7+9", "8+9"}, "1+9 o 2+8": {"1+9", "2+8"},
	} {
		if got := table.List("or", items); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
