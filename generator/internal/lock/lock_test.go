package lock

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fleetpress/generator/internal/problem"
	"fleetpress/generator/internal/puzzle"
)

// fixture was written by the first release. It must stay readable, and so unedited, for ever.
func fixture(t testing.TB) string {
	t.Helper()
	data, err := os.ReadFile("testdata/version-1.lock")
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(data), "\r", "")
}

func mustParse(t *testing.T, text string) *Lock {
	t.Helper()
	l, err := parse(strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func TestVersion1IsReadProvenAndWrittenTheSame(t *testing.T) {
	rewritten := &Lock{entries: map[string]*Entry{}}
	for _, entry := range slices.Backward(mustParse(t, fixture(t)).Entries()) {
		if _, err := puzzle.Prove(t.Context(), &entry.Puzzle); err != nil {
			t.Errorf("%s: %v", entry.ID, err)
		}
		if _, err := rewritten.Put(*entry); err != nil {
			t.Fatal(err)
		}
	}
	if got := string(rewritten.encode()); got != fixture(t) {
		t.Errorf("the lock came back as\n%s", got)
	}
}

func TestHowItWasSavedMakesNoDifference(t *testing.T) {
	clean := fixture(t)
	lines := strings.SplitAfter(clean, "\n")
	slices.Reverse(lines[1:])
	for name, text := range map[string]string{
		"BOM and CRLF":     "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"UTF-16":           "\xff\xfe" + strings.Join(strings.Split(clean, ""), "\x00") + "\x00",
		"blank lines":      "\n" + strings.ReplaceAll(clean, "\n", " \n\n"),
		"no last line end": strings.TrimSpace(clean),
		"another order":    strings.Join(lines, ""),
	} {
		if l := mustParse(t, text); string(l.encode()) != clean || l.changed {
			t.Errorf("%s: read differently", name)
		}
	}
}

func TestFieldsOfALaterReleaseSurvive(t *testing.T) {
	text := strings.Replace(fixture(t), `"level"`, `"note":"kept","level"`, 1)
	if got := string(mustParse(t, text).encode()); got != text {
		t.Errorf("the lock came back as\n%s", got)
	}
}

func TestDamageIsReportedWithItsLine(t *testing.T) {
	head, rest, _ := strings.Cut(fixture(t), "\n")
	line, _, _ := strings.Cut(rest, "\n")
	with := func(old, replacement string) string { return head + "\n" + strings.Replace(line, old, replacement, 1) }
	for _, c := range []struct{ text, want string }{
		{"", ":1: the lock is empty"},
		{rest, ":1: the first line should give"},
		{`{"format":"fleetpress-lock","version":2}`, ":1: the lock has format version 2"},
		{"<<<<<<< HEAD\n" + head, ":1: this line is a merge conflict marker"},
		{head + "\n" + line + "\n=======\n", ":3: this line is a merge conflict marker"},
		{head + "\n" + line + "\n" + line, ":3: daily/2027-01-04 is also on line 2"},
		{head + "\n" + line[:100], ":2: this line is damaged (it is not one whole JSON object)"},
		{head + "\n" + strings.Repeat("x", 1<<20), ":2: this line is longer than the limit"},
		{head + "\nnull", ":2: this line is damaged (\"\" is not a kind"},
		{with("daily/", "../../"), ":2: this line is damaged (it needs an id"},
		{with(`"easy"`, `"beyond"`), "only a publisher's own puzzle"},
		{with(`"easy"`, `"simple"`), `"simple" is not a level`},
		{with(`"rows":[`, `"rows":["x",`), "`rows` must be a list of whole numbers"},
		{with(`"seed":"`, `"seed":1,"x":"`), "`seed` has the wrong sort of value"},
		{with(`"givens":"`, `"givens":"1`), ":2: this line is damaged"},
	} {
		if _, err := parse(strings.NewReader(c.text)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func TestIDsSortNaturally(t *testing.T) {
	want := []string{"a/2027-01-09", "a/2027-01-10", "a/2027-02-01", "a/easy-2", "a/easy-10", "a/hard-1", "b/easy-1"}
	got := slices.Clone(want)
	slices.Reverse(got)
	if slices.SortFunc(got, compareIDs); !slices.Equal(got, want) {
		t.Errorf("sorted as %v", got)
	}
}

func TestSaveLeavesAnUnchangedLockAloneAndKeepsItsMode(t *testing.T) {
	dir := t.TempDir()
	name := filepath.Join(dir, File)
	root, err := os.OpenRoot(dir)
	if err = errors.Join(err, os.WriteFile(name, []byte(fixture(t)), 0o600)); err != nil {
		t.Fatal(err)
	}
	defer root.Close()
	l := mustParse(t, fixture(t))
	before, _ := os.Stat(name)
	for _, changed := range []bool{false, true} {
		l.changed = changed
		if err := l.Save(root, "draft"); err != nil {
			t.Fatal(err)
		}
		if after, _ := os.Stat(name); os.SameFile(before, after) == changed || after.Mode() != before.Mode() {
			t.Errorf("changed is %v, and the lock is %+v", changed, after)
		}
	}
}

// Whatever the file holds, it is either refused at a line, or safe to prove and to write back.
func FuzzParse(f *testing.F) {
	head, rest, _ := strings.Cut(fixture(f), "\n")
	for line := range strings.Lines(rest) {
		f.Add([]byte(head + "\n" + line))
	}
	f.Add([]byte("\ufeff" + head + "\r\n>>>>>>> theirs\r\n"))
	f.Fuzz(func(t *testing.T, data []byte) {
		l, err := parse(bytes.NewReader(data))
		if err != nil {
			if p, ok := errors.AsType[*problem.Problem](err); !ok || p.Line < 1 {
				t.Fatalf("no line in %v", err)
			}
			return
		}
		for _, entry := range l.Entries() {
			entry.Key()
			_, _ = puzzle.Prove(t.Context(), &entry.Puzzle)
		}
		if text := l.encode(); !bytes.Equal(mustParse(t, string(text)).encode(), text) {
			t.Fatal("the lock changes each time it is written")
		}
	})
}
