package hint

import (
	"strings"

	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/words"
)

// A sentenceList holds the sentences of one board's hints. It remembers the simple ones from
// board to board: nearly all hints are of that sort, and only a few hundred of them differ.
type sentenceList struct {
	texts  []string
	board  int // counts the boards that the list has served
	simple map[simpleKey]*listed
}

// A simpleKey stands for a sentence that names at most a line or a box, a digit and a square.
// Its {digit} is left for the script to fill, which halves the sentences on a page.
type simpleKey struct {
	sentence *words.Piece // the first; each language, kind and size has its own
	unit     grid.Unit
	square   uint8
}

// listed is a sentence, what it names, and where it was last listed.
type listed struct {
	named
	text         string
	wantsDigit   bool
	board, place int
}

func (l *sentenceList) nextBoard() { l.texts, l.board = l.texts[:0], l.board+1 }

// add fills a sentence in, and lists it unless the board has it already.
func (l *sentenceList) add(n Narrator, s words.Sentence, r *grid.Reason) listed {
	key, isSimple := simpleKeyOf(s, r)
	if !isSimple {
		l.texts = append(l.texts, n.fill(s, r))
		return listed{named: n.namedIn(s, r), place: len(l.texts) - 1}
	}
	known := l.simple[key]
	if known == nil {
		known = &listed{named: n.namedIn(s, r), text: n.fill(s, &grid.Reason{Units: r.Units, Squares: r.Squares})}
		known.wantsDigit = strings.Contains(known.text, "{digit}")
		l.simple[key] = known
	}
	if known.board != l.board {
		known.board, known.place = l.board, len(l.texts)
		l.texts = append(l.texts, known.text)
	}
	return *known
}

func simpleKeyOf(s words.Sentence, r *grid.Reason) (key simpleKey, isSimple bool) {
	key.sentence = &s[0]
	for i := range s {
		switch name := s[i].Name; {
		case name == "unit" && len(r.Units) > 0 && r.Units[0].Kind <= grid.Box:
			key.unit = r.Units[0]
		case name == "digit" && len(r.Digits) > 0 && s[i].Form == "":
		case name == "square" && len(r.Squares) > 0:
			key.square = r.Squares[0]
		case name != "":
			return key, false
		}
	}
	return key, true
}
