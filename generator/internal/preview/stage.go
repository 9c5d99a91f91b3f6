package preview

import (
	"encoding/json"
	"fmt"
	"net/http"
	"sync/atomic"
)

// scene is what browsers should show: the last good site, and why the latest build failed, if it did.
type scene struct {
	site    *site
	failure string
	over    chan struct{} // closed when the next scene takes its place
}

// isOpening reports whether the first build is still under way.
func (s *scene) isOpening() bool { return s.site.version == "" && s.failure == "" }

// news is the scene as reload.js reads it.
func (s *scene) news() []byte {
	news, _ := json.Marshal(map[string]string{ // strings always encode
		"version": s.site.version, "base": escapePath(s.site.base), "failure": s.failure,
	})
	return news
}

// stage holds the current scene, and answers requests from it.
type stage struct{ scene atomic.Pointer[scene] }

func newStage() *stage {
	var s stage
	s.scene.Store(&scene{site: &site{base: "/"}, over: make(chan struct{})})
	return &s
}

func (s *stage) current() *scene { return s.scene.Load() }

func (s *stage) show(site *site, failure string) *scene {
	next := &scene{site: site, failure: failure, over: make(chan struct{})}
	close(s.scene.Swap(next).over)
	return next
}

// sendNews streams each scene to a page as server-sent events, until the page goes away.
func (s *stage) sendNews(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	for {
		now := s.current()
		fmt.Fprintf(w, "retry: 1000\ndata: %s\n\n", now.news())
		if http.NewResponseController(w).Flush() != nil || !now.outlastedBy(r) {
			return
		}
	}
}

// outlastedBy waits for the scene to end, and is false if the request ends first.
func (s *scene) outlastedBy(r *http.Request) bool {
	select {
	case <-s.over:
		return true
	case <-r.Context().Done():
		return false
	}
}
