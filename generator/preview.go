package generator

import (
	"context"
	"slices"
	"sync"

	"fleetpress/generator/internal/book"
	"fleetpress/generator/internal/catalog"
	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/output"
	"fleetpress/generator/internal/puzzle"
	"fleetpress/generator/internal/site"
)

// preview builds a site again and again without writing to it. It shows the boards
// that a build would lock, and keeps them and the PDFs from one time to the next.
type preview struct {
	dir    string
	boards memo[order, *puzzle.Puzzle]
	pdfs   memo[pdfKey, []byte]
}

type pdfKey struct {
	path   string
	recipe [32]byte
}

// previewed is what Serve needs to know of a preview.
type previewed struct {
	Config *config.Site
	Notes  []string
}

func newPreview(dir string) *preview { return &preview{dir: dir} }

// build hands each file of the website to write, from many goroutines. The data is
// valid only during the call. Builds of one preview must not overlap.
func (v *preview) build(ctx context.Context, write func(path string, data []byte) error) (*previewed, error) {
	p, err := openProject(v.dir)
	if err != nil {
		return nil, err
	}
	defer p.close()
	if err := p.readLock(); err != nil {
		return nil, err
	}
	r := &run{project: p, jobs: workers(0), deal: func(ctx context.Context, o order) (*puzzle.Puzzle, error) {
		return v.boards.get(o, func() (*puzzle.Puzzle, error) { return dealOrder(ctx, o) })
	}}
	if r.today, err = p.dayOf(""); err != nil {
		return nil, err
	}
	var report Report
	c, err := r.gather(ctx, &report)
	if err != nil {
		return nil, err
	}
	if err := v.render(ctx, r, c, &report, write); err != nil {
		return nil, err
	}
	v.boards.forgetUnused()
	v.pdfs.forgetUnused()
	return &previewed{Config: p.Config, Notes: report.Notes}, nil
}

func (v *preview) render(ctx context.Context, r *run, c *catalog.Catalog, report *Report, write func(string, []byte) error) error {
	var claims output.Claims
	claimAndWrite := func(path, source string, data []byte) error {
		if err := claims.Claim(path, source); err != nil {
			return err
		}
		return write(path, data)
	}
	pdfs, err := book.Plan(c)
	if err != nil {
		return err
	}
	if err := r.renderPages(ctx, site.Input{Catalog: c, Preview: true, Note: report.note, Write: claimAndWrite}, pdfs); err != nil {
		return err
	}
	online := slices.DeleteFunc(pdfs, func(pdf book.Job) bool { return !pdf.Online })
	return inOrder(ctx, r.jobs, slices.Values(online),
		func(_ context.Context, pdf book.Job) ([]byte, error) {
			return v.pdfs.get(pdfKey{pdf.Path, pdf.CacheKey}, pdf.Render)
		},
		func(pdf book.Job, data []byte) error { return claimAndWrite(pdf.Path, sourceOf(pdf), data) })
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
