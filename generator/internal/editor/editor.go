// Package editor is `fleetpress edit`: forms over a site's files, beside the result.
//
// The files stay the truth. A change is spliced into puzzles.yaml, judged by config.Load, and
// then written whole. The preview notices it as it would any other program's edit, and runs on
// a port of its own, so that a site's scripts cannot reach the editor. The pages in web/ draw
// their forms from the schema, and ask for a site's state every second or so.
package editor

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"net/http"
	"strconv"
	"sync"
	"time"

	"fleetpress/generator/internal/book"
	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/memo"
	"fleetpress/generator/internal/output"
	"fleetpress/generator/internal/preview"
)

// Options says what to edit, and where.
type Options struct {
	Site      string        // a site to open at once; empty to start with the choice of jobs
	NewSites  string        // the folder in which a new site gets one of its own
	Records   string        // the folder for the list of recent sites and the running editor's address
	Port      int           // 0, or one that is taken, gives any free one
	Single    bool          // leave the work to an editor that is running already
	Patience  time.Duration // stop after so long with no page open; 0 for never
	Ready     func(address string, first bool)
	Show      func(folder string) error // opens it in the system's file manager
	Log       io.Writer
	Generator Generator
}

// Generator is the work that the editor asks for. Each dir is a site's folder.
type Generator interface {
	// Previewer returns a function that builds the site in memory, as often as it is called.
	Previewer(dir string) Previewer
	Build(ctx context.Context, dir string, progress Progress) (*Result, error)
	// Redeal brings a series' locked boards into line with its settings, published days aside.
	// With thisWeek, the days of this week count as not yet published.
	Redeal(ctx context.Context, dir, series string, thisWeek bool, progress Progress) error
	Export(ctx context.Context, dir string, pictures Pictures, progress Progress) (paths []string, err error)
	// Plan lists the PDFs of a site that has no folder.
	Plan(ctx context.Context, files fs.FS) (*Result, error)
}

// Previewer is a preview.Builder that also gives a Result.
type Previewer func(ctx context.Context, public, private output.Destination) (preview.Built, *Result, error)

// Progress hears how far a stage of the work has come.
type Progress = func(stage string, done, total int)

// Pictures says which boards to export, and how.
type Pictures struct{ Series, First, Last, Format, Width string }

// Result is what a good build or preview gives.
type Result struct {
	Config  *config.Site
	Website bool
	PDFs    map[string][]book.Job // by book, those that are wanted now first, and a panel's picture after its PDF
	Locked  map[string]Locked     // by series, whether or not the settings still have it
	Notes   []string
	// Fits reports whether a book could have so many boards on a page. Only a preview has it.
	Fits func(book *config.Book, perPage int) bool
}

// Locked counts the boards of a series that were locked under other settings than the present.
type Locked struct {
	Changeable int `json:"changeable"`
	Published  int `json:"published"`
}

// server is one running editor.
type server struct {
	Options
	ctx      context.Context // ends the previews
	stop     func()
	key      string
	idle     *time.Timer
	previews sync.WaitGroup
	samples  memo.Map[string, map[string][]byte] // by language

	mu    sync.Mutex
	sites map[string]*site // those that are open, by id
}

// Run serves the editor until ctx ends or its user quits.
func Run(ctx context.Context, options Options) error {
	listener, err := listen(options.Port, options.Log)
	if err != nil {
		return err
	}
	defer listener.Close()
	s := &server{Options: options, key: rand.Text(), sites: map[string]*site{}}
	s.ctx, s.stop = context.WithCancel(ctx)
	defer s.previews.Wait()
	defer s.stop()

	address := "http://" + listener.Addr().String() + "/" + s.key + "/"
	if options.Single {
		running, release := claim(options.Records, address)
		defer release()
		if running != "" {
			options.Ready(running, false)
			return nil
		}
	}
	if options.Site != "" {
		opened, err := s.open(options.Site)
		if err != nil {
			return err
		}
		address += "?site=" + opened.id
	}
	if options.Patience > 0 {
		s.idle = time.AfterFunc(options.Patience, s.stop)
	}
	options.Ready(address, true)
	return s.serve(listener)
}

// serve lets the requests that are under way end first, so that no build is cut off as it publishes.
func (s *server) serve(listener net.Listener) error {
	web := &http.Server{
		Handler: s.guard(s.routes()), ReadHeaderTimeout: 10 * time.Second,
		BaseContext: func(net.Listener) context.Context { return s.ctx },
	}
	failed := make(chan error, 1)
	go func() { failed <- web.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-s.ctx.Done():
	}
	patience, cancel := context.WithTimeout(context.Background(), 10*time.Second)
	defer cancel()
	if err := web.Shutdown(patience); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return web.Close()
}

func listen(port int, log io.Writer) (net.Listener, error) {
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(port)))
	if err != nil && port != 0 {
		fmt.Fprintf(log, "Port %d is in use or not allowed, so the editor takes another.\n", port)
		return listen(0, log)
	}
	return listener, err
}
