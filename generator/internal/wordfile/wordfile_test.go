package wordfile

import (
	"testing"
	"testing/fstest"

	"fleetpress/generator/internal/source"
	"fleetpress/generator/internal/words"
)

func loadOwn(name, text string) (*words.Table, error) {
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
		table, err := loadOwn(c.file, c.text)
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
		{"site.yaml", `boards: "{anzahl} Bretter"`, `:1: {anzahl} stands for nothing here: the built-in words are "{count} boards"`},
	} {
		if _, err := loadOwn(c.file, c.text); err == nil || err.Error() != Folder+"/"+c.file+c.want {
			t.Errorf("%s: got %v, want %s", c.file, err, c.want)
		}
	}
}
