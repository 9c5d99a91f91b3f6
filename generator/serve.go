package generator

import (
	"cmp"
	"context"
	"errors"
	"io"
	"slices"
	"sync"

	"fleetpress/generator/internal/book"
	"fleetpress/generator/internal/catalog"
	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/output"
	previewer "fleetpress/generator/internal/preview"
	"fleetpress/generator/internal/puzzle"
	"fleetpress/generator/internal/site"
	"fleetpress/generator/internal/source"
)

// ServeOptions says which site to preview, and where.
type ServeOptions struct {
	Site string    // the folder with puzzles.yaml; empty for the current one
	Port int       // on 127.0.0.1; 0 for any free one
	Log  io.Writer // hears the address, and how each build went; may be nil
}

// Serve previews a site and its books on loopback until ctx ends, and then returns nil.
// It builds again after each change and reloads the pages that are open. A mistake in the site
// is shown in the browser and does not stop it. It writes nothing to disk.
func Serve(ctx context.Context, options ServeOptions) error {
	dir, err := folderToServe(options.Site)
	if err != nil {
		return err
	}
	return previewer.Run(ctx, previewer.Options{
		Dir: dir, Port: options.Port, Log: cmp.Or(options.Log, io.Discard),
		Build: newPreview(dir).build,
	})
}

// folderToServe refuses a folder that is no site at all, which no edit would mend.
func folderToServe(site string) (string, error) {
	root, err := openSiteFolder(site)
	if err != nil {
		return "", err
	}
	defer root.Close()
	return root.Name(), config.Present(source.Over(root.FS()))
}

// preview builds a site again and again without writing to it. It shows the boards
// that a build would lock, and keeps them and the PDFs from one time to the next.
type preview struct {
	dir    string
	boards memo[order, *puzzle.Puzzle]
	pdfs   memo[pdfKey, []byte]
}

type pdfKey struct {
	path     string
	cacheKey [32]byte
}

func newPreview(dir string) *preview { return &preview{dir: dir} }

// build hands each file of the website, and each print-only PDF, to write, from many goroutines.
// The data is valid only during the call. Builds of one preview must not overlap.
func (v *preview) build(ctx context.Context, write func(path string, data []byte) error) (built previewer.Built, err error) {
	p, err := openProject(v.dir)
	if err != nil {
		return built, err
	}
	defer p.close()
	if err := p.readLock(); err != nil {
		return built, err
	}
	r := &run{project: p, jobs: workers(0), deal: func(ctx context.Context, o order) (*puzzle.Puzzle, error) {
		return v.boards.get(o, func() (*puzzle.Puzzle, error) { return dealOrder(ctx, o) })
	}}
	if r.today, err = p.dayOf(""); err != nil {
		return built, err
	}
	var report Report
	c, err := r.gather(ctx, &report)
	if err != nil {
		return built, err
	}
	pdfs, err := book.Plan(c)
	if err != nil {
		return built, err
	}
	report.Notes = append(report.Notes, bookNotes(c.Config.Books, pdfs)...)
	if err := v.render(ctx, r, c, pdfs, &report, write); err != nil {
		return built, err
	}
	v.boards.forgetUnused()
	v.pdfs.forgetUnused()
	return previewer.Built{URL: p.Config.URL, Books: r.booksToPreview(pdfs), Notes: report.Notes}, nil
}

func (v *preview) render(ctx context.Context, r *run, c *catalog.Catalog, pdfs []book.Job, report *Report, write func(string, []byte) error) error {
	var claims, printClaims output.Claims
	claimAndWrite := func(path, source string, data []byte) error {
		if err := claims.Claim(path, source); err != nil {
			return err
		}
		return write(path, data)
	}
	if err := r.renderPages(ctx, site.Input{Catalog: c, Preview: true, Note: report.note, Write: claimAndWrite}, pdfs); err != nil {
		return err
	}
	return inOrder(ctx, r.jobs, slices.Values(pdfs),
		func(_ context.Context, pdf book.Job) ([]byte, error) {
			return v.pdfs.get(pdfKey{pdf.Path, pdf.CacheKey}, pdf.Render)
		},
		func(pdf book.Job, data []byte) error {
			if pdf.Online {
				return claimAndWrite(pdf.Path, sourceOf(pdf), data)
			}
			return errors.Join(printClaims.Claim(pdf.Path, sourceOf(pdf)), write(previewPath(pdf), data))
		})
}

// memo remembers results for as long as each preview asks for them again.
type memo[K comparable, V any] struct {
	mu          sync.Mutex
	used, older map[K]V
}

func (m *memo[K, V]) get(key K, compute func() (V, error)) (value V, err error) {
	m.mu.Lock()
	value, ok := m.used[key]
	if !ok {
		value, ok = m.older[key]
	}
	m.mu.Unlock()
	if !ok {
		if value, err = compute(); err != nil {
			return value, err
		}
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.used == nil {
		m.used = map[K]V{}
	}
	m.used[key] = value
	return value, nil
}

func (m *memo[K, V]) forgetUnused() { m.used, m.older = nil, m.used }
