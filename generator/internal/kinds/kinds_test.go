package kinds_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/kinds"
	"fleetpress/generator/internal/kinds/battleshipsudoku"
	"fleetpress/generator/internal/kinds/sudoku"
	"fleetpress/generator/internal/puzzle"
	"fleetpress/generator/internal/source"
	"fleetpress/generator/internal/wordfile"
)

// parse does not check the clues, so that they can be short.
func parse(t *testing.T, line string) *puzzle.Puzzle {
	t.Helper()
	p := new(puzzle.Puzzle)
	var named struct{ Kind string }
	_ = json.Unmarshal([]byte(line), &named)
	kind, err := kinds.Find(named.Kind)
	if err != nil {
		t.Fatal(err)
	}
	p.Kind, p.Clues = kind.Name, kind.NewClues()
	if err := json.Unmarshal([]byte(line), p.Clues); err != nil {
		t.Fatal(err)
	}
	return p
}

// Browsers file progress under these, so they may never change.
func TestKeysAreFixed(t *testing.T) {
	for line, want := range map[string]string{
		`{"kind":"sudoku","givens":"12."}`: "e7d8ce2140451053",
		`{"kind":"battleships","fleet":[2,1],"rows":[2,null,1],"cols":[1,1,1],"shown":"L.......o"}`:   "57243eb680e9e9ed",
		`{"kind":"linked","givens":"12.","fleet":[2,1],"rows":[null],"cols":[3],"labels":["73","5"]}`: "42f14d9630df6f40",
		`{"kind":"killer","givens":"12.","cages":[{"sum":3,"squares":[0,1]}]}`:                        "619281b7ab69fd56",
		`{"kind":"sandwich","givens":"12.","rows":[0,null],"cols":[5,2]}`:                             "9f653cfe153ce49f",
		`{"kind":"jigsaw","givens":"12.","regions":"AAB"}`:                                            "f29d3596f00fbe1f",
		`{"kind":"diagonal","givens":"12."}`:                                                          "5fb414466f557a8c",
		// The same clues, written another way.
		`{"id":"x","level":"hard","kind":"linked","givens":"12.","fleet":[1,2],"rows":[null],"cols":[3],"shown":"...","labels":["5","37"]}`: "42f14d9630df6f40",
	} {
		if got := parse(t, line).Key(); got != want {
			t.Errorf("the key of %s is %s, want %s", line, got, want)
		}
	}
}

func TestMalformedCluesAreNamed(t *testing.T) {
	for clues, want := range map[string]string{
		`"cages":[{"sum":3,"squares":[0,1]},{"sum":5,"squares":[1,2]}]`: "cages 1 and 2 overlap at the square 1 (row 1, column 2)",
		`"cages":[{"sum":3,"squares":[3,4]}]`:                           "cage 1, at row 1, column 4, is in pieces",
		`"cages":[{"sum":8,"squares":[0,1]}]`:                           "needs a `sum` from 3 to 7",
		`"cages":[{"sum":9,"squares":[0,1,2,3,4]}]`:                     "a digit would repeat",
		`"cages":[{"sum":3,"squares":[1,1]}]`:                           "twice",
		`"cages":[{"sum":3,"squares":[16]}]`:                            "from 0 to 15",
		`"cages":[{"sum":3,"squares":[null,1]}]`:                        "`cages` must be a list of cages",
		`"cages":[{"sum":"3","squares":[0,1]}]`:                         "`cages` must be a list of cages",
		`"cages":[null]`:                                                "cage 1 has no `squares`",
		`"rows":[0,2,3,5],"cols":[0,4,null,5]`:                          "column 2 has the sum 4, which no digits from 2 to 3 give",
		`"rows":[0,2,3],"cols":[0,0,0,0]`:                               "`rows` has 3 sums",
		`"regions":"AAAAABBBCCCCDDDD"`:                                  "the region 'A' has 5 squares",
		`"regions":"ABABABABCCCCDDDD"`:                                  "the region 'A' is in pieces",
		`"regions":"AAAA"`:                                              "`regions` has 4 letters",
	} {
		_, err := kinds.ReadClues("", []byte(`{"givens":"................",`+clues+`}`))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", clues, err, want)
		}
	}
}

func TestFind(t *testing.T) {
	for _, name := range []string{"battleship-sudoku", "Battleship Sudoku", " BATTLESHIP_SUDOKU "} {
		if kind, err := kinds.Find(name); err != nil || kind.Name != "battleship-sudoku" {
			t.Errorf("%q is not found", name)
		}
	}
	if _, err := kinds.Find("suduko"); err == nil || !strings.Contains(err.Error(), "did you mean `sudoku`?") {
		t.Errorf("kinds.Find(suduko) = %v", err)
	}
}

func halves(p *puzzle.Puzzle) *battleshipsudoku.Clues { return p.Clues.(*battleshipsudoku.Clues) }

