package starter

import (
	"archive/tar"
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"go.yaml.in/yaml/v4"
)

// hub plays GitHub's part: a bare repository, the author's clone of it, and the repository's variables.
type hub struct {
	*testing.T
	origin, author string
	variables      map[string]string
	cache          string   // the folder that actions/cache last saved, if any
	deployed       []string // the commits that Pages has been given, by which it knows deployments
	attempt        int      // how often Re-run has been pressed
	artifacts      []string // their names, from all the attempts of the present run
	pagesDown      bool
}

// newHub lets its test run beside the others: most of a run is spent waiting for small programs.
func newHub(t *testing.T) *hub {
	t.Helper()
	if runtime.GOOS != "linux" {
		t.Skip("the workflow runs on Linux")
	}
	for _, tool := range []string{"bash", "git", "curl", "tar", "sha256sum"} {
		if _, err := exec.LookPath(tool); err != nil && os.Getenv("FLEETPRESS_REQUIRE_TOOLS") == "1" {
			t.Fatal(err)
		} else if err != nil {
			t.Skipf("install %s to test the workflow", tool)
		}
	}
	t.Parallel()
	h := &hub{T: t, origin: t.TempDir(), author: t.TempDir(), variables: map[string]string{}}
	if _, err := Init(Options{Dir: h.author}, time.Now()); err != nil {
		t.Fatal(err)
	}
	h.git(h.origin, "init", "--bare", "--initial-branch=main")
	h.git(h.author, "init", "--initial-branch=main")
	h.upload("puzzles.yaml", []byte("sea-battle: false\nseries:\n  play: {kind: sudoku, count: {easy: 2}}\n"))
	return h
}

// command runs apart from the settings and proxies of whoever runs the tests.
func (h *hub) command(dir, name string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(h.Context(), name, args...)
	cmd.Dir, cmd.Env = dir, []string{"PATH=" + os.Getenv("PATH"), "HOME=" + h.origin, "GIT_CONFIG_NOSYSTEM=1"}
	return cmd
}

func (h *hub) git(dir string, args ...string) string {
	h.Helper()
	out, err := h.command(dir, "git", args...).CombinedOutput()
	if err != nil {
		h.Fatalf("git %v: %v\n%s", args, err, out)
	}
	return strings.TrimSpace(string(out))
}

// upload commits a file as GitHub's web page does, with no permission to run it.
func (h *hub) upload(name string, data []byte) {
	h.Helper()
	_ = os.Remove(filepath.Join(h.author, name))
	if _, err := writeNew(h.author, []file{{name, data}}); err != nil {
		h.Fatal(err)
	}
	h.git(h.author, "add", ".")
	h.git(h.author, "-c", "user.name=Author", "-c", "user.email=author@example.org", "commit", "-m", "Add "+name)
	h.git(h.author, "push", h.origin, "main")
}

// host serves a download on loopback, as FLEETPRESS_URL.
func (h *hub) host(data []byte) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if data == nil {
			http.NotFound(w, r)
			return
		}
		_, _ = w.Write(data)
	}))
	h.Cleanup(server.Close)
	h.variables["FLEETPRESS_URL"] = server.URL + "/fleetpress"
}

func (h *hub) checkOut() string {
	dir := h.TempDir()
	h.git(dir, "clone", h.origin, ".")
	return dir
}

var variable = regexp.MustCompile(`\$\{\{ vars\.(\w+) }}`)

// run runs the workflow's steps as a runner does, until one fails.
func (h *hub) run(checkout string) (log string, err error) {
	h.Helper()
	var parsed struct {
		Jobs map[string]struct {
			Steps []struct {
				Run, Uses string
				Env, With map[string]string
			}
		}
	}
	if err := yaml.Unmarshal(workflow, &parsed); err != nil {
		h.Fatal(err)
	}
	if h.attempt == 0 {
		h.artifacts = nil
	}
	artifact := func(name string) string {
		return strings.ReplaceAll(cmp.Or(name, "github-pages"), "${{ github.run_attempt }}", fmt.Sprint(h.attempt+1))
	}
	temp, commit := h.TempDir(), h.git(checkout, "rev-parse", "HEAD")
	for _, step := range parsed.Jobs["publish"].Steps {
		switch action, _, _ := strings.Cut(step.Uses, "@"); action {
		case "actions/cache":
			h.restoreCache(filepath.Join(checkout, step.With["path"]))
		case "actions/upload-pages-artifact":
			h.artifacts = append(h.artifacts, artifact(step.With["name"]))
		case "actions/deploy-pages":
			if err := h.deploy(commit, artifact(step.With["artifact_name"])); err != nil {
				return log, err
			}
		}
		cmd := h.command(checkout, "bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", step.Run)
		cmd.Env = append(cmd.Env, "RUNNER_TEMP="+temp, "GITHUB_REF=refs/heads/main")
		for name, value := range step.Env {
			cmd.Env = append(cmd.Env, name+"="+h.variables[variable.ReplaceAllString(value, "$1")])
		}
		out, err := cmd.CombinedOutput()
		if log += string(out); err != nil {
			return log, err
		}
	}
	return log, nil
}

