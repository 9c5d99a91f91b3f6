package editor

import (
	"encoding/json"
	"net/http"
	"path/filepath"
	"time"

	"fleetpress/generator/internal/config"
)

// work answers with a line of JSON for each step of some long work, and a last one that
// has "done" or "problems". Leaving the page cancels the work, which leaves the site whole.
func (s *site) work(w http.ResponseWriter, do func(Progress) (any, error)) error {
	const pause = 50 * time.Millisecond
	w.Header().Set("Content-Type", "application/jsonl")
	lines := json.NewEncoder(w)
	settings, _ := s.read(config.File) // the work says why if it cannot be read
	var told time.Time
	outcome, err := do(func(stage string, done, total int) {
		if time.Since(told) > pause || done == total {
			told = time.Now()
			_ = lines.Encode(map[string]any{"stage": stage, "step": done, "steps": total})
			_ = http.NewResponseController(w).Flush()
		}
	})
	if err != nil {
		return lines.Encode(map[string]any{"problems": mistakesOf(err, settings)})
	}
	return lines.Encode(map[string]any{"done": outcome})
}

func (s *site) make(w http.ResponseWriter, r *http.Request) error {
	if err := readJSON(w, r, &struct{}{}); err != nil { // until the body is read, a closed connection goes unnoticed
		return err
	}
	return s.work(w, func(progress Progress) (any, error) {
		result, err := s.editor.Generator.Build(r.Context(), s.root.Name(), progress)
		if err != nil {
			return nil, err
		}
		return summarise(result), nil
	})
}

func (s *site) redeal(w http.ResponseWriter, r *http.Request) error {
	var request struct {
		Series   string
		ThisWeek bool
	}
	if err := readJSON(w, r, &request); err != nil {
		return err
	}
	return s.work(w, func(progress Progress) (any, error) {
		return true, s.editor.Generator.Redeal(r.Context(), s.root.Name(), request.Series, request.ThisWeek, progress)
	})
}

func (s *site) export(w http.ResponseWriter, r *http.Request) error {
	var request Pictures
	if err := readJSON(w, r, &request); err != nil {
		return err
	}
	return s.work(w, func(progress Progress) (any, error) {
		paths, err := s.editor.Generator.Export(r.Context(), s.root.Name(), request, progress)
		var names []string
		for _, path := range paths {
			name, _ := filepath.Rel(s.root.Name(), path) // both are absolute
			names = append(names, filepath.ToSlash(name))
		}
		s.mu.Lock()
		defer s.mu.Unlock()
		s.exported = names
		return names, err
	})
}
