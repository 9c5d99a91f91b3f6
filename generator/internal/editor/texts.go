package editor

import (
	"bytes"
	"cmp"
	"io/fs"
	"net/http"
	"path"
	"slices"
	"strings"

	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/markdown"
	"fleetpress/generator/internal/source"
	"fleetpress/generator/internal/textfile"
)

const (
	mostText = 1 << 20
	homePage = "content/index.md"
)

// text is a file that can be written in the text box.
type text struct {
	Name    string `json:"name"`
	Title   string `json:"title"`   // from its front matter or its heading, if it has one
	Version string `json:"version"` // empty while the site has no copy of its own
}

// texts lists the home page, the site's own pages and those of its books.
func (s *site) texts(books []*config.Book) (found []text) {
	files := source.Over(s.root.FS())
	names, _ := files.List("content") // the preview says why if it cannot be read
	names = slices.DeleteFunc(names, func(name string) bool { return name != homePage && !files.IsOwn(name) })
	for _, b := range books {
		names = slices.Concat(names, b.Before, b.After)
	}
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		if isText(name) {
			data, _ := s.read(name)
			found = append(found, text{name, writtenTitle(name, data), fingerprint(data)})
		}
	}
	return found
}

func writtenTitle(name string, data []byte) string {
	contents, _ := textfile.Decode(name, data) // the preview says what is wrong with a page
	page, err := markdown.Read(name, contents)
	if err != nil {
		return ""
	}
	return cmp.Or(page.Title, page.Heading())
}

// isText admits the settings and Markdown, but nothing hidden and nothing that a build wrote.
func isText(name string) bool {
	return name == config.File || isPlainName(name) && !isOutput(name) && slices.Contains([]string{".md", ".markdown"}, strings.ToLower(path.Ext(name)))
}

// isPlainName reports whether a path lies in the site's folder on every system, and has no hidden part.
func isPlainName(name string) bool {
	return fs.ValidPath(name) && !strings.ContainsAny(name, `\:`) && !strings.Contains("/"+name, "/.")
}

// sendText gives the built-in page, in the site's language, where the site has none of its own.
func (s *site) sendText(w http.ResponseWriter, r *http.Request) error {
	name := r.URL.Query().Get("name")
	if !isText(name) {
		return errNotAllowed
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	own, err := s.read(name)
	if err != nil {
		return err
	}
	files, contents := source.Over(s.root.FS()), ""
	if own != nil || name != config.File && files.Exists(name) {
		if contents, err = files.In(config.Language(files)).Text(name); err != nil {
			return err
		}
	}
	return sendJSON(w, map[string]string{"text": contents, "version": fingerprint(own)})
}

// saveText writes a page, or removes it if there is no text. Its mistakes come from the preview.
func (s *site) saveText(w http.ResponseWriter, r *http.Request) error {
	var request struct {
		Name, Version string
		Text          *string
		Continues     bool
	}
	if err := readJSON(w, r, &request); err != nil {
		return err
	}
	switch {
	case !isText(request.Name) || request.Text == nil && request.Name == config.File:
		return errNotAllowed
	case request.Text != nil && len(*request.Text) > mostText:
		return errTooLarge
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	before, err := s.read(request.Name)
	if err != nil {
		return err
	}
	if fingerprint(before) != request.Version {
		return errChanged
	}
	e := edit{name: request.Name, before: before}
	if request.Text != nil {
		e.after = withLineEndsOf(before, *request.Text)
	}
	if err := s.apply(e, request.Continues); err != nil {
		return err
	}
	return sendJSON(w, map[string]any{"version": fingerprint(e.after), "state": s.state()})
}

// withLineEndsOf gives back to a Windows file the line ends that a text box takes from it.
func withLineEndsOf(file []byte, text string) []byte {
	if bytes.Contains(file, []byte("\r\n")) {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	return append([]byte{}, text...)
}
