package yamlfile

import (
	"regexp"
	"strings"
	"unicode"
)

var conflictMarker = regexp.MustCompile(`^(<{7}|={7}|>{7}|\|{7})( |$)`)

// checkCharacters finds what the library would misread, or refuse without naming a line.
func (d *document) checkCharacters() {
	if strings.HasPrefix(d.line(1), `{\rtf`) {
		d.report(1, "this file was saved as rich text: save it as plain text (in TextEdit: Format, Make Plain Text)")
		return
	}
	for i, line := range d.lines {
		if conflictMarker.MatchString(line) {
			d.report(i+1, "this is a merge conflict marker from git: keep the version that you want, and remove the <<<<<<<, ======= and >>>>>>> lines")
			return
		}
		if strings.HasPrefix(line, "```") {
			d.report(i+1, "this line of backticks was copied along with an example: remove it")
		}
		if at := strings.IndexFunc(line, isUnreadable); at >= 0 {
			d.report(i+1, "this line holds the invisible character %U: type the line again", []rune(line[at:])[0])
		}
	}
}

// isUnreadable includes the separators that YAML counts as line ends and editors do not.
func isUnreadable(r rune) bool {
	return unicode.IsControl(r) && r != '\t' || strings.ContainsRune("\u2028\u2029\ufeff\ufffe\uffff", r)
}
