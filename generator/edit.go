package generator

import (
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"maps"
	"math"
	"path/filepath"
	"slices"
	"time"

	"github.com/adrg/xdg"
	"github.com/cli/browser"

	"fleetpress/generator/internal/book"
	"fleetpress/generator/internal/catalog"
	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/editor"
	"fleetpress/generator/internal/lock"
	"fleetpress/generator/internal/plan"
	"fleetpress/generator/internal/problem"
	"fleetpress/generator/internal/source"
)

// EditOptions says what to edit, and where.
type EditOptions struct {
	// Dir is a site to open at once, or else a folder to keep new sites in. If it is empty, new sites
	// go among the user's documents, and an editor that was started that way already is used.
	Dir  string
	Port int // on 127.0.0.1; 0, or one that is taken, gives any free one
	// Patience ends the editor when none of its pages has been open for so long; 0 never does.
	Patience time.Duration
	// Ready hears the address, which holds the key. First is false for that of an earlier editor.
	Ready func(address string, first bool)
	Log   io.Writer // may be nil
}

// Edit serves the editor on loopback until ctx ends or its user quits, and then returns nil.
func Edit(ctx context.Context, options EditOptions) error {
	settings := editor.Options{
		NewSites: filepath.Join(xdg.UserDirs.Documents, "fleetpress"), Records: filepath.Join(xdg.ConfigHome, "fleetpress"),
		Port: options.Port, Single: options.Dir == "" && options.Port == 0, Patience: options.Patience,
		Ready: options.Ready, Show: browser.OpenFile, Log: cmp.Or(options.Log, io.Discard), Generator: forEditor{},
	}
	if options.Dir != "" {
		dir, err := folderToServe(options.Dir)
		switch {
		case err == nil:
			settings.Site = dir
		case dir != "" && lacksSettings(err):
			settings.NewSites = dir
		default:
			return err
		}
	}
	return editor.Run(ctx, settings)
}

// lacksSettings tells a folder that is no site from one whose settings have the wrong name.
func lacksSettings(err error) bool {
	fault, ok := errors.AsType[*problem.Problem](err)
	return ok && fault.File == config.File
}

// forEditor does the editor's work with the same calls as the commands.
type forEditor struct{}

func (forEditor) Previewer(dir string) editor.Previewer { return (&previews{dir: dir}).buildForEditor }

func (forEditor) Build(ctx context.Context, dir string, progress editor.Progress) (*editor.Result, error) {
	if _, err := Build(ctx, BuildOptions{Site: dir, Progress: progress}); err != nil {
		return nil, err
	}
	// A Report has only the PDFs' paths. Planning again tells which book, part and week each is.
	r, err := (&previews{dir: dir}).start()
	if err != nil {
		return nil, err
	}
	defer r.close()
	_, pdfs, err := r.plan(ctx)
	return r.resultOf(pdfs), err
}

func (forEditor) Redeal(ctx context.Context, dir, series string, thisWeek bool, progress editor.Progress) error {
	r, err := (&previews{dir: dir}).start()
	if err != nil {
		return err
	}
	defer r.close()
	options := RedealOptions{Site: dir, Target: series, Progress: progress}
	if settings := plan.SeriesOf(r.Config, series+"/"); settings != nil && settings.Dated() {
		options.First = (r.today + 1).String()
		if thisWeek && !settings.Online { // what is online has been seen, whatever its owner thinks
			options.First, options.Published = r.today.Monday().String(), true
		}
	}
	_, err = Redeal(ctx, options)
	return err
}

func (forEditor) Export(ctx context.Context, dir string, p editor.Pictures, progress editor.Progress) ([]string, error) {
	return Export(ctx, ExportOptions{Site: dir, Target: p.Series, First: p.First, Last: p.Last, Format: p.Format, Width: p.Width, Progress: progress})
}

func (forEditor) Plan(ctx context.Context, folder fs.FS) (*editor.Result, error) {
	files := source.Over(folder)
	settings, err := config.Load(files)
	if err != nil {
		return nil, err
	}
	site := plan.Site{Config: settings, Files: files.In(settings.Language), Lock: lock.Empty()}
	r := &run{project: &project{Site: site}, jobs: 1, preview: true, deal: dealOrder}
	if r.today, err = r.dayOf(""); err != nil {
		return nil, err
	}
	_, pdfs, err := r.plan(ctx)
	return r.resultOf(pdfs), err
}

func (r *run) resultOf(pdfs []book.Job) *editor.Result {
	result := &editor.Result{Config: r.Config, Website: !onlyPrints(r.Config), PDFs: map[string][]book.Job{}}
	for _, b := range r.Config.Books {
		result.PDFs[b.Name] = r.filesOf(b, pdfs)
	}
	for _, pdf := range pdfs {
		result.Notes = append(result.Notes, pdf.Notes...)
		if !isPDF(pdf) { // a panel's picture
			files := result.PDFs[pdf.Book.Name]
			result.PDFs[pdf.Book.Name] = slices.Insert(files, 1+slices.IndexFunc(files, func(file book.Job) bool { return file.Week == pdf.Week }), pdf)
		}
	}
	return result
}

// lockedAgainstSettings has an entry for each series in the lock.
func (r *run) lockedAgainstSettings() map[string]editor.Locked {
	locked := map[string]editor.Locked{}
	for _, entry := range r.Lock.Entries() {
		locked[entry.Series()] = editor.Locked{}
	}
	for _, series := range r.Config.Series {
		if _, present := locked[series.Name]; present {
			changeable, published := plan.Stale(r.Site, series, r.today)
			locked[series.Name] = editor.Locked{Changeable: changeable, Published: published}
		}
	}
	return locked
}

// fitsIn tries a book's layout with another `per-page`. A book that is refused for some other reason fits.
func fitsIn(dir string, previewed *catalog.Catalog) func(*config.Book, int) bool {
	const trialLine = math.MaxInt32 // which tells a refusal of this setting from any other
	return func(original *config.Book, perPage int) bool {
		root, err := openSiteFolder(dir) // the preview has closed its own
		if err != nil {
			return true
		}
		defer root.Close()
		c, settings, trial := *previewed, *previewed.Config, *original
		trial.PerPage, trial.Lines = perPage, maps.Clone(trial.Lines)
		trial.Lines["per-page"] = trialLine
		settings.Books, settings.SeaBattle = []*config.Book{&trial}, false
		c.Config, c.Files = &settings, source.Over(root.FS()).In(settings.Language)
		pdfs, err := book.Plan(&c)
		if len(pdfs) > 0 && pdfs[len(pdfs)-1].Document != nil {
			_, err = pdfs[len(pdfs)-1].Document()
		}
		refusal, refused := errors.AsType[*problem.Problem](err)
		return !refused || refusal.Line != trialLine
	}
}
