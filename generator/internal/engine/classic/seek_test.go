package classic

import (
	"slices"
	"strconv"
	"testing"

	"fleetpress/generator/internal/grid"
)

// dig25 returns a sudoku with 25 givens.
func dig25(number int) (givens, solution Digits) {
	r := grid.NewRandom("test", strconv.Itoa(number))
	for found := false; !found; {
		solution = RandomGrid(r)
		givens, found = Seek(r, &solution, 25, func(Digits) bool { return true })
	}
	return givens, solution
}

func TestGivensAreSymmetricAndHaveOneAnswer(t *testing.T) {
	for number := range 100 {
		givens, solution := dig25(number)
		filled := slices.Collect(givens.filled().All())
		if len(filled) != 25 || slices.ContainsFunc(filled, func(square int) bool { return givens[80-square] == 0 }) {
			t.Errorf("%v has %d givens, or is not symmetric", givens, len(filled))
		}
		if n, answer, _, err := Count(&givens, 2); n != 1 || answer != solution || err != nil {
			t.Errorf("%v has %d answers (%v)", givens, n, err)
		}
	}
}

// fingerprint is the same for grids that differ only by relabelling, turning or
// shuffling lines. For each two digits, it counts the squares that swap with
// the first when the two change places.
func fingerprint(solution Digits) (loops [10]int) {
	for start := range uint8(81) {
		for other := solution[start] + 1; other <= 9; other++ {
			loop := []uint8{start}
			for i := 0; i < len(loop); i++ {
				for square := range uint8(81) {
					paired := solution[square] == other || solution[square] == solution[start]
					if paired && sees(loop[i], square) && !slices.Contains(loop, square) {
						loop = append(loop, square)
					}
				}
			}
			loops[len(loop)/2]++
		}
	}
	return loops
}

func TestBoardsAreVaried(t *testing.T) {
	patterns, grids := map[Squares]bool{}, map[[10]int]bool{}
	for number := range 50 {
		givens, solution := dig25(number)
		patterns[givens.filled()], grids[fingerprint(solution)] = true, true
	}
	if len(patterns) < 50 || len(grids) < 48 {
		t.Errorf("50 boards have %d patterns of givens and %d unrelated grids", len(patterns), len(grids))
	}
}