func (h *hub) deploy(commit, artifact string) error {
	switch {
	case h.pagesDown:
		return errors.New("the deployment failed")
	case slices.Index(h.artifacts, artifact) != len(h.artifacts)-1:
		return fmt.Errorf("%s is not the newest of the artifacts %v, or not the only one of its name", artifact, h.artifacts)
	case slices.Contains(h.deployed, commit):
		return errors.New("this commit is deployed already, so Pages would ignore it")
	}
	h.deployed = append(h.deployed, commit)
	return nil
}

func (h *hub) restoreCache(dir string) {
	if h.cache != "" {
		if err := os.CopyFS(dir, os.DirFS(h.cache)); err != nil {
			h.Fatal(err)
		}
	}
	h.cache = dir
}

// wantPublished returns what the run said, and the files of its commit.
func (h *hub) wantPublished() (log, stored string) {
	h.Helper()
	checkout := h.checkOut()
	log, err := h.run(checkout)
	if err != nil {
		h.Fatalf("%v\n%s", err, log)
	}
	if _, err := os.Stat(filepath.Join(checkout, "public/play/easy-2/index.html")); err != nil {
		h.Error(err)
	}
	if stored = h.git(h.origin, "show", "--format=", "--name-only", "main"); stored != "puzzles.lock" && len(h.deployed) == 1 {
		h.Errorf("the first commit holds %q, not the lock alone", stored)
	}
	if untidy := h.git(checkout, "status", "--short"); untidy != "" {
		h.Errorf(".gitignore misses:\n%s", untidy)
	}
	return log, stored
}

func (h *hub) wantStopped(checkout, advice string) {
	h.Helper()
	if log, err := h.run(checkout); err == nil || !strings.Contains(log, "::error::"+advice) {
		h.Errorf("want a failure that says %q; got %v\n%s", advice, err, log)
	}
}

// archive packs a program as `make dist` does.
func archive(t *testing.T, program []byte) []byte {
	var packed bytes.Buffer
	zipped := gzip.NewWriter(&packed)
	files := tar.NewWriter(zipped)
	for name, data := range map[string][]byte{"README.md": []byte("Read me"), "fleetpress": program} {
		if err := files.WriteHeader(&tar.Header{Name: "fleetpress-linux-amd64/" + name, Size: int64(len(data))}); err != nil {
			t.Fatal(err)
		}
		_, _ = files.Write(data)
	}
	files.Close()
	zipped.Close()
	return packed.Bytes()
}

// launcher is a small program that starts the real fleetpress, which is too large to commit in every test.
func launcher(t *testing.T) []byte {
	return fmt.Appendf(nil, "#!/bin/sh\nexec %q \"$@\"\n", realProgram(t))
}

// compiled is where the tests compile fleetpress, once for them all, unless FLEETPRESS_BIN names it.
var compiled string

func TestMain(m *testing.M) {
	folder, err := os.MkdirTemp("", "fleetpress-starter-")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(folder)
	compiled = filepath.Join(folder, "fleetpress")
	m.Run()
}

var compile = sync.OnceValues(func() ([]byte, error) {
	return exec.CommandContext(context.Background(), "go", "build", "-ldflags=-s", "-o", compiled, "fleetpress/cmd/fleetpress").CombinedOutput()
})

