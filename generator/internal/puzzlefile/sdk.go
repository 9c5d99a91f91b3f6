package puzzlefile

import (
	"path"
	"regexp"
	"slices"
	"strings"
)

// sdk is the state of a file in SadMan Sudoku's form: headers such as #A, or sections.
type sdk struct {
	credits     Credits // for the next grid
	inSections  bool    // whether there has been a [Puzzle]
	inSavedPlay bool
	saved       string // the squares of the section so far
}

var (
	section = regexp.MustCompile(`^\[([A-Za-z][A-Za-z\d ]*)\]$`)
	// savedSections are saved play even where no [Puzzle] shows the file to be in sections.
	// Any other word in brackets may be a mere heading there.
	savedSections = []string{"state", "pencilmarks", "colours", "colors"}
)

// readSDK takes a header, the name of a section or a line of saved play.
func (r *reader) readSDK(text string) bool {
	isSDK := strings.EqualFold(path.Ext(r.file), ".sdk")
	switch match := section.FindStringSubmatch(text); {
	case match != nil:
		r.gap()
		name := strings.ToLower(match[1])
		isPuzzle := strings.HasPrefix(name, "puzzle")
		r.sdk.inSections = r.sdk.inSections || name == "puzzle"
		r.sdk.saved, r.sdk.inSavedPlay = "", !isPuzzle && (r.sdk.inSections || isSDK && r.begun || slices.Contains(savedSections, name))
		return isPuzzle || r.sdk.inSavedPlay
	case isComment(text):
		r.sdk.inSavedPlay = false
		// In any other file, "#Another one" is a comment, and not by "nother one".
		if isSDK {
			r.gap()
			r.sdk.header(text)
		}
		return false
	case r.sdk.inSavedPlay:
		r.passOverPlay(text)
	}
	return r.sdk.inSavedPlay
}

func (s *sdk) header(text string) {
	if author, ok := strings.CutPrefix(text, "#A"); ok {
		s.credits.Author = author
	} else if description, ok := strings.CutPrefix(text, "#D"); ok && len(s.credits.Note) < maxLine {
		s.credits.Note += " " + description
	}
}

// takeCredits hands the headers to the grid below them.
func (s *sdk) takeCredits() Credits {
	credits := s.credits
	s.credits = Credits{}
	return credits
}

// passOverPlay remarks on a grid that cannot be the puzzle half played.
func (r *reader) passOverPlay(text string) {
	found, err := parseText(text, nil)
	if err != nil {
		return
	}
	if r.sdk.saved += found.squares; len(r.sdk.saved) < squares {
		return
	}
	if len(r.previous.givens) == len(r.sdk.saved) && clash(r.sdk.saved, r.previous.givens) {
		r.remark(r.lines.number, "the grid that ends here is passed over as saved play, though it does not fit its puzzle: if it is a puzzle, put [Puzzle] above it")
	}
	r.sdk.saved = ""
}
