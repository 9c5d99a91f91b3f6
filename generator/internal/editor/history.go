package editor

import (
	"bytes"
	"errors"
	"net/http"
)

const mostUndos = 200

// edit is one change to one file. Nil stands for no file.
type edit struct {
	name          string
	before, after []byte
}

// history is what can be undone and done again, the latest last.
type history struct{ done, undone []edit }

// apply makes an edit that can be undone. One that continues the last, as typing does, is undone with it.
func (s *site) apply(e edit, continues bool) error {
	if bytes.Equal(e.before, e.after) && (e.before == nil) == (e.after == nil) {
		return nil
	}
	if err := s.replace(e.name, e.before, e.after); err != nil {
		return err
	}
	done := s.history.done
	if last := len(done) - 1; continues && last >= 0 && done[last].name == e.name && bytes.Equal(done[last].after, e.before) {
		e.before, done = done[last].before, done[:last]
	}
	s.history = history{done: append(done[max(0, len(done)-mostUndos+1):], e)}
	return nil
}

func (s *site) undo(w http.ResponseWriter, _ *http.Request) error {
	return s.reverse(w, &s.history.done, &s.history.undone)
}

func (s *site) redo(w http.ResponseWriter, _ *http.Request) error {
	return s.reverse(w, &s.history.undone, &s.history.done)
}

// reverse takes back the last edit of one list, and adds the taking back to the other. If
// another program has changed the file since, that would lose its work, and the list ends there.
func (s *site) reverse(w http.ResponseWriter, from, to *[]edit) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if last := len(*from) - 1; last >= 0 {
		e := (*from)[last]
		if err := s.replace(e.name, e.after, e.before); err != nil {
			if errors.Is(err, errChanged) {
				*from = nil
			}
			return err
		}
		*from, *to = (*from)[:last], append(*to, edit{e.name, e.after, e.before})
	}
	return sendJSON(w, s.state())
}
