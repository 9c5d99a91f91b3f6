package site

import (
	"bytes"
	"io"
	"io/fs"
	"path"
	"strings"

	"fleetpress"
	"fleetpress/generator/internal/picture"
	"fleetpress/generator/internal/problem"
	"fleetpress/generator/internal/site/released"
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
	if strings.HasPrefix(file, wordfile.Folder+"/") || released.Has(file) {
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
		write := s.writeAsItIs
		if picture.HasPictureName(file) {
			write = s.writeStripped
		}
		if err := write(file); err != nil {
			return err
		}
	}
	return nil
}

func (s *Site) writeAsItIs(file string) error {
	return s.in.Catalog.Files.Stream(file, func(contents *io.SectionReader) error { return s.writeCopy(file, contents) })
}

// writeStripped publishes a picture without its metadata, which may say where it was taken.
func (s *Site) writeStripped(file string) error {
	data, err := s.in.Catalog.Files.Read(file)
	if err != nil {
		return err
	}
	data, stripped := picture.Stripped(data)
	if !stripped && picture.HasMetadata(data) {
		s.note(problem.At(file, 0, "is published with its metadata, which may say where it was taken. To have that left out, save it as a JPEG or PNG."))
	}
	return s.writeCopy(file, io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data))))
}

func (s *Site) writeCopy(file string, contents *io.SectionReader) error {
	if contents.Size() > largestKeptFile && s.in.Copy != nil {
		return s.in.Copy(s.copies[file], file, contents)
	}
	data := make([]byte, contents.Size())
	if _, err := io.ReadFull(contents, data); err != nil {
		return problem.At(file, 0, "cannot be read (%v): build again", err)
	}
	return s.write(s.copies[file], file, data)
}

// writeDefault writes a file that a site may replace with its own in static/.
func (s *Site) writeDefault(path string, data []byte) error {
	if _, replaced := s.copies[staticFolder+path]; replaced {
		return nil
	}
	return s.write(path, "the built-in "+path, data)
}
