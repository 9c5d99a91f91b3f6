package hint

import (
	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/words"
)

// A sentenceList holds the sentences of one board's hints. It remembers the simple ones from
// board to board: nearly all hints are of that sort, and only about a thousand of them differ.
type sentenceList struct {
	texts  []string
	board  int // counts the boards that the list has served
	simple map[simpleKey]*simpleSentence
}

// A simpleKey stands for a sentence that names at most a line or a box, a digit and a square.
type simpleKey struct {
	sentence      *words.Piece // the first; each language, kind and size has its own
	unit          grid.Unit
	digit, square uint8
}

type simpleSentence struct {
	text         string
	board, place int // where it was last listed
}

func (l *sentenceList) nextBoard() { l.texts, l.board = l.texts[:0], l.board+1 }

// add fills a sentence in, and returns its place in the list.
func (l *sentenceList) add(n Narrator, s words.Sentence, r *grid.Reason) int {
	key, isSimple := simpleKeyOf(s, r)
	if !isSimple {
		l.texts = append(l.texts, n.fill(s, r))
		return len(l.texts) - 1
	}
	known := l.simple[key]
	if known == nil {
		known = &simpleSentence{text: n.fill(s, r)}
		l.simple[key] = known
	}
	if known.board != l.board {
		known.board, known.place = l.board, len(l.texts)
		l.texts = append(l.texts, known.text)
	}
	return known.place
}

func simpleKeyOf(s words.Sentence, r *grid.Reason) (key simpleKey, isSimple bool) {
	key.sentence = &s[0]
	for i := range s {
		switch name := s[i].Name; {
		case name == "unit" && len(r.Units) > 0 && r.Units[0].Kind <= grid.Box:
			key.unit = r.Units[0]
		case name == "digit" && len(r.Digits) > 0:
			key.digit = r.Digits[0]
		case name == "square" && len(r.Squares) > 0:
			key.square = r.Squares[0]
		case name != "":
			return key, false
		}
	}
	return key, true
}
