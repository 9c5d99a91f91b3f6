package preview

import (
	"encoding/json"
	"fmt"
	"net/http"
	"sync/atomic"
)

// state is what browsers should show: the last good site, and why the latest build failed, if it did.
type state struct {
	site     *site
	failure  string
	replaced chan struct{} // closed when the next state takes its place
}

// awaitsFirstBuild reports whether the first build is still under way.
func (s *state) awaitsFirstBuild() bool { return s.site.version == "" && s.failure == "" }

// asJSON is the state as reload.js reads it.
func (s *state) asJSON() []byte {
	encoded, _ := json.Marshal(map[string]string{ // strings always encode
		"version": s.site.version, "base": escapePath(s.site.base), "failure": s.failure,
	})
	return encoded
}

// handler holds the current state, and answers requests from it.
type handler struct {
	state  atomic.Pointer[state]
	framed bool
}

func newHandler(framed bool) *handler {
	h := handler{framed: framed}
	h.state.Store(&state{site: &site{base: "/"}, replaced: make(chan struct{})})
	return &h
}

func (h *handler) current() *state { return h.state.Load() }

func (h *handler) show(site *site, failure string) *state {
	next := &state{site: site, failure: failure, replaced: make(chan struct{})}
	close(h.state.Swap(next).replaced)
	return next
}

// sendStates streams each state to a page as server-sent events, until the page goes away.
func (h *handler) sendStates(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	for {
		now := h.current()
		fmt.Fprintf(w, "retry: 1000\ndata: %s\n\n", now.asJSON())
		if http.NewResponseController(w).Flush() != nil || !now.waitForNext(r) {
			return
		}
	}
}

// waitForNext waits for the state to be replaced, and is false if the request ends first.
func (s *state) waitForNext(r *http.Request) bool {
	select {
	case <-s.replaced:
		return true
	case <-r.Context().Done():
		return false
	}
}
