package puzzlefile

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"fleetpress/generator/internal/problem"
)

// transcript has a line for each puzzle, with any credits, for each mistake and for each remark.
func transcript(file, text string) (lines []string) {
	remark := func(p *problem.Problem) { lines = append(lines, fmt.Sprintf("%d: remark: %s", p.Line, p.Message)) }
	for entry, err := range Read(file, strings.NewReader(text), remark) {
		if err != nil {
			lines = append(lines, strings.TrimPrefix(err.Error(), file+":"))
			continue
		}
		object, _ := json.Marshal(entry.Puzzle)
		line := strings.NewReplacer(`{"kind":"sudoku","givens":"`+sample+`"}`, "sample", `{"kind":"sudoku","givens":"`+other+`"}`, "other").Replace(string(object))
		if c := entry.Credits; c != (Credits{}) {
			line += fmt.Sprintf(" %s|%s|%s", c.Title, c.Author, c.Note)
		}
		lines = append(lines, fmt.Sprintf("%d: %s;", entry.Line, line))
	}
	return lines
}

type readCase struct {
	file, text string
	want       []string // the start of each line of the transcript
}

// in spells out <S>, the sample; <Z>, it with zeros; <A>, its answer; and <O>, the other grid.
func in(file, text string, want ...string) readCase {
	return readCase{file, strings.NewReplacer("<S>", sample, "<Z>", zeros, "<A>", answer, "<O>", other).Replace(text), want}
}

var (
	answerRows = layout(answer, "xxxxxxxxx", "")
	jsonRows   = "[" + strings.TrimSuffix(layout(zeros, "[x,x,x,x,x,x,x,x,x],", ""), ",\n") + "]"
	oneLineRow = strings.ReplaceAll(jsonRows, "\n", "")
	sheet      = func(pattern string) string { return blanked(layout(sample, pattern, "")) }
)

func beside(left, gap, right string) (text string) {
	rights := strings.Split(right, "\n")
	for i, line := range strings.Split(left, "\n")[:side] {
		text += line + gap + rights[i] + "\n"
	}
	return text
}

func ipuzWith(kind, fields string) string {
	return `{"version":"http://ipuz.org/v2","kind":["http://ipuz.org/sudoku#1"` + kind + `],` + fields + `}`
}

const (
	emptyIpuz   = `"puzzle":[[0,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]],`
	smallKiller = `{"kind":"killer","givens":"................","cages":[{"sum":10,"squares":[0,1,2,3]},{"sum":10,"squares":[4,5,6,7]},`
	smallJigsaw = `{"kind":"jigsaw","givens":"................","regions":"AAABABBBCCDDCCDD"};`
)

// smallLink links to an empty 4×4 grid, of which the first two rows are spelled out.
func smallLink(first, second, fields string) string {
	return "https://f-puzzles.com/?load=" + compress(`{"size":4,"grid":[[`+first+`],[`+second+`],[{},{},{},{}],[{},{},{},{}]],`+fields+`}`)
}

// rowCages repeats a cage with each row's number for #.
func rowCages(cage string) string {
	var cages []string
	for _, row := range "1234" {
		cages = append(cages, strings.ReplaceAll(cage, "#", string(row)))
	}
	return strings.Join(cages, ",")
}

// styled is the sample for ipuz, with a style on each 7.
func styled(style string) string {
	return strings.ReplaceAll(jsonRows, "7", `{"given":7,"style":`+style+`}`)
}

// exported is a grid as OpenSudoku saves it, with a player's 5 in each empty square.
func exported(grid string) (data string) {
	for _, letter := range grid {
		data += strings.Replace(string(letter)+"|-|0|", ".|-|0", "5|1,2,|1", 1)
	}
	return data
}

