package kinds_test

import (
	"encoding/json"
	"encoding/xml"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"testing"

	"fleetpress"
	"fleetpress/generator/internal/draw"
	"fleetpress/generator/internal/figure"
	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/kinds"
	"fleetpress/generator/internal/puzzle"
	"fleetpress/generator/internal/wordfile"
)

func deal(t testing.TB, req kinds.Request, number int) *puzzle.Puzzle {
	t.Helper()
	p, err := kinds.Deal(t.Context(), grid.NewRandom("test", strconv.Itoa(number)), req)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// TestEveryKind holds every kind, at every size and level that it offers, to all
// that the rest of the program assumes. A new kind is covered as soon as it is listed.
func TestEveryKind(t *testing.T) {
	for _, kind := range kinds.All {
		for i, offer := range kind.Offers {
			boards := 2
			if i == 0 {
				boards = 6
			}
			for _, level := range offer.Levels {
				t.Run(fmt.Sprintf("%s/%d/%s", kind.Name, offer.Size, level), func(t *testing.T) {
					t.Parallel()
					checkOffer(t, kind, kinds.Request{Kind: kind.Name, Level: level, Size: offer.Size}, boards)
				})
			}
		}
	}
}

func checkOffer(t *testing.T, kind *puzzle.Kind, req kinds.Request, boards int) {
	keys := map[string]bool{}
	for i := range boards {
		dealt := deal(t, req, i)
		if i == 0 && !reflect.DeepEqual(dealt, deal(t, req, i)) {
			t.Error("one random stream gave two puzzles")
		}
		p := stored(t, dealt)
		if width, height := p.Size(); width != req.Size || height != req.Size {
			t.Errorf("asked for size %d, got %d×%d", req.Size, width, height)
		}
		keys[p.Key()] = true
		checkProof(t, kind, p)
		checkPlayData(t, p)
		checkDrawings(t, p)
	}
	if len(keys) != boards {
		t.Errorf("%d boards have %d keys", boards, len(keys))
	}
}

// stored returns the puzzle as it is read back from JSON.
func stored(t *testing.T, p *puzzle.Puzzle) *puzzle.Puzzle {
	t.Helper()
	line, err := json.Marshal(p)
	if err != nil {
		t.Fatal(err)
	}
	back, err := kinds.Decode(line)
	if err != nil || !reflect.DeepEqual(back, p) {
		t.Fatalf("%s came back as %+v, %v", line, back, err)
	}
	if unnamed, err := kinds.ReadClues("", line); err != nil || fmt.Sprint(jsonOf(unnamed.Clues)) != fmt.Sprint(jsonOf(p.Clues)) {
		t.Errorf("without its kind, %s is taken for %+v: %v", line, unnamed, err)
	}
	return back
}

func jsonOf(clues puzzle.Clues) (string, error) {
	text, err := json.Marshal(clues)
	return string(text), err
}

func checkProof(t *testing.T, kind *puzzle.Kind, p *puzzle.Puzzle) {
	t.Helper()
	level := p.Level
	grade, err := puzzle.Prove(t.Context(), p)
	if err != nil || grade.Level != level || len(grade.Techniques) == 0 {
		t.Errorf("Prove = %+v, %v", grade, err)
	}
	result, err := puzzle.Solve(t.Context(), p, 2)
	if want := (puzzle.Result{Solutions: 1, Solution: p.Solution, Level: level}); err != nil || result != want {
		t.Errorf("Solve = %+v, %v; want %+v", result, err, want)
	}
	for _, technique := range grade.Techniques {
		if !slices.Contains(kind.Techniques, technique) {
			t.Errorf("the kind does not list %s", technique)
		}
	}
	for _, half := range p.Clues.Traces() {
		if half.Level != level {
			t.Errorf("the %s half is %s", half.Half, half.Level)
		}
	}
	start := p.Clues.Shape().Start
	for square := range min(len(start.Digits), len(start.Ships)) {
		if start.Digits[square] != puzzle.Empty && start.Ships[square] != puzzle.Empty {
			t.Errorf("square %d is both given and shown", square)
		}
	}
}

func checkDrawings(t *testing.T, p *puzzle.Puzzle) {
	t.Helper()
	shape, amounts := p.Clues.Shape(), map[string]int{}
	for _, amount := range p.Clues.Describe().Amounts {
		amounts[amount.Key] = amount.Number
	}
	givens, counts := amounts["site.levels.givens"], 0
	if p.HasFleet() {
		counts = shape.Width + shape.Height - amounts["site.levels.hidden"]
	}
	board, solved := figure.Board(p), figure.Solved(p)
	got := fmt.Sprint(roles(board)[draw.Given], roles(board)[draw.Count], roles(board)[draw.Answer]+roles(board)[draw.AnswerShip],
		roles(solved)[draw.Answer], roles(solved)[draw.AnswerShip], roles(figure.Sheet(p))[draw.FleetShip])
	want := fmt.Sprint(givens, counts, 0, len(shape.Start.Digits)-givens, len(shape.Fleet), len(shape.Fleet))
	if got != want {
		t.Errorf("givens, counts, answers on the board, digits and ships in the solution, and listed ships are %s; want %s", got, want)
	}
	if list := figure.FleetList(p, board.Width); list.Width > board.Width || solved.Width != board.Width || solved.Height != board.Height {
		t.Errorf("the board is %v wide, its solution %v and its list %v", board.Width, solved.Width, list.Width)
	}
	checkTextsApart(t, solved)
	if small := roles(figure.SolvedSmall(p)); small[draw.Answer] != roles(solved)[draw.Answer] || small[draw.CageSum] > 0 {
		t.Errorf("the small solution has %v", small)
	}
	for _, svg := range [][]byte{[]byte(board.InlineSVG("board")), []byte(solved.InlineSVG("answer")), figure.Sheet(p).FileSVG("sheet")} {
		if err := xml.Unmarshal(svg, new(struct{})); err != nil {
			t.Errorf("%v in %s", err, svg)
		}
	}
}

// checkTextsApart allows each figure the width that it has in a wide typeface.
func checkTextsApart(t *testing.T, d draw.Drawing) {
	t.Helper()
	const figureWidth, leastGap = 0.66, 0.04
	var texts []draw.Text
	for _, shape := range d.Shapes {
		a, isText := shape.(draw.Text)
		if !isText {
			continue
		}
		for _, b := range texts {
			across := math.Abs(a.X-b.X) - figureWidth*(a.Size*float64(len(a.Text))+b.Size*float64(len(b.Text)))/2
			down := math.Abs(a.Y-b.Y) - draw.CapHeight*(a.Size+b.Size)/2
			if max(across, down) < leastGap {
				t.Errorf("%+v runs into %+v", a, b)
			}
		}
		texts = append(texts, a)
	}
}

func roles(d draw.Drawing) map[draw.Role]int {
	counts := map[draw.Role]int{}
	for _, shape := range d.Shapes {
		switch shape := shape.(type) {
		case draw.Rect:
			counts[shape.Role]++
		case draw.Text:
			counts[shape.Role]++
		}
	}
	return counts
}

func TestEveryKindAndTechniqueHasItsWords(t *testing.T) {
	var keys []string
	for _, kind := range kinds.Names() {
		keys = append(keys, "kinds."+kind+".name", "kinds."+kind+".summary", "kinds."+kind+".rules")
	}
	for _, technique := range kinds.Techniques() {
		keys = append(keys, string(technique)+".name", string(technique)+".look", string(technique)+".why")
	}
	for _, kind := range kinds.All {
		for _, amount := range deal(t, kinds.Request{Kind: kind.Name, Level: grid.Easy}, 0).Clues.Describe().Amounts {
			keys = append(keys, amount.Key)
		}
		if _, err := fleetpress.Builtin.Open("content/rules/" + kind.Name + ".md"); err != nil {
			t.Error(err)
		}
	}
	for _, key := range keys {
		if !wordfile.Builtin().Has(key) {
			t.Errorf("there are no words for %s", key)
		}
	}
}
