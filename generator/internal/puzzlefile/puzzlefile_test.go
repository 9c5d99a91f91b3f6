package puzzlefile

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"

	"fleetpress/generator/internal/problem"
)

// The reader does not solve, so the sample need not be a good sudoku. Its fifth row is empty.
const (
	sample = "1..4..7.9" + ".5.7...2." + "7...2.4.6" + "..4.6..9." + "........." + ".9..3.5.." + "3.5.7...2" + ".7...2.4." + "9.2..5..8"
	answer = "123456789456789123789123456234567891567891234891234567345678912678912345912345678"
	// other is a full grid that is not the sample's answer.
	other = "987654321654321987321987654876543219543219876219876543765432198432198765198765432"
)

var zeros = strings.ReplaceAll(sample, ".", "0")

// layout fills each x of a row's pattern with a square, and puts between after every third row.
func layout(squares, pattern, between string) string {
	var text strings.Builder
	for row := range side {
		line := pattern
		for col := range side {
			line = strings.Replace(line, "x", squares[row*side+col:][:1], 1)
		}
		text.WriteString(line + "\n")
		if row == 2 || row == 5 {
			text.WriteString(between)
		}
	}
	return text.String()
}

func spaced(squares, gap string) string { return strings.Join(strings.Split(squares, ""), gap) }

func blanked(text string) string { return strings.ReplaceAll(text, ".", "") }

var (
	rows    = layout(sample, "xxxxxxxxx", "")
	banded  = layout(sample, "xxx xxx xxx", "\n")
	wide, _ = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(sample + "\r\n")
)

// forms are the ways to write the sample once.
var forms = map[string]string{
	"bare":                 sample,
	"zeros":                zeros + "\n",
	"padded":               "\n \t" + sample + "\u00a0\t\n\n",
	"BOM and CRLF":         "\ufeff" + sample + "\r\n",
	"UTF-16":               wide,
	"lone CR":              strings.ReplaceAll(rows, "\n", "\r"),
	"comments":             "# mine\n// " + answer + "\n" + sample + " # " + zeros + "\n",
	"rating":               sample + " 2.5\n",
	"count and solution":   sample + ":1:" + answer + "\n",
	"hash and rating":      "000694016758 " + zeros + " 2.5\n",
	"headed CSV":           "Puzzles for 2027\n\"quiz\";\"solution\"\n\"" + zeros + "\";\"" + answer + "\";\n",
	"spaced":               spaced(sample, " ") + " 2.5\n",
	"commas":               spaced(zeros, ", ") + "\n",
	"81 fields":            blanked(spaced(sample, ",")) + "\n",
	"rows on one line":     strings.ReplaceAll(rows, "\n", "/") + "\n",
	"autocorrected":        strings.ReplaceAll(sample, "...", "…") + "\n",
	"fenced":               "```text\n" + rows + "```\n",
	"rows":                 rows,
	"bands":                banded,
	"double spaced":        strings.ReplaceAll(rows, "\n", "\r\r\n"),
	"titled rows":          "Grid 01\n" + rows + "Difficulty: Easy\n3.4\n",
	"rated last row":       strings.TrimSpace(rows) + " 3.4\n",
	"ASCII boxes":          "+-------+-------+\n" + layout(sample, "| x x x | x x x | x x x |", "|-------+------|\n") + "+-------+\n",
	"dotted boxes":         ".-----.-----.\n" + layout(zeros, "|xxx|xxx|xxx|", ":-----+-----:\n") + "'-----'-----'\n",
	"Unicode boxes":        "╔═══╤═══╗\n" + layout(sample, "║ x x x │ x x x │ x x x ║", "╟───┼───╢\n") + "╚═══╧═══╝\n",
	"ruled, with blanks":   strings.ReplaceAll(layout(sample, "| x | x | x | x | x | x | x | x | x |", "|---|---|\n"), ".", " "),
	"spreadsheet":          "A,B,C,D,E,F,G,H,I\n,,,,,,,,\n" + blanked(layout(sample, "x,x,x,x,x,x,x,x,x", "")) + ",,,,,,,,\n",
	"pasted spreadsheet":   blanked(layout(sample, "x\tx\tx\tx\tx\tx\tx\tx\tx", "")),
	"quoted fields":        layout(zeros, `"x";"x";"x";"x";"x";"x";"x";"x";"x"`, ""),
	"source code":          layout(zeros, "  [x, x, x, x, x, x, x, x, x],", ""),
	"JSON":                 `{"givens":"` + zeros + `"}`,
	"JSON of other things": `{"id":7,"kind":"Sudoku","level":"silly","solution":[1],"fleet":[4],"givens":"` + sample + `"}`,
	"lock":                 `{"format":"fleetpress-lock","version":1}` + "\n" + `{"kind":"sudoku","givens":"` + sample + `"}`,
}

