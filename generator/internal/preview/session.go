package preview

import (
	"context"
	"fmt"
	"slices"
	"sync"
)

// session is the loop of building, telling the author, and waiting for a change.
type session struct {
	Options
	origin  string
	handler *handler
	notes   []string // as last printed
	warn    sync.Once
}

// buildAndWait starts watching before it builds, so that no change can fall between the two.
func (s *session) buildAndWait(ctx context.Context) error {
	w, err := watch(s.Dir)
	if err != nil {
		return fmt.Errorf("the site's folder cannot be watched for changes: %w", err)
	}
	defer w.close()
	if w.missed != nil {
		s.warn.Do(func() { fmt.Fprintf(s.Log, "Some changes will go unnoticed: %v\n", w.missed) })
	}

	// New settings abandon the build, so that taking back a huge count acts at once.
	building, abandon := context.WithCancel(ctx)
	defer abandon()
	var waiting sync.WaitGroup
	waiting.Go(func() { w.waitForSettings(building, abandon) })
	s.build(building)
	abandon()
	waiting.Wait()

	w.waitForChange(ctx)
	return nil
}

func (s *session) build(ctx context.Context) {
	before := s.handler.current()
	next := &draft{last: before.site, files: map[string]file{}}
	built, err := s.Build(ctx, &folder{draft: next}, &folder{draft: next, prefix: printFolder})
	if ctx.Err() != nil {
		return
	}
	site, failure := before.site, ""
	if err != nil {
		failure = err.Error()
	} else {
		site = next.finish(built)
	}
	if s.Framed && site.version != "" {
		failure = ""
	}
	now := s.handler.show(site, failure)
	// Silence when nothing changed also keeps a log inside the site from setting off builds for ever.
	if site.version != before.site.version || failure != before.failure || !slices.Equal(built.Notes, s.notes) {
		s.tell(before, now, built.Notes)
	}
}

func (s *session) tell(before, now *state, notes []string) {
	if !slices.Equal(notes, s.notes) {
		for _, note := range notes {
			fmt.Fprintln(s.Log, note)
		}
	}
	s.notes = notes
	switch {
	case now.failure != "":
		fmt.Fprintf(s.Log, "%s\nMend this and save, and the preview will try again.\n", now.failure)
	case !before.awaitsFirstBuild():
		fmt.Fprintln(s.Log, "Rebuilt.")
	}
	moved := before.awaitsFirstBuild() || before.site.base != now.site.base
	if moved {
		fmt.Fprintf(s.Log, "Previewing at %s%s (Ctrl+C stops it)\n", s.origin, escapePath(now.site.base))
	}
	if len(now.site.books) > 0 && (moved || len(before.site.books) == 0) {
		fmt.Fprintf(s.Log, "The books are at %s%s\n", s.origin, escapePath(now.site.base+booksPage))
	}
}