var cases = []readCase{
	// Answers
	in("f", "<S>\n<A>\n<S>\nSolution:\n<A>\n", "1: sample;", "3: sample;"),
	in("f", "<S>\n\n"+layout(answer, "x x x | x x x | x x x", "---\n"), "1: sample;"),
	in("f", rows+"Answer\n"+answerRows+rows+"<A>", "1: sample;", "20: sample;"),
	in("f", "<S><A>\n<A>,<Z>\n"+spaced(zeros, " ")+" <A>\n"+spaced(zeros+answer, " "), "1: sample;", "2: sample;", "3: sample;", "4: sample;"),
	in("f", "One\n<S>\nAnswer\n<A>\nTwo\n<S>\nAnswer\n<A>", "2: sample;", "6: sample;"),
	in("f", beside(rows, "  ", answerRows)+beside(sheet("x,x,x,x,x,x,x,x,x"), ",,", layout(answer, "x,x,x,x,x,x,x,x,x", "")), "1: sample;", "10: sample;"),
	in("f", "<S>\n<O>", "1: sample;", "2: other;"),
	in("f", "<S>\n<A>\n<A>", "1: sample;", `3: {"kind":"sudoku","givens":"123`),
	in("f", "<S>\n11"+answer[2:], "1: sample;", `2: {"kind":"sudoku","givens":"113`),
	in("f", spaced(zeros, " ")+" <S>", "1: this line has a second puzzle"),

	// Names and headings
	in("f", "Xmas #1 <S> # <Z>\n\"#2\",<S>", "1: sample;", "2: sample;"),
	in("f", "a17 <S>", "1: sample;"),
	in("f", "#1 <S>\n#<S>\n# 1 <S>", "1: remark: this line starts with #"),
	in("f", "1k4K7a9B5r7u2h7x2c4m6p4q6z9\n<S>", "1: remark: ", "2: sample;"),
	in("f", "#Another one\n"+rows, "2: sample;"),

	// Spreadsheets
	in("f", sheet("x,x,x,x,x,x,x,x,x,"), "1: sample;"),
	in("f", sheet(";x;x;x;x;x;x;x;x;x;;"), "1: sample;"),
	in("f", strings.Replace(sheet("x,x,x,x,x,x,x,x,x"), ",", ",,", 1), "1: the rows of the grid that starts here differ"),
	in("f", strings.NewReplacer("5", "5.0", "7", "7.0").Replace(sheet("x,x,x,x,x,x,x,x,x")), "1: sample;"),
	in("f", strings.Replace(sheet("x,x,x,x,x,x,x,x,x"), ",5,", ",five,", 1), "2: 'f' is not a square"),
	in("f", "id,puzzle\n7,"+"1"+zeros[3:], "2: this line has 79 squares, not 81: a spreadsheet may have dropped its leading zeros"),
	in("f", "Solution;NAME;grid;Author;note\n<A>;\"Xmas; #1\";<Z>;A. Setter;\"Two\nlines\"\n;#2;<S>\n", "2: sample Xmas; #1|A. Setter|Two lines;", "4: sample #2||;"),
	in("f", "name,puzzle\n#1,<S>\n# old,<S>\nEaster,\nLast,<S>", "2: sample #1||;", "3: sample # old||;", `4: this row, "Easter,", holds no puzzle`, "5: sample Last||;"),
	in("f", "#,title,puzzle\n1,One,<S>", "2: sample One||;"),
	in("f", "title,author,puzzle\nSun, sea,A. Setter,<S>", "2: remark: this row does not fit", "2: sample;"),
	in("f", "puzzle,title\n<S>,\"Open\n<S>,Next\n<S>,Shut\"", "2: a quote in this row is not closed"),
	in("f", "title,author,puzzle\n\"Harbour\nlights\",A. Setter,<S>\n# 2 Low tide,,<S>\n# a note\n\n,,\nThe \"big\" one,,<Z>",
		"2: sample Harbour lights|A. Setter|;", "4: sample # 2 Low tide||;", `8: sample The "big" one||;`),
	in("f", "Nr;Rätsel;Lösung\n# 1;<S>;<A>\n2;\""+rows+"\";\n3;<S>;<O>", "2: sample;", "3: sample;", "13: the solution that comes with"),
	in("f", "title,puzzle\nOne,<S>\npuzzle,title\n<S>,Two\n<S>", "2: sample One||;", "4: sample Two||;", "5: sample;"),
	in("f", "title,"+strings.Repeat("c,", 80)+"c\nOne,"+spaced(zeros, ","), "2: sample One||;"),
	in("f", "title,puzzle\n{\"givens\":\"<S>\",\"cages\":[]}", "2: remark: ", "2: this is JSON, and a file with a header row is CSV"),
	in("f", "name;author;puzzle\nRen\xe9;A. Setter;<S>", "2: remark: the title \"Ren\ufffd\" is not UTF-8", "2: sample |A. Setter|;"),
	in("f", "name,puzzle\n"+strings.Repeat("long ", 50)+",<S>", "2: remark: the title", "2: sample;"),
	in("f", "name,puzzle\n"),
	in("f", "name,puzzle\nB,1.3...2.2...4..", "2: this line has 15 squares"),
	in("f", "puzzle,title\n#REF!,Easter\n<S>,Next\n#N/A", "2: this row has a spreadsheet's error", "3: sample Next||;", "4: this row has a spreadsheet's error"),
	in("f", "<S>\n#REF!", "1: sample;", "2: remark: this line starts with a spreadsheet's error, #REF!"),
	in("f", "Name,Author\n"+sheet("x,x,x,x,x,x,x,x,x"), "2: sample;"),

	// .sdk
	in("f.SDK", "#AA. Setter\n#DA calm\n#Dstart\n#B25-12-2026\n"+rows+rows, "5: sample |A. Setter|A calm start;", "14: sample;"),
	in("f", "[Puzzle]\n"+rows+"[State]\n"+answerRows[:20]+rows[20:]+"[Colours]\n1,2,3\n[Puzzle]\n"+rows, "2: sample;", "24: sample;"),
	in("f", "[Puzzle]\n"+rows+"[Next]\n<O>", "2: sample;", "12: remark: the grid that ends here is passed over"),
	in("f", "[Puzzles]\n"+rows+"[Hard]\n"+rows, "2: sample;", "12: sample;"),

	// OpenSudoku
	in("f", "<?xml version=\"1.0\" encoding=\"UTF-16\"?>\n<opensudoku>\n<game data=\"<Z>\"/>\n<game data=\"1\"/>\n<author>Quay &amp; Co</author></opensudoku>\n<S>",
		"3: sample |Quay & Co|;", "4: the `data` of this game", "6: sample;"),
	in("f", "<opensudoku>\n<game data=\"<Z>\">\n</opensudoku>", "3: this is not valid XML"),
	in("f", "<!DOCTYPE html>\n<html>\n<p>one</p>\n</html>", "1: this is HTML or XML that starts with <html>"),

	// JSON
	in("f", "[\n {\n  \"givens\": \"<S>\",\n  \"title\": 7, \"author\": {}\n },\n {\"givens\": \"1\"},\n \"<Z>\"\n]\n<S>",
		"2: sample 7||;", "6: `givens` has 1 squares", "7: sample;", "9: sample;"),
	in("f", "{\n\"puzzles\": [\n{\"givens\":\"<S>\",\"note\":\"<b>\"}]}", "3: sample ||<b>;"),
	in("f", `["<S>","<Z>"]`, "1: sample;", "1: sample;"),
	in("f", "[\n[\n"+oneLineRow[1:]+",\n"+oneLineRow+"\n]", "2: sample;", "4: sample;"),
	in("f", "[\n"+spaced(zeros, ",\n")+"\n]", "1: sample;"),
	in("f", "[\n"+jsonRows[1:], "2: sample;"),
	in("f", "{\"givens\":\"<S>\"\n{\"givens\":\"<S>\"}", "1: this line is not valid JSON", "2: sample;"),
	in("f", "{\n\"kind\": \"sudoku\"\n\"givens\": \"<S>\"\n}", "3: this line is not valid JSON"),
	in("f", `{"givens":"<S>"} {"givens":"<S>"}`, "1: this line is not valid JSON"),

	// ipuz
	in("f", ipuzWith("", `"title":"One","author":"A. Setter","notes":"Hello","puzzle":`+jsonRows), "1: sample One|A. Setter|Hello;"),
	in("f", "ipuz("+ipuzWith("", `"puzzle":`+strings.NewReplacer("0", "null", "7", `{"cell":"7"}`).Replace(jsonRows))+")", "1: sample;"),
	in("f", ipuzWith(`,"http://ipuz.org/sudoku/hypersudoku#1"`, `"puzzle":`+jsonRows), "1: this puzzle has a rule that fleetpress lacks (hypersudoku)"),
	in("f", `{"kind":["http://ipuz.org/crossword#1"],"puzzle":"#"}`, "1: this puzzle has a rule that fleetpress lacks (crossword)"),
	in("f", ipuzWith("", `"zones":[{"cells":[[2,2],[2,3]]}],"puzzle":`+jsonRows), "1: this puzzle has a rule that fleetpress lacks (extra zones)"),
	in("f", ipuzWith("", `"cages":[{"value":3,"cells":[[10,1]]}],"puzzle":`+jsonRows), "1: this ipuz file is damaged (a cage or a zone leaves"),

	// Links
	in("f", "https://puzz.link/p?sudoku/9/9/1h4h7g9g5g7i2g7i2g4g6h4g6h9q9h3g5h3g5g7i2g7i2g4g9g2h5h8\n<S>", "1: sample;", "2: sample;"),
	in("f", "https://puzz.link/p?sudoku/9/9/1h4h7", "1: this link is cut short"),
	in("f", "https://puzz.link/p?nurikabe/5/5/g5k", "1: this puzzle has a rule that fleetpress lacks (puzz.link's nurikabe)"),
	in("f", "https://puzz.link/p?battleship/4/3/1g0220g3g0.m6/2/21o/11g",
		`1: {"kind":"battleships","fleet":[2,1],"rows":[2,0,null],"cols":[1,null,0,2],"shown":"L.~#.......o"};`),
	in("f", "https://puzz.link/p?battleship/2/2/jj/1/22s", "1: this puzzle has a rule that fleetpress lacks (ships that are not straight)"),
	in("f", "Monday https://example.org/play?s=<Z>&solution=<A>#top\nhttps://example.org/p-<S>\nhttps://example.org/<Z>.html", "1: sample;", "2: sample;", "3: sample;"),
	in("f", "https://sudokuexchange.com/play/?s="+exchangeShort(zeros)+"&d=2", "1: sample;"),
	in("f", "https://example.org/killer?bd=<Z>", "1: this link is to a variant (killer)"),
	in("f", "https://example.org/?s="+zeros[1:], "1: this link has squares, but not 81"),
	in("f", "https://sudokupad.app/abc123\n<S>", "1: this is a short SudokuPad", "2: sample;"),
	in("f", "Source: https://sudokupad.app/abc123\n<S>", "1: remark: this is a short SudokuPad", "2: sample;"),
	in("f", "title,link\nMine,https://sudokupad.app/abc123", "2: this is a short SudokuPad"),
	in("f", "https://example.org/play?id=7", "1: this link does not hold a puzzle"),
	in("f", "https://example.org/play?id=7\n<S>\nhttps://example.org/8", "1: remark: this link does not hold", "2: sample;", "3: this link does not hold"),
	in("f", "From https://example.org/club\n<S> https://example.org/7", "1: remark: this link does not hold", "2: sample;"),
	in("f", "title,link\nMine,"+fPuzzlesWith(`"title":"Theirs","author":"Renée 数"`), "2: sample Mine|Renée 数|;"),
	in("f", fPuzzlesWith(`"antiknight":true,"arrow":[],"thermometer":[{}]`), "1: this puzzle has a rule that fleetpress lacks (antiknight, thermometer)"),
	in("f", fPuzzlesWith(`"diagonal+":true,"diagonal-":false`), "1: this puzzle has a rule that fleetpress lacks (one diagonal"),
	in("f", fPuzzlesWith(`"diagonal+":true,"diagonal-":true,"sandwichsum":[{"cell":"R0C1","value":"0"}]`), "1: this puzzle has a rule that fleetpress lacks (sandwich together with diagonal)"),
	in("f", fPuzzlesWith(`"title":""`)[:90], "1: this link is cut short"),

	// Our kinds, from other programs
	in("f", fPuzzlesWith(`"diagonal+":true,"diagonal-":true`), `1: {"kind":"diagonal","givens":"`+sample),
	in("f", fPuzzlesWith(`"sandwichsum":[{"cell":"R0C2","value":"0"},{"cell":"R1C0","value":11},{"cell":"R2C0"}]`),
		`1: {"kind":"sandwich","givens":"`+sample+`","rows":[11,null,null,null,null,null,null,null,null],"cols":[null,0,null,`),
	in("f", smallLink("{},{},{},{}", "{},{},{},{}", `"killercage":[`+rowCages(`{"value":"10","cells":["R#C1","R#C2","R#C4","R#C3"]}`)+`]`), "1: "+smallKiller),
	in("f", smallLink(`{},{},{"region":0},{}`, `{},{"region":1},{},{}`, `"title":""`), "1: "+smallJigsaw),
	in("f", smallLink("{},{},{},{}", "{},{},{},{}", `"killercage":[{"cells":["R1C1"]}]`), "1: this puzzle has a rule that fleetpress lacks (a killercage without a sum)"),
	in("f", ipuzWith("", emptyIpuz+`"cages":[`+rowCages(`{"value":10,"operator":"+","cells":[[1,#],[2,#],[3,#],[4,#]]}`)+`]`), "1: "+smallKiller),
	in("f", ipuzWith("", emptyIpuz+`"boxes":false,"zones":[{"cells":[[0,0],[1,0],[2,0],[0,1]]},{"cells":[[3,0],[1,1],[2,1],[3,1]]},`+
		`{"cells":[[0,2],[1,2],[0,3],[1,3]]},{"cells":[[2,2],[3,2],[2,3],[3,3]]}]`), "1: "+smallJigsaw),
	in("f", ipuzWith(`,"http://ipuz.org/sudoku/diagonalsudoku#1"`, `"puzzle":`+jsonRows), `1: {"kind":"diagonal","givens":"`+sample),

	// Rules that an ipuz file may hide
	in("f", ipuzWith("", `"styles":{"lit":{"color":"FFEE00"}},"puzzle":`+styled(`"lit"`)), "1: sample;"),
	in("f", ipuzWith("", `"puzzle":`+styled(`{"highlight":true}`)), "1: sample;"),
	in("f", ipuzWith("", `"puzzle":`+styled(`{"greaterthan":"R"}`)), "1: this puzzle has a rule that fleetpress lacks (greaterthan)"),
	in("f", ipuzWith("", `"styles":{"dot":{"shapebg":"circle"}},"puzzle":`+styled(`"dot"`)), "1: this puzzle has a rule that fleetpress lacks (shapebg)"),
	in("f", ipuzWith("", `"org.example:knight":true,"puzzle":`+jsonRows), "1: this puzzle has a rule that fleetpress lacks (org.example:knight)"),
	in("f", ipuzWith("", `"charset":"012345678","puzzle":`+jsonRows), "1: this puzzle has a rule that fleetpress lacks (the charset 012345678)"),
	in("f", ipuzWith("", `"zones":[{"rect":[2,2,4,4]}],"puzzle":`+jsonRows), "1: this puzzle has a rule that fleetpress lacks (extra zones)"),
	in("f", ipuzWith("", `"zones":[{"line":[1,1,9,9]},{"line":[9,1,1,9]}],"puzzle":`+jsonRows), `1: {"kind":"diagonal"`),
	in("f", ipuzWith("", `"zones":[{"rect":[1,1,900,9]}],"puzzle":`+jsonRows), "1: this ipuz file is damaged"),
	in("f", ipuzWith("", emptyIpuz+`"cages":[`+rowCages(`{"value":10,"rect":[1,#,4,#]}`)+`]`), "1: "+smallKiller),
	in("f", ipuzWith("", `"title":"Salt &amp; <i>pepper</i>","notes":"1 < 2<br>ok","puzzle":`+jsonRows), "1: sample Salt & pepper||1 < 2 ok;"),

	// A solution that comes with the puzzle
	in("f", ipuzWith("", `"solution":[[`+spaced(answer, ",")+`]],"puzzle":`+jsonRows), "1: sample;"),
	in("f", ipuzWith("", `"solution":[[`+spaced(other, ",")+`]],"puzzle":`+jsonRows), "1: the solution that comes with"),
	in("f", fPuzzlesWith(`"solution":[`+spaced(answer, ",")+`]`), "1: sample;"),
	in("f", fPuzzlesWith(`"solution":[`+spaced("11"+answer[2:], ",")+`]`), "1: the solution that comes with"),
	in("f", fPuzzlesWith(`"solution":[`+spaced(strings.Repeat("0", squares), ",")+`]`), "1: sample;"),
	in("f", fPuzzlesWith(`"cage":[{"value":"solution: `+other+`"}]`), "1: the solution that comes with"),
	in("f", "<S>:1:<O>\nhttps://example.org/?s=<Z>&solution=<O>\n{\"givens\":\"<S>\",\"solution\":\"<O>\"}",
		"1: the solution that", "2: the solution that", "3: the solution that"),

	in("f", `{"givens":"<S>","solution":`+strings.ReplaceAll("["+strings.TrimSuffix(layout(other, "[x,x,x,x,x,x,x,x,x],", ""), ",\n")+"]", "\n", "")+`}`, "1: the solution that"),
	in("f", `{"givens":"<S>","thermos":[[0,1]]}`, "1: this puzzle has a rule that fleetpress lacks (thermos)"),
	in("f", `{"kind":"sudoku","givens":"<S>","cages":[{"sum":3}]}`, "1: a sudoku puzzle has no `cages`"),
	in("f", "kind,puzzle\nDiagonal,<S>\nkiller,<S>\nweekend,<S>", `2: {"kind":"diagonal"`, "3: a killer puzzle needs `cages`", "4: sample;"),
	in("f", "Titel;Rätsel\n\"Zwei\nZeilen\";<S>\n#2;<S>", "2: sample;", "4: sample;"),

	// Clues without givens, and lists that are no puzzles
	in("f", `{"cages":[{"sum":10,"squares":[0,1,2,3]},{"sum":10,"squares":[4,5,6,7]},{"sum":10,"squares":[8,9,10,11]},{"sum":10,"squares":[12,13,14,15]}]}`, "1: "+smallKiller),
	in("f", `{"kind":"killer","cages":[{"sum":3,"squares":[0,1]}]}`, `1: {"kind":"killer","givens":"`+strings.Repeat(".", squares)+`"`),
	in("f", `{"regions":"AAABABBBCCDDCCDD"}`, "1: "+smallJigsaw),
	in("f", `[{"total":3,"cells":[[1,1],[1,2]]},{"total":4,"cells":[[2,1],[2,2]]}]`, "1: this is a list of cages by themselves: a killer puzzle is written"),
	in("f", "Rows: 3 0 2 1\nColumns: 1 1 2 2\nShown: 1 1 o", "1: this is a list of counts for rows or columns, which fleetpress does not read: a battleships puzzle"),

	// Other programs
	in("f", fPuzzlesWith(`"cage":[{"cells":["R1C1"],"value":"msgcorrect: Well done"}],"killercage":[{"value":"title: Mine"}]`), "1: sample Mine||;"),
	in("f", fPuzzlesWith(`"cage":[{"cells":["R1C1"],"value":"7"}]`), "1: this puzzle has a rule that fleetpress lacks (cage)"),
	in("f", `<opensudoku version="2"><folder><game data="version: 1&#10;`+exported(sample)+`"/></folder></opensudoku>`, "1: sample;"),
	in("f", "https://example.org/js/solo.html#3x3:1b4b7a9a5a7c2a7c2a4a6b4a6b9k9b3a5b3a5a7c2a7c2a4a9a2b5b8", "1: sample;"),
	in("f", "https://example.org/js/solo.html#3x3k:zzzc,_a_aa__a", "1: this is a game ID from Simon Tatham's Solo"),
	in("f", "3x3:1b4b7a9a5a7c2a7c2a4a6b4a6b9k9b3a5b3a5a7c2a7c2a4a9a2b5b8", "1: sample;"),
	in("f", "3x3k:zzzc,_a_aa__a\n<S>", "1: this is a game ID from Simon Tatham's Solo", "2: sample;"),
	in("f", strings.Repeat("1 23 u4 5 6 789 7 8 9\n", 9)+"<S>", "1: this is a grid of pencil marks", "10: sample;"),
	in("f", "%PDF-1.7\nmore", "1: this is not a text file, but a PDF"),
}

