package panel

import (
	"bytes"
	"image/png"
	"math/rand/v2"
	"testing"

	"fleetpress/generator/internal/book/typeset"
	"fleetpress/generator/internal/catalog"
	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/kinds"
	"fleetpress/generator/internal/lists"
	"fleetpress/generator/internal/pdf"
	"fleetpress/generator/internal/source"
	"fleetpress/generator/internal/wordfile"
)

func TestEveryKindHasItsLineOfRules(t *testing.T) {
	for _, kind := range kinds.Names() {
		if !wordfile.Builtin().Has("panel.rule." + kind) {
			t.Errorf("content/words/panel.yaml has no rule for %s", kind)
		}
	}
}

// Whatever the space, a panel either stays within it or names a size in which it does.
func TestAPanelKeepsToItsSpace(t *testing.T) {
	german, _, err := wordfile.Load(source.Over(nil).In("de"))
	if err != nil {
		t.Fatal(err)
	}
	all := lists.Map(kinds.Names(), func(kind string) Puzzle {
		p, err := kinds.Deal(t.Context(), grid.NewRandom("panel", kind), kinds.Request{Kind: kind, Level: grid.Easy})
		if err != nil {
			t.Fatal(err)
		}
		return Puzzle{Board: &catalog.Board{Puzzle: p}, Name: german.Say("kinds." + kind + ".name"), Serial: 1234}
	})
	random := rand.New(rand.NewPCG(1, 2))
	some := func(count int) []Puzzle {
		return lists.Map(random.Perm(len(all))[:count], func(i int) Puzzle { return all[i] })
	}
	for range 20 {
		p := &Panel{Words: german, Faces: typeset.NewFaces(nil, nil, ""), Puzzles: some(1 + random.IntN(4)), Solutions: some(random.IntN(5)), SolutionsTitle: "Lösungen von gestern"}
		size := Size{(40 + 260*random.Float64()) * pdf.MM, (40 + 260*random.Float64()) * pdf.MM}
		sizes := []Size{size}
		if !Fits([]*Panel{p}, size) {
			if sizes = SizesThatFit([]*Panel{p}, size); sizes == nil {
				t.Fatalf("no size is offered in the place of %v", size)
			}
		}
		for _, size := range sizes {
			checkWithin(t, p, size)
		}
	}
}

func checkWithin(t *testing.T, p *Panel, size Size) {
	t.Helper()
	const dpi, margin = 36, 20 // which makes a pixel two points
	page, err := p.Page(size)
	if err != nil {
		t.Fatalf("%v: %v", size, err)
	}
	page.Width, page.Height = page.Width+margin, page.Height+margin
	data, _ := page.PNG(dpi)
	pixels, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	for y := range pixels.Bounds().Dy() {
		for x := range pixels.Bounds().Dx() {
			if grey, _, _, _ := pixels.At(x, y).RGBA(); grey < 0xffff && (float64(2*x) > size.Width || float64(2*y) > size.Height) {
				t.Fatalf("%d puzzles and %d solutions leave ink at (%d, %d), outside %v", len(p.Puzzles), len(p.Solutions), 2*x, 2*y, size)
			}
		}
	}
}
