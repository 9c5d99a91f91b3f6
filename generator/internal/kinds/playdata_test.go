package kinds_test

import (
	"encoding/json"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/hint"
	"fleetpress/generator/internal/puzzle"
	"fleetpress/generator/internal/wordfile"
	"fleetpress/generator/internal/words"
)

func playJSON(t testing.TB, p *puzzle.Puzzle, table *words.Table) []byte {
	t.Helper()
	data, err := hint.PlayData(p, table)
	if err != nil {
		t.Fatal(err)
	}
	return []byte(data)
}

type playStep struct {
	Tier             int
	Marks, Needs, At []int
	Look             string
	Reasons          []playReason
}

type playReason struct {
	Technique int
	Why       string
	On        []int
}

// unfinished reports whether a sentence is missing, or has a gap.
func unfinished(sentence string) bool {
	return !strings.Contains(sentence, " ") || strings.ContainsAny(sentence, "{}") || wordKey.MatchString(sentence)
}

var wordKey = regexp.MustCompile(`[a-z]\.[a-z\d]`)

type playData struct {
	Key, Givens, Shown string
	Width, Height      int
	Solution           puzzle.Solution
	Spoken             []struct{ Text string }
	Frame              struct{ Width, Height, X, Y float64 }
	Traces             []struct {
		Complete bool
		Packed   string     `json:"steps"`
		Steps    []playStep `json:"-"`
	}
	Sentences  []string
	Techniques []struct{ Technique grid.Technique }
}

func readPlayData(t *testing.T, text []byte) (data playData) {
	t.Helper()
	if err := json.Unmarshal(text, &data); err != nil {
		t.Fatal(err)
	}
	for i, trace := range data.Traces {
		data.Traces[i].Steps = unpack(t, strings.Fields(trace.Packed), data.Sentences)
	}
	return data
}

func unpack(t *testing.T, packed, sentences []string) (steps []playStep) {
	t.Helper()
	number := func() int {
		n, err := strconv.Atoi(packed[0])
		if err != nil {
			t.Fatal(err)
		}
		packed = packed[1:]
		return n
	}
	list := func() (numbers []int) {
		for range number() {
			numbers = append(numbers, number())
		}
		return numbers
	}
	squares := func() []int {
		squares := list()
		for i := 1; i < len(squares); i++ {
			squares[i] += squares[i-1]
		}
		return squares
	}
	sentence := func() string {
		n := number()
		return strings.ReplaceAll(sentences[n/10], "{digit}", strconv.Itoa(n%10))
	}
	for len(packed) > 0 {
		step := playStep{Tier: number(), Marks: list(), Needs: list(), Look: sentence(), At: squares()}
		for range number() {
			step.Reasons = append(step.Reasons, playReason{Technique: number(), Why: sentence(), On: squares()})
		}
		steps = append(steps, step)
	}
	return steps
}

// checkPackedAsTraced wants the solver's own steps, techniques and sentences.
func checkPackedAsTraced(t *testing.T, p *puzzle.Puzzle, data playData) {
	t.Helper()
	narrator := hint.NewNarrator(p, wordfile.Builtin())
	for half, trace := range p.Clues.Traces() {
		same := func(step grid.Step, packed playStep) bool {
			sameWhy := func(r grid.Reason, packed playReason) bool {
				return narrator.Why(&r) == packed.Why && r.Technique == data.Techniques[packed.Technique].Technique
			}
			return int(step.Tier) == packed.Tier && narrator.Look(&step.Reasons[0]) == packed.Look &&
				slices.EqualFunc(step.Reasons, packed.Reasons, sameWhy)
		}
		if !slices.EqualFunc(trace.Steps, data.Traces[half].Steps, same) {
			t.Errorf("the page's steps are not the solver's: %+v", data.Traces[half].Steps)
		}
	}
}

// checkPlayData plays the hints as the page's script does.
func checkPlayData(t *testing.T, p *puzzle.Puzzle) {
	t.Helper()
	data := readPlayData(t, playJSON(t, p, wordfile.Builtin()))
	checkPackedAsTraced(t, p, data)
	if data.Key != p.Key() || data.Solution != p.Solution || len(data.Shown) != len(p.Solution.Ships) {
		t.Errorf("the play data is another puzzle's: %+v", data)
	}
	for _, label := range data.Spoken {
		if unfinished(label.Text) {
			t.Errorf("a screen reader would say %q", label.Text)
		}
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
			if unfinished(step.Look) || slices.ContainsFunc(step.Reasons, func(r playReason) bool { return unfinished(r.Why) || len(r.On) == 0 }) {
				t.Errorf("a step is not fully explained: %+v", step)
			}
			for _, mark := range step.Marks {
				made[mark] = true
			}
		}
	}
	checkMarks(t, data, made)
	checkHintsFinish(t, data)
}

// checkHintsFinish starts from correct boards in all states of completion, and takes any
// step whose needs are met, in no particular order.
func checkHintsFinish(t *testing.T, data playData) {
	t.Helper()
	r := grid.NewRandom("test", data.Key)
	for _, half := range data.Traces {
		for _, share := range []float64{0.1, 0.5, 0.9} {
			steps, made := slices.Clone(half.Steps), map[int]bool{}
			r.Shuffle(len(steps), reflect.Swapper(steps))
			for _, step := range steps {
				for _, mark := range step.Marks {
					made[mark] = r.Float64() < share
				}
			}
			lacking := func(mark int) bool { return !made[mark] }
			open := func(s playStep) bool { return slices.ContainsFunc(s.Marks, lacking) }
			for slices.ContainsFunc(steps, open) {
				next := slices.IndexFunc(steps, func(s playStep) bool { return open(s) && !slices.ContainsFunc(s.Needs, lacking) })
				if next < 0 {
					t.Fatalf("the hints run out at %v", made)
				}
				for _, mark := range steps[next].Marks {
					made[mark] = true
				}
			}
		}
	}
}

// checkMarks wants every digit and ship square marked or given, and nothing wrong.
func checkMarks(t *testing.T, data playData, made map[int]bool) {
	t.Helper()
	for square, digit := range []byte(data.Solution.Digits) {
		mark := square*16 + int(digit-'0')
		if made[mark] == (data.Givens[square] != puzzle.Empty) {
			t.Errorf("the digit of square %d is marked: %v", square, made[mark])
		}
		delete(made, mark)
	}
	for square, letter := range []byte(data.Solution.Ships) {
		mark := square*16 + int(grid.Water)
		if letter == puzzle.Ship {
			mark = square*16 + int(grid.Ship)
			if made[mark] == (data.Shown[square] != puzzle.Empty) {
				t.Errorf("the ship at square %d is marked: %v", square, made[mark])
			}
		}
		delete(made, mark)
	}
	if len(made) > 0 {
		t.Errorf("wrong marks: %v", made)
	}
}
