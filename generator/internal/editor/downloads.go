package editor

import (
	"archive/zip"
	"io"
	"io/fs"
	"mime"
	"net/http"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"fleetpress/generator/internal/output"
)

func isOutput(name string) bool {
	folder, _, _ := strings.Cut(strings.ToLower(name), "/")
	return slices.Contains([]string{"public", "print", "export"}, folder)
}

// fileTypes has no page and no script, since those would run with the editor's rights.
var fileTypes = map[string]string{
	".pdf": "application/pdf", ".png": "image/png", ".jpg": "image/jpeg", ".jpeg": "image/jpeg",
	".webp": "image/webp", ".gif": "image/gif", ".svg": "image/svg+xml",
}

// sendFile gives a PDF or a picture from the site's folder.
func (s *site) sendFile(w http.ResponseWriter, r *http.Request) error {
	name := r.PathValue("name")
	extension := strings.ToLower(path.Ext(name))
	if !isPlainName(name) || fileTypes[extension] == "" {
		return errNotAllowed
	}
	if info, err := s.root.Stat(name); err != nil || !info.Mode().IsRegular() {
		return errNotFound
	}
	w.Header().Set("Content-Type", fileTypes[extension])
	w.Header().Set("Content-Security-Policy", "sandbox; default-src 'none'")
	if extension == ".pdf" {
		w.Header().Del("Content-Security-Policy") // a browser's own view of PDFs does not start under one
	}
	http.ServeFileFS(w, r, s.root.FS(), name)
	return nil
}

// sendZip packs an output folder, such as public. For export it takes only the latest pictures.
func (s *site) sendZip(w http.ResponseWriter, r *http.Request) error {
	folder := r.PathValue("folder")
	if !isPlainName(folder) || !isOutput(folder) {
		return errNotAllowed
	}
	names, err := s.filesToPack(folder)
	if err != nil || len(names) == 0 {
		return errNotFound
	}
	file := filepath.Base(s.root.Name()) + " (" + path.Base(folder) + ").zip"
	w.Header().Set("Content-Type", "application/zip")
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": file}))
	archive := zip.NewWriter(w)
	for _, name := range names {
		if err := s.pack(archive, name, strings.TrimPrefix(name, folder+"/")); err != nil {
			panic(http.ErrAbortHandler) // so that the browser keeps no part of it as if it were the whole
		}
	}
	return archive.Close()
}

func (s *site) filesToPack(folder string) (names []string, err error) {
	if folder == "export" {
		s.mu.Lock()
		defer s.mu.Unlock()
		return s.exported, nil
	}
	err = fs.WalkDir(s.root.FS(), folder, func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() && !strings.Contains(name, "/"+output.WorkDirName) {
			names = append(names, name)
		}
		return err
	})
	return names, err
}

func (s *site) pack(archive *zip.Writer, name, as string) error {
	file, err := s.root.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	packed, err := archive.CreateHeader(&zip.FileHeader{Name: as, Method: zip.Deflate, Modified: info.ModTime()})
	if err == nil {
		_, err = io.Copy(packed, file)
	}
	return err
}

// showFolder opens the site's folder, or one of its output folders, in the system's file manager.
func (s *site) showFolder(w http.ResponseWriter, r *http.Request) error {
	var request struct{ Folder string }
	if err := readJSON(w, r, &request); err != nil {
		return err
	}
	// A Mac would start a folder with a name such as x.app, so none may have a dot.
	if request.Folder != "." && (!isPlainName(request.Folder) || !isOutput(request.Folder) || strings.Contains(request.Folder, ".")) {
		return errNotAllowed
	}
	if info, err := s.root.Lstat(request.Folder); err != nil || !info.IsDir() {
		return errNotFound
	}
	if err := s.editor.Show(filepath.Join(s.root.Name(), request.Folder)); err != nil {
		return err
	}
	return sendJSON(w, struct{}{})
}
