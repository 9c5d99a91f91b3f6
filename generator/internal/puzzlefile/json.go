package puzzlefile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	// A list of rows of digits is left to the reader of text, which takes it from source code too.
	listStart = regexp.MustCompile(`^\[\s*(\{|"(https?://|[.\d]{65}[^"]*"\s*,\s*"[.\d]*[.0]))`)
	itemStart = regexp.MustCompile(`^(\{|\[$|\d,$|"https?://)`)
)

// readJSON reads the value that starts on a line, if one does. It also claims a line that
// has lost its opening brace, whose givens would otherwise be taken for a plain sudoku.
func (r *reader) readJSON(text string) bool {
	text = strings.TrimPrefix(strings.TrimSpace(text), "ipuz(")
	isList := listStart.MatchString(text) || text == "[" && itemStart.MatchString(strings.TrimSpace(r.lines.peek()))
	if !isList && !strings.HasPrefix(text, "{") && !strings.Contains(text, `":`) {
		return false
	}
	if line := []byte(text); json.Valid(line) {
		r.readValue(r.lines.number, line, true)
		return true
	}
	start, doc := r.lines.number, r.lines.document(text)
	decoder := json.NewDecoder(doc)
	var value json.RawMessage
	if err := decoder.Decode(&value); err != nil {
		return r.brokenJSON(start, text, doc, err)
	}
	rest, _ := io.ReadAll(io.MultiReader(decoder.Buffered(), bytes.NewReader(doc.unread)))
	if len(bytes.Trim(rest, " \t\n,);")) > 0 {
		r.deliver(record{line: r.lines.number}, errors.New("this line is not valid JSON: write one whole puzzle, from { to }, on each line"))
	} else {
		r.readValue(start, value, true)
	}
	return true
}

// brokenJSON carries on after a line that was meant to stand alone. After a mistake in
// a longer value there is no telling where the next puzzle starts.
func (r *reader) brokenJSON(start int, first string, doc *document, err error) bool {
	if limit := doc.overLimit(); limit != nil {
		r.giveUp(start, limit)
		return true
	}
	all := append([]string{first}, doc.taken...)
	if !strings.ContainsAny(strings.Join(all, ""), `{"`) {
		r.lines.unread(doc.taken...)
		return false
	}
	switch last := all[len(all)-1]; {
	case strings.ContainsAny(last, "“”"):
		err = errors.New(`this JSON has curly quotes: replace them with straight ones (")`)
	case errors.Is(err, io.ErrUnexpectedEOF):
		err = errors.New("this line is not valid JSON, as what it opens is never closed: add the missing } or ]")
	default:
		err = fmt.Errorf("this line is not valid JSON (%w): look for a missing or extra comma, quote or bracket", err)
	}
	all = slices.DeleteFunc(all, func(text string) bool { return trim(text) == "" })
	if len(all) == 1 || len(all) == 2 && len(first) > 2 && !strings.HasPrefix(strings.TrimSpace(all[1]), `"`) {
		r.lines.unread(doc.taken...)
		r.deliver(record{line: start}, err)
	} else {
		r.giveUp(r.lines.number, err)
	}
	return true
}

// readValue reads valid JSON: a puzzle, or at the top a list of puzzles.
func (r *reader) readValue(line int, value []byte, atTop bool) {
	var text string
	switch {
	case value[0] == '{':
		r.readObject(line, value, atTop)
	case value[0] == '"' && json.Unmarshal(value, &text) == nil:
		r.readText(text, record{line: line})
	case value[0] == '[' && digitList.Match(value):
		r.readText(strings.Join(strings.Fields(string(value)), ""), record{line: line})
	case value[0] == '[' && isCageList(value):
		r.deliver(record{line: line}, fmt.Errorf("this is a list of cages by themselves: %s", Form("killer")))
	case value[0] == '[' && atTop:
		r.readList(line, value)
	default:
		r.deliver(record{line: line}, errors.New("this is not a puzzle: write each as a JSON object, from { to }"))
	}
}

// digitList matches a list of at most one grid's digits, in rows or not.
var digitList = regexp.MustCompile(`^[\s\[\],]*(\d[\s\[\],]+){1,81}$`)

func (r *reader) readList(line int, list []byte) {
	decoder := json.NewDecoder(bytes.NewReader(list))
	_, _ = decoder.Token() // the bracket
	counted := 0
	for decoder.More() && !r.stopped {
		var item json.RawMessage
		_ = decoder.Decode(&item) // the whole list is valid
		start := int(decoder.InputOffset()) - len(item)
		line, counted = line+bytes.Count(list[counted:start], []byte("\n")), start
		r.readValue(line, item, false)
	}
}

// readObject tells our own JSON from that of other programs.
func (r *reader) readObject(line int, object []byte, atTop bool) {
	var fields objectFields
	_ = json.Unmarshal(object, &fields) // these take any value
	kind, isNamed := fields.Kind.(string)
	_, hasKindList := fields.Kind.([]any)
	var rec record
	var err error
	switch isOurs := fields.Givens != nil || fields.Fleet != nil; {
	case string(fields.Format) == `"fleetpress-lock"` && fields.Kind == nil:
		return
	case !isOurs && hasKindList:
		rec, err = parseIpuz(object)
	case !isOurs && fields.Size != nil && bytes.HasPrefix(fields.Grid, []byte("[")):
		rec, err = parseFPuzzles(object)
	case !isOurs && atTop && bytes.HasPrefix(fields.Puzzles, []byte("[")):
		before, _, _ := bytes.Cut(object, fields.Puzzles)
		r.readList(line+bytes.Count(before, []byte("\n")), fields.Puzzles)
		return
	case fields.Kind != nil && !isNamed:
		err = errors.New("`kind` must be text in quotes, such as \"sudoku\"")
	default:
		rec, err = fields.ownRecord(kind, r.kind, object), fields.checkRules(kind, object)
	}
	rec.line = line
	r.deliver(rec, err)
}

// scalar is a JSON string or number as text, since programs write either. Any other value is "".
type scalar string

func (s *scalar) UnmarshalJSON(value []byte) error {
	var text string
	if json.Unmarshal(value, &text) != nil && json.Unmarshal(value, new(float64)) == nil {
		text = string(value)
	}
	*s = scalar(text)
	return nil
}

// number returns -1 for anything but a whole number.
func (s scalar) number() int {
	n, err := strconv.Atoi(strings.TrimSuffix(strings.TrimSpace(string(s)), ".0"))
	if err != nil || n < 0 {
		return -1
	}
	return n
}

// isSet reports whether a JSON value says anything.
func isSet(value any) bool {
	switch value := value.(type) {
	case []any:
		return len(value) > 0
	case map[string]any:
		return len(value) > 0
	}
	return value != nil && value != false && value != ""
}

// damaged words an error in what another program wrote.
func damaged(form string, cause any) error {
	if err, ok := cause.(error); ok {
		if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
			cause = "`" + wrong.Field + "` has the wrong sort of value"
		}
	}
	return fmt.Errorf("this %s is damaged (%v): get it again from where it was made", form, cause)
}
