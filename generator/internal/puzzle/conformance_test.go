package puzzle

import (
	"encoding/json"
	"encoding/xml"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"fleetpress/generator/internal/draw"
	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/words"
)

func deal(t testing.TB, req Request, number int) *Puzzle {
	t.Helper()
	p, err := Deal(t.Context(), grid.NewRandom("test", strconv.Itoa(number)), req)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// TestEveryKind holds every kind, at every level, to all that the rest of the
// program assumes. A new kind is covered as soon as it is listed.
func TestEveryKind(t *testing.T) {
	const boards = 6
	for _, kind := range kinds {
		least, most, usual := kind.Sizes()
		for _, level := range grid.Levels {
			t.Run(kind.Name()+"/"+level.String(), func(t *testing.T) {
				keys := map[string]bool{}
				for i := range boards {
					req := Request{Kind: kind.Name(), Level: level, Size: []int{least, most, usual}[min(i, 2)]}
					dealt := deal(t, req, i)
					if i == 0 && !reflect.DeepEqual(dealt, deal(t, req, i)) {
						t.Error("one random stream gave two puzzles")
					}
					p := stored(t, dealt)
					if width, height := p.Size(); width != req.Size || height != req.Size {
						t.Errorf("asked for size %d, got %d×%d", req.Size, width, height)
					}
					keys[p.Key()] = true
					checkProof(t, p, level)
					checkPlayData(t, p)
					checkDrawings(t, p)
				}
				if len(keys) != boards {
					t.Errorf("%d boards have %d keys", boards, len(keys))
				}
			})
		}
	}
}

// stored returns the puzzle as it is read back from JSON.
func stored(t *testing.T, p *Puzzle) *Puzzle {
	t.Helper()
	line, err := json.Marshal(p)
	if err != nil {
		t.Fatal(err)
	}
	back := new(Puzzle)
	if err := json.Unmarshal(line, back); err != nil || !reflect.DeepEqual(back, p) {
		t.Fatalf("%s came back as %+v, %v", line, back, err)
	}
	if err := back.Check(); err != nil {
		t.Fatalf("%s: %v", line, err)
	}
	unnamed := *back
	unnamed.Kind = ""
	if err := unnamed.Tidy(); err != nil || unnamed.Kind != p.Kind {
		t.Errorf("without its kind, %s is taken for %q: %v", line, unnamed.Kind, err)
	}
	return back
}

func checkProof(t *testing.T, p *Puzzle, level grid.Level) {
	t.Helper()
	grade, err := Prove(t.Context(), p)
	if err != nil || grade.Level != level || len(grade.Techniques) == 0 {
		t.Errorf("Prove = %+v, %v", grade, err)
	}
	result, err := Solve(t.Context(), p, 2)
	if want := (Result{Solutions: 1, Solution: p.Solution, Level: level}); err != nil || result != want {
		t.Errorf("Solve = %+v, %v; want %+v", result, err, want)
	}
	for _, half := range p.kind().traces(p) {
		if half.Level != level {
			t.Errorf("the %s half is %s", half.half, half.Level)
		}
	}
	for square := range min(len(p.Givens), len(p.Shown)) {
		if p.Givens[square] != empty && p.Shown[square] != empty {
			t.Errorf("square %d is both given and shown", square)
		}
	}
}

type playData struct {
	Key, Givens, Shown string
	Width, Height      int
	Solution           Solution
	Frame              struct{ Width, Height, X, Y float64 }
	Traces             []struct {
		Complete bool
		Steps    []struct {
			Marks, Needs, At, On []int
			Look, Why            string
		}
	}
}

// checkPlayData plays the hints as the page's script does.
func checkPlayData(t *testing.T, p *Puzzle) {
	t.Helper()
	var data playData
	if err := json.Unmarshal(AppendPlayData(nil, p, words.Builtin()), &data); err != nil {
		t.Fatal(err)
	}
	if data.Key != p.Key() || data.Solution != p.Solution || len(data.Shown) != len(p.Solution.Ships) {
		t.Errorf("the play data is another puzzle's: %+v", data)
	}
	made := map[int]bool{}
	for _, half := range data.Traces {
		if !half.Complete {
			t.Error("a trace is not complete")
		}
		for _, step := range half.Steps {
			if slices.ContainsFunc(step.Needs, func(need int) bool { return !made[need] }) {
				t.Errorf("a step needs a mark that no earlier one made: %+v", step)
			}
			if step.Look == "" || step.Why == "" || strings.ContainsAny(step.Look+step.Why, "{}") || len(step.On) == 0 {
				t.Errorf("a step is not fully explained: %+v", step)
			}
			for _, mark := range step.Marks {
				made[mark] = true
			}
		}
	}
	checkMarks(t, data, made)
}

// checkMarks wants every digit and ship square marked or given, and nothing wrong.
func checkMarks(t *testing.T, data playData, made map[int]bool) {
	t.Helper()
	for square, digit := range []byte(data.Solution.Digits) {
		mark := square*16 + int(digit-'0')
		if made[mark] == (data.Givens[square] != empty) {
			t.Errorf("the digit of square %d is marked: %v", square, made[mark])
		}
		delete(made, mark)
	}
	for square, letter := range []byte(data.Solution.Ships) {
		mark := square*16 + int(grid.Water)
		if letter == ship {
			mark = square*16 + int(grid.Ship)
			if made[mark] == (data.Shown[square] != empty) {
				t.Errorf("the ship at square %d is marked: %v", square, made[mark])
			}
		}
		delete(made, mark)
	}
	if len(made) > 0 {
		t.Errorf("wrong marks: %v", made)
	}
}

func checkDrawings(t *testing.T, p *Puzzle) {
	t.Helper()
	givens, _, hidden := p.Clues()
	board, solved := Board(p), Solved(p)
	got := fmt.Sprint(roles(board)[draw.Given], roles(board)[draw.Count], roles(board)[draw.Answer]+roles(board)[draw.AnswerShip],
		roles(solved)[draw.Answer], roles(solved)[draw.AnswerShip], roles(Sheet(p))[draw.FleetShip])
	want := fmt.Sprint(givens, len(p.Rows)+len(p.Cols)-hidden, 0, len(p.Givens)-givens, len(p.Fleet), len(p.Fleet))
	if got != want {
		t.Errorf("givens, counts, answers on the board, digits and ships in the solution, and listed ships are %s; want %s", got, want)
	}
	if list := FleetList(p, board.Width); list.Width > board.Width || solved.Width != board.Width || solved.Height != board.Height {
		t.Errorf("the board is %v wide, its solution %v and its list %v", board.Width, solved.Width, list.Width)
	}
	for _, svg := range [][]byte{board.AppendInlineSVG(nil, "board"), solved.AppendInlineSVG(nil, "answer"), Sheet(p).AppendFileSVG(nil, "sheet")} {
		if err := xml.Unmarshal(svg, new(struct{})); err != nil {
			t.Errorf("%v in %s", err, svg)
		}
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
	for _, kind := range KindNames() {
		keys = append(keys, "kinds."+kind+".name", "kinds."+kind+".summary", "kinds."+kind+".rules")
	}
	for _, technique := range Techniques() {
		keys = append(keys, string(technique)+".name", string(technique)+".look", string(technique)+".why")
	}
	for _, key := range keys {
		if !words.Builtin().Has(key) {
			t.Errorf("there are no words for %s", key)
		}
	}
}
