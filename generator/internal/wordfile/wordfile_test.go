package wordfile

import (
	"fmt"
	"testing"
	"testing/fstest"

	"fleetpress/generator/internal/source"
	"fleetpress/generator/internal/words"
)

func loadOwn(name, text string) (*words.Table, []string, error) {
	return Load(source.Over(fstest.MapFS{Folder + "/" + name: {Data: []byte(text)}}))
}

func TestOwnWords(t *testing.T) {
	for _, c := range []struct{ file, text, key, want string }{
		{"common.yaml", "level:\n  easy: Gentle", "common.level.easy", "Gentle"},
		{"common.yaml", "level:\n  easy:", "common.level.easy", "Easy"},
		{"common.yaml", "level:\n  # easy: Gentle", "common.level.easy", "Easy"},
		{"common.yaml", "level:\n  easy: \"\"", "common.level.easy", ""},
		{"plan.yaml", "outing: Whitby", "plan.outing", "Whitby"},
	} {
		table, _, err := loadOwn(c.file, c.text)
		if err != nil {
			t.Errorf("%q: %v", c.text, err)
		} else if got := table.Say(c.key); got != c.want {
			t.Errorf("%q: got %q, want %q", c.text, got, c.want)
		}
	}
}

func TestMistakesInOwnWords(t *testing.T) {
	for _, c := range []struct{ file, text, want string }{
		{"commons.yaml", "level:\n  easy: Gentle", ": replaces no built-in words under this name: rename it common.yaml"},
		{"hints.yaml", `region: "at {square/dativ}"`, ":1: no name has the form `dativ` that {square/dativ} asks for: check its spelling, or give a name that form, as in `row/dativ:`"},
		{"site.yaml", `boards: "{anzahl} Bretter"`, `:1: {anzahl} stands for nothing here: the built-in words are "{count} boards"`},
	} {
		if _, _, err := loadOwn(c.file, c.text); err == nil || err.Error() != Folder+"/"+c.file+c.want {
			t.Errorf("%s: got %v, want %s", c.file, err, c.want)
		}
	}
}

func TestSlipInANewerSectionIsANote(t *testing.T) {
	table, notes, err := loadOwn("jigsaw.yaml", "club-night: Thursday")
	if err != nil || len(notes) != 1 || table.Say("jigsaw.club-night") != "Thursday" {
		t.Errorf("got notes %q and error %v", notes, err)
	}
}

func TestReplacedNameTakesItsFormsWithIt(t *testing.T) {
	sentences := map[string]string{"a": "box", "a/in": "in the box", "b": "row", "b/in": "in the row"}
	layOver(sentences, []line{{key: "a", text: "block"}, {key: "b", text: "row"}})
	if got, want := fmt.Sprint(sentences), "map[a:block b:row b/in:in the row]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
