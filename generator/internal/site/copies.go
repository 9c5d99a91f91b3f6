package site

import (
	"io"
	"io/fs"
	"path"
	"strings"

	"fleetpress"
	"fleetpress/generator/internal/picture"
	"fleetpress/generator/internal/problem"
	"fleetpress/generator/internal/source"
	"fleetpress/generator/internal/wordfile"
)

// planCopies finds the files that are published as they are: those of static/,
// and the pictures and the like that lie beside the pages in content/.
func (s *Site) planCopies() error {
	s.copies = map[string]string{}
	for _, folder := range []string{staticFolder, contentFolder} {
		files, err := s.in.Catalog.Files.List(path.Clean(folder))
		if err != nil {
			return err
		}
		for _, file := range files {
			if page, hidden := strings.CutSuffix(file, ".txt"); hidden && isPageFile(page) {
				return problem.At(file, 0, "the editor has added .txt to this page's name, which Windows may hide: rename it to %s", path.Base(page))
			}
			if !isPageFile(file) && !isIngredient(file) {
				s.copies[file] = strings.TrimPrefix(file, folder)
			}
		}
	}
	return nil
}

// isIngredient reports whether a file reaches the site only as part of another:
// words, and the built-in modules, styles and icons or a site's copies of them.
func isIngredient(file string) bool {
	if strings.HasPrefix(file, wordfile.Folder+"/") {
		return true
	}
	_, err := fs.Stat(fleetpress.Builtin, file)
	return err == nil && strings.HasPrefix(file, staticFolder) && strings.Count(file, "/") > 1
}

func (s *Site) writeCopies() error {
	written, err := s.writeLook()
	if err != nil {
		return err
	}
	for _, file := range sortedKeys(s.copies) {
		if written[file] {
			continue
		}
		if err := s.writeCopy(file); err != nil {
			return err
		}
	}
	return nil
}

// writeCopy streams a large file, and leaves out a picture's metadata, which may say where it was taken.
func (s *Site) writeCopy(file string) error {
	return s.in.Catalog.Files.Stream(file, func(contents *io.SectionReader) error {
		isPicture := picture.HasPictureName(file)
		if contents.Size() > largestKeptFile && !isPicture {
			return s.in.Out.Copy(s.copies[file], file, contents)
		}
		data, err := source.ReadAll(file, contents)
		if err != nil {
			return err
		}
		if isPicture {
			data = s.stripped(file, data)
		}
		if len(data) > largestKeptFile {
			return s.writeOnline(s.copies[file], file, data)
		}
		return s.write(s.copies[file], file, data)
	})
}

func (s *Site) stripped(file string, data []byte) []byte {
	data, stripped := picture.Stripped(data)
	if !stripped && picture.HasMetadata(data) {
		s.note(problem.At(file, 0, "is published with its metadata, which may say where it was taken. To have that left out, save it as a JPEG or PNG."))
	}
	return data
}

// writeDefault writes a file that a site may replace with its own in static/.
func (s *Site) writeDefault(path string, data []byte) error {
	if _, replaced := s.copies[staticFolder+path]; replaced {
		return nil
	}
	return s.write(path, "the built-in "+path, data)
}
