package preview

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"time"

	"github.com/fsnotify/fsnotify"

	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/source"
)

const (
	quiet       = 100 * time.Millisecond // one save is several events
	longestWait = time.Second            // a file that never stops changing must not hold the build up
)

// watcher notices the next change in a site. Each build gets a new one, which takes
// care of folders that have been made, moved or removed since the last.
type watcher struct {
	dir     string
	notify  *fsnotify.Watcher
	missed  error // why a folder could not be watched
	changed bool
}

func watch(dir string) (*watcher, error) {
	dir, err := filepath.EvalSymlinks(filepath.Clean(dir))
	if err != nil {
		return nil, err
	}
	notify, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, err
	}
	w := &watcher{dir: dir, notify: notify}
	// Settings may name a file in any folder, so all of them are watched.
	_ = filepath.WalkDir(dir, w.add) // add keeps the errors
	return w, nil
}

func (w *watcher) add(name string, entry fs.DirEntry, err error) error {
	if err == nil && entry.IsDir() {
		if !isSource(w.relative(name)) {
			return fs.SkipDir
		}
		err = w.notify.Add(name)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		w.missed = fmt.Errorf("%s cannot be watched (%w)", name, err)
	}
	return nil
}

func (w *watcher) close() { _ = w.notify.Close() }

func (w *watcher) relative(name string) string {
	relative, _ := filepath.Rel(w.dir, name) // every name here starts with dir
	return filepath.ToSlash(relative)
}

func isSource(name string) bool {
	return name == "." || name != "public" && name != "print" && path.Base(name) != "node_modules" && !source.IsLitter(name)
}

// next returns the name of the next source to change. It is false if ctx ends first.
func (w *watcher) next(ctx context.Context) (string, bool) {
	for {
		select {
		case <-ctx.Done():
			return "", false
		case <-w.notify.Errors: // events were lost, so anything may have changed
			w.changed = true
			return ".", true
		case event := <-w.notify.Events:
			// On macOS, merely reading or indexing a file can count as a change of mode.
			if name := w.relative(event.Name); event.Op != fsnotify.Chmod && isSource(name) {
				w.changed = true
				return name, true
			}
		}
	}
}

// waitForSettings calls then if puzzles.yaml changes before ctx ends.
func (w *watcher) waitForSettings(ctx context.Context, then func()) {
	for name, ok := w.next(ctx); ok; name, ok = w.next(ctx) {
		if name == config.File {
			then()
		}
	}
}

// waitForChange returns once something has changed since the watch began, and all is still again.
func (w *watcher) waitForChange(ctx context.Context) {
	if !w.changed {
		w.next(ctx)
	}
	ctx, cancel := context.WithTimeout(ctx, longestWait)
	defer cancel()
	for changing := true; changing; {
		pause, cancel := context.WithTimeout(ctx, quiet)
		_, changing = w.next(pause)
		cancel()
	}
}
