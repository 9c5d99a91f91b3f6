package editor

import (
	_ "embed"
	"net/http"
	"regexp"
	"strconv"
	"testing/fstest"

	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/figure"
	"fleetpress/generator/internal/wordfile"
)

func sendKindPicture(w http.ResponseWriter, r *http.Request) error {
	const millimetres = 40
	board, _, err := figure.Example(r.PathValue("name"), 0, wordfile.Builtin())
	if err != nil {
		return errNotFound
	}
	return sendSVG(w, figure.Board(board).Cropped().OutlinedSVG(board.Kind, millimetres))
}

// sampleSettings has a book for each picture of a job or a theme, so that they show what a build really makes.
//
//go:embed samples.yaml
var sampleSettings string

var sampleWord = regexp.MustCompile(`starter\.[\w.]+`)

func (s *server) sendSample(w http.ResponseWriter, r *http.Request) error {
	language := r.PathValue("language")
	pictures, err := s.samples.Get(language, func() (map[string][]byte, error) { return s.drawSamples(language) })
	if picture := pictures[r.PathValue("name")]; picture != nil {
		return sendSVG(w, picture)
	} else if err == nil {
		err = errNotFound
	}
	return err
}

// drawSamples gives the first page of each sample book.
func (s *server) drawSamples(language string) (map[string][]byte, error) {
	table, err := builtinWords(language)
	if err != nil {
		return nil, err
	}
	settings := sampleWord.ReplaceAllStringFunc(sampleSettings, func(key string) string { return strconv.Quote(table.Say(key)) })
	result, err := s.Generator.Plan(s.ctx, fstest.MapFS{config.File: {Data: []byte(settings + "language: " + language)}})
	if err != nil {
		return nil, err
	}
	pictures := map[string][]byte{}
	for name, jobs := range result.PDFs {
		document, err := jobs[0].Document()
		if err != nil {
			return nil, err
		}
		pictures[name] = document.Pages[0].SVG()
	}
	return pictures, nil
}
