package digits

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"fleetpress/generator/internal/grid"
)

type variant struct {
	name   string
	levels []grid.Level
	givens givensAt
	deal   func(context.Context, *rand.Rand, grid.Level) (Dealt, error)
	layout func(Dealt) *Layout
}

func plain(side int, levels ...grid.Level) variant {
	deal := func(ctx context.Context, r *rand.Rand, level grid.Level) (Dealt, error) {
		return DealPlain(ctx, r, side, level)
	}
	givens := smallGivens[side]
	if side == 9 {
		givens = givensAt{grid.Easy: {38, 38}, grid.Medium: {30, 30}, grid.Hard: {27, 27}, grid.Expert: {23, 25}}
	}
	return variant{fmt.Sprint("side-", side), levels, givens, deal, func(Dealt) *Layout { return Boxes(side) }}
}

var variants = []variant{
	plain(4, grid.Easy),
	plain(6, grid.Easy, grid.Medium, grid.Hard),
	plain(9, grid.Levels[:]...),
	{"jigsaw", grid.Levels[:], jigsawGivens, DealJigsaw, func(d Dealt) *Layout { return Regions(9, d.Regions) }},
	{"diagonal", grid.Levels[:], diagonalGivens, DealDiagonal, func(Dealt) *Layout { return Diagonals(9) }},
}

// eachDealt checks some boards of every variant and level.
func eachDealt(t *testing.T, check func(t *testing.T, v variant, level grid.Level, p *Puzzle, solution Grid)) {
	for _, v := range variants {
		for _, level := range v.levels {
			t.Run(v.name+"/"+level.String(), func(t *testing.T) {
				r := grid.NewRandom("test", t.Name())
				for range 12 {
					dealt, err := v.deal(t.Context(), r, level)
					if err != nil {
						t.Fatal(err)
					}
					check(t, v, level, &Puzzle{Layout: v.layout(dealt), Givens: dealt.Givens}, dealt.Solution)
				}
			})
		}
	}
}

func TestDealtBoardsHaveOneAnswerAndTheirLevel(t *testing.T) {
	eachDealt(t, func(t *testing.T, v variant, level grid.Level, p *Puzzle, solution Grid) {
		text := p.Givens.Text(p.Layout.Side)
		if tally, err := Count(t.Context(), p.Layout, &p.Givens, 2); err != nil || tally.N != 1 || tally.First != solution {
			t.Errorf("%s has %d answers: %v", text, tally.N, err)
		}
		if grade, reached := p.Grade(); grade.Level != level || reached != solution || p.Try(level-1).Level != grid.Beyond {
			t.Errorf("%s is graded %s", text, grade.Level)
		}
		count := 0
		for square := range text {
			count += int(min(p.Givens[square], 1))
			if (p.Givens[square] == 0) != (p.Givens[p.Layout.Opposite(square)] == 0) {
				t.Fatalf("%s is not symmetric", text)
			}
		}
		if wanted := v.givens[level]; count < wanted[0] || count > wanted[1] {
			t.Errorf("%s has %d givens, want %v", text, count, wanted)
		}
		if v.name == "diagonal" && !Ambiguous(p) {
			t.Errorf("%s does not need its diagonals", text)
		}
	})
}

func TestRegionsAreConnectedAndNotPlain(t *testing.T) {
	r := grid.NewRandom("test", "regions")
	for range 200 {
		letters := randomRegions(r)
		l := Regions(9, letters)
		for i, region := range l.Blocks() {
			plain := slices.ContainsFunc(Boxes(9).Units, func(u Unit) bool { return u.Squares == region.Squares })
			if plain || region.Squares.Len() != 9 || !l.Connected(region.Squares) || letters[region.seats[0]] != 'A'+byte(i) {
				t.Fatalf("%s: region %d is %v", letters, i, region.seats)
			}
		}
	}
}

func TestConnectionDoesNotWrapRound(t *testing.T) {
	for _, side := range []int{4, 6, 9} {
		l := Boxes(side)
		for a := range side * side {
			for b := range a {
				if want := a-b == side || a-b == 1 && a%side != 0; l.Connected(Only(a).With(b)) != want {
					t.Errorf("at side %d, squares %d and %d: want %t", side, a, b, want)
				}
			}
		}
	}
}

func TestDealingStops(t *testing.T) {
	r := grid.NewRandom("test", "stop")
	if _, err := DealPlain(t.Context(), r, 4, grid.Hard); err == nil {
		t.Error("dealt a hard 4×4")
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := DealJigsaw(ctx, r, grid.Hard); !errors.Is(err, context.Canceled) {
		t.Errorf("dealing gave %v", err)
	}
	if _, err := DealPlain(ctx, r, 9, grid.Hard); !errors.Is(err, context.Canceled) {
		t.Errorf("dealing at side 9 gave %v", err)
	}
	if _, err := DealPlain(t.Context(), r, 9, grid.Beyond); err == nil {
		t.Error("dealt a board that no tier finishes")
	}
	if _, err := Count(ctx, Boxes(9), &Grid{}, 1e9); !errors.Is(err, context.Canceled) {
		t.Errorf("counting gave %v", err)
	}
}
