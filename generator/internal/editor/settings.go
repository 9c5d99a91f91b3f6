package editor

import (
	"encoding/json"
	"errors"
	"io/fs"
	"net/http"
	"slices"
	"testing/fstest"

	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/source"
	"fleetpress/generator/internal/yamledit"
)

// changeSettings makes some changes to puzzles.yaml as one, unless they would add a mistake to it.
func (s *site) changeSettings(w http.ResponseWriter, r *http.Request) error {
	var request struct {
		Version   string // of the file that the changes were made to
		Changes   []change
		Continues bool
	}
	if err := readJSON(w, r, &request); err != nil {
		return err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	before, err := s.read(config.File)
	if err != nil {
		return err
	}
	if before == nil || fingerprint(before) != request.Version {
		return errChanged
	}
	after := before
	for _, c := range request.Changes {
		if after, err = c.apply(after); err != nil {
			return err
		}
	}
	if added := newMistakes(s.judge(before), s.judge(after)); len(added) > 0 {
		return added
	}
	if err := s.apply(edit{config.File, before, after}, request.Continues); err != nil {
		return err
	}
	return sendJSON(w, s.state())
}

// change sets the key at Path to Value, removes it if there is no Value, or gives it a Copy under another name.
type change struct {
	Path  []string
	Value any
	Copy  string
}

// UnmarshalJSON keeps the order of a new group's keys.
func (c *change) UnmarshalJSON(data []byte) error {
	type plain change
	var ordered yamledit.Map
	err := errors.Join(json.Unmarshal(data, (*plain)(c)), json.Unmarshal(data, &ordered))
	c.Value, _ = ordered.At("value")
	return err
}

func (c change) apply(settings []byte) ([]byte, error) {
	switch {
	case len(c.Path) == 0:
		return nil, errNotAllowed
	case c.Copy != "":
		return yamledit.Copy(settings, c.Path, c.Copy)
	case c.Value == nil:
		return yamledit.Remove(settings, c.Path)
	}
	return yamledit.Set(settings, c.Path, c.Value)
}

// judge lists the mistakes that the site would have with these settings.
func (s *site) judge(settings []byte) []mistake {
	_, err := config.Load(source.Over(withSettings{s.root.FS(), fstest.MapFS{config.File: {Data: settings}}}))
	return mistakesOf(err, settings)
}

// newMistakes leaves out those that the file had already, so that they can be mended one at a time.
func newMistakes(before, after []mistake) mistakes {
	return slices.DeleteFunc(after, func(m mistake) bool {
		return slices.ContainsFunc(before, func(old mistake) bool { return slices.Equal(old.Path, m.Path) })
	})
}

// withSettings is a site's folder with another puzzles.yaml.
type withSettings struct{ site, settings fs.FS }

func (w withSettings) holder(name string) fs.FS {
	if name == config.File {
		return w.settings
	}
	return w.site
}

func (w withSettings) Open(name string) (fs.File, error)     { return w.holder(name).Open(name) }
func (w withSettings) Stat(name string) (fs.FileInfo, error) { return fs.Stat(w.holder(name), name) }
