package main

import (
	"bytes"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"fleetpress": main}) }

// TestScripts runs each file in testdata/script: a site, commands and what they should
// give. One runs alone with `go test ./cmd/fleetpress -run Scripts/NAME`.
//
// A site at the top of a script starts with the built-in scripts and styles in its cache, which
// halves the cost of its first build. A site in a folder beneath starts with nothing.
//
// Beside testscript's own commands there are these:
//
//	need TOOL...                skip without the tools, or fail if FLEETPRESS_REQUIRE_TOOLS=1
//	edit FILE REGEXP NEW        replace every match, of which there must be one; \n is a new line
//	[!] same DIR1 DIR2          the folders have the same files, with the same bytes
//	[!] mentions DIR REGEXP     some file's name or contents match
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:                "testdata/script",
		RequireUniqueNames: true,
		Setup: func(env *testscript.Env) error {
			env.Setenv("FLEETPRESS_CORPUS", os.Getenv("FLEETPRESS_CORPUS"))
			env.Setenv("GOGC", os.Getenv("GOGC"))
			env.Setenv("GORACE", quickRace)
			env.Values[testKey{}] = env.T()
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"need": cmdNeed, "edit": cmdEdit, "same": cmdSame, "mentions": cmdMentions,
		},
	})
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// quickRace spares each run under the race detector a second's sleep at its exit.
const quickRace = "atexit_sleep_ms=0"

// testKey finds a script's own test among its values.
type testKey struct{}

type skipper interface {
	Skip(...any)
	Fatal(...any)
}

// lacking ends a test that cannot be run on this machine.
func lacking(t skipper, what string) {
	if os.Getenv("FLEETPRESS_REQUIRE_TOOLS") == "1" {
		t.Fatal("this test needs ", what)
	}
	t.Skip("this test needs", what)
}

func cmdNeed(ts *testscript.TestScript, _ bool, tools []string) {
	for _, tool := range tools {
		if _, err := exec.LookPath(tool); err != nil {
			lacking(ts.Value(testKey{}).(skipper), tool)
		}
	}
}

func cmdEdit(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) != 3 {
		ts.Fatalf("usage: edit FILE REGEXP NEW")
	}
	pattern, text := regexp.MustCompile("(?m)"+args[1]), ts.ReadFile(args[0])
	if !pattern.MatchString(text) {
		ts.Fatalf("nothing in %s matches %s", args[0], args[1])
	}
	edited := pattern.ReplaceAllString(text, strings.NewReplacer(`\n`, "\n", `\r`, "\r").Replace(args[2]))
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(edited), 0o666))
}

func cmdSame(ts *testscript.TestScript, negated bool, args []string) {
	if len(args) != 2 {
		ts.Fatalf("usage: same DIR1 DIR2")
	}
	a, err := readTree(ts.MkAbs(args[0]))
	ts.Check(err)
	b, err := readTree(ts.MkAbs(args[1]))
	ts.Check(err)
	if differing := a.differences(b); (len(differing) > 0) != negated {
		ts.Fatalf("these differ: %v", differing)
	}
}

func cmdMentions(ts *testscript.TestScript, negated bool, args []string) {
	if len(args) != 2 {
		ts.Fatalf("usage: mentions DIR REGEXP")
	}
	files, err := readTree(ts.MkAbs(args[0]))
	ts.Check(err)
	pattern := regexp.MustCompile(args[1])
	maps.DeleteFunc(files, func(name string, data []byte) bool { return !pattern.MatchString(name) && !pattern.Match(data) })
	if (len(files) == 0) != negated {
		ts.Fatalf("these match: %v", slices.Sorted(maps.Keys(files)))
	}
}

// tree is a folder's files by path. Folders are in it too, with a slash at the end.
type tree map[string][]byte

func readTree(dir string) (tree, error) {
	files, folder := tree{}, os.DirFS(dir)
	err := fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return fmt.Errorf("%s: %w", dir, err)
		case entry.IsDir():
			files[name+"/"] = nil
		case entry.Type().IsRegular():
			files[name], err = fs.ReadFile(folder, name)
		default:
			files[name] = nil
		}
		return err
	})
	return files, err
}

// differences lists the paths that only one tree has, or that hold different bytes.
func (a tree) differences(b tree) []string {
	all := maps.Clone(a)
	maps.Copy(all, b)
	return slices.DeleteFunc(slices.Sorted(maps.Keys(all)), func(name string) bool {
		dataA, inA := a[name]
		dataB, inB := b[name]
		return inA && inB && bytes.Equal(dataA, dataB)
	})
}
