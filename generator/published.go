package generator

import (
	"encoding/json"

	"fleetpress/generator/internal/book"
	"fleetpress/generator/internal/catalog"
	"fleetpress/generator/internal/lists"
	"fleetpress/generator/internal/output"
	"fleetpress/generator/internal/plan"
)

// publishedFile holds the last build's plan.Published. Like all else in the work directory
// it may be lost, and the number in its name is the version of its format.
const publishedFile = "published-1.json"

// changedBooks has a note for each book that this build changes.
func (r *run) changedBooks(c *catalog.Catalog, work *output.WorkDir) []string {
	if len(c.Config.Books) == 0 {
		return nil
	}
	var last plan.Published
	if json.Unmarshal(work.Stored(publishedFile), &last) != nil {
		last = plan.Presume(r.Site)
	}
	return plan.BookNotes(c, r.Lock, last)
}

// recordBooks leaves the next build something to compare with. The site is out by now,
// and the lock can stand in for the record, so a failure is not worth an error.
func recordBooks(c *catalog.Catalog, pdfs []book.Job, work *output.WorkDir) {
	downloads := lists.Map(pdfs, func(pdf book.Job) catalog.Download { return pdf.Download })
	data, _ := json.Marshal(plan.Record(c, downloads)) // text and numbers cannot fail
	_ = work.Store(publishedFile, data)
}
