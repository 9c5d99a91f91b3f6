package output

import (
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

type files = map[string]string

// prepare stages a build. Unless it fails, the caller closes the folder.
func prepare(dir string, site files) (*Folder, *Publication, error) {
	f, err := Open(dir, dir+"-stage", nil)
	if err != nil {
		return nil, nil, err
	}
	for name, text := range site {
		if err := Write(f, name, "source of "+name, []byte(text)); err != nil {
			f.Close()
			return nil, nil, err
		}
	}
	p, err := f.Prepare("sw.js")
	if err != nil {
		f.Close()
	}
	return f, p, err
}

func publish(dir string, site files) (Changes, error) {
	f, p, err := prepare(dir, site)
	if err != nil {
		return Changes{}, err
	}
	defer f.Close()
	return p.Publish()
}

func mustPublish(t *testing.T, dir string, site files) Changes {
	t.Helper()
	changes, err := publish(dir, site)
	if err != nil {
		t.Fatal(err)
	}
	return changes
}

// contents reads a folder, but for the manifest. An empty folder shows as "name/".
func contents(t *testing.T, dir string) files {
	t.Helper()
	found := files{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == "." || name == manifestName {
			return err
		}
		if entries, _ := os.ReadDir(filepath.Join(dir, name)); !entry.IsDir() {
			data, _ := os.ReadFile(filepath.Join(dir, name))
			found[name] = string(data)
		} else if len(entries) == 0 {
			found[name+"/"] = ""
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func expect(t *testing.T, dir string, want files) {
	t.Helper()
	if got := contents(t, dir); !maps.Equal(got, want) {
		t.Fatalf("%s holds %v, want %v", dir, got, want)
	}
}

func put(t *testing.T, dir string, added files) {
	t.Helper()
	for name, text := range added {
		name = filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}

func link(t *testing.T, target, name string) {
	t.Helper()
	if err := os.RemoveAll(name); err != nil {
		t.Fatal(err)
	}
	if err := os.Symlink(target, name); err != nil {
		t.Skipf("cannot make links here: %v", err)
	}
}

func TestOnlyWhatDiffersIsWritten(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "public")
	mustPublish(t, dir, files{"same": "1", "changed": "1", "damaged": "1", "deleted": "1", "old/deep/page": "1"})
	before, _ := os.Stat(filepath.Join(dir, "same"))
	put(t, dir, files{"damaged": "x", "CNAME": "mine", "old/mine": "mine"})
	_ = os.Remove(filepath.Join(dir, "deleted"))

	changes := mustPublish(t, dir, files{"same": "1", "changed": "2", "damaged": "1", "deleted": "1"})
	if want := (Changes{Written: 3, Unchanged: 1, Removed: 1}); changes != want {
		t.Errorf("changes are %+v, want %+v", changes, want)
	}
	expect(t, dir, files{"same": "1", "changed": "2", "damaged": "1", "deleted": "1", "CNAME": "mine", "old/mine": "mine"})
	if after, _ := os.Stat(filepath.Join(dir, "same")); !os.SameFile(before, after) {
		t.Error("an unchanged file was replaced")
	}
}

func TestAUsersFileInTheWayStopsEverything(t *testing.T) {
	for _, theirs := range []string{"a/page", "a", "a/page/inner"} {
		dir := filepath.Join(t.TempDir(), "public")
		mustPublish(t, dir, files{"index": "1"})
		put(t, dir, files{theirs: "mine"})
		if _, err := publish(dir, files{"index": "2", "a/page": "2"}); err == nil || !strings.Contains(err.Error(), "is in the way") {
			t.Errorf("with %s there, the error is %v", theirs, err)
		}
		expect(t, dir, files{"index": "1", theirs: "mine"})
	}
}

func TestNeitherManifestNorLinkLeadsOutside(t *testing.T) {
	base := t.TempDir()
	dir, outside := filepath.Join(base, "public"), filepath.Join(base, "outside")
	theirs := files{"page": "mine", "empty/": ""}
	put(t, outside, files{"page": "mine"})
	_ = os.Mkdir(filepath.Join(outside, "empty"), 0o777)
	mustPublish(t, dir, files{"linked/page": "1", "file": "1"})
	link(t, outside, filepath.Join(dir, "linked"))
	link(t, filepath.Join(outside, "page"), filepath.Join(dir, "file"))
	listed := []string{"../outside/page", filepath.Join(outside, "page"), "linked/page", "linked/empty/x", "file", "..", ".", "a/../../outside/page"}
	put(t, dir, files{manifestName: "fleetpress-manifest 1\n" + strings.Join(listed, "\n")})

	if _, err := publish(dir, files{"linked/page": "2"}); err == nil || !strings.Contains(err.Error(), "linked: is in the way") {
		t.Errorf("writing through a link gives %v", err)
	}
	mustPublish(t, dir, files{"file": "2"})
	expect(t, outside, theirs)
	expect(t, dir, files{"file": "2", "linked": ""})
}

func TestManifestVersions(t *testing.T) {
	for text, want := range map[string]files{
		"fleetpress-manifest 1\nold\n":           {"new": ""},
		"\ufefffleetpress-manifest 1\r\nold\r\n": {"new": ""},
		"damaged\nold\n":                         {"new": "", "old": ""},
		"fleetpress-manifest 2\nold\n":           {"old": ""},
	} {
		dir := filepath.Join(t.TempDir(), "public")
		put(t, dir, files{manifestName: text, "old": ""})
		if _, err := publish(dir, files{"new": ""}); (err != nil) != strings.Contains(text, "2") {
			t.Errorf("%q gives the error %v", text, err)
		}
		expect(t, dir, want)
	}
}

func TestAssetsLandBeforePagesAndBoardsBeforeLists(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "public")
	mustPublish(t, dir, files{"index.html": "1", "play/index.html": "1", "z/old.js": "1"})
	f, p, err := prepare(dir, files{"index.html": "2", "play/index.html": "2", "play/z/index.html": "2", "play/z/board.svg": "2", "z/new.js": "2", "sw.js": "2"})
	if err != nil {
		t.Fatal(err)
	}
	defer f.Close()
	var order []string
	for _, m := range p.moves {
		order = append(order, m.name)
	}
	if want := []string{"z/new.js", "play/z", "play/index.html", "index.html", "sw.js"}; !slices.Equal(order, want) {
		t.Errorf("the order is %v, want %v", order, want)
	}
}

// Sites drawn from so few names keep turning files into folders and back.
func TestAnySiteFollowsAnyOther(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	pick := func(letters string) string { return string(letters[r.IntN(len(letters))]) }
	dir := filepath.Join(t.TempDir(), "public")
	for range 300 {
		site := files{"index.html": ""}
		var claims Claims
		for range r.IntN(6) {
			name := (pick("abA") + "/" + pick("ab") + "/" + pick("ab"))[:1+2*r.IntN(3)]
			if claims.Claim(name, "") == nil {
				site[name] = pick("xy")
			}
		}
		mustPublish(t, dir, site)
		expect(t, dir, site)
	}
}

func TestClaims(t *testing.T) {
	for _, c := range []struct{ first, second, want string }{
		{"a/x", "a/y", ""},
		{"a/x", "a/x", "one and two both make a/x"},
		{"a/x", "a/X", "one makes a/x and two makes a/X"},
		{"a/x", "A/y", "one makes a and two makes A"},
		{"caf\u00e9", "cafe\u0301", "take for one name"},
		{"a", "a/x", "one as a file and one as a folder"},
		{"a/x", "a", "one as a file and one as a folder"},
		{"a", "../a", "not a usable name"},
		{"a", "/a", "not a usable name"},
		{"a", "b\nc", "not a usable name"},
		{"a", manifestName, "not a usable name"},
	} {
		var claims Claims
		if err := claims.Claim(c.first, "one"); err != nil {
			t.Fatal(err)
		}
		if err := claims.Claim(c.second, "two"); (err == nil) != (c.want == "") || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q then %q gives %v, want %q", c.first, c.second, err, c.want)
		}
	}
}

func TestALargeFileIsComparedAndCopiedInPieces(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "public")
	large := strings.Repeat("x", 200_000)
	for _, step := range []struct {
		text string
		want Changes
	}{{large + "a", Changes{Written: 1}}, {large + "a", Changes{Unchanged: 1}}, {large + "b", Changes{Written: 1}}} {
		if got := mustPublish(t, dir, files{"film": step.text}); got != step.want {
			t.Errorf("got %+v, want %+v", got, step.want)
		}
		expect(t, dir, files{"film": step.text})
	}
}
