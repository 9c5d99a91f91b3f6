package generator

import "fmt"

// What the free hosts take. A build has a note from four fifths of each.
const (
	gitHubPagesBytes = 1_000_000_000
	cloudflareFiles  = 20_000
)

func hostLimitNotes(files int, bytes int64) (notes []string) {
	if bytes >= gitHubPagesBytes*4/5 {
		notes = append(notes, fmt.Sprintf("the website takes %d MB, and GitHub Pages allows 1 GB. "+
			"If it is hosted there, make room: set `online: false` on a book or a series, or move large files out of static/.", bytes/1_000_000))
	}
	if files >= cloudflareFiles*4/5 {
		notes = append(notes, fmt.Sprintf("the website has %d files, and Cloudflare's free plan allows 20,000. "+
			"If it is hosted there, make room: lower a `count` or `ahead`, or set `online: false` on a series.", files))
	}
	return notes
}
