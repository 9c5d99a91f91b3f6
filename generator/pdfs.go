package generator

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"os"
	"slices"

	"fleetpress/generator/internal/book"
	"fleetpress/generator/internal/output"
)

// imprintsFile, in the workshop, holds the imprints of the last build.
const imprintsFile = "pdfs.json"

// An imprint recognises the PDF that a recipe gave, which need not be rendered again
// for as long as the published file still matches.
type imprint struct {
	Size     int64  `json:"size"`
	Checksum uint32 `json:"checksum"`
}

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

func imprintOf(pdf []byte) imprint {
	return imprint{Size: int64(len(pdf)), Checksum: crc32.Checksum(pdf, castagnoli)}
}

// programIdentity changes whenever the program does, since another may typeset otherwise.
// It is empty if the system will not tell.
func programIdentity() string {
	name, err := os.Executable()
	if err != nil {
		return ""
	}
	info, err := os.Stat(name)
	if err != nil {
		return ""
	}
	return fmt.Sprint(name, info.Size(), info.ModTime().UnixNano())
}

// renderPDFs adds each PDF to its folder, and renders those that are not there already.
func (r *run) renderPDFs(ctx context.Context, pdfs []book.Job, workshop *output.Workshop, public, private outlet) error {
	program := programIdentity()
	var old map[string]imprint
	if program == "" || json.Unmarshal(workshop.Stored(imprintsFile), &old) != nil {
		old = nil
	}
	keyOf := func(pdf book.Job) string {
		return fmt.Sprintf("%x", sha256.Sum256(fmt.Append(nil, program, pdf.Path, pdf.Recipe)))
	}
	outlets := map[bool]outlet{true: public, false: private}

	type result struct {
		imprint
		rendered bool
	}
	imprints, done := map[string]imprint{}, 0
	err := inOrder(ctx, r.jobs, slices.Values(pdfs),
		func(_ context.Context, pdf book.Job) (result, error) {
			folder := outlets[pdf.Online]
			if known, ok := old[keyOf(pdf)]; ok {
				reused, err := folder.Reuse(pdf.Path, sourceOf(pdf), known.Size, func(data []byte) bool { return imprintOf(data) == known })
				if reused {
					return result{imprint: known}, err
				}
			}
			data, err := pdf.Render()
			if err != nil {
				return result{}, err
			}
			return result{imprintOf(data), true}, folder.Write(pdf.Path, sourceOf(pdf), data)
		},
		func(pdf book.Job, made result) error {
			folder := outlets[pdf.Online]
			folder.PDFs = append(folder.PDFs, pdf.Path)
			if made.rendered {
				folder.Typeset++
			}
			imprints[keyOf(pdf)] = made.imprint
			done++
			r.progress.tell("PDFs", done, len(pdfs))
			return nil
		})
	if err != nil {
		return err
	}
	data, err := json.Marshal(imprints)
	if err != nil {
		return err
	}
	return workshop.Store(imprintsFile, data)
}

// sourceOf names what a PDF comes from, for a message about a clash of paths.
func sourceOf(pdf book.Job) string {
	if pdf.Book == nil {
		return "Sea Battle's sheet"
	}
	return fmt.Sprintf("the book `%s`", pdf.Book.Name)
}
