package puzzle

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"fleetpress/generator/internal/draw"
	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/source"
	"fleetpress/generator/internal/words"
)

func parse(t *testing.T, line string) *Puzzle {
	t.Helper()
	p := new(Puzzle)
	if err := json.Unmarshal([]byte(line), p); err != nil {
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
		// The same clues, written another way.
		`{"id":"x","level":"hard","kind":"linked","givens":"12.","fleet":[1,2],"rows":[null],"cols":[3],"shown":"...","labels":["5","37"]}`: "42f14d9630df6f40",
	} {
		if got := parse(t, line).Key(); got != want {
			t.Errorf("the key of %s is %s, want %s", line, got, want)
		}
	}
}

func TestKindNamed(t *testing.T) {
	for _, name := range []string{"battleship-sudoku", "Battleship Sudoku", " BATTLESHIP_SUDOKU "} {
		if kind, ok := KindNamed(name); !ok || kind.Name() != "battleship-sudoku" {
			t.Errorf("%q is not found", name)
		}
	}
	if _, err := FindKind("suduko"); err == nil || !strings.Contains(err.Error(), "did you mean `sudoku`?") {
		t.Errorf("FindKind(suduko) = %v", err)
	}
}

func TestProveRefuses(t *testing.T) {
	good := deal(t, Request{Kind: "battleship-sudoku", Level: grid.Hard}, 0)
	for want, spoil := range map[string]func(p *Puzzle){
		"no answer":                  func(p *Puzzle) { p.Givens = "11" + p.Givens[2:] },
		"two differ at row":          func(p *Puzzle) { p.Givens = p.blank() },
		"more than one answer":       func(p *Puzzle) { p.Shown, p.Rows = "", make([]*int, side) },
		"solution is not the answer": func(p *Puzzle) { p.Solution.Ships = p.blank() },
		"stored solution":            func(p *Puzzle) { p.Solution = Solution{} },
	} {
		p := *good
		spoil(&p)
		if _, err := Prove(t.Context(), &p); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	relabelled := *good
	relabelled.Level = grid.Easy
	if grade, err := Prove(t.Context(), &relabelled); err != nil || grade.Level != grid.Hard {
		t.Errorf("a stored level should stand, and the grade be today's: %v, %v", grade.Level, err)
	}
}

// beyond digs dealt sudokus until one has a single answer that techniques cannot reach.
func beyond(t *testing.T) *Puzzle {
	t.Helper()
	for i := range 100 {
		p := deal(t, Request{Kind: "sudoku", Level: grid.Medium}, i)
		for square := range len(p.Givens) {
			dug := *p
			dug.Givens = p.Givens[:square] + "." + p.Givens[square+1:]
			result, _ := Solve(t.Context(), &dug, 2)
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
	if _, err := Prove(t.Context(), p); err == nil || !strings.Contains(err.Error(), "without guessing") {
		t.Errorf("Prove = %v", err)
	}
	p.Level = grid.Beyond
	if _, err := Prove(t.Context(), p); err != nil {
		t.Error(err)
	}
	if data := AppendPlayData(nil, p, words.Builtin()); !json.Valid(data) || !strings.Contains(string(data), `"complete":false`) {
		t.Errorf("the hints do not say that they run out: %s", data)
	}
}

func TestIndependentHalvesMultiply(t *testing.T) {
	p := deal(t, Request{Kind: "battleship-sudoku", Level: grid.Easy}, 1)
	// With no 1s and no 2s given, the two digits can change places.
	p.Givens, p.Shown = strings.NewReplacer("1", ".", "2", ".").Replace(p.Givens), ""
	count := func(kind string, limit int) int {
		as := *p
		as.Kind = kind
		n, err := Count(t.Context(), &as, limit)
		if err != nil {
			t.Fatal(err)
		}
		return n
	}
	const plenty = 1 << 22
	digits, fleets := count("sudoku", plenty), count("battleships", plenty)
	if both := count(p.Kind, plenty); digits < 2 || fleets < 2 || both != digits*fleets {
		t.Errorf("%d grids and %d fleets make %d answers", digits, fleets, both)
	}
	if got := count(p.Kind, digits+1); got != digits+1 {
		t.Errorf("counted %d with a limit of %d", got, digits+1)
	}
}

func TestDiffersCountsRowsByWidth(t *testing.T) {
	p := parse(t, `{"kind":"battleships","fleet":[1],"rows":[0,1],"cols":[0,0,null,null]}`)
	if result, err := Solve(t.Context(), p, 5); err != nil || result.Solutions != 2 || result.Differs != "row 2, column 3" {
		t.Errorf("Solve = %+v, %v", result, err)
	}
}

func TestOwnWordsStayText(t *testing.T) {
	const own = `</script><b>"&\ é`
	table, err := words.Load(source.Over(fstest.MapFS{
		"content/words/digits.yaml": {Data: []byte("hidden-single:\n  look: '" + own + "'\n")},
	}))
	if err != nil {
		t.Fatal(err)
	}
	text := AppendPlayData(nil, deal(t, Request{Kind: "sudoku", Level: grid.Easy}, 0), table)
	var data playData
	if err := json.Unmarshal(text, &data); err != nil || slices.Contains(text, '<') || data.Traces[0].Steps[0].Look != own {
		t.Errorf("%v in %.400s", err, text)
	}
}

func TestSentences(t *testing.T) {
	n := newNarrator(&Puzzle{}, words.Builtin())
	row, col, box := grid.Unit{Kind: grid.Row, Index: 1}, grid.Unit{Kind: grid.Column, Index: 4}, grid.Unit{Kind: grid.Box, Index: 4}
	for _, c := range []struct {
		text   string
		reason grid.Reason
		want   string
	}{
		{"{unit} is full. {unit2} too", grid.Reason{Units: []grid.Unit{row, box}}, "Row 2 is full. The centre box too"},
		{"in {units}", grid.Reason{Units: []grid.Unit{row, {Index: 6}}}, "in rows 2 and 7"},
		{"in {units}", grid.Reason{Units: []grid.Unit{row, col}}, "in row 2 and column 5"},
		{"at {targets}", grid.Reason{Targets: []uint8{0, 10}}, "at row 1, column 1 and row 2, column 2"},
		{"at {targets}", grid.Reason{Targets: []uint8{1, 2, 13, 22, 80}}, "at row 1, columns 2 and 3; column 5, rows 2 and 3; and row 9, column 9"},
		{"in {unit}, {squares}", grid.Reason{Units: []grid.Unit{col}, Squares: []uint8{4, 22}}, "in column 5, rows 1 and 3"},
		{"a {ship}, {digits}", grid.Reason{Length: 3, Digits: []uint8{1, 5, 9}}, "a cruiser, 1, 5 and 9"},
		{"only {choices}, so {digit}", grid.Reason{Digits: []uint8{9, 1, 5}}, "only 1, 5 or 9, so 9"},
		{"at {targets}", grid.Reason{Targets: []uint8{1, 2, 3, 4}}, "at row 1, columns 2 to 5"},
		{"a {ship}", grid.Reason{Length: 7}, "a ship of 7 squares"},
		{"no {square3} or {", grid.Reason{Squares: []uint8{4}}, "no {square3} or {"},
	} {
		if got := string(n.appendSentence(nil, parseSentence(c.text), &c.reason)); got != c.want {
			t.Errorf("%q became %q, want %q", c.text, got, c.want)
		}
	}
}

func TestFleetListKeepsLikeShipsTogether(t *testing.T) {
	p := &Puzzle{Fleet: []int{1, 4, 3, 3, 2, 2, 2, 1, 1, 1}}
	if rows := evenRows(p.fleetList(), 9.6); len(rows) != 2 || len(rows[0]) != 3 {
		t.Errorf("rows = %v", rows)
	}
	if panel := FleetPanel(p, 5); panel.Width > 5 || roles(panel)[draw.FleetShip] != 10 || int(panel.Height/listSquare) != 5 {
		t.Errorf("the panel is %v by %v, which is not four rows", panel.Width, panel.Height)
	}
	if rows := evenRows(p.fleetList(), 0); len(rows) != len(p.Fleet) {
		t.Errorf("with no room, each ship should have a row: %v", rows)
	}
}