func TestProveRefuses(t *testing.T) {
	blank := strings.Repeat(".", 81)
	good := deal(t, kinds.Request{Kind: "battleship-sudoku", Level: grid.Hard}, 0)
	for want, spoil := range map[string]func(p *puzzle.Puzzle){
		"no answer":                  func(p *puzzle.Puzzle) { halves(p).Givens = "11" + halves(p).Givens[2:] },
		"two differ at row":          func(p *puzzle.Puzzle) { halves(p).Givens = blank },
		"more than one answer":       func(p *puzzle.Puzzle) { halves(p).Shown, halves(p).Rows = "", make([]*int, 9) },
		"solution is not the answer": func(p *puzzle.Puzzle) { p.Solution.Ships = blank },
		"stored solution":            func(p *puzzle.Puzzle) { p.Solution = puzzle.Solution{} },
	} {
		p := *good
		p.Clues = new(*halves(good))
		spoil(&p)
		if _, err := puzzle.Prove(t.Context(), &p); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	relabelled := *good
	relabelled.Level = grid.Easy
	if grade, err := puzzle.Prove(t.Context(), &relabelled); err != nil || grade.Level != grid.Hard {
		t.Errorf("a stored level should stand, and the grade be today's: %v, %v", grade.Level, err)
	}
}

// beyond digs dealt sudokus until one has a single answer that techniques cannot reach.
func beyond(t *testing.T) *puzzle.Puzzle {
	t.Helper()
	for i := range 100 {
		p := deal(t, kinds.Request{Kind: "sudoku", Level: grid.Medium}, i)
		for square := range 81 {
			dug, givens := *p, p.Clues.Shape().Start.Digits
			dug.Clues = &sudoku.Clues{Givens: givens[:square] + "." + givens[square+1:]}
			result, _ := puzzle.Solve(t.Context(), &dug, 2)
			if result.Level == grid.Beyond {
				return &dug
			}
			if result.Solutions == 1 {
				p = &dug
			}
		}
	}
	t.Fatal("every sudoku could be reasoned out")
	return nil
}

func TestOnlyBeyondIsSparedTheTrace(t *testing.T) {
	p := beyond(t)
	if _, err := puzzle.Prove(t.Context(), p); err == nil || !strings.Contains(err.Error(), "without guessing") {
		t.Errorf("Prove = %v", err)
	}
	p.Level = grid.Beyond
	if _, err := puzzle.Prove(t.Context(), p); err != nil {
		t.Error(err)
	}
	if data := playJSON(t, p, wordfile.Builtin()); !json.Valid(data) || !strings.Contains(string(data), `"complete":false`) {
		t.Errorf("the hints do not say that they run out: %s", data)
	}
}

func TestIndependentHalvesMultiply(t *testing.T) {
	p := halves(deal(t, kinds.Request{Kind: "battleship-sudoku", Level: grid.Easy}, 1))
	// With no 1s and no 2s given, the two digits can change places.
	p.Givens, p.Shown = strings.NewReplacer("1", ".", "2", ".").Replace(p.Givens), ""
	count := func(clues puzzle.Clues, limit int) int {
		n, err := puzzle.Count(t.Context(), &puzzle.Puzzle{Clues: clues}, limit)
		if err != nil {
			t.Fatal(err)
		}
		return n
	}
	const plenty = 1 << 22
	digits, fleets := count(&p.Digits, plenty), count(&p.Ships, plenty)
	if both := count(p, plenty); digits < 2 || fleets < 2 || both != digits*fleets {
		t.Errorf("%d grids and %d fleets make %d answers", digits, fleets, both)
	}
	if got := count(p, digits+1); got != digits+1 {
		t.Errorf("counted %d with a limit of %d", got, digits+1)
	}
}

func TestDiffersCountsRowsByWidth(t *testing.T) {
	p := parse(t, `{"kind":"battleships","fleet":[1],"rows":[0,1],"cols":[0,0,null,null]}`)
	if result, err := puzzle.Solve(t.Context(), p, 5); err != nil || result.Solutions != 2 || result.Differs != "row 2, column 3" {
		t.Errorf("Solve = %+v, %v", result, err)
	}
}

func TestOwnWordsStayText(t *testing.T) {
	const own = `</script><b>"&\ é`
	table, _, err := wordfile.Load(source.Over(fstest.MapFS{
		"content/words/digits.yaml": {Data: []byte("hidden-single:\n  look: '" + own + "'\n")},
	}))
	if err != nil {
		t.Fatal(err)
	}
	text := playJSON(t, deal(t, kinds.Request{Kind: "sudoku", Level: grid.Easy}, 0), table)
	if slices.Contains(text, '<') || readPlayData(t, text).Traces[0].Steps[0].Look != own {
		t.Errorf("the words are not text in %s", text)
	}
}
