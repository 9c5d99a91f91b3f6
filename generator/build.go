package generator

import (
	"context"
	"fmt"
	"slices"
	"time"

	"fleetpress/generator/internal/book"
	"fleetpress/generator/internal/catalog"
	"fleetpress/generator/internal/day"
	"fleetpress/generator/internal/output"
	"fleetpress/generator/internal/parallel"
	"fleetpress/generator/internal/site"
)

// BuildOptions says what to build. The zero value builds the current folder, as of today.
type BuildOptions struct {
	Site string // the folder with puzzles.yaml
	Out  string // the website's folder; the site's public/ if empty
	Date string // stands in for today, as 2027-01-04
	Jobs int    // how much to do at once; a job for each core if 0
	// Frozen forbids dealing: the build fails if the lock lacks a board, days after today aside.
	Frozen   bool
	Progress Progress // may be nil
}

// Build makes a site's website and books. A build that fails leaves the last good
// ones in place.
func Build(ctx context.Context, options BuildOptions) (*Report, error) {
	p, err := openProject(options.Site)
	if err != nil {
		return nil, err
	}
	defer p.close()
	r := &run{project: p, jobs: parallel.Workers(options.Jobs), frozen: options.Frozen, progress: options.Progress, deal: dealOrder}
	if r.today, err = p.dayOf(options.Date); err != nil {
		return nil, err
	}
	if r.report.Public.Dir, err = p.publicDir(options.Out); err != nil {
		return nil, err
	}
	work, err := p.occupy()
	if err != nil {
		return nil, err
	}
	defer work.Close()
	if err := r.produce(ctx, work); err != nil {
		return nil, err
	}
	return new(r.report), nil
}

// dayOf reads a date. No date is today, by the site's own time zone.
func (p *project) dayOf(date string) (day.Day, error) {
	if date == "" {
		return day.Of(time.Now().In(p.Config.Timezone)), nil
	}
	d, ok := day.Parse(date)
	if !ok {
		return 0, fmt.Errorf("%q is not a date: write the year, the month and the day, as in 2027-01-04", date)
	}
	return d, nil
}

// reportedFolder is an output folder, with the report of what happens in it.
type reportedFolder struct {
	*output.Folder
	*FolderReport
}

// produce renders the site to the stage, and then publishes it.
func (r *run) produce(ctx context.Context, work *output.WorkDir) error {
	c, pdfs, err := r.plan(ctx)
	if err != nil {
		return err
	}
	r.report.note(r.changedBooks(c, work)...)
	cache := work.LoadCache()
	public, err := output.Open(r.report.Public.Dir, work.Path("stage-public"), cache)
	if err != nil {
		return err
	}
	defer public.Close()
	folders := []reportedFolder{{public, &r.report.Public}}

	var private *output.Folder
	if r.usesPrint(pdfs) {
		if r.report.Print.Dir, err = r.ownDir(printFolder); err != nil {
			return err
		}
		if private, err = output.Open(r.report.Print.Dir, work.Path("stage-print"), cache); err != nil {
			return err
		}
		defer private.Close()
		folders = append(folders, reportedFolder{private, &r.report.Print})
	}

	if err := r.render(ctx, c, pdfs, public, private); err != nil {
		return err
	}
	if err := work.SaveCache(cache); err != nil {
		return err
	}
	r.report.note(hostLimitNotes(public.Size())...)
	if err := r.publish(ctx, work, folders); err != nil {
		return err
	}
	recordBooks(c, pdfs, work)
	if private != nil {
		r.keepOutOfGit(printFolder)
	}
	r.report.PrintNow = r.toPrintNow(pdfs)
	return nil
}

// plan settles the boards and the PDFs that are to be rendered.
func (r *run) plan(ctx context.Context) (*catalog.Catalog, []book.Job, error) {
	c, err := r.gather(ctx)
	if err != nil {
		return nil, nil, err
	}
	pdfs, err := book.Plan(c)
	r.report.note(bookNotes(c.Config.Books, pdfs)...)
	return c, pdfs, err
}

// usesPrint reports whether there is anything to put into print/, or to take out.
func (r *run) usesPrint(pdfs []book.Job) bool {
	return slices.ContainsFunc(pdfs, func(pdf book.Job) bool { return !pdf.Online }) || output.HasManifest(r.root, printFolder)
}

func (r *run) render(ctx context.Context, c *catalog.Catalog, pdfs []book.Job, public, private output.Destination) error {
	in := site.Input{Catalog: c, Jobs: r.jobs, Preview: r.preview, Out: public, Note: r.report.note, Held: r.report.hold, Progress: r.progress.tell}
	for _, pdf := range pdfs {
		if pdf.Online {
			in.Downloads = append(in.Downloads, pdf.Download)
		}
	}
	if err := site.Render(ctx, in); err != nil {
		return err
	}
	return r.renderPDFs(ctx, pdfs, public, private)
}

// landLast is the files that send returning visitors to fetch all the others.
var landLast = []string{"offline.json", "sw.js"}

// publish saves the lock, and only then lets the pages that show its boards be seen.
// Past that point it runs to the end, even if the context is cancelled.
func (r *run) publish(ctx context.Context, work *output.WorkDir, folders []reportedFolder) (err error) {
	publications := make([]*output.Publication, len(folders))
	for i, o := range folders {
		if publications[i], err = o.Prepare(landLast...); err != nil {
			return err
		}
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	if err := r.saveLock(work); err != nil {
		return err
	}
	for i, o := range folders {
		changes, err := publications[i].Publish()
		if err != nil {
			return err
		}
		o.Written, o.Unchanged, o.Removed = changes.Written, changes.Unchanged, changes.Removed
	}
	return nil
}