func ignore(*problem.Problem) {}

// outcome gives a line for each puzzle and each mistake.
func outcome(r io.Reader) []string {
	var lines []string
	for entry, err := range Read("f", r, ignore) {
		switch {
		case err != nil:
			lines = append(lines, err.Error())
		case entry.Puzzle.Clues.Shape().Start.Digits == sample && entry.Puzzle.Kind == "sudoku" && !entry.Puzzle.HasFleet():
			lines = append(lines, fmt.Sprintf("f:%d: sample", entry.Line))
		default:
			lines = append(lines, fmt.Sprintf("f:%d: %+v", entry.Line, entry.Puzzle))
		}
	}
	return lines
}

func TestForms(t *testing.T) {
	for name, text := range forms {
		got := outcome(strings.NewReader(text))
		if len(got) != 1 || !strings.HasSuffix(got[0], ": sample") {
			t.Errorf("%s: %q\n%s", name, got, text)
		}
		if slowly := outcome(iotest.OneByteReader(strings.NewReader(text))); !slices.Equal(slowly, got) {
			t.Errorf("%s, a byte at a time: %q", name, slowly)
		}
	}
}

// files has several puzzles or mistakes each, and the start of what each should give.
var files = map[string][]string{
	"":                                 nil,
	"# nothing\n\n":                    nil,
	rows + rows:                        {"1: sample", "10: sample"},
	banded + "\n" + banded + sample:    {"1: sample", "13: sample", "24: sample"},
	sample + "\nNo. 2\n" + rows:        {"1: sample", "3: sample"},
	sample + "\r\n\r\n" + sample:       {"1: sample", "3: sample"},
	"hello":                            {`1: "hello" is not a puzzle`},
	sample + "\nhello\n" + sample:      {"1: sample", `2: "hello" is not a puzzle`, "3: sample"},
	sample[1:] + "\n" + sample:         {"1: this line has 80 squares", "2: sample"},
	sample + "1":                       {"1: this line has 82 squares"},
	sample[1:] + ":1:" + answer:        {"1: this line has 80 squares"},
	sample[3:] + " 2.5":                {"1: this line has 78 squares"},
	spaced(sample[3:], " ") + " 2.5":   {"1: the squares on this line are unevenly spaced"},
	spaced(sample+"1", " "):            {"1: this line has 82 squares"},
	sample[:40] + "\n" + sample:        {"1: this line has 40 squares", "2: sample"},
	"12345\n" + sample:                 {"1: this line has 5 squares", "2: sample"},
	"ab" + sample[2:] + "\n" + sample:  {"1: 'a' is not a square", "2: sample"},
	sample + " " + zeros:               {"1: this line has a second puzzle"},
	other + "," + sample:               {"1: this line has a second puzzle"},
	"1.00401E+80,2.5":                  {"1: a spreadsheet has rounded"},
	rows[10:]:                          {"1: the grid that starts here has 8 of its 9 rows"},
	rows[10:] + "\n" + rows:            {"1: the grid that starts here has 8 of", "10: sample"},
	rows[30:] + "\n" + rows:            {"1: the grid that starts here has 6 of", "8: sample"},
	rows[10:] + "\n" + banded:          {"1: the grid that starts here has 8 of", "10: sample"},
	rows[10:] + sample:                 {"1: the grid that starts here has 8 of", "9: sample"},
	rows + rows[:10]:                   {"1: sample", "10: the grid that starts here has 1 of"},
	rows[:20] + rows[21:] + rows:       {"3: this line has 8 squares", "10: sample"},
	"1xx4xx7x9" + rows[9:]:             {"1: 'x' is not a square"},
	"NaN,0,0,4,0,0,7,0,9" + rows[9:]:   {"1: 'N' is not a square"},
	"PK\x03\x04\x00\x00\n" + sample:    {"1: this is not a text file"},
	"{\n\"givens\": \"" + sample + `"`: {"2: this line is not valid JSON, as what it opens is never closed"},
	`"givens":"` + sample + `"}`:       {"1: this line is not valid JSON"},
	`{"givens":"` + sample:             {"1: this line is not valid JSON"},
	`[{"givens":"` + sample + `"}]`:    {"1: sample"},
	`{“givens”:“` + sample + `”}`:      {"1: this JSON has curly quotes"},
	`{"givens":"12"}`:                  {"1: `givens` has 2 squares"},
	`{"givens":"1x"}`:                  {"1: `givens` has 'x' at square 2"},
	`{"givens":12}`:                    {"1: `givens` must be text in quotes"},
	`{"id":"a"}`:                       {"1: this is not a whole puzzle"},
	`{"kind":"suduko"}`:                {"1: \"suduko\" is not a kind of puzzle: did you mean `sudoku`?"},
	`{"rows":[1],"cols":[1]}`:          {"1: a battleships puzzle needs `fleet`"},

	`{"fleet":[1],"rows":[1.5],"cols":[1]}`:                          {"1: `rows` must be a list of whole numbers"},
	`{"fleet":[1],"rows":[-1],"cols":[1]}`:                           {"1: a count cannot be -1"},
	`{"fleet":[1],"rows":[1],"cols":[1],"shown":"##"}`:               {"1: shown has 2 characters"},
	`{"fleet":[1],"rows":[1],"cols":[1],"givens":"` + sample + `"}`:  {"1: `rows` and `cols` make the board 1 by 1"},
	`{"id":"a","level":"easy","fleet":[1],"rows":[null],"cols":[1]}`: {"1: {ID: Kind:battleships Level: "},
}

