package site

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"
	"sync"
)

const (
	appManifestPath = "manifest.webmanifest"
	workerPath      = "sw.js"
	offlineListPath = "offline.json"

	// A first visit keeps this many boards at each level, and the dailies this near to today.
	boardsKeptPerLevel = 3
	daysKeptBefore     = 6
	daysKeptAhead      = 14
)

// offlineList has a short hash of each file that the service worker may keep. After
// a deployment the worker fetches only the kept files whose hash has changed.
type offlineList struct {
	mutex  sync.Mutex
	hashes map[string]string
}

func newOfflineList() *offlineList { return &offlineList{hashes: map[string]string{}} }

func (l *offlineList) add(path string, checksum uint32) {
	hash := shortHash(checksum)
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.hashes[path] = hash
}

// shortHash must agree with static/js/worker/hash.js. It has only to notice change,
// for which a CRC-32 is enough, and far quicker than SHA-256.
func shortHash(checksum uint32) string { return strconv.FormatUint(uint64(checksum), 36) }

// offlineFile is offline.json. Contents in static/js/worker/store.js describes it.
type offlineFile struct {
	Files    map[string]string   `json:"files"`
	Core     []string            `json:"core"`
	Series   map[string][]string `json:"series"`
	Fallback string              `json:"fallback"`
}

func (s *Site) writeOffline() error {
	if err := s.writeAppManifest(); err != nil {
		return err
	}
	list := offlineFile{Files: s.offline.hashes, Core: s.coreFiles(), Series: map[string][]string{}, Fallback: s.paths.Find(offlinePath)}
	for _, series := range s.Series {
		names := make([]string, len(series.boards))
		for i, b := range series.boards {
			names[i] = b.Name
		}
		list.Series[series.Name] = names
	}
	encoded, err := json.Marshal(list)
	if err != nil {
		return err
	}
	if err := s.in.Write(offlineListPath, "the offline list", encoded); err != nil {
		return err
	}
	worker, err := s.assets.compile("js/worker/main.js", nil, "")
	if err != nil {
		return err
	}
	// Browsers install a worker anew when its bytes change, which the hash sees to.
	return s.in.Write(workerPath, "the service worker", fmt.Appendf(worker, "// %s\n", shortHash(crc32.ChecksumIEEE(encoded))))
}

// coreFiles is what works offline after a single visit.
func (s *Site) coreFiles() []string {
	core := []string{finderPath, appManifestPath, "icon.svg", "icon-192.png"}
	for path := range s.offline.hashes {
		if s.assets.has(path) {
			core = append(core, path)
		}
	}
	for _, series := range s.Series {
		core = append(core, series.dataPath())
	}
	today := s.in.Catalog.Today
	for _, p := range s.pages {
		switch {
		case p.markdown != nil && p.Path != notFoundPath, p.Listing != nil && p.Listing.Front:
		case p.Board != nil && p.Board.Day == "" && p.Board.Number <= boardsKeptPerLevel:
		case p.Board != nil && p.Board.board.Day >= today-daysKeptBefore && p.Board.board.Day <= today+daysKeptAhead:
		case p.Board != nil && p.Board == p.Board.Series.Featured:
		default:
			continue
		}
		core = append(core, p.Path)
	}
	slices.Sort(core)
	return core
}

func (s *Site) writeAppManifest() error {
	var icons []map[string]string
	for _, side := range []string{"192", "512"} {
		icons = append(icons, map[string]string{"src": "icon-" + side + ".png", "sizes": side + "x" + side, "type": "image/png"})
	}
	encoded, err := json.Marshal(map[string]any{
		"name": s.Title, "description": strings.TrimSpace(s.Description), "lang": s.Language, "icons": icons,
		"start_url": homePath, "scope": "./", "display": "standalone", "background_color": "#f7f3e8", "theme_color": "#14293f",
	})
	if err != nil {
		return err
	}
	return s.writeDefault(appManifestPath, encoded)
}
