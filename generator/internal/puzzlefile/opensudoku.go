package puzzlefile

import (
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
)

var xmlStart = regexp.MustCompile(`(?i)^\s*<(\?xml|opensudoku|!doctype|html)`)

func isXML(text string) bool { return xmlStart.MatchString(text) }

// readOpenSudoku reads the pack that starts on a line. Its author may come after its games.
func (r *reader) readOpenSudoku(first string) {
	start, doc := r.lines.number, r.lines.document(first)
	decoder := xml.NewDecoder(doc)
	// The text is decoded already, whatever its first line declares.
	decoder.CharsetReader = func(_ string, text io.Reader) (io.Reader, error) { return text, nil }
	games, author, err := r.decodePack(decoder)
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
		start, err = r.lines.number, fmt.Errorf("this is not valid XML (%s): mend it, or export the puzzles again", syntax.Msg)
	}
	if err != nil {
		r.giveUp(start, cmp.Or(doc.overLimit(), err))
		return
	}
	for _, game := range games {
		var err error
		if len(game.givens) != squares || !allSquares(game.givens) {
			err = errors.New("the `data` of this game is not 81 digits: write one for each square, with 0 for an empty one")
		}
		game.credits.Author = author
		r.deliver(game, err)
	}
}

func (r *reader) decodePack(decoder *xml.Decoder) (games []record, author string, err error) {
	for depth := 0; ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			err = errors.New("this XML holds no OpenSudoku pack: export the puzzles again")
		}
		if err != nil {
			return nil, "", err
		}
		switch element := token.(type) {
		case xml.EndElement:
			if depth--; depth == 0 {
				return games, author, nil
			}
		case xml.StartElement:
			switch name := element.Name.Local; {
			case depth == 0 && !strings.EqualFold(name, "opensudoku"):
				return nil, "", fmt.Errorf("this is HTML or XML that starts with <%.30s>, and not an OpenSudoku pack: save the puzzles as plain text or CSV", name)
			case name == "author":
				if err := decoder.DecodeElement(&author, &element); err != nil {
					return nil, "", err
				}
				continue
			case name == "game":
				games = append(games, record{line: r.lines.number, givens: gameData(element)})
			}
			depth++
		}
	}
}

func gameData(game xml.StartElement) string {
	for _, attribute := range game.Attr {
		if attribute.Name.Local == "data" {
			return exportedGivens(strings.TrimSpace(attribute.Value))
		}
	}
	return ""
}

// exportedGivens reads the app's own export, which has `value|notes|editable|` for each square.
// The digits in editable squares are a player's. Any other data comes back as it is.
func exportedGivens(data string) string {
	squares, isExport := strings.CutPrefix(data, "version: 1")
	fields := strings.Split(strings.TrimSuffix(strings.TrimSpace(squares), "|"), "|")
	if !isExport || len(fields)%3 != 0 {
		return data
	}
	var givens strings.Builder
	for square := range slices.Chunk(fields, 3) {
		switch value, editable := square[0], square[2]; {
		case editable == "1":
			givens.WriteString(".")
		case editable == "0" && len(value) == 1:
			givens.WriteString(value)
		default:
			return data
		}
	}
	return givens.String()
}
