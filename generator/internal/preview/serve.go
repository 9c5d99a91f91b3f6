package preview

import (
	"bytes"
	"embed"
	"fmt"
	"html"
	"net/http"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"
	"time"
)

// The preview's own addresses. A site never publishes a folder whose name starts with a dot.
const (
	scriptPath = "/.fleetpress/reload.js"
	statePath  = "/.fleetpress/state"
)

//go:embed reload.js retire.js
var scripts embed.FS

func (h *handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	switch now := h.current(); {
	case !IsLoopbackName(r.Host):
		http.Error(w, "The preview answers only to 127.0.0.1 and localhost.", http.StatusForbidden)
	case r.Method != http.MethodGet && r.Method != http.MethodHead:
		w.Header().Set("Allow", "GET, HEAD")
		http.Error(w, "The preview can only be read.", http.StatusMethodNotAllowed)
	case r.Header.Get("Service-Worker") == "script":
		http.ServeFileFS(w, r, scripts, "retire.js")
	case r.URL.Path == scriptPath:
		http.ServeFileFS(w, r, scripts, "reload.js")
	case !now.awaitsFirstBuild() || now.waitForNext(r):
		h.serveBuilt(w, r)
	}
}

// IsLoopbackName keeps out a web page that has pointed its own host name at this machine.
func IsLoopbackName(host string) bool {
	return slices.Contains([]string{"127.0.0.1", "localhost", "::1"}, strings.ToLower((&url.URL{Host: host}).Hostname()))
}

func (h *handler) serveBuilt(w http.ResponseWriter, r *http.Request) {
	now := h.current()
	name, inside := strings.CutPrefix(r.URL.Path, now.site.base)
	if name == "" || strings.HasSuffix(name, "/") {
		name += "index.html"
	}
	file, found := now.site.files[name]
	_, isFolder := now.site.files[name+"/index.html"]
	switch {
	case r.URL.Path == statePath:
		h.sendStates(w, r)
	case now.site.version == "":
		now.sendPage(w, http.StatusInternalServerError, plainPage("The site could not be built", now.failure))
	case now.site.booksOnly && !h.framed && (r.URL.Path == "/" || r.URL.Path == now.site.base):
		redirect(w, r, now.site.base+booksPage)
	case !inside && (r.URL.Path == "/" || r.URL.Path+"/" == now.site.base):
		redirect(w, r, now.site.base)
	case inside && name == booksPage:
		now.sendBooks(w, r.URL.Query().Get("show"))
	case inside && found && isPage(name) && h.framed:
		now.sendPage(w, http.StatusOK, file.data)
	case inside && found && isPage(name):
		now.sendPage(w, http.StatusOK, now.site.withBooksLink(file.data))
	case inside && found:
		if path.Ext(name) == ".webmanifest" {
			w.Header().Set("Content-Type", "application/manifest+json")
		}
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(file.data))
	case inside && isFolder:
		redirect(w, r, r.URL.Path+"/")
	default:
		now.sendNotFound(w)
	}
}

func redirect(w http.ResponseWriter, r *http.Request, to string) {
	http.Redirect(w, r, (&url.URL{Path: to, RawQuery: r.URL.RawQuery}).String(), http.StatusFound)
}

func isPage(name string) bool {
	return slices.Contains([]string{".html", ".htm"}, strings.ToLower(path.Ext(name)))
}

func (s *state) sendNotFound(w http.ResponseWriter) {
	page, ok := s.site.files["404.html"]
	if !ok {
		page.data = plainPage("There is no such page", "The site starts at "+s.site.base)
	}
	s.sendPage(w, http.StatusNotFound, page.data)
}

func plainPage(title, text string) []byte {
	const page = `<!doctype html><html lang="en"><head><title>%s</title>
<meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">
<style>main { max-width: 52rem; margin: 3rem auto; font: 1rem/1.6 system-ui, sans-serif } pre { white-space: pre-wrap }</style>
</head><body><main><h1>%[1]s</h1><pre>%s</pre></main></body></html>`
	return fmt.Appendf(nil, page, title, html.EscapeString(text))
}

// pageOpening matches all that must stay in front of a script. Any of it may be missing.
var pageOpening = regexp.MustCompile(`(?is)^\x{feff}?(\s|<!--.*?-->|<!doctype[^>]*>|<(html|head)(\s[^>]*)?>)*`)

// sendPage puts reload.js first, so that it runs before the site's own scripts.
func (s *state) sendPage(w http.ResponseWriter, status int, page []byte) {
	at := len(pageOpening.Find(page))
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	fmt.Fprintf(w, `%s<script src="%s" data-source="%s" data-state="%s"></script>%s`,
		page[:at], scriptPath, statePath, html.EscapeString(string(s.asJSON())), page[at:])
}