func TestFormats(t *testing.T) {
	for _, c := range cases {
		if got := transcript(c.file, c.text); !slices.EqualFunc(got, c.want, strings.HasPrefix) {
			t.Errorf("%s\ngave %q\nwant %q", c.text, got, c.want)
		}
	}
}

func TestLongDocumentIsRefused(t *testing.T) {
	line := strings.Repeat(" ", maxLine-10) + "\n"
	for _, start := range []string{"{\n", "<opensudoku>\n"} {
		got := transcript("f", start+strings.Repeat(line, 17))
		if len(got) != 1 || !strings.Contains(got[0], "limit of 16 MB") {
			t.Errorf("%q gave %q", start, got)
		}
	}
}

func TestTheSeriesKindDecidesForBareDigits(t *testing.T) {
	for text, want := range map[string]string{
		sample: "diagonal", rows: "diagonal", `{"givens":"` + sample + `"}`: "diagonal", "title,puzzle\nOne," + sample: "diagonal",
		"https://example.org/SudokuX?bd=" + zeros: "diagonal", "https://example.org/SudokuX/killer?bd=" + zeros: "",
		`{"kind":"sudoku","givens":"` + sample + `"}`: "sudoku", fPuzzlesWith(`"title":""`): "sudoku",
	} {
		var got []string
		for entry := range ReadKind("f", "diagonal", strings.NewReader(text), ignore) {
			got = append(got, entry.Puzzle.Kind)
		}
		if !slices.Equal(got, []string{want}) {
			t.Errorf("%s gave %q", text, got)
		}
	}
}

func TestAnOpenQuoteIsNotFollowedForEver(t *testing.T) {
	got := transcript("f", "title,puzzle\n\"Open\n"+strings.Repeat(strings.Repeat("x", 1000)+"\n", 2000))
	if len(got) != 1 || !strings.HasPrefix(got[0], "2: this row is longer than the limit") {
		t.Errorf("got %q", got)
	}
}
