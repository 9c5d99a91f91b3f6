package config

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

var (
	safeName   = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9_-]*$`)
	unsafeRun  = regexp.MustCompile(`[^a-z0-9]+`)
	accent     = regexp.MustCompile(`\pM`)
	deviceName = regexp.MustCompile(`^(con|prn|aux|nul|com\d|lpt\d)$`)
)

// siteFolders are the folders of public/ that the build fills itself.
var siteFolders = []string{"assets", "books", "sea-battle"}

// named returns the series or the books. Their names become files and addresses,
// so each must be safe on every system, where letter case may not count.
func (v value) named(what, example string, settings keys, reserved []string) []value {
	entries := regroup(v.entries(example+":"), func(_, line value) bool { return settings[line.key()] != nil })
	if len(entries) > maxEntries {
		v.fail("`%s` has %d entries, over the limit of %d: split them between sites", v.name, len(entries), maxEntries)
		return nil
	}
	seen := map[string]value{}
	for _, entry := range entries {
		lower := strings.ToLower(entry.name)
		first, taken := seen[lower]
		switch {
		case len(entry.name) > maxName:
			entry.fail("the name of this %s is longer than the limit of %d characters: shorten it", what, maxName)
		case !safeName.MatchString(entry.name):
			entry.fail("`%s` cannot name a %s, since the name goes into addresses and file names: use a-z, digits and hyphens, such as `%s`, and put the full wording in `title`",
				entry.name, what, cmp.Or(Slug(entry.name), example))
		case deviceName.MatchString(lower):
			entry.fail("`%s` cannot name a %s, since Windows allows no file of that name: choose another", entry.name, what)
		case slices.Contains(reserved, lower):
			entry.fail("`%s` cannot name a %s, since the site has a folder of that name already: choose another", entry.name, what)
		case taken:
			entry.fail("`%s` and `%s` on line %d differ only in letter case, and would be one file on Windows and macOS: rename one", entry.name, first.name, first.line)
		}
		seen[lower] = entry
	}
	return entries
}

// Slug makes a name for a series or a book out of any wording. It is empty if that has no Latin letter or digit.
func Slug(name string) string {
	plain := accent.ReplaceAllString(norm.NFD.String(strings.ToLower(name)), "")
	return strings.Trim(unsafeRun.ReplaceAllString(plain, "-"), "-")
}

// checkBookFiles refuses a book whose name is that of another book's second file.
func (r *reader) checkBookFiles(books []*Book) {
	for _, b := range books {
		for suffix, made := range map[string]bool{"-booklet": b.Fold, "-cover": b.Paperback(), "-solutions": b.Solutions == SolutionsSeparate} {
			for _, other := range books {
				if made && other.Online == b.Online && strings.EqualFold(other.Name, b.Name+suffix) {
					r.report(other.Line, "the book `%s` on line %d already makes a file called %s.pdf: rename one of them", b.Name, b.Line, other.Name)
				}
			}
		}
	}
}
