package editor

import (
	"embed"
	"encoding/json"
	"errors"
	"io/fs"
	"net/http"
	"path"

	"fleetpress"
)

//go:embed web
var web embed.FS

// mostJSON leaves room for the longest text that may be saved, however it is escaped.
const mostJSON = 8 * mostText

func (s *server) routes() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", sendAsset(web, "web/index.html"))
	mux.HandleFunc("GET /icon.svg", sendAsset(fleetpress.Builtin, "static/icon.svg"))
	mux.HandleFunc("GET /theme.css", sendAsset(fleetpress.Builtin, "static/css/theme.css"))
	mux.HandleFunc("GET /{name}", func(w http.ResponseWriter, r *http.Request) { sendAsset(web, "web/"+r.PathValue("name"))(w, r) })
	mux.Handle("GET /pictures/kinds/{name}", handler(sendKindPicture))
	mux.Handle("GET /pictures/samples/{language}/{name}", handler(s.sendSample))
	mux.Handle("GET /api/setup/{language}", handler(sendSetup))
	mux.Handle("GET /api/sites", handler(s.listSites))
	mux.Handle("POST /api/sites", handler(s.createSite))
	mux.Handle("POST /api/open", handler(s.openFolder))
	mux.HandleFunc("POST /api/quit", func(w http.ResponseWriter, _ *http.Request) {
		_ = sendJSON(w, struct{}{})
		s.stop()
	})
	for route, handle := range map[string]func(*site, http.ResponseWriter, *http.Request) error{
		"GET /api/sites/{id}":                 (*site).sendState,
		"POST /api/sites/{id}/settings":       (*site).changeSettings,
		"POST /api/sites/{id}/undo":           (*site).undo,
		"POST /api/sites/{id}/redo":           (*site).redo,
		"GET /api/sites/{id}/text":            (*site).sendText,
		"POST /api/sites/{id}/text":           (*site).saveText,
		"POST /api/sites/{id}/upload":         (*site).upload,
		"GET /api/sites/{id}/pages":           (*site).sendPageCount,
		"GET /api/sites/{id}/fits":            (*site).sendFits,
		"GET /api/sites/{id}/page":            (*site).sendPage,
		"POST /api/sites/{id}/make":           (*site).make,
		"POST /api/sites/{id}/redeal":         (*site).redeal,
		"POST /api/sites/{id}/export":         (*site).export,
		"POST /api/sites/{id}/show":           (*site).showFolder,
		"GET /api/sites/{id}/files/{name...}": (*site).sendFile,
		"GET /api/sites/{id}/zip/{folder...}": (*site).sendZip,
	} {
		mux.Handle(route, handler(func(w http.ResponseWriter, r *http.Request) error {
			opened, err := s.siteWithID(r.PathValue("id"))
			if err != nil {
				return err
			}
			return handle(opened, w, r)
		}))
	}
	return mux
}

// types are given here since Windows takes them from its registry, which may call a script plain text.
var types = map[string]string{
	".html": "text/html; charset=utf-8", ".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8", ".svg": "image/svg+xml",
}

func sendAsset(files fs.FS, name string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", types[path.Ext(name)])
		http.ServeFileFS(w, r, files, name)
	}
}

// refusal is an error that the pages put into their own words, by the key refused.<reason>.
type refusal struct {
	status int
	reason string
}

func (r *refusal) Error() string { return r.reason }

var (
	errChanged    = &refusal{http.StatusConflict, "changed"}
	errNotFound   = &refusal{http.StatusNotFound, "not-found"}
	errNotAllowed = &refusal{http.StatusForbidden, "not-allowed"}
	errTooLarge   = &refusal{http.StatusRequestEntityTooLarge, "too-large"}
	errWrongType  = &refusal{http.StatusUnsupportedMediaType, "wrong-type"}
)

// handler answers a request, or returns why it cannot.
type handler func(http.ResponseWriter, *http.Request) error

func (h handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	err := h(w, r)
	if err == nil {
		return
	}
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		err = errTooLarge
	}
	status, body := http.StatusUnprocessableEntity, map[string]any{"problems": mistakesOf(err, nil)}
	if refused, ok := errors.AsType[*refusal](err); ok {
		status, body = refused.status, map[string]any{"refused": refused.reason}
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // there is nobody left to tell
}

func readJSON(w http.ResponseWriter, r *http.Request, into any) error {
	return json.NewDecoder(http.MaxBytesReader(w, r.Body, mostJSON)).Decode(into)
}

func sendJSON(w http.ResponseWriter, value any) error {
	w.Header().Set("Content-Type", "application/json")
	return json.NewEncoder(w).Encode(value)
}

// sendSVG lets the browser keep the picture: its address has this run's key, and any version.
func sendSVG(w http.ResponseWriter, picture []byte) error {
	w.Header().Set("Content-Type", types[".svg"])
	w.Header().Set("Content-Security-Policy", "default-src 'none'; img-src data:")
	w.Header().Set("Cache-Control", "private, max-age=3600")
	_, err := w.Write(picture)
	return err
}
