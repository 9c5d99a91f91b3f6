package editor

import (
	"net"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"
)

// The editor's own files, outside any site. It works without them, so a failure to keep one is no error.
const (
	recentFile  = "recent-sites-1.txt" // a folder on each line; the number is the format's version
	addressFile = "editor-address"
	runningFile = "editor-running"
	mostRecent  = 20
)

func recentSites(records string) []string {
	data, _ := os.ReadFile(filepath.Join(records, recentFile))
	return strings.FieldsFunc(string(data), func(r rune) bool { return r == '\n' || r == '\r' })
}

func remember(records, dir string) {
	others := slices.DeleteFunc(recentSites(records), func(other string) bool { return other == dir })
	recent := slices.Insert(others[:min(len(others), mostRecent-1)], 0, dir)
	writeRecord(records, recentFile, strings.Join(recent, "\n")+"\n")
}

// writeRecord writes for this user alone, since the address holds the key.
func writeRecord(records, name, text string) {
	if os.MkdirAll(records, 0o700) != nil {
		return
	}
	draft, err := os.CreateTemp(records, ".draft")
	if err != nil {
		return
	}
	_, err = draft.WriteString(text)
	if draft.Close() != nil || err != nil || os.Rename(draft.Name(), filepath.Join(records, name)) != nil {
		_ = os.Remove(draft.Name())
	}
}

// claim makes this the editor that later starts will find, or returns the address of the one
// that is running. The system frees the lock when its process ends, however that comes about.
func claim(records, address string) (running string, release func()) {
	_ = os.MkdirAll(records, 0o700)
	mutex := flock.New(filepath.Join(records, runningFile))
	for range 40 { // the other may be just starting, or just stopping
		if taken, err := mutex.TryLock(); err != nil {
			break
		} else if taken {
			writeRecord(records, addressFile, address)
			return "", func() {
				_ = os.Remove(filepath.Join(records, addressFile))
				_ = mutex.Unlock()
			}
		}
		if other, _ := os.ReadFile(filepath.Join(records, addressFile)); answers(string(other)) {
			return string(other), func() {}
		}
		time.Sleep(50 * time.Millisecond)
	}
	return "", func() {}
}

func answers(address string) bool {
	parsed, err := url.Parse(address)
	if err != nil || parsed.Scheme != "http" || parsed.Hostname() != "127.0.0.1" {
		return false
	}
	connection, err := net.DialTimeout("tcp", parsed.Host, time.Second)
	return err == nil && connection.Close() == nil
}