func realProgram(t *testing.T) string {
	if program := os.Getenv("FLEETPRESS_BIN"); program != "" {
		return program
	}
	if out, err := compile(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return compiled
}

func TestWorkflowPublishes(t *testing.T) {
	t.Parallel()
	program := launcher(t)
	t.Run("with the program in the repository, also when there are no new boards", func(t *testing.T) {
		h := newHub(t)
		h.upload("bin/fleetpress", program)
		h.wantPublished()
		for range 2 {
			if _, stored := h.wantPublished(); stored != "" {
				t.Errorf("a run that dealt nothing committed %q", stored)
			}
		}
		overtaken := h.checkOut()
		h.git(h.author, "pull", h.origin, "main")
		h.upload("content/club.md", []byte("# Our club\n"))
		if log, err := h.run(overtaken); err != nil || !strings.Contains(log, "::warning::") {
			t.Errorf("with nothing to store, a failed push gave %v\n%s", err, log)
		}
	})
	t.Run("with the archive in the repository", func(t *testing.T) {
		h := newHub(t)
		h.upload("bin/fleetpress-linux-amd64.tar.gz", archive(t, program))
		h.wantPublished()
	})
	t.Run("with a checked download", func(t *testing.T) {
		h := newHub(t)
		packed := archive(t, program)
		h.host(packed)
		h.variables["FLEETPRESS_SHA256"] = fmt.Sprintf("%X", sha256.Sum256(packed))
		h.wantPublished()
	})
	t.Run("when Re-run is pressed after a failed deployment", func(t *testing.T) {
		h := newHub(t)
		h.host(program)
		h.pagesDown = true
		if log, err := h.run(h.checkOut()); err == nil {
			t.Fatalf("the first attempt did not fail:\n%s", log)
		}
		h.pagesDown, h.attempt = false, 1
		if log, err := h.run(h.checkOut()); err != nil {
			t.Errorf("%v\n%s", err, log)
		}
	})
	t.Run("nothing if the lock cannot be stored", func(t *testing.T) {
		h := newHub(t)
		h.host(program)
		overtaken := h.checkOut()
		h.upload("content/club.md", []byte("# Our club\n"))
		h.wantStopped(overtaken, "The new boards could not be stored")
	})
}

func TestWorkflowKeepsTheLastBuild(t *testing.T) {
	h := newHub(t)
	// The program itself, since each run makes a new copy of it, which the cache must take for the same.
	program, err := os.ReadFile(realProgram(t))
	if err != nil {
		t.Fatal(err)
	}
	h.host(program)
	h.upload("puzzles.yaml", []byte("sea-battle: false\nseries:\n  play: {kind: sudoku, count: {easy: 2}}\nbooks:\n  first: {series: play, title: First}\n"))
	typesets := func() bool {
		log, _ := h.wantPublished()
		return strings.Contains(log, "1 of 1 PDF typeset")
	}
	if !typesets() {
		t.Error("the first run typeset nothing")
	}
	if typesets() {
		t.Error("the second run typeset the book again")
	}
	packed := filepath.Join(h.cache, "build.tar")
	sound, _ := os.ReadFile(packed)
	if err := os.WriteFile(packed, bytes.ReplaceAll(sound, []byte("%PDF"), []byte("%BAD")), 0o666); err != nil {
		t.Fatal(err)
	}
	if !typesets() {
		t.Error("a damaged cache was trusted")
	}
}

func TestWorkflowSaysWhatToDoWithoutAProgram(t *testing.T) {
	t.Parallel()
	for advice, prepare := range map[string]func(*hub){
		"This repository has no fleetpress to build with": func(*hub) {},
		"fleetpress could not be fetched":                 func(h *hub) { h.host(nil) },
		"That fleetpress does not run here":               func(h *hub) { h.upload("bin/fleetpress", []byte("MZ\x00\x00")) },
		"The download does not match FLEETPRESS_SHA256": func(h *hub) {
			h.host([]byte("#!/bin/sh\n"))
			h.variables["FLEETPRESS_SHA256"] = strings.Repeat("0", 64)
		},
	} {
		t.Run(advice, func(t *testing.T) {
			h := newHub(t)
			prepare(h)
			h.wantStopped(h.checkOut(), advice)
		})
	}
}

func TestPrintAndExportStayOutOfGitBesideAnOwnGitignore(t *testing.T) {
	h := newHub(t)
	h.upload(".gitignore", []byte("notes.txt\n"))
	if _, err := Init(Options{Dir: h.author}, time.Now()); err != nil {
		t.Fatal(err)
	}
	h.upload("puzzles.yaml", []byte("series:\n  play: {kind: sudoku, count: {easy: 2}, online: false}\nbooks:\n  first: {series: play, online: false}\n"))
	clone := h.checkOut()
	for _, args := range [][]string{{"build"}, {"export", "play"}} {
		if out, err := h.command(clone, realProgram(t), args...).CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, out)
		}
	}
	if seen := h.git(clone, "status", "--short", "print", "export"); seen != "" {
		t.Errorf("git sees:\n%s", seen)
	}
}
