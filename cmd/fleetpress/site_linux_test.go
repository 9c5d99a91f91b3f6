package main

import (
	"bytes"
	"cmp"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

// The fault tests disturb the build that turns one site into another. It adds
// boards, changes every page and a book, and takes a series away.
const (
	// These tests build over a hundred times, so they do without scripts and the slowest pages.
	plainLayout = `<title>{{.Site.Title}}</title>{{block "main" .}}{{end}}`
	plainSite   = `
seed: faults
sea-battle: false
pages: { strategy: false, faq: false, history: false, how-these-puzzles-are-made: false }`
	settingsBefore = plainSite + `
title: Before
series:
  play: { kind: sudoku, count: { easy: 1 } }
  gone: { kind: sudoku, count: { easy: 1 } }
books:
  old: { series: play, title: Old, online: false, rules: false }
`
	settingsAfter = plainSite + `
title: After
series:
  play: { kind: sudoku, count: { easy: 3 } }
  new: { kind: sudoku, count: { easy: 1 } }
books:
  new: { series: play, title: New, online: false, rules: false }
`
)

// buildIn uses the program that `make test` has compiled, or else this test binary.
func buildIn(site string, args ...string) *exec.Cmd {
	args = append([]string{"build", "--site", site, "--date", "2027-01-04", "--jobs", "1"}, args...)
	cmd := exec.Command(cmp.Or(os.Getenv("FLEETPRESS_BIN"), "fleetpress"), args...)
	cmd.Env = append(os.Environ(), "GORACE="+quickRace)
	return cmd
}

func mustBuild(t *testing.T, site string, args ...string) {
	t.Helper()
	if out, err := buildIn(site, args...).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
}

func setSettings(t *testing.T, site, settings string) {
	t.Helper()
	must(t, os.WriteFile(filepath.Join(site, "puzzles.yaml"), []byte(settings), 0o666))
}

// published reads a site's folder, but for what builds keep to themselves.
func published(t *testing.T, site string) tree {
	t.Helper()
	files, err := readTree(site)
	must(t, err)
	for name := range files {
		if strings.HasPrefix(name, ".fleetpress/") {
			delete(files, name)
		}
	}
	return files
}

// upgrade is a site before and after an undisturbed build.
type upgrade struct {
	template      string
	before, after tree
}

func newUpgrade(t *testing.T) *upgrade {
	u := &upgrade{template: t.TempDir()}
	must(t, os.CopyFS(u.template, fstest.MapFS{"layouts/base.html": {Data: []byte(plainLayout)}}))
	setSettings(t, u.template, settingsBefore)
	mustBuild(t, u.template)
	setSettings(t, u.template, settingsAfter)
	u.before = published(t, u.template)
	site := u.copyTo(t, t.TempDir())
	mustBuild(t, site)
	u.after = published(t, site)
	return u
}

// copyTo makes a site that is ready for the build.
func (u *upgrade) copyTo(t *testing.T, dir string) (site string) {
	site = filepath.Join(dir, "site")
	must(t, os.RemoveAll(site))
	must(t, os.CopyFS(site, os.DirFS(u.template)))
	return site
}

// checkWhole checks a site whose build was cut short.
func (u *upgrade) checkWhole(t *testing.T, site string) {
	t.Helper()
	files := published(t, site)
	for name := range u.before {
		if _, stays := u.after[name]; stays && files[name] == nil && u.before[name] != nil {
			t.Errorf("%s is missing", name)
		}
	}
	for name, data := range files {
		if path.Base(name) == ".fleetpress-manifest" {
			continue // lists both sites for a while
		}
		if !bytes.Equal(data, u.before[name]) && !bytes.Equal(data, u.after[name]) {
			t.Errorf("%s is torn", name)
		}
		if isBoard, _ := path.Match("public/*/easy-*/index.html", name); isBoard {
			if id := strings.TrimPrefix(path.Dir(name), "public/"); !bytes.Contains(files["puzzles.lock"], []byte(`"`+id+`"`)) {
				t.Errorf("%s is published, but not locked", id)
			}
		}
	}
}

// checkRecovers checks that the next build leaves no sign of the disturbance.
func (u *upgrade) checkRecovers(t *testing.T, site string) {
	t.Helper()
	mustBuild(t, site)
	if differing := published(t, site).differences(u.after); len(differing) > 0 {
		t.Errorf("the next build differs from an undisturbed one in %v", differing)
	}
}
