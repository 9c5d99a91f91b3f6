package editor

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"net/http"
	"path"
	"regexp"
	"slices"
	"strings"

	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/pdf"
	"fleetpress/generator/internal/picture"
	"fleetpress/generator/internal/problem"
	"fleetpress/generator/internal/source"
)

// uploadFolder is no part of the website: a file in it is used only where the settings name it.
const uploadFolder = "uploads"

// uploadRule is what a sort of file must be.
type uploadRule struct {
	extensions []string
	most       int64
}

var uploadRules = map[string]uploadRule{
	"picture": {[]string{".png", ".jpg", ".jpeg", ".webp", ".gif"}, 40 << 20},
	"font":    {[]string{".ttf"}, 40 << 20},
	"puzzles": {nil, source.MaxText},
}

// upload keeps a file that a build could use, and says under which name. Puzzles get
// their verdicts, and are kept only if all are good.
func (s *site) upload(w http.ResponseWriter, r *http.Request) error {
	query := r.URL.Query()
	sort, name := query.Get("sort"), uploadName(query.Get("name"))
	rule, known := uploadRules[sort]
	if !known || rule.extensions != nil && !slices.Contains(rule.extensions, path.Ext(name)) {
		return errWrongType
	}
	data, err := io.ReadAll(http.MaxBytesReader(w, r.Body, rule.most))
	if err != nil {
		return err
	}
	var reply struct {
		File string `json:"file,omitempty"`
		verdicts
	}
	switch sort {
	case "picture":
		_, err = picture.Open(name, data)
	case "font":
		if _, fault := pdf.ParseFont(data); fault != nil {
			err = problem.At(name, 0, "%v", fault)
		}
	case "puzzles":
		reply.verdicts, err = judgePuzzles(r.Context(), name, data, query.Get("kind"), s.ownPuzzles())
	}
	if err == nil && reply.Bad == 0 {
		reply.File, err = s.keep(name, data, query.Get("after"))
	}
	if err != nil {
		return err
	}
	return sendJSON(w, reply)
}

var plainExtension = regexp.MustCompile(`^\.[a-z0-9]{1,12}$`)

// uploadName takes nothing from the browser's name for a file but its letters and digits.
func uploadName(given string) string {
	const longest = 60
	extension := plainExtension.FindString(strings.ToLower(path.Ext(given)))
	stem := config.Slug(strings.TrimSuffix(path.Base(given), path.Ext(given)))
	if stem = cmp.Or(stem[:min(len(stem), longest)], "file"); isDeviceName(stem) {
		stem += "-1"
	}
	return stem + extension
}

// keep stores a file under a name that no other has. Pasted puzzles go after those pasted before.
func (s *site) keep(name string, data []byte, after string) (string, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if path.Dir(after) == uploadFolder && isPlainName(after) && path.Ext(after) == ".txt" {
		before, err := s.read(after)
		if err != nil {
			return "", err
		}
		return after, s.apply(edit{after, before, slices.Concat(before, []byte("\n"), data)}, false)
	}
	extension := path.Ext(name)
	kept := path.Join(uploadFolder, name)
	for n := 2; source.Over(s.root.FS()).IsOwn(kept); n++ {
		if there, _ := s.read(kept); bytes.Equal(there, data) {
			return kept, nil
		}
		kept = fmt.Sprintf("%s/%s-%d%s", uploadFolder, strings.TrimSuffix(name, extension), n, extension)
	}
	return kept, s.replace(kept, nil, data)
}
