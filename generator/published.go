package generator

import (
	"encoding/json"

	"fleetpress/generator/internal/book"
	"fleetpress/generator/internal/catalog"
	"fleetpress/generator/internal/output"
	"fleetpress/generator/internal/plan"
)

// publishedFile holds the last build's plan.Published. Like all else in its folder it may
// be lost, and the number in its name is the version of its format.
const publishedFile = output.WorkDirName + "/published-1.json"

// changedBooks has a note for each book that this build changes.
func (r *run) changedBooks(c *catalog.Catalog) []string {
	if len(c.Config.Books) == 0 {
		return nil
	}
	var last plan.Published
	if data, err := r.Files.Read(publishedFile); err != nil || json.Unmarshal(data, &last) != nil {
		last = plan.Presume(r.Site)
	}
	return plan.BookNotes(c, r.Lock, last)
}

// recordBooks leaves the next build something to compare with. The site is out by now,
// and the lock can stand in for the record, so a failure is not worth an error.
func (r *run) recordBooks(c *catalog.Catalog, pdfs []book.Job) {
	downloads := make([]catalog.Download, len(pdfs))
	for i, pdf := range pdfs {
		downloads[i] = pdf.Download
	}
	data, _ := json.Marshal(plan.Record(c, downloads)) // text and numbers cannot fail
	if old, _ := r.Files.Read(publishedFile); string(old) == string(data) {
		return
	}
	if r.root.RemoveAll(publishedFile) == nil { // so that a link is replaced, not followed
		_ = r.root.WriteFile(publishedFile, data, 0o666)
	}
}
