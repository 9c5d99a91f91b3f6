package generator

import (
	"cmp"
	"context"
	"io"
	"slices"
	"sync"

	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/editor"
	"fleetpress/generator/internal/output"
	"fleetpress/generator/internal/parallel"
	"fleetpress/generator/internal/preview"
	"fleetpress/generator/internal/puzzle"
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
	v := &previews{dir: dir}
	return preview.Run(ctx, preview.Options{Dir: dir, Port: options.Port, Log: cmp.Or(options.Log, io.Discard), Build: v.build})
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

// previews builds a site again and again without writing to it. It shows the boards
// that a build would lock, and deals each only once.
type previews struct {
	dir   string
	dealt sync.Map // from an order to its puzzle
}

func (v *previews) build(ctx context.Context, public, private output.Destination) (preview.Built, error) {
	built, _, err := v.buildForEditor(ctx, public, private)
	return built, err
}

func (v *previews) buildForEditor(ctx context.Context, public, private output.Destination) (built preview.Built, _ *editor.Result, err error) {
	r, err := v.start()
	if err != nil {
		return built, nil, err
	}
	defer r.close()
	locked := r.lockedAgainstSettings()
	c, pdfs, err := r.plan(ctx)
	if err != nil {
		return built, nil, err
	}
	planNotes := len(r.report.Notes) // those on the lock name commands, and the editor has words of its own for them
	if err := r.render(ctx, c, pdfs, public, private); err != nil {
		return built, nil, err
	}
	result := r.resultOf(pdfs)
	result.Locked, result.Fits = locked, fitsIn(v.dir, c)
	result.Notes = append(result.Notes, r.report.Notes[planNotes:]...)
	return preview.Built{URL: r.Config.URL, Books: r.booksToPreview(pdfs), BooksOnly: !result.Website, Notes: r.report.Notes}, result, nil
}

// start opens the site for a run that writes nothing.
func (v *previews) start() (*run, error) {
	p, err := openProject(v.dir)
	if err != nil {
		return nil, err
	}
	r := &run{project: p, jobs: parallel.Workers(0), preview: true, deal: v.deal}
	if err = p.readLock(); err == nil {
		r.today, err = p.dayOf("")
	}
	if err != nil {
		p.close()
		return nil, err
	}
	return r, nil
}

// onlyPrints reports whether a site has books, and no puzzles for the web.
func onlyPrints(site *config.Site) bool {
	return len(site.Books) > 0 && !slices.ContainsFunc(site.Series, func(s *config.Series) bool { return s.Online }) &&
		!slices.ContainsFunc(site.Books, func(b *config.Book) bool { return b.Online })
}

func (v *previews) deal(ctx context.Context, o order) (*puzzle.Puzzle, error) {
	if p, known := v.dealt.Load(o); known {
		return p.(*puzzle.Puzzle), nil
	}
	p, err := dealOrder(ctx, o)
	if err == nil {
		v.dealt.Store(o, p)
	}
	return p, err
}
