package site

import (
	"io"
	"path"
	"slices"
	"strings"

	"fleetpress/generator/internal/picture"
	"fleetpress/generator/internal/problem"
	"fleetpress/generator/internal/source"
)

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
		head := make([]byte, 16)
		n, _ := contents.ReadAt(head, 0) // a fault shows again when the file is read
		isPicture := picture.IsPicture(head[:n])
		if contents.Size() > largestKeptFile && !isPicture {
			return s.in.Out.Copy(s.copies[file], file, contents)
		}
		data, err := source.ReadAll(file, contents)
		if err != nil {
			return err
		}
		switch ending := strings.ToLower(path.Ext(file)); {
		case isPicture:
			data = s.withoutMetadata(file, data)
		case slices.Contains(strings.Fields(".jpg .jpeg .jpe .jfif .png .gif .webp .avif .heic .tif .tiff"), ending):
			s.note(problem.At(file, 0, "is not the picture that its name says, so browsers may show nothing: save it again from the original"))
		case ending == ".html" || ending == ".htm":
			s.noteRootAddresses(file, data)
		}
		if len(data) > largestKeptFile {
			return s.writeOnline(s.copies[file], file, data)
		}
		return s.write(s.copies[file], file, data)
	})
}

func (s *Site) withoutMetadata(file string, data []byte) []byte {
	if picture.Check(data) != nil {
		s.note(problem.At(file, 0, "is damaged or cut short, so browsers may show only a part of it: save it again from the original"))
	}
	data, stripped := picture.Stripped(data)
	if !stripped && picture.HasMetadata(data) {
		s.mistakes.add(file, problem.At(file, 0, "is too damaged for its metadata to be left out, which may say where it was taken: save it again from the original"))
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
