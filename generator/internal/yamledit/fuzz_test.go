package yamledit

import (
	"math/rand/v2"
	"strings"
	"testing"
)

// FuzzChange holds for any text: a change is refused, or gives just the values that were asked for.
func FuzzChange(f *testing.F) {
	for seed := range uint64(20) {
		w := typeSettings(rand.New(rand.NewPCG(seed, 1)))
		f.Add(strings.Join(w.lines, "\n"), strings.Join(pick(w.Rand, w.paths...), " "), seed%2 == 0)
	}
	f.Fuzz(func(t *testing.T, text, keys string, remove bool) {
		var value any = "new"
		if remove {
			value = absent{}
		}
		path := strings.Fields(keys)
		changed, err := edit([]byte(text), path, value)
		if err != nil {
			return
		}
		before, _ := Values([]byte(text))
		after, err := Values(changed)
		if _, _, differs := firstDifference(after, before.with(path, value)); differs || err != nil {
			t.Fatalf("%q gave %q, %v", text, changed, err)
		}
	})
}
