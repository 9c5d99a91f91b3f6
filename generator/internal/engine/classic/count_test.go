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
		if n := count(t, &givens, 2); n != 0 {
			t.Errorf("%s: %d answers", name, n)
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
	turned := Digits{6: 9, 15: 8, 24: 7, 34: 9, 43: 8, 52: 7, 80: 6}
	for _, board := range []Digits{givens, turned} {
		if n := count(t, &board, 2); n != 0 {
			t.Errorf("%v has %d answers", board, n)
		}
	}
}

func TestProbingKeepsEveryAnswer(t *testing.T) {
	for number := range 20 {
		givens, _ := dig25(number)
		givens[slices.Collect(givens.filled().All())[0]] = 0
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

func sees(a, b uint8) bool {
	return a != b && (a/9 == b/9 || a%9 == b%9 || a/27 == b/27 && a%9/3 == b%9/3)
}

// countPlainly counts answers by trying every digit in a square with the fewest. It uses
// none of the package's tables or bit tricks.
func countPlainly(digits Digits, limit int) (n int) {
	best, fewest := -1, []uint8(nil)
	for square, own := range digits {
		var taken [10]bool
		for other, digit := range digits {
			taken[digit] = taken[digit] || sees(uint8(square), uint8(other))
		}
		options := slices.DeleteFunc([]uint8{1, 2, 3, 4, 5, 6, 7, 8, 9}, func(digit uint8) bool { return taken[digit] })
		if own != 0 && taken[own] {
			return 0
		}
		if own == 0 && (best < 0 || len(options) < len(fewest)) {
			best, fewest = square, options
		}
	}
	if best < 0 {
		return 1
	}
	for _, digit := range fewest {
		if digits[best] = digit; n < limit {
			n += countPlainly(digits, limit-n)
		}
	}
	return n
}

func TestSquaresComeInReadingOrder(t *testing.T) {
	want := []int{0, 53, 54, 63, 64, 80}
	var digits Digits
	for i, square := range want {
		digits[square] = 1 << i * 4
	}
	if got := slices.Collect(digits.filled().All()); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
