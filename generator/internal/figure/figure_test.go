package figure

import (
	"slices"
	"strings"
	"testing"

	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/kinds"
	"fleetpress/generator/internal/kinds/battleships"
	"fleetpress/generator/internal/puzzle"
	"fleetpress/generator/internal/wordfile"
)

func checkFigure(t *testing.T, figure Figure) {
	t.Helper()
	if strings.HasSuffix(figure.Title, ".name") || figure.Caption == "" || strings.ContainsAny(figure.Caption, "{}") {
		t.Errorf("unfinished words: %q, %q", figure.Title, figure.Caption)
	}
	if !strings.Contains(figure.Drawing.InlineSVG(""), `class="target"`) {
		t.Errorf("%s points to no square", figure.Title)
	}
}

func TestExamples(t *testing.T) {
	for _, kind := range kinds.All {
		for size := range grid.MaxSide {
			_, notDealt := kind.Offer(size)
			if kept, _ := kinds.KeptExample(kind, size); notDealt != nil && kept == nil {
				continue
			}
			p, figures, err := Example(kind.Name, size, wordfile.Builtin())
			if err != nil {
				t.Fatal(err)
			}
			if width, _ := p.Size(); size > 0 && width != size {
				t.Errorf("the example of a %s of size %d is %d wide", kind.Name, size, width)
			}
			if _, err := puzzle.Prove(t.Context(), p); err != nil || len(figures) < mostOfOneTechnique {
				t.Errorf("%s: %d figures, proof: %v", kind.Name, len(figures), err)
			}
			for _, figure := range figures {
				checkFigure(t, figure)
			}
		}
	}
}

func TestExamplesShowWhatSetsAKindApart(t *testing.T) {
	for kind, want := range map[string]string{"killer": "cage", "sandwich": "between the 1 and the", "jigsaw": "in the region", "diagonal": "in the diagonal"} {
		for _, size := range []int{4, 6, 9} {
			p, figures, err := Example(kind, size, wordfile.Builtin())
			if err != nil {
				t.Fatal(err)
			}
			if width, _ := p.Size(); width != size || !slices.ContainsFunc(figures, func(f Figure) bool { return strings.Contains(f.Caption, want) }) {
				t.Errorf("no figure of a %s of size %d speaks of %q", kind, size, want)
			}
		}
	}
}

func TestFleetListKeepsLikeShipsTogether(t *testing.T) {
	p := &puzzle.Puzzle{Clues: &battleships.Clues{Fleet: []int{1, 4, 3, 3, 2, 2, 2, 1, 1, 1}}}
	if rows := evenRows(p.Clues.Shape().Fleet, 9.6); len(rows) != 2 || len(rows[0]) != 3 {
		t.Errorf("rows = %v", rows)
	}
	// Ten hulls, and ten lines between their squares.
	if panel := FleetPanel(p, 5); panel.Width > 5 || len(panel.Shapes) != 10+10 || int(panel.Height/listSquare) != 5 {
		t.Errorf("the panel is %v by %v, which is not four rows", panel.Width, panel.Height)
	}
	if rows := evenRows(p.Clues.Shape().Fleet, 0); len(rows) != 10 {
		t.Errorf("with no room, each ship should have a row: %v", rows)
	}
}
