package words

import (
	"strconv"
	"strings"
)

// Placeholder is what stands between braces: {unit}, or with a grammatical form, {unit/dative}.
type Placeholder struct{ Name, Form string }

func (p Placeholder) String() string {
	if p.Form == "" {
		return "{" + p.Name + "}"
	}
	return "{" + p.Name + "/" + p.Form + "}"
}

// Piece is a stretch of plain text and the placeholder after it, which in the last has no name.
type Piece struct {
	Text string
	Placeholder
}

// Sentence is a sentence cut after each placeholder.
type Sentence []Piece

// Cut takes a sentence apart.
func Cut(sentence string) Sentence {
	pieces := make(Sentence, 0, strings.Count(sentence, "{")+1)
	for {
		text, after, _ := strings.Cut(sentence, "{")
		inside, after, closed := strings.Cut(after, "}")
		if !closed {
			return append(pieces, Piece{Text: sentence})
		}
		name, form, _ := strings.Cut(inside, "/")
		pieces, sentence = append(pieces, Piece{text, Placeholder{name, form}}), after
	}
}

// Sentence returns the form for a count of the sentence whose key is section + name, with its placeholders still in it.
func (t *Table) Sentence(section, name string, count int) Sentence {
	key := t.Plural(section+name, count)
	sentence, found := t.find(key)
	if !found || strings.Contains(sentence, "{size") || strings.Contains(sentence, "{symbols") { // which the table itself fills
		sentence = t.Say(key)
	}
	return Cut(sentence)
}

// Say returns a sentence with its {placeholders} filled from name and value pairs. The value
// of "count" chooses among its plurals. An unknown key comes back as it is, which shows on the page.
func (t *Table) Say(key string, pairs ...string) string { return t.SayNames(key, nil, pairs...) }

// Names fills placeholders with places, ships or months, each in the form that the sentence asks for.
type Names map[string]func(form string) string

// SayNames is Say for a sentence that holds names.
func (t *Table) SayNames(key string, names Names, pairs ...string) string {
	value := func(name string) (string, bool) {
		for i := 0; i+1 < len(pairs); i += 2 {
			if pairs[i] == name {
				return pairs[i+1], true
			}
		}
		if name == "symbols" && t.symbols.names != nil {
			return t.List("and", t.symbols.names), true
		}
		return t.size, name == "size" && t.size != ""
	}
	if text, counted := value("count"); counted {
		if count, err := strconv.Atoi(text); err == nil {
			key = t.Plural(key, count)
		}
	}
	sentence, ok := t.find(key)
	if !ok {
		return key
	}
	if !strings.Contains(sentence, "{") {
		return sentence
	}
	var out strings.Builder
	out.Grow(2 * len(sentence))
	for _, piece := range Cut(sentence) {
		out.WriteString(piece.Text)
		if name, known := names[piece.Name]; known {
			out.WriteString(name(piece.Form))
		} else if filled, known := value(piece.Name); known {
			out.WriteString(filled)
		} else if piece.Name != "" {
			out.WriteString(piece.String())
		}
	}
	return out.String()
}

// Name is the name that a key holds, for Names.
func (t *Table) Name(key string) func(form string) string {
	return func(form string) string { return t.In(form).Say(key) }
}
