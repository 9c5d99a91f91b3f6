package editor

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"sync"

	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/output"
	"fleetpress/generator/internal/preview"
	"fleetpress/generator/internal/source"
	"fleetpress/generator/internal/yamledit"
)

// site is a site that is open in the editor.
type site struct {
	editor *server
	id     string
	root   *os.Root // through which every file is read and written, so that no link leads out
	origin string   // of its preview

	mu       sync.Mutex // held while files change, and for all that follows
	history  history
	building bool
	edited   bool      // since the latest preview began
	good     *shown    // the last good preview, or nil
	failure  []mistake // of the latest preview
	exported []string  // the latest pictures, from the site's folder
}

// open starts a site's preview unless it is running, and puts the site first among the recent ones.
func (s *server) open(dir string) (*site, error) {
	dir, err := output.Resolve(dir)
	if err != nil {
		return nil, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	id := fingerprint([]byte(dir))
	if s.sites[id] == nil {
		opened := &site{editor: s, id: id, building: true}
		if err := opened.start(dir); err != nil {
			return nil, err
		}
		s.sites[id] = opened
	}
	remember(s.Records, dir)
	return s.sites[id], nil
}

func (s *site) start(dir string) (err error) {
	if err := config.Present(source.Over(os.DirFS(dir))); err != nil {
		return err
	}
	if s.root, err = os.OpenRoot(dir); err != nil {
		return err
	}
	listener, err := listen(0, io.Discard)
	if err != nil {
		s.root.Close()
		return err
	}
	s.origin = "http://" + listener.Addr().String()
	options := preview.Options{Dir: dir, Log: io.Discard, Build: s.previewer(), Framed: true}
	s.editor.previews.Go(func() {
		defer s.root.Close()
		if err := preview.RunOn(s.editor.ctx, listener, options); err != nil {
			fmt.Fprintln(s.editor.Log, err)
			s.finishPreview(nil, mistakesOf(err, nil))
		}
	})
	return nil
}

// previewer builds for the preview, and keeps what the forms and the view of a book need.
func (s *site) previewer() preview.Builder {
	build := s.editor.Generator.Previewer(s.root.Name())
	return func(ctx context.Context, public, private output.Destination) (preview.Built, error) {
		s.mu.Lock()
		s.building, s.edited = true, false
		settings, _ := s.read(config.File) // the build says why if it cannot be read
		s.mu.Unlock()
		built, result, err := build(ctx, public, private)
		if ctx.Err() == nil {
			s.finishPreview(result, mistakesOf(err, settings))
		}
		return built, err
	}
}

func (s *site) finishPreview(result *Result, failure []mistake) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.building, s.failure = false, failure
	if result != nil {
		s.good = &shown{Result: result}
	}
}

// state is all that the pages show of a site.
type state struct {
	Folder   string       `json:"folder"`
	Version  string       `json:"version"` // of puzzles.yaml
	Values   yamledit.Map `json:"values"`
	Readable bool         `json:"readable"` // whether it is YAML that forms can be drawn from
	Problems []mistake    `json:"problems"`
	Texts    []text       `json:"texts"`
	CanUndo  bool         `json:"canUndo"`
	CanRedo  bool         `json:"canRedo"`
	Building bool         `json:"building"`
	Preview  string       `json:"preview"` // the home page's address
	Result   *summary     `json:"result"`  // of the last good preview
}

func (s *site) sendState(w http.ResponseWriter, _ *http.Request) error {
	s.mu.Lock()
	now := s.state()
	s.mu.Unlock()
	return sendJSON(w, now)
}

func (s *site) state() state {
	now := state{
		Folder: s.root.Name(), Problems: append([]mistake{}, s.failure...), Building: s.building || s.edited, Preview: s.origin + "/",
		CanUndo: len(s.history.done) > 0, CanRedo: len(s.history.undone) > 0,
	}
	settings, err := s.read(config.File)
	if err != nil {
		now.Problems = mistakesOf(err, nil)
	}
	values, err := yamledit.Values(settings)
	now.Version, now.Values, now.Readable = fingerprint(settings), values, err == nil && settings != nil
	var books []*config.Book
	if s.good != nil {
		now.Result, books = summarise(s.good.Result), s.good.Config.Books
		if address, err := url.Parse(s.good.Config.URL); err == nil && address.Path != "" {
			now.Preview = s.origin + address.EscapedPath()
		}
	}
	now.Texts = s.texts(books)
	return now
}

// fingerprint is a short name for some bytes, and empty for a file that is not there.
func fingerprint(data []byte) string {
	if data == nil {
		return ""
	}
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:8])
}
