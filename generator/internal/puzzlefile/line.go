package puzzlefile

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
)

// readText reads a line that holds squares, a link or words.
func (r *reader) readText(text string, rec record) {
	if r.readOtherForm(text, rec) {
		return
	}
	written := text
	text, doubt, done := r.readLinks(r.cutComment(text), rec)
	if done {
		return
	}
	found, err := parseText(text, &r.block)
	found.line, rec.givens, rec.solution = rec.line, found.squares, found.answer
	switch found.sort {
	case whole:
		if err != nil && !isDigitsAlone(r.kind) {
			err = unknownForm(r.kind)
		}
		r.deliver(rec, err)
	case row:
		r.addRow(found, err)
	case words:
		r.readHeading(heading{line: rec.line, text: written, doubt: doubt}, text)
	case blank:
		r.gap()
	case border:
	}
}

// heading is a line of words. It is in its place at the top of a file, above an answer and
// beside a grid in rows; among one-line puzzles it may be a puzzle gone wrong.
type heading struct {
	line  int
	text  string
	doubt string // why it might be a puzzle, if it might
}

// code is a word that is too long, and has too many digits, to be part of a heading.
var code = regexp.MustCompile(`(?:[^\s\d,;]{0,26}\d){12}[^\s,;]*`)

func (r *reader) readHeading(h heading, text string) {
	r.gap()
	if t := r.headerOf(h.text); t != nil {
		r.readTable(t)
		return
	}
	if len(code.FindString(text)) >= 24 {
		h.doubt = fmt.Sprintf("%.40q cannot be read as a puzzle: if it is one, write it as 81 squares, and if not, start it with #", text)
	}
	if r.words.line == 0 && !r.amongHeadings {
		r.words = h
	} else {
		r.passOver(h)
	}
}

// passOver lets a heading go, with a remark if it might be a puzzle.
func (r *reader) passOver(h heading) {
	if h.doubt != "" {
		r.remark(h.line, "%s", h.doubt)
	}
}

// excuseHeading takes the waiting line of words to be in its place.
func (r *reader) excuseHeading(amongHeadings bool) {
	r.passOver(r.words)
	r.words, r.amongHeadings = heading{}, amongHeadings
}

// endHeading comes before a puzzle on one line, where only the top of a file may have words.
func (r *reader) endHeading() {
	if r.begun {
		r.reportHeading()
	}
	r.excuseHeading(false)
}

func (r *reader) reportHeading() {
	if h := r.words; h.line > 0 {
		r.words = heading{}
		r.reportText(h.line, "%s", cmp.Or(h.doubt, fmt.Sprintf("%.40q is not a puzzle: write a sudoku as 81 squares or nine rows, or start a note with #", h.text)))
	}
}

// cutComment takes off what follows a #, unless that is part of a link, or of the name before a puzzle.
func (r *reader) cutComment(text string) string {
	if !strings.Contains(text, "#") {
		return text
	}
	masked := linkPattern.ReplaceAllStringFunc(text, func(link string) string { return strings.Repeat("x", len(link)) })
	at := strings.IndexByte(masked, '#')
	if at < 0 {
		return text
	}
	if found, _ := parseText(text[:at], &r.block); found.squares != "" || holdsPuzzle(text[:at]) || !holdsPuzzle(text[at:]) {
		return text[:at]
	}
	// The comment, if there is one, starts after the puzzle.
	end := puzzleStart.FindStringIndex(text[at:])
	if end == nil {
		return text
	}
	if next := strings.IndexByte(masked[at+end[1]:], '#'); next >= 0 {
		return text[:at+end[1]+next]
	}
	return text
}

var puzzleStart = regexp.MustCompile(`[\d.]{16}|://`)

var signedName = regexp.MustCompile(`^#\w{1,8}[\s,;:]|^#[^\s#][^,;\t]{0,40}[,;\t]`)

// failedFormula is what a spreadsheet saves for a cell that it cannot work out, such as #REF! or #N/A.
var failedFormula = regexp.MustCompile(`^"?(#N/A|#[A-Z/0]{3,8}[!?])"?([,;\t]|$)`)

// readComment looks twice at a line whose # may start a name, a failed formula or a header's first column.
func (r *reader) readComment(text string) {
	if _, afterName, closed := strings.Cut(text[1:], `"`); text[0] == '"' && closed && holdsPuzzle(afterName) {
		r.readText(afterName, record{line: r.lines.number})
		return
	}
	if match := failedFormula.FindStringSubmatch(text); match != nil {
		r.remark(r.lines.number, "this line starts with a spreadsheet's error, %s, so it is passed over: mend the cell, and save the file again", match[1])
	} else if name := signedName.FindString(text); name != "" && holdsPuzzle(text[len(name):]) {
		r.remark(r.lines.number, "this line starts with #, so its puzzle is passed over: if that is a name, put it in quotes, and if not, put a space after the #")
	}
	r.gap()
	if rest := strings.TrimLeft(text, `#"`); strings.IndexAny(rest, ",;\t") == 0 { // a header whose first column is called #
		if t := r.headerOf(text); t != nil {
			r.readTable(t)
		}
	}
}
