package bundle

import (
	"bytes"
	"reflect"
	"testing"
	"testing/fstest"

	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/source"
	"fleetpress/generator/internal/words"
)

const (
	script = "js/own.js"
	style  = "css/custom.css"
)

type testSite struct {
	Compiler
	own fstest.MapFS
}

func newTestSite() *testSite {
	s := &testSite{own: fstest.MapFS{}}
	s.save("js/own.js", `import { say } from "./words.js"; import { ask } from "./play/ask.js"; alert([say, ask, LANGUAGE])`)
	s.save("css/custom.css", `@import "./.hidden.css"; body { background: url(../sea.png) }`)
	s.save("css/.hidden.css", `p { margin: 1px }`)
	s.Compiler = Compiler{
		Files: source.Over(s.own), Words: words.New("en", map[string]string{"own.hello": "Ahoy"}),
		Look: config.Look{Theme: config.Chart}, Published: map[string]string{"static/sea.png": "sea.png"},
	}
	return s
}

func (s *testSite) save(name, text string) { s.own[Folder+name] = &fstest.MapFile{Data: []byte(text)} }

// build compiles with what another build stored, and returns what this one would store.
func (s *testSite) build(entry, program string, stored []byte) (Bundle, []byte, error) {
	s.Cache = LoadCache(program, stored)
	made, err := s.Compile(entry, []string{"own"})
	return made, s.Cache.Bytes(), err
}

func (s *testSite) mustBuild(t *testing.T, entry, program string, stored []byte) (Bundle, []byte) {
	t.Helper()
	made, stored, err := s.build(entry, program, stored)
	if err != nil {
		t.Fatal(err)
	}
	return made, stored
}

func TestEveryChangeReachesACachedBundle(t *testing.T) {
	const ownAsk = `export const ask = "own"`
	for _, test := range []struct {
		name, entry string
		change      func(*testSite)
	}{
		{"the entry is edited", script, func(s *testSite) { s.save(script, "alert(1)") }},
		{"a built-in module is replaced", script, func(s *testSite) { s.save("js/play/views/ask.js", ownAsk) }},
		{"a module is replaced at its former path", script, func(s *testSite) { s.save("js/play/ask.js", ownAsk) }},
		{"a word changes", script, func(s *testSite) { s.Words = words.New("en", map[string]string{"own.hello": "Hi"}) }},
		{"the language changes", script, func(s *testSite) { s.Words = words.New("de", map[string]string{"own.hello": "Ahoy"}) }},
		{"a hidden import is edited", style, func(s *testSite) { s.save("css/.hidden.css", "p { margin: 2px }") }},
		{"an import is deleted", style, func(s *testSite) { delete(s.own, "static/css/.hidden.css") }},
		{"the theme changes", style, func(s *testSite) { s.Look.Theme = config.Bold }},
		{"the colour changes", style, func(s *testSite) { s.Look.Colour = "#123456" }},
		{"a picture is deleted", style, func(s *testSite) { clear(s.Published) }},
		{"a picture is no longer named", style, func(s *testSite) { s.save(style, "p { margin: 0 }") }},
		{"the bundle stands elsewhere", style, func(s *testSite) { s.Root = "../" }},
	} {
		t.Run(test.name, func(t *testing.T) {
			s := newTestSite()
			before, stored := s.mustBuild(t, test.entry, "one", nil)
			test.change(s)
			got, _, gotErr := s.build(test.entry, "one", stored)
			want, _, wantErr := s.build(test.entry, "one", nil)
			if want.Code == before.Code {
				t.Fatal("the change has no effect, so it tests nothing")
			}
			if !reflect.DeepEqual(got, want) || !reflect.DeepEqual(gotErr, wantErr) {
				t.Errorf("with the cache: %v, %v\nwithout: %v, %v", got, gotErr, want, wantErr)
			}
		})
	}
}

func TestOnlyTheSameProgramIsSparedTheWork(t *testing.T) {
	s := newTestSite()
	want, stored := s.mustBuild(t, style, "one", nil)
	_, storedByUnknown := s.mustBuild(t, style, "", nil)
	if !reflect.DeepEqual(want.Linked, []string{"static/sea.png"}) {
		t.Fatalf("the bundle links to %v", want.Linked)
	}
	// Allocations stand for work, since they do not depend on the machine's speed.
	work := func(program string, stored []byte) float64 {
		return testing.AllocsPerRun(1, func() {
			if got, _ := s.mustBuild(t, style, program, stored); !reflect.DeepEqual(got, want) {
				t.Errorf("got %v, want %v", got, want)
			}
		})
	}
	half := work("one", nil) / 2
	if work("one", stored) > half {
		t.Error("an unchanged bundle was made again")
	}
	if work("two", stored) < half || work("", storedByUnknown) < half {
		t.Error("what may be another program's bundle was trusted")
	}
}

func TestADamagedCacheCostsOnlyTime(t *testing.T) {
	s := newTestSite()
	want, stored := s.mustBuild(t, style, "one", nil)
	damaged := [][]byte{[]byte("null"), []byte("[]")}
	for i := range stored {
		flipped := bytes.Clone(stored)
		flipped[i] ^= 1
		damaged = append(damaged, stored[:i], flipped)
	}
	for _, stored := range damaged {
		if got, _ := s.mustBuild(t, style, "one", stored); !reflect.DeepEqual(got, want) {
			t.Fatalf("from %s came %v", stored, got)
		}
	}
}
