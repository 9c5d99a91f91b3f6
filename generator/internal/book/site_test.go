package book_test

import (
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"fleetpress/generator/internal/book"
	"fleetpress/generator/internal/catalog"
	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/day"
	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/kinds"
	"fleetpress/generator/internal/puzzle"
	"fleetpress/generator/internal/source"
	"fleetpress/generator/internal/wordfile"
)

// site is a site to print from. Its series are those of allSeries unless it has its own.
type site struct {
	top    string // settings above `series`
	series string
	books  string
	today  string
	files  map[string]string
}

const (
	siteURL   = "https://example.org/puzzles/"
	allSeries = `
  play: {kind: battleship-sudoku, count: {easy: 5, medium: 4, hard: 2, expert: 1}}
  linked: {kind: linked, count: {easy: 3, expert: 2}}
  ships: {kind: battleships, count: {easy: 3, medium: 2}}
  digits: {kind: sudoku, count: {easy: 3, medium: 2}}
  private: {kind: battleship-sudoku, count: {easy: 24}, online: false}
  daily:
    kind: battleship-sudoku
    start: 2027-01-06
    levels: {mon: easy, tue: easy, wed: medium, thu: medium, fri: hard, sat: hard, sun: expert}
    ahead: 7`
)

func (s site) settings() string {
	if s.top == "" {
		s.top = "title: Harbour Puzzles\nurl: " + siteURL + "\nsea-battle: false"
	}
	if s.series == "" {
		s.series = allSeries
	}
	settings := s.top + "\nseed: test\nseries:" + s.series + "\n"
	if s.books != "" {
		settings += "books:\n  " + s.books + "\n"
	}
	return settings
}

// line finds the line of the settings that holds some text.
func (s site) line(text string) int {
	before, _, _ := strings.Cut(s.settings(), text)
	return strings.Count(before, "\n") + 1
}

func (s site) catalog(t testing.TB) *catalog.Catalog {
	t.Helper()
	own := fstest.MapFS{config.File: {Data: []byte(s.settings())}}
	for name, text := range s.files {
		own[name] = &fstest.MapFile{Data: []byte(text)}
	}
	c := &catalog.Catalog{Files: source.Over(own)}
	var err error
	if c.Config, err = config.Load(c.Files); err != nil {
		t.Fatal(err)
	}
	c.Files = c.Files.In(c.Config.Language)
	if c.Words, _, err = wordfile.Load(c.Files); err != nil {
		t.Fatal(err)
	}
	if c.Today, _ = day.Parse(s.today); c.Today == 0 {
		c.Today, _ = day.Parse("2027-01-12")
	}
	for _, settings := range c.Config.Series {
		c.Series = append(c.Series, fill(t, settings, c.Today, strings.Contains(s.books, "strategy") || strings.Contains(s.books, "hints")))
	}
	return c
}

func fill(t testing.TB, settings *config.Series, today day.Day, needTechniques bool) *catalog.Series {
	s := &catalog.Series{Series: settings}
	add := func(b catalog.Board, level grid.Level, which int) {
		own := *deal(t, kinds.Request{Kind: s.Kind, Level: level, Size: s.Size}, which)
		own.ID = s.Name + "/" + b.Name
		b.Puzzle, b.Series = &own, s
		if needTechniques {
			b.Techniques = techniques(&own)
		}
		s.Boards = append(s.Boards, &b)
	}
	for _, level := range slices.Sorted(maps.Keys(s.Count)) {
		for n := 1; n <= s.Count[level]; n++ {
			add(catalog.Board{Name: fmt.Sprintf("%s-%d", level, n), Number: n}, level, n)
		}
	}
	for d := s.Start; s.Dated() && d <= today+day.Day(s.Ahead) && (s.End == 0 || d <= s.End); d++ {
		if level := s.Levels[d.Weekday()]; level != 0 {
			add(catalog.Board{Name: d.String(), Day: d}, level, int(d))
		}
	}
	return s
}

func techniques(p *puzzle.Puzzle) (used []grid.Technique) {
	for _, trace := range p.Clues.Traces() {
		for _, step := range trace.Steps {
			for _, reason := range step.Reasons {
				used = append(used, reason.Technique)
			}
		}
	}
	slices.Sort(used)
	return slices.Compact(used)
}

var dealt sync.Map

// deal returns one of a few boards, since a long book would take long to deal.
func deal(t testing.TB, request kinds.Request, which int) *puzzle.Puzzle {
	const few = 3
	name := fmt.Sprint(request, which%few)
	once, _ := dealt.LoadOrStore(name, sync.OnceValues(func() (*puzzle.Puzzle, error) {
		return kinds.Deal(context.Background(), grid.NewRandom("book", name), request)
	}))
	p, err := once.(func() (*puzzle.Puzzle, error))()
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func (s site) plan(t testing.TB) []book.Job {
	t.Helper()
	return planOf(t, s.catalog(t))
}

func planOf(t testing.TB, c *catalog.Catalog) []book.Job {
	t.Helper()
	jobs, err := book.Plan(c)
	if err != nil {
		t.Fatal(err)
	}
	return jobs
}

func (s site) job(t testing.TB, path string) book.Job {
	t.Helper()
	jobs := s.plan(t)
	at := slices.IndexFunc(jobs, func(job book.Job) bool { return job.Path == path })
	if at < 0 {
		t.Fatalf("%s is not among %v", path, paths(jobs))
	}
	return jobs[at]
}

func paths(jobs []book.Job) []string {
	var all []string
	for _, job := range jobs {
		all = append(all, job.Path)
	}
	return all
}

func render(t testing.TB, job book.Job) []byte {
	t.Helper()
	data, err := job.Render()
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// print renders one PDF into a file.
func (s site) print(t *testing.T, path string) printed {
	t.Helper()
	file := filepath.Join(t.TempDir(), "printed.pdf")
	if err := os.WriteFile(file, render(t, s.job(t, path)), 0o644); err != nil {
		t.Fatal(err)
	}
	return printed{t, file, map[string]string{}}
}

// refusal returns the error from planning the site or, failing that, from rendering it.
func (s site) refusal(t *testing.T) string {
	t.Helper()
	jobs, err := book.Plan(s.catalog(t))
	for i := 0; err == nil && i < len(jobs); i++ {
		_, err = jobs[i].Render()
	}
	if err == nil {
		t.Fatal("the books were printed, and should have been refused")
	}
	return err.Error()
}

func mentions(t *testing.T, text string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			t.Errorf("no %q in:\n%s", want, text)
		}
	}
}

func omits(t *testing.T, text string, unwanted ...string) {
	t.Helper()
	for _, not := range unwanted {
		if strings.Contains(text, not) {
			t.Errorf("%q is in:\n%s", not, text)
		}
	}
}