func TestFiles(t *testing.T) {
	for text, want := range files {
		got := outcome(strings.NewReader(text))
		if !slices.EqualFunc(got, want, func(got, want string) bool { return strings.HasPrefix(got, "f:"+want) }) {
			t.Errorf("%s\ngave %q\nwant %q", text, got, want)
		}
	}
}

// endless is a line that never ends.
type endless struct{ read int }

func (e *endless) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = '1'
	}
	e.read += len(p)
	return len(p), nil
}

func TestLongLineIsRefusedUnread(t *testing.T) {
	line := new(endless)
	got := outcome(io.MultiReader(strings.NewReader(sample+"\n"), line))
	if len(got) != 2 || !strings.HasPrefix(got[1], "f:2: this line is longer than the limit") || line.read > 2*maxLine {
		t.Errorf("after %d bytes: %q", line.read, got)
	}
}

func TestReadErrorIsReported(t *testing.T) {
	got := outcome(iotest.ErrReader(errors.New("disk on fire")))
	if !slices.Equal(got, []string{"f: cannot be read: disk on fire"}) {
		t.Errorf("got %q", got)
	}
}

func BenchmarkRead(b *testing.B) {
	const lines = 1000
	for name, line := range map[string]string{"bare": zeros + "\n", "rated": forms["hash and rating"], "json": `{"kind":"sudoku","givens":"` + sample + "\"}\n"} {
		b.Run(name, func(b *testing.B) {
			text := strings.Repeat(line, lines)
			for b.Loop() {
				for _, err := range Read("f", strings.NewReader(text), ignore) {
					if err != nil {
						b.Fatal(err)
					}
				}
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*lines), "ns/line")
		})
	}
}
