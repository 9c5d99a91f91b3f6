package preview

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"fleetpress/generator/internal/output"
)

// previewed runs a preview whose build copies the files under pages/. Its puzzles.yaml
// holds only the site's address, or "broken …" for a failure, or "endless".
type previewed struct {
	*testing.T
	dir, origin string
	builds      atomic.Int32
	mu          sync.Mutex
	log         strings.Builder
}

func open(t *testing.T, files map[string]string) *previewed {
	s := &previewed{T: t, dir: t.TempDir()}
	for name, text := range files {
		s.save(name, text)
	}
	var running sync.WaitGroup
	running.Go(func() {
		if err := Run(t.Context(), Options{Dir: s.dir, Log: s, Build: s.build}); err != nil {
			t.Error(err)
		}
	})
	t.Cleanup(running.Wait)
	s.eventually("an address in the log", func() bool {
		s.origin = regexp.MustCompile(`http://127\.0\.0\.1:\d+`).FindString(s.logged())
		return s.origin != ""
	})
	return s
}

func (s *previewed) build(ctx context.Context, public, _ output.Destination) (Built, error) {
	s.builds.Add(1)
	settings, _ := os.ReadFile(filepath.Join(s.dir, "puzzles.yaml"))
	pages := os.DirFS(filepath.Join(s.dir, "pages"))
	err := fs.WalkDir(pages, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(pages, name)
		defer clear(data) // the real build reuses its buffers too
		return errors.Join(err, output.Write(public, name, "a page", data))
	})
	switch text := string(settings); {
	case text == "endless":
		<-ctx.Done()
		return Built{}, ctx.Err()
	case strings.HasPrefix(text, "broken"):
		return Built{}, errors.New(text)
	default:
		return Built{URL: text}, err
	}
}

func (s *previewed) Write(text []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.log.Write(text)
}

func (s *previewed) logged() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.log.String()
}

// save replaces a file as careful editors do: by renaming a new one over it.
func (s *previewed) save(name, text string) {
	s.Helper()
	name = filepath.Join(s.dir, name)
	draft := filepath.Join(s.dir, ".draft")
	if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o777), os.WriteFile(draft, []byte(text), 0o666), os.Rename(draft, name)); err != nil {
		s.Fatal(err)
	}
}

func (s *previewed) eventually(what string, holds func() bool) {
	s.Helper()
	for range 3000 {
		if holds() {
			return
		}
		time.Sleep(10 * time.Millisecond)
	}
	s.Fatalf("gave up waiting for %s; the log has:\n%s", what, s.logged())
}

// get returns the status, any redirect and the body as one text. Headers come as name, value.
func (s *previewed) get(path string, headers ...string) string {
	s.Helper()
	request, err := http.NewRequestWithContext(s.Context(), http.MethodGet, s.origin+path, nil)
	if err != nil {
		s.Fatal(err)
	}
	if len(headers) > 0 {
		request.Header.Set(headers[0], headers[1])
		request.Host = request.Header.Get("Host")
	}
	response, err := (&http.Transport{DisableKeepAlives: true}).RoundTrip(request)
	if err != nil {
		s.Fatal(err)
	}
	defer response.Body.Close()
	body, _ := io.ReadAll(response.Body)
	return response.Status + " " + response.Header.Get("Location") + " " + string(body)
}

func (s *previewed) waitFor(path, pattern string) {
	s.Helper()
	wanted := regexp.MustCompile("(?s)" + pattern)
	s.eventually(path+" to match "+pattern, func() bool { return wanted.MatchString(s.get(path)) })
}

func TestServesTheSiteUnderItsSubPathAndNothingElse(t *testing.T) {
	s := open(t, map[string]string{
		"puzzles.yaml": "https://example.org/St%20Zo%C3%AB/", "puzzles.lock": "answers",
		"pages/index.html": "<!doctype html><html lang=en><header>Home", "pages/club/index.html": "Club",
		"pages/404.html": "Lost", "pages/book.pdf": "%PDF",
	})
	const base = "/St%20Zo%C3%AB/"
	for path, want := range map[string]string{
		"/":                          "^302 Found " + base,
		"/St%20Zo%C3%AB":             "^302 Found " + base,
		base:                         "^200 OK  <!doctype html><html lang=en><script src=[^<]*</script><header>Home$",
		base + "club?embed":          "^302 Found " + base + `club/\?embed`,
		base + "club/":               "^200.*Club$",
		base + "book.pdf":            "^200 OK  %PDF$",
		base + "no/such/page":        "^404.*Lost$",
		"/club/index.html":           "^404.*Lost$",
		base + "puzzles.lock":        "^404.*Lost$",
		base + "../puzzles.lock":     "^404.*Lost$",
		base + "%2e%2e/puzzles.lock": "^404.*Lost$",
	} {
		if got := s.get(path); !regexp.MustCompile(want).MatchString(got) {
			t.Errorf("%s gave %s\nwant %s", path, got, want)
		}
	}
	for host, want := range map[string]string{"localhost:8080": "200", "example.org": "403", "localhost.example.org": "403"} {
		if got := s.get(base, "Host", host); !strings.HasPrefix(got, want) {
			t.Errorf("under the name %s: %s", host, got)
		}
	}
	if !strings.Contains(s.logged(), s.origin+base) {
		t.Errorf("the log lacks the address:\n%s", s.logged())
	}
}

