package site

import (
	"encoding/json"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"

	"fleetpress/generator/internal/lists"
	"fleetpress/generator/internal/site/look"
)

const (
	appManifestPath = "manifest.webmanifest"
	workerPath      = "sw.js"
	offlineListPath = "offline.json"

	// A first visit keeps this many boards at each level, and the dailies this near to today.
	boardsKeptPerLevel = 3
	daysKeptBefore     = 6
	daysKeptAhead      = 14
	// It also keeps this many bytes of what pages load: a logo and fonts, but not an album of photographs.
	loadedBytesKept = 2 << 20
	// A larger file is never kept on a visitor's device, nor held in the build's memory.
	largestKeptFile = 8 << 20
)

// offlineList has a short hash of each file that the service worker may keep. After
// a deployment the worker fetches only the kept files whose hash has changed. The hash must
// agree with static/js/worker/hash.js. It has only to notice change, so a CRC-32 is enough.
type offlineList struct {
	mutex  sync.Mutex
	hashes map[string]string
	sizes  map[string]int
}

// add notes a file. Its size may be 0 if it is a puzzle page, a drawing or an icon, which the build's cache
// may have spared it from reading.
func (l *offlineList) add(path string, checksum uint32, size int) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.hashes[path], l.sizes[path] = strconv.FormatUint(uint64(checksum), 36), size
}

// offlineFile is offline.json. Contents in static/js/worker/contents.js describes it.
type offlineFile struct {
	Files      map[string]string   `json:"files"`
	Core       []string            `json:"core"`
	Series     map[string][]string `json:"series"`
	Lists      map[string][]string `json:"lists"`
	DaysBefore int                 `json:"daysBefore"`
	DaysAhead  int                 `json:"daysAhead"`
	Fallback   string              `json:"fallback"`
}

func (s *Site) offlineFile() offlineFile {
	list := offlineFile{
		Files: s.offline.hashes, Core: slices.Concat(s.corePages(), s.coreCode(), s.coreLoaded()),
		Series: map[string][]string{}, Lists: map[string][]string{},
		DaysBefore: daysKeptBefore, DaysAhead: daysKeptAhead, Fallback: s.paths.Find(offlinePath),
	}
	list.Core = slices.Compact(slices.Sorted(slices.Values(list.Core)))
	for _, series := range s.Series {
		list.Series[series.Name] = lists.Map(series.boards, func(b *Board) string { return b.Name })
		list.Lists[series.Name] = []string{series.dataPath()}
	}
	for _, p := range s.pages {
		if p.Listing != nil {
			list.Lists[p.Listing.Series.Name] = append(list.Lists[p.Listing.Series.Name], p.Path)
		}
	}
	return list
}

func (s *Site) writeOffline() error {
	if err := s.writeAppManifest(); err != nil {
		return err
	}
	encoded, err := json.Marshal(s.offlineFile())
	if err != nil {
		return err
	}
	if err := s.writeOnline(offlineListPath, "the offline list", encoded); err != nil {
		return err
	}
	worker, err := s.assets.compile("js/worker/main.js", nil, "")
	if err != nil {
		return err
	}
	return s.writeOnline(workerPath, "the service worker", worker)
}

// corePages is the pages that work offline after a single visit: all but those whose number
// grows with a series. The worker adds the dailies round the visitor's own date.
func (s *Site) corePages() (paths []string) {
	for _, p := range s.pages {
		isLaterList := p.Listing != nil && !p.Listing.Front || p.Book != nil
		if p.Path != notFoundPath && !isLaterList && !p.isArchived() && (p.Board == nil || p.Board.isKeptFirst()) {
			paths = append(paths, p.Path)
		}
	}
	return paths
}

func (b *Board) isKeptFirst() bool {
	if b == b.Series.Featured {
		return true
	}
	if b.Day == "" {
		return b.Number <= boardsKeptPerLevel
	}
	ahead := b.board.Day - b.site.in.Catalog.Today
	return ahead >= -daysKeptBefore && ahead <= daysKeptAhead
}

// coreCode is every script and style that the build made, since a page may ask for one at any time.
func (s *Site) coreCode() (paths []string) {
	for name := range s.offline.sizes {
		if s.isOwnCode(name) && path.Base(name) != longHintsFile {
			paths = append(paths, name)
		}
	}
	return paths
}

func (s *Site) isOwnCode(name string) bool {
	return (path.Ext(name) == ".js" || path.Ext(name) == ".css") && s.copies[staticFolder+name] == "" && s.copies[contentFolder+name] == ""
}

// coreLoaded is the pictures and other files that pages and styles load, the most used first.
func (s *Site) coreLoaded() (paths []string) {
	room := loadedBytesKept
	for _, name := range s.paths.Loaded() {
		if size, ok := s.offline.sizes[name]; ok && size <= room && !s.isOwnCode(name) {
			paths, room = append(paths, name), room-size
		}
	}
	return paths
}

func (s *Site) writeAppManifest() error {
	var icons []map[string]string
	for _, side := range []string{"192", "512"} {
		icons = append(icons, map[string]string{"src": "icon-" + side + ".png", "sizes": side + "x" + side, "type": "image/png"})
	}
	background, bar := look.AppColours(s.config.Look)
	manifest := map[string]any{
		"name": s.Title, "description": strings.TrimSpace(s.Description), "lang": s.Language, "icons": icons,
		"start_url": s.todayOr(homePath), "scope": "./", "display": "standalone", "background_color": background.String(), "theme_color": bar.String(),
	}
	if s.URL != "" {
		manifest["id"] = s.basePath + homePath // so that an installed app stays the same one when its start changes
	}
	encoded, err := json.Marshal(manifest)
	if err != nil {
		return err
	}
	return s.writeDefault(appManifestPath, encoded)
}
