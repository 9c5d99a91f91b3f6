package book

import (
	"crypto/sha256"
	"errors"
	"fmt"

	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/pdf"
	"fleetpress/generator/internal/problem"
	"fleetpress/generator/internal/words"
)

// typefaces are the faces of one PDF. The built-in fonts stand behind a publisher's
// own, so that a font for one script need not have digits and punctuation too.
type typefaces struct {
	text, bold, display pdf.Face
	own                 string // the file of the publisher's font, if there is one
	hash                [2][sha256.Size]byte
}

type fontFile struct {
	font *pdf.Font // nil if it could not be read
	hash [sha256.Size]byte
}

// typefaces reads a publisher's fonts. Either name may be empty.
func (p *planner) typefaces(regular, bold string) typefaces {
	sans, sansBold := pdf.Sans(), pdf.SansBold()
	faces := typefaces{text: pdf.Face{sans}, bold: pdf.Face{sansBold}, display: pdf.Face{pdf.Serif(), sans}}
	if file := p.font(regular); file.font != nil {
		faces.own, faces.hash[0] = regular, file.hash
		faces.text, faces.bold = pdf.Face{file.font, sans}, pdf.Face{file.font, sansBold}
		faces.display = faces.text
	}
	if file := p.font(bold); file.font != nil {
		faces.hash[1] = file.hash
		faces.bold = append(pdf.Face{file.font}, faces.bold...)
	}
	return faces
}

func (p *planner) font(name string) *fontFile {
	if file, read := p.fonts[name]; read {
		return file
	}
	file := &fontFile{}
	p.fonts[name] = file
	if name == "" {
		return file
	}
	data, err := p.Files.Read(name)
	if err != nil {
		p.note(name, err)
		return file
	}
	if file.font, err = pdf.ParseFont(data); err != nil {
		p.problems.Add(name, 0, "this font %v: set `font:` in %s to a TrueType (.ttf) file that works, or leave it out", err, config.File)
	}
	file.hash = sha256.Sum256(data)
	return file
}

func (t typefaces) unprintable(text string) *pdf.CharacterError {
	if lack := t.text.Unprintable(text); lack != nil {
		return lack
	}
	return t.bold.Unprintable(text)
}

// explain names a character that cannot be printed, and the mend.
func (t typefaces) explain(lack *pdf.CharacterError) string {
	switch {
	case !lack.FontWouldMend():
		return fmt.Sprintf("%v, which no `font:` can mend: take it out", lack)
	case t.own != "":
		return fmt.Sprintf("%v: set `font:` to a TrueType (.ttf) file that has it, in place of %s", lack, t.own)
	}
	return fmt.Sprintf("%v: put a TrueType (.ttf) font that has it in the site's folder, and name it with `font:` in %s", lack, config.File)
}

// write makes the PDF. Settings and Markdown were checked in planning, so a character
// that fails now comes from the table of words.
func (t typefaces) write(document *pdf.Document) ([]byte, error) {
	data, err := document.Bytes()
	if lack, ok := errors.AsType[*pdf.CharacterError](err); ok {
		return nil, problem.At(words.Folder, 0, "in “%s”, %s", lack.Text, t.explain(lack))
	}
	if err != nil && t.own != "" {
		return nil, problem.At(t.own, 0, "%v: set `font:` to another file", err)
	}
	return data, err
}
