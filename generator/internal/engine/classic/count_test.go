package classic

import (
	"slices"
	"testing"

	"fleetpress/generator/internal/grid"
)

func count(t testing.TB, givens *Digits, limit int) int {
	n, _, _, err := Count(givens, limit)
	if err != nil {
		t.Fatal(err)
	}
	return n
}

func isAnswer(answer, givens Digits) bool {
	for square, digit := range givens {
		if digit != 0 && answer[square] != digit {
			return false
		}
	}
	return !slices.Contains(answer[:], 0) && countPlainly(answer, 1) == 1
}

func TestCountAgreesWithAPlainSearch(t *testing.T) {
	r := grid.NewRandom("test", "count")
	seen := map[int]int{}
	for range 200 {
		givens := RandomGrid(r)
		for _, square := range r.Perm(81)[:r.IntN(53)] {
			givens[square] = 0
		}
		if r.IntN(3) == 0 {
			givens[r.IntN(81)] = uint8(1 + r.IntN(9))
		}
		n, first, second, err := Count(&givens, 12)
		if want := countPlainly(givens, 12); n != want || err != nil {
			t.Fatalf("%v: counted %d (%v), want %d", givens, n, err, want)
		}
		if n > 0 && !isAnswer(first, givens) || n > 1 && (!isAnswer(second, givens) || second == first) {
			t.Fatalf("%v: the answers are %v and %v", givens, first, second)
		}
		if grade, _ := Grade(&givens); n != 1 && (grade.Level != grid.Beyond || Trace(&givens).Level != grid.Beyond) {
			t.Fatalf("%v has %d answers, yet techniques finish it", givens, n)
		}
		seen[min(n, 2)]++
	}
	if min(seen[0], seen[1], seen[2]) < 20 {
		t.Errorf("too few boards with none, one or several answers: %v", seen)
	}
}

func TestImpossibleGivensHaveNoAnswer(t *testing.T) {
	var allOnes, latin Digits
	for square := range 81 {
		allOnes[square], latin[square] = 1, uint8((square/9+square)%9+1)
	}
	for name, givens := range map[string]Digits{
		"twice in a row":     {0: 5, 8: 5},
		"twice in a column":  {0: 5, 72: 5},
		"twice in a box":     {60: 5, 80: 5},
		"not a digit":        {80: 200},
		"all ones":           allOnes,
		"only boxes clash":   latin,
		"nothing fits":       {1: 1, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, 8: 8, 72: 9},
		"a digit has no box": {3: 1, 15: 1, 18: 2, 19: 3, 20: 4},
	} {
		grade, _ := Grade(&givens)
		if n := count(t, &givens, 2); n != 0 || grade.Level != grid.Beyond || Trace(&givens).Level != grid.Beyond {
			t.Errorf("%s: %d answers, graded %s", name, n, grade.Level)
		}
	}
}

func TestCountStopsAtItsLimit(t *testing.T) {
	for _, limit := range []int{0, 1, 2, 5000} {
		if n := count(t, &Digits{}, limit); n != limit {
			t.Errorf("an empty grid has %d answers up to %d", n, limit)
		}
	}
}

func TestSearchStopsAtItsBudget(t *testing.T) {
	var p position
	p.setUp(&Digits{})
	s := search{limit: 1 << 30, guessesLeft: 100}
	if s.explore(&p); s.guessesLeft != -1 {
		t.Errorf("%d guesses are left", s.guessesLeft)
	}
}

// The 1, 2 and 3 of the last box have two squares between them, which no single
// digit's layer shows.
func TestCountFindsAnImpossibleCornerOfAnEmptyBoard(t *testing.T) {
	givens := Digits{54: 1, 55: 2, 56: 3, 66: 1, 67: 2, 68: 3, 80: 4}
	for _, board := range []Digits{givens, turned(givens)} {
		if n := count(t, &board, 2); n != 0 {
			t.Errorf("%v has %d answers", board, n)
		}
	}
}

func TestProbingKeepsEveryAnswer(t *testing.T) {
	for number := range 20 {
		givens, _ := deal(t, grid.Expert, number)
		givens[givens.filled().first()] = 0
		var p position
		p.setUp(&givens)
		p.propagate()
		s := search{limit: 1 << 30, guessesLeft: maxGuesses}
		s.probe(&p)
		if s.explore(&p); s.found != count(t, &givens, s.limit) {
			t.Errorf("%v has %d answers after probing", givens, s.found)
		}
	}
}