func TestFollowsNewMovedAndRemovedFolders(t *testing.T) {
	s := open(t, map[string]string{"pages/index.html": "Home"})
	s.save("pages/new/deep/page.txt", "one")
	s.waitFor("/new/deep/page.txt", "one$")
	s.save("pages/new/deep/page.txt", "two")
	s.waitFor("/new/deep/page.txt", "two$")
	if err := os.Rename(filepath.Join(s.dir, "pages/new"), filepath.Join(s.dir, "pages/old")); err != nil {
		t.Fatal(err)
	}
	s.waitFor("/new/deep/page.txt", "^404")
	s.save("pages/old/deep/page.txt", "three")
	s.waitFor("/old/deep/page.txt", "three$")
}

func TestKeepsTheLastGoodSiteAfterABadEdit(t *testing.T) {
	s := open(t, map[string]string{"pages/index.html": "Good"})
	s.save("puzzles.yaml", "broken </script><b>")
	s.waitFor("/", "^200[^<]*<script [^<]*broken [^<]*</script>Good$")
	s.save("pages/index.html", "Better")
	s.save("puzzles.yaml", "broken again")
	s.waitFor("/", "broken again.*Good$")
	s.save("puzzles.yaml", "")
	s.waitFor("/", "Better$")
	if got := s.get("/"); strings.Contains(got, "broken") {
		t.Errorf("the mistake is still shown: %s", got)
	}
}

func TestShowsTheMistakeWhenTheFirstBuildFails(t *testing.T) {
	s := open(t, map[string]string{"puzzles.yaml": "broken <b>", "pages/index.html": "Home"})
	s.waitFor("/any/page", "^500.*<pre>broken &lt;b&gt;</pre>")
	s.save("puzzles.yaml", "https://example.org/club/")
	s.waitFor("/club/", "Home$")
}

func TestNewSettingsAbandonALongBuild(t *testing.T) {
	s := open(t, map[string]string{"pages/index.html": "Home"})
	s.save("puzzles.yaml", "endless")
	s.eventually("the long build", func() bool { return s.builds.Load() > 1 })
	s.save("puzzles.yaml", "https://example.org/club/")
	s.waitFor("/club/", "Home$")
}

func TestAChangeThatAltersNothingNeitherReloadsNorLogs(t *testing.T) {
	s := open(t, map[string]string{"pages/index.html": "Home"})
	page, log := s.get("/"), s.logged()
	for _, text := range []string{"one", "two"} { // the second build shows that the first has ended
		builds := s.builds.Load()
		s.save("notes.txt", text)
		s.eventually("a build", func() bool { return s.builds.Load() > builds })
	}
	if s.get("/") != page || s.logged() != log {
		t.Errorf("got %s\nand the log %s", s.get("/"), s.logged())
	}
}

func TestAFileIsMadeAgainOnlyWhenItsInputsChange(t *testing.T) {
	last, renders := &site{}, 0
	for i, inputs := range []byte{1, 1, 1, 2} {
		next := &draft{last: last, files: map[string]file{}}
		_, err := (&folder{draft: next, prefix: printFolder}).Make(output.CachedFile{Name: "a.pdf", Inputs: [32]byte{inputs}, Render: func() ([]byte, error) {
			renders++
			return []byte{inputs}, nil
		}})
		last = next.finish(Built{})
		if got := last.files[printFolder+"a.pdf"].data; err != nil || renders != int(inputs) || got[0] != inputs {
			t.Errorf("build %d gave %v after %d renders: %v", i, got, renders, err)
		}
	}
}

func TestOutputAndLitterAreNotSources(t *testing.T) {
	for name, want := range map[string]bool{
		"mine/puzzles.txt": true, "puzzles.lock": true, "static/print": true, "static/.well-known": true,
		"public": false, "print": false, ".fleetpress": false, ".git": false, "node_modules": false, "content/faq.md~": false,
	} {
		if isSource(name) != want {
			t.Errorf("isSource(%q) is not %v", name, want)
		}
	}
}

func TestABusyPortIsNamed(t *testing.T) {
	taken, err := listen(0)
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	address := taken.Addr().(*net.TCPAddr)
	if !address.IP.IsLoopback() {
		t.Errorf("listening on %v", address)
	}
	err = Run(t.Context(), Options{Port: address.Port})
	if err == nil || !regexp.MustCompile(`^port \d+ is in use.*--port \d+$`).MatchString(err.Error()) {
		t.Errorf("got %v", err)
	}
}
