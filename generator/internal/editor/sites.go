package editor

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/lists"
	"fleetpress/generator/internal/output"
	"fleetpress/generator/internal/problem"
	"fleetpress/generator/internal/source"
	"fleetpress/generator/internal/starter"
	"fleetpress/generator/internal/yamledit"
)

// knownSites lists the folders of the sites that were opened before, the latest first, and of
// any others in the place for new ones.
func (s *server) knownSites() (dirs []string) {
	candidates := recentSites(s.Records)
	entries, _ := os.ReadDir(s.NewSites) // it is made with the first site
	for _, entry := range entries {
		candidates = append(candidates, filepath.Join(s.NewSites, entry.Name()))
	}
	for _, dir := range candidates {
		if dir, err := output.Resolve(dir); err == nil && source.Over(os.DirFS(dir)).IsOwn(config.File) {
			dirs = append(dirs, dir)
		}
	}
	return lists.Distinct(dirs, func(dir string) string { return dir })
}

func (s *server) siteWithID(id string) (*site, error) {
	s.mu.Lock()
	opened := s.sites[id]
	s.mu.Unlock()
	if opened != nil {
		return opened, nil
	}
	for _, dir := range s.knownSites() {
		if fingerprint([]byte(dir)) == id {
			return s.open(dir)
		}
	}
	return nil, errNotFound
}

func (s *server) listSites(w http.ResponseWriter, _ *http.Request) error {
	sites := []map[string]string{}
	for _, dir := range s.knownSites() {
		sites = append(sites, map[string]string{"id": fingerprint([]byte(dir)), "title": titleOf(dir), "folder": dir})
	}
	return sendJSON(w, map[string]any{"sites": sites, "place": s.NewSites})
}

// titleOf gives a site's title, or else its first book's, or else its folder's name.
func titleOf(dir string) string {
	settings, _ := source.Over(os.DirFS(dir)).Undecoded(config.File)
	values, _ := yamledit.Values(settings) // a site with mistakes is listed all the same
	title, _ := values.At("title")
	books, _ := values.At("books")
	if books, _ := books.(yamledit.Map); title == nil && len(books) > 0 {
		title, _ = books.At(books[0].Key, "title")
	}
	if title == nil || title == "" {
		return filepath.Base(dir)
	}
	return fmt.Sprint(title)
}

// createSite starts a site in a new folder that is named after its title.
func (s *server) createSite(w http.ResponseWriter, r *http.Request) error {
	var request struct {
		Job, Title, Language, Timezone string
		Letter                         bool
	}
	if err := readJSON(w, r, &request); err != nil {
		return err
	}
	if _, err := time.LoadLocation(request.Timezone); err != nil {
		request.Timezone = "" // a browser that cannot tell calls it Etc/Unknown
	}
	dir, err := newFolder(s.NewSites, request.Title)
	if err != nil {
		return err
	}
	_, err = starter.Init(starter.Options{
		Dir: dir, For: request.Job, Title: strings.TrimSpace(request.Title),
		Language: request.Language, Timezone: request.Timezone, Letter: request.Letter,
	}, time.Now())
	if err != nil {
		_ = os.Remove(dir) // only if it is still empty
		return err
	}
	return s.sendOpened(w, dir)
}

func (s *server) openFolder(w http.ResponseWriter, r *http.Request) error {
	var request struct{ Folder string }
	if err := readJSON(w, r, &request); err != nil {
		return err
	}
	dir := strings.Trim(request.Folder, `" `) // Windows copies a path with quotes round it
	if !source.Over(os.DirFS(dir)).IsOwn(config.File) {
		return &refusal{http.StatusNotFound, "no-site"}
	}
	return s.sendOpened(w, dir)
}

func (s *server) sendOpened(w http.ResponseWriter, dir string) error {
	opened, err := s.open(dir)
	if err != nil {
		return err
	}
	return sendJSON(w, map[string]string{"id": opened.id})
}

var (
	unsafeInFolder = regexp.MustCompile(`[^\pL\pM\pN'’&-]+`)
	isDeviceName   = regexp.MustCompile(`(?i)^(con|prn|aux|nul|com\d|lpt\d)$`).MatchString // on Windows
)

func newFolder(parent, title string) (string, error) {
	const longest = 50
	letters := []rune(strings.TrimSpace(unsafeInFolder.ReplaceAllString(title, " ")))
	name := cmp.Or(strings.TrimSpace(string(letters[:min(len(letters), longest)])), "Puzzles")
	if isDeviceName(name) {
		name += " 1"
	}
	dir := filepath.Join(parent, name)
	err := os.MkdirAll(parent, 0o777)
	for n := 2; err == nil; n++ {
		if err = os.Mkdir(dir, 0o777); err == nil {
			return dir, nil
		} else if errors.Is(err, fs.ErrExist) {
			dir, err = filepath.Join(parent, fmt.Sprint(name, " ", n)), nil
		}
	}
	return "", fmt.Errorf("the folder %s cannot be made (%w)", dir, problem.Cause(err))
}
