package generator

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"

	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/export"
	"fleetpress/generator/internal/lists"
	"fleetpress/generator/internal/lock"
	"fleetpress/generator/internal/parallel"
	"fleetpress/generator/internal/plan"
	"fleetpress/generator/internal/problem"
	"fleetpress/generator/internal/puzzle"
)

// ExportOptions says which boards to export, and how.
type ExportOptions struct {
	Site   string // the folder with puzzles.yaml; the current one if empty
	Target string // an id, such as play/easy-1, or the name of a series
	// More is further ids or series, to export with Target.
	More []string
	// First and Last, if set, bound each series: each is a date, a number or a name such as easy-3.
	First, Last string
	Out         string       // the site's export/ if empty
	Format      string       // png, svg or pdf; png if empty
	Width       string       // a number and mm, cm, in, pt or px; 80mm if empty
	DPI         int          // 300 if 0
	Jobs        int          // how much to do at once; a job for each core if 0
	Progress    Progress     // may be nil
	Note        func(string) // hears of a width that is too small; may be nil
}

// Export writes a picture of each locked board and one of its solution, and returns
// their paths. It deals nothing, and replaces no file that it did not write.
func Export(ctx context.Context, options ExportOptions) (paths []string, err error) {
	style, err := export.NewStyle(cmp.Or(options.Format, "png"), cmp.Or(options.Width, "80mm"), cmp.Or(options.DPI, 300))
	if err != nil {
		return nil, err
	}
	p, err := openProject(options.Site)
	if err != nil {
		return nil, err
	}
	defer p.close()
	entries, err := p.toExport(ctx, options)
	if err != nil {
		return nil, err
	}
	if options.Out == "" {
		if options.Out, err = p.ownDir(exportFolder); err != nil {
			return nil, err
		}
		defer p.keepOutOfGit(exportFolder)
	}
	var files []export.File
	leastWidth := 0.0
	seriesOf := func(entry *lock.Entry) *config.Series { return plan.SeriesOf(p.Config, entry.ID) }
	for _, run := range lists.Runs(entries, seriesOf) {
		boards, err := withSymbols(seriesOf(run[0]), p.Files, lists.Map(run, func(entry *lock.Entry) *puzzle.Puzzle { return &entry.Puzzle }))
		if err != nil {
			return nil, err
		}
		for _, board := range boards {
			files = append(files, style.Files(board)...)
			leastWidth = max(leastWidth, export.LeastWidth(board))
		}
	}
	if options.Note != nil && style.Width() < leastWidth {
		options.Note(fmt.Sprintf("at this width some clues of the puzzles are too small to read. For solving, give a --width of %.0fmm or more.", leastWidth))
	}
	return writePictures(ctx, files, options)
}

// toExport returns the boards that the options name, proven.
func (p *project) toExport(ctx context.Context, options ExportOptions) ([]*lock.Entry, error) {
	if err := p.readLock(); err != nil {
		return nil, err
	}
	if len(p.Lock.Entries()) == 0 {
		return nil, problem.At(lock.File, 0, "nothing is locked, so there is nothing to export: run `fleetpress build`")
	}
	var entries []*lock.Entry
	for _, target := range append([]string{options.Target}, options.More...) {
		selected, err := plan.Select(p.Lock, target)
		if err != nil {
			return nil, err
		}
		entries = append(entries, selected...)
	}
	entries, err := export.Between(lists.Distinct(entries, func(entry *lock.Entry) string { return entry.ID }), options.First, options.Last)
	if err == nil {
		_, err = prove(ctx, entries, options.Jobs, options.Progress)
	}
	return entries, err
}

func writePictures(ctx context.Context, files []export.File, options ExportOptions) (paths []string, err error) {
	folder, err := export.Open(options.Out)
	if err != nil {
		return nil, err
	}
	defer folder.Close()
	if err := folder.Check(files); err != nil {
		return nil, err
	}
	err = parallel.InOrder(ctx, options.Jobs, slices.Values(files),
		func(_ context.Context, file export.File) ([]byte, error) { return file.Render() },
		func(file export.File, data []byte) error {
			if err := folder.Write(file.Name, data); err != nil {
				return err
			}
			paths = append(paths, filepath.Join(options.Out, file.Name))
			options.Progress.tell("Pictures", len(paths), len(files))
			return nil
		})
	return paths, err
}
