package classic

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"testing"

	"fleetpress/generator/internal/grid"
)

func deal(t testing.TB, level grid.Level, number int) (givens, solution Digits) {
	t.Helper()
	givens, solution, err := Deal(t.Context(), grid.NewRandom("test", level.String()+strconv.Itoa(number)), level)
	if err != nil {
		t.Fatal(err)
	}
	return givens, solution
}

func TestDealtBoardsNeedExactlyTheirTier(t *testing.T) {
	wanted := map[grid.Level][]int{grid.Easy: {38}, grid.Medium: {30}, grid.Hard: {27}, grid.Expert: {22, 23, 24, 25}}
	for _, level := range grid.Levels {
		for number := range 100 {
			givens, solution := deal(t, level, number)
			filled := givens.filled()
			if !slices.Contains(wanted[level], filled.Len()) {
				t.Errorf("%s %v has %d givens", level, givens, filled.Len())
			}
			if !every(filled.list(), func(square uint8) bool { return givens[80-square] != 0 }) {
				t.Errorf("%s %v is not symmetric", level, givens)
			}
			if n, answer, _, err := Count(&givens, 2); n != 1 || answer != solution || err != nil {
				t.Errorf("%s %v has %d answers (%v)", level, givens, n, err)
			}
			if board := NewBoard(&givens); board.finish(level) != level || board.digits != solution {
				t.Errorf("%s %v is not finished by its tier", level, givens)
			}
			if board := NewBoard(&givens); level > grid.Easy && board.finish(level-1) != grid.Beyond {
				t.Errorf("%s %v is finished by the tier below", level, givens)
			}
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

func TestDealtBoardsAreVaried(t *testing.T) {
	patterns, grids := map[Squares]bool{}, map[[10]int]bool{}
	for number := range 50 {
		givens, solution := deal(t, grid.Hard, number)
		patterns[givens.filled()], grids[fingerprint(solution)] = true, true
	}
	if len(patterns) < 50 || len(grids) < 48 {
		t.Errorf("50 boards have %d patterns of givens and %d unrelated grids", len(patterns), len(grids))
	}
}

func TestABoardDependsOnlyOnItsStream(t *testing.T) {
	first, _ := deal(t, grid.Expert, 1)
	deal(t, grid.Expert, 2)
	if again, _ := deal(t, grid.Expert, 1); again != first {
		t.Errorf("dealt %v, and then %v", first, again)
	}
}

func TestDealRefuses(t *testing.T) {
	r := grid.NewRandom("test", "refuses")
	for _, level := range []grid.Level{0, grid.Beyond} {
		if _, _, err := Deal(t.Context(), r, level); err == nil {
			t.Errorf("dealt a board at level %d", level)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, _, err := Deal(ctx, r, grid.Hard); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled deal gave %v", err)
	}
}
