package yamledit

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// typist writes settings in all the styles that people do, and notes whose each line is.
type typist struct {
	*rand.Rand
	lines   []string
	owners  [][]string // for each line, the path of the key that it starts or continues
	paths   [][]string
	anchors []string // of whole series
	shares  bool
	step    string
}

func pick[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }

func (w *typist) line(owner []string, text string) {
	w.lines, w.owners = append(w.lines, text), append(w.owners, owner)
}

func (w *typist) comment() string {
	return pick(w.Rand, "", "", " # a note, with: {signs}", "    # \"é\"")
}

func (w *typist) key(name string) string {
	return pick(w.Rand, name, name, strings.ToUpper(name), `"`+name+`"`, strings.ReplaceAll(name, "-", " "), name+" ")
}

func (w *typist) word() string {
	return pick(w.Rand, "plain", "two words", "Zoë’s 🙂", `"a: \"b\" # c"`, "'it''s'", "12", "true", "2027-01-04", "!!str 7", "[a, b]", "[]")
}

func (w *typist) setting(parent []string, indent, name string) {
	path := append(slices.Clone(parent), name)
	w.paths = append(w.paths, path)
	if w.IntN(4) == 0 {
		w.line(parent, pick(w.Rand, "", "  ", indent+"# above"))
	}
	head, inner := indent+w.key(name)+":", indent+w.step
	var below []string
	switch w.IntN(12) {
	case 0:
		head, below = head+pick(w.Rand, " |", " >-", " |+")+w.comment(), []string{inner + "one # kept", "", inner + "two: more"}
	case 1:
		dash := pick(w.Rand, indent, inner) + "- "
		head, below = head+w.comment(), []string{dash + "a" + w.comment(), dash + "'b'"}
	case 2:
		head, below = head+" runs", []string{inner + "on" + w.comment()}
	case 3:
		head, below = head+w.comment(), []string{inner + w.word()}
	case 4:
		head += w.comment()
	case 5:
		head, below = head+" { easy: 1,"+w.comment(), []string{inner + "hard: 2" + pick(w.Rand, "", ",") + " }" + w.comment()}
		w.paths = append(w.paths, append(slices.Clone(path), "easy"), append(slices.Clone(path), "hard"))
	default:
		head += pick(w.Rand, " ", "   ", "\u00a0") + w.word() + w.comment()
	}
	for _, text := range append([]string{head}, below...) {
		w.line(path, text)
	}
}

func (w *typist) series(name string) {
	path := []string{"series", name}
	w.paths = append(w.paths, path, []string{"series", name, "title"}, []string{"series", name, "count", "easy"})
	head := w.step + name + ":"
	if len(w.anchors) > 0 && w.IntN(4) == 0 {
		w.line(path, head+" *"+pick(w.Rand, w.anchors...)+w.comment())
		return
	}
	earlier := w.anchors
	if w.shares {
		head, w.anchors = head+" &"+name, append(w.anchors, name)
	}
	if w.IntN(3) == 0 {
		w.line(path, fmt.Sprintf("%s {%s: %s, count: {easy: 1}}%s", head, w.key("title"), w.word(), w.comment()))
		return
	}
	w.line(path, head+w.comment())
	if len(earlier) > 0 && w.IntN(2) == 0 {
		w.line(path, w.step+w.step+"<<: *"+pick(w.Rand, earlier...))
		w.setting(path, w.step+w.step, "only-"+name)
		return
	}
	for _, key := range []string{"title", "allow-beyond", "count"}[:1+w.IntN(3)] {
		w.setting(path, w.step+w.step, key)
	}
}

func typeSettings(r *rand.Rand) *typist {
	w := &typist{Rand: r, shares: r.IntN(3) == 0, step: pick(r, "  ", "    ", " ", "\u00a0\u00a0")}
	w.line(nil, pick(r, "# Settings", "---", ""))
	w.setting(nil, "", "title")
	w.line([]string{"series"}, "series:"+w.comment())
	for _, name := range []string{"a", "b", "c"}[:1+r.IntN(3)] {
		w.series(name)
	}
	if r.IntN(2) == 0 {
		w.setting(nil, "", "font-bold")
	}
	w.paths = append(w.paths, []string{"seed"}, []string{"series", "new"}, []string{"books", "new", "title"})
	return w
}

func startsWith(path, start []string) bool {
	return len(path) >= len(start) && slices.Equal(path[:len(start)], start)
}

// keptLines is the lines that a change at a path has no business with.
func (w *typist) keptLines(path []string) (kept []string) {
	for i, owner := range w.owners {
		isKeyAbove := startsWith(path, owner) && strings.Trim(w.lines[i], " \u00a0") != "" && !strings.HasSuffix(w.lines[i], "# above")
		if owner == nil || !startsWith(owner, path) && !isKeyAbove {
			kept = append(kept, w.lines[i])
		}
	}
	return kept
}

func isSubsequence(short, long []string) bool {
	for _, line := range long {
		if len(short) > 0 && line == short[0] {
			short = short[1:]
		}
	}
	return len(short) == 0
}

func TestAChangeTouchesOnlyItsOwnLines(t *testing.T) {
	for seed := range uint64(1500) {
		r := rand.New(rand.NewPCG(seed, 25))
		w := typeSettings(r)
		newline := pick(r, "\n", "\r\n", "\r")
		text := strings.Join(w.lines, newline) + pick(r, "", newline)
		encoding := encodingOf([]byte(pick(r, "", "", "\xef\xbb\xbf", "\xff\xfe", "\xfe\xff")))
		data, _ := encoding.NewEncoder().Bytes([]byte(text))
		path := pick(r, w.paths...)
		value := pick[any](r, absent{}, absent{}, "new", "No. #1: \"it\"\n\u00a0\u2028", "010", "true", "", 7, false,
			[]any{"a", "x y", "b"}, []any{"b"}, []any{}, Map{{"hard", 3}}, Map{{"title", "T"}, {"count", Map{{"easy", 4}}}})

		before, err := Values(data)
		if err != nil {
			t.Fatalf("seed %d: %v in\n%s", seed, err, strings.Join(w.lines, "\n"))
		}
		changed, err := edit(data, path, value)
		result, _ := encoding.NewDecoder().Bytes(changed)
		lines := strings.Split(string(result), newline)
		after, _ := Values(changed)
		_, _, differs := firstDifference(after, before.with(path, value))
		switch {
		case err != nil, differs:
		case encodingOf(changed) != encoding, strings.ContainsAny(strings.Join(lines, ""), "\r\n"):
		case !w.shares && !isSubsequence(w.keptLines(path), lines):
		default:
			continue
		}
		t.Fatalf("seed %d: %q = %v in\n%s\ngave %v\n%s", seed, path, value, strings.Join(w.lines, "\n"), err, strings.Join(lines, "\n"))
	}
}
