package typeset

import (
	"cmp"
	"errors"
	"fmt"

	"fleetpress/generator/internal/config"
	"fleetpress/generator/internal/pdf"
	"fleetpress/generator/internal/problem"
	"fleetpress/generator/internal/wordfile"
)

// Faces are the typefaces of one PDF. The built-in fonts stand behind a publisher's
// own, so that a font for one script need not have digits and punctuation too.
type Faces struct {
	Text, Bold, Display pdf.Face
	// Refused is set if a font of the publisher's cannot be used. Check then finds no fault,
	// since a character that is missing may well be in that font.
	Refused bool
	own     string // the file of the publisher's font, if there is one
}

// NewFaces takes a publisher's fonts, either of which may be nil, and the regular one's file.
func NewFaces(regular, bold *pdf.Font, file string) Faces {
	sans, sansBold := pdf.Sans(), pdf.SansBold()
	f := Faces{Text: pdf.Face{sans}, Bold: pdf.Face{sansBold}, Display: pdf.Face{pdf.Serif(), sans}}
	if regular != nil {
		f = Faces{Text: pdf.Face{regular, sans}, Bold: pdf.Face{regular, sansBold}, Display: pdf.Face{regular, sans}, own: file}
	}
	if bold != nil {
		f.Bold = append(pdf.Face{bold}, f.Bold...)
	}
	return f
}

// Check names the first character of a text that cannot be printed, and the mend.
func (f Faces) Check(text string) error {
	if lack := cmp.Or(f.Text.Unprintable(text), f.Bold.Unprintable(text)); lack != nil && !f.Refused {
		return errors.New(f.explain(lack))
	}
	return nil
}

func (f Faces) explain(lack *pdf.CharacterError) string {
	switch {
	case !lack.FontWouldMend():
		return fmt.Sprintf("%v, which no `font:` can mend: take it out, or show those words in a picture", lack)
	case f.own != "":
		return fmt.Sprintf("%v: set `font:` to a TrueType (.ttf) file that has it, in place of %s", lack, f.own)
	}
	return fmt.Sprintf("%v: put a TrueType (.ttf) font that has it in the site's folder, and name it with `font:` in %s", lack, config.File)
}

// Write makes the PDF. Settings and Markdown were checked in planning, so a character
// that fails now comes from the table of words.
func (f Faces) Write(document *pdf.Document) ([]byte, error) {
	data, err := document.Bytes()
	if lack, ok := errors.AsType[*pdf.CharacterError](err); ok {
		return nil, problem.At(wordfile.Folder, 0, "in “%s”, %s", lack.Text, f.explain(lack))
	}
	if _, named := errors.AsType[*problem.Problem](err); err != nil && !named && f.own != "" {
		return nil, problem.At(f.own, 0, "%v: set `font:` to another file", err)
	}
	return data, err
}
