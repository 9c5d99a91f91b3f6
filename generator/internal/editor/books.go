package editor

import (
	"encoding/hex"
	"net/http"
	"path"
	"slices"
	"strconv"
	"sync"

	"fleetpress/generator/internal/book"
	"fleetpress/generator/internal/memo"
	"fleetpress/generator/internal/pdf"
)

// summary is a Result as the pages read it.
type summary struct {
	Website bool              `json:"website"`
	Books   []bookSummary     `json:"books"`
	Locked  map[string]Locked `json:"locked"`
	Notes   []string          `json:"notes"`
}

type bookSummary struct {
	Name   string     `json:"name"`
	Online bool       `json:"online"`
	Files  []bookFile `json:"files"`
}

type bookFile struct {
	Name    string `json:"name"` // from the site's folder
	Part    string `json:"part"`
	Date    string `json:"date,omitempty"` // of its issue
	Version string `json:"version"`
}

// mostFilesListed is some weeks' worth. The older ones are in the folder.
const mostFilesListed = 60

func summarise(result *Result) *summary {
	s := &summary{Website: result.Website, Books: []bookSummary{}, Locked: result.Locked, Notes: append([]string{}, result.Notes...)}
	for _, b := range result.Config.Books {
		listed := bookSummary{Name: b.Name, Online: b.Online, Files: []bookFile{}}
		jobs := result.PDFs[b.Name]
		for _, job := range jobs[:min(len(jobs), mostFilesListed)] {
			file := bookFile{Name: fileOf(job), Part: string(job.Part), Version: versionOf(job)}
			if job.Week != 0 {
				file.Date = job.Week.String()
			}
			listed.Files = append(listed.Files, file)
		}
		s.Books = append(s.Books, listed)
	}
	return s
}

func fileOf(job book.Job) string {
	if job.Online {
		return path.Join("public", job.Path)
	}
	return path.Join("print", job.Path)
}

func versionOf(job book.Job) string { return hex.EncodeToString(job.CacheKey[:8]) }

// shown is a preview's result, with the pages of the PDFs that have been looked at.
type shown struct {
	*Result
	documents memo.Map[string, *pdf.Document] // by version
	drawing   sync.Mutex                      // a document's pages are drawn one at a time, as when it is written
}

func (s *site) lastGood() *shown {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.good
}

// document finds the PDF that a request names by its version.
func (s *site) document(r *http.Request) (*shown, *pdf.Document, error) {
	good := s.lastGood()
	if good == nil {
		return nil, nil, errNotFound
	}
	version := r.URL.Query().Get("version")
	for _, jobs := range good.PDFs {
		for _, job := range jobs {
			if versionOf(job) == version && job.Document != nil {
				document, err := good.documents.Get(version, job.Document)
				return good, document, err
			}
		}
	}
	return nil, nil, errNotFound
}

func (s *site) sendPageCount(w http.ResponseWriter, r *http.Request) error {
	_, document, err := s.document(r)
	if err != nil {
		return err
	}
	first := document.Pages[0]
	return sendJSON(w, map[string]any{"count": len(document.Pages), "width": first.Width, "height": first.Height})
}

func (s *site) sendPage(w http.ResponseWriter, r *http.Request) error {
	good, document, err := s.document(r)
	if err != nil {
		return err
	}
	number, _ := strconv.Atoi(r.URL.Query().Get("number"))
	if number < 1 || number > len(document.Pages) {
		return errNotFound
	}
	good.drawing.Lock()
	defer good.drawing.Unlock()
	return sendSVG(w, document.Pages[number-1].SVG())
}

// sendFits says how many boards a book could have on a page.
func (s *site) sendFits(w http.ResponseWriter, r *http.Request) error {
	good, query := s.lastGood(), r.URL.Query()
	if good == nil {
		return errNotFound
	}
	for _, b := range good.Config.Books {
		if b.Name == query.Get("book") {
			return sendJSON(w, slices.DeleteFunc([]int{1, 2, 4, 6, 9, 12}, func(count int) bool { return !good.Fits(b, count) }))
		}
	}
	return errNotFound
}
