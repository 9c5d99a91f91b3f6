package generator

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"testing/fstest"
	"time"

	"fleetpress/generator/internal/site/layout"
)

// siteOf returns a site that has been built once. With own layouts, its puzzle pages share nothing.
func siteOf(t *testing.T, series string, ownLayouts bool) BuildOptions {
	t.Helper()
	options := BuildOptions{Site: t.TempDir(), Date: "2027-01-06", Jobs: 1}
	files := map[string]string{
		"puzzles.yaml": "title: Harbour & Quay\nurl: https://example.org/p/\nreport: a@example.org\nseed: pages\nsea-battle: false\nseries:\n" + series,
	}
	if ownLayouts {
		files["layouts/partials/unused.html"] = ""
	}
	for name, text := range files {
		name = filepath.Join(options.Site, name)
		if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	mustBuild(t, options)
	return options
}

func mustBuild(t *testing.T, options BuildOptions) {
	t.Helper()
	if _, err := Build(t.Context(), options); err != nil {
		t.Fatal(err)
	}
}

// A cached part that showed something of one board would show it on the pages of others.
func TestSharingPartsChangesNoPage(t *testing.T) {
	const series = `
  play: { title: "Ship's <own>", kind: battleship-sudoku, count: { easy: 2, medium: 2 } }
  daily: { kind: sudoku, start: 2027-01-04, levels: easy, ahead: 2 }`
	shared, alone := siteOf(t, series, false), siteOf(t, series, true)
	for _, id := range []string{"play/easy-1", "play/easy-2", "play/medium-2", "daily/2027-01-05", "daily/2027-01-06", "daily/2027-01-08"} {
		read := func(options BuildOptions) []byte {
			page, err := os.ReadFile(filepath.Join(options.Site, "public", id, "index.html"))
			if err == nil {
				page, err = layout.Minify(page)
			}
			if err != nil {
				t.Fatal(err)
			}
			return bytes.Join(bytes.Fields(page), nil)
		}
		if got, want := read(shared), read(alone); !bytes.Equal(got, want) {
			t.Errorf("%s:\n got %s\nwant %s", id, got, want)
		}
	}
}

// allocations stands for a build's work, since it does not depend on the machine's speed.
func allocations(t *testing.T, options BuildOptions) float64 {
	t.Helper()
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	mustBuild(t, options)
	runtime.ReadMemStats(&after)
	return float64(after.Mallocs - before.Mallocs)
}

func TestSharedPartsAndTheBuildCacheEachSaveWork(t *testing.T) {
	const few, many = 2, 42
	var alone, first, again float64 // for each board
	for boards, share := range map[int]float64{few: -1.0 / (many - few), many: 1.0 / (many - few)} {
		series := fmt.Sprintf("  play: { kind: sudoku, count: { easy: %d } }", boards)
		alone += share * allocations(t, siteOf(t, series, true))
		options := siteOf(t, series, false)
		again += share * allocations(t, options)
		options.Out = t.TempDir()
		first += share * allocations(t, options)
	}
	t.Logf("allocations for each board: %.0f alone, %.0f with shared parts, %.0f in a rebuild", alone, first, again)
	if first > alone*2/3 {
		t.Error("shared parts save too little")
	}
	if again > first*2/3 {
		t.Error("the build cache saves too little")
	}
}

func TestAPictureIsPaintedAgainOnlyForANewBoard(t *testing.T) {
	const day = "daily/2027-01-06"
	options := siteOf(t, "  daily: { kind: sudoku, size: 4, start: 2027-01-06, levels: easy, ahead: 0 }", false)
	picture := filepath.Join(options.Site, "public", day, "board.png")
	cache := filepath.Join(options.Site, ".fleetpress", "build-cache")
	first, err := os.ReadFile(picture)
	must(t, err)
	// A build trusts a file of the right size and time, so it would mend this one only by painting it.
	blank := make([]byte, len(first))
	info, err := os.Stat(picture)
	must(t, err)
	must(t, os.WriteFile(picture, blank, 0o666))
	must(t, os.Chtimes(picture, info.ModTime(), info.ModTime()))
	must(t, os.Chtimes(cache, info.ModTime(), info.ModTime().Add(time.Minute)))
	built := func() []byte {
		mustBuild(t, options)
		data, err := os.ReadFile(picture)
		must(t, err)
		return data
	}

	must(t, os.CopyFS(options.Site, fstest.MapFS{"content/words/site.yaml": {Data: []byte("finder: { close: Done }")}}))
	if !bytes.Equal(built(), blank) {
		t.Error("a new word had the picture painted again")
	}
	_, err = Redeal(t.Context(), RedealOptions{Site: options.Site, Target: day})
	must(t, err)
	if now := built(); bytes.Equal(now, blank) || bytes.Equal(now, first) {
		t.Error("a new board kept the old picture")
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
