package editor

import (
	"crypto/subtle"
	"net/http"
	"strings"

	"fleetpress/generator/internal/preview"
)

// contentPolicy lets the editor's pages load nothing but their own files, and a preview in a frame.
const contentPolicy = "default-src 'self'; frame-src http://127.0.0.1:*; frame-ancestors 'none'; base-uri 'none'; form-action 'none'"

// guard admits only the editor's own pages, and takes the key off the front of the path. The
// key is no cookie, since a browser would send that to every other port, the preview's too.
func (s *server) guard(next http.Handler) http.Handler {
	next = http.StripPrefix("/"+s.key, next)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Cache-Control", "no-store")
		header.Set("Content-Security-Policy", contentPolicy)
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		header.Set("Referrer-Policy", "same-origin")
		header.Set("X-Content-Type-Options", "nosniff")
		key, _, slashed := strings.Cut(strings.TrimPrefix(r.URL.Path, "/"), "/")
		switch {
		case !preview.IsLoopbackName(r.Host):
			http.Error(w, "The editor answers only to 127.0.0.1 and localhost.", http.StatusForbidden)
		case subtle.ConstantTimeCompare([]byte(key), []byte(s.key)) != 1:
			http.Error(w, "This address lacks the editor's key. Start fleetpress again, and use the address that it opens.", http.StatusForbidden)
		case !fromOwnPage(r):
			http.Error(w, "The editor answers only to its own pages.", http.StatusForbidden)
		case !slashed:
			http.Redirect(w, r, r.URL.Path+"/", http.StatusFound)
		default:
			if s.idle != nil {
				s.idle.Reset(s.Patience)
			}
			next.ServeHTTP(w, r)
		}
	})
}

// fromOwnPage goes by the origin, which a browser names in every request that may change something.
func fromOwnPage(r *http.Request) bool {
	origin := r.Header.Get("Origin")
	return origin == "http://"+r.Host || origin == "" && (r.Method == http.MethodGet || r.Method == http.MethodHead)
}
