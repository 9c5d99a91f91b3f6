package figure

import (
	"slices"
	"strings"
	"testing"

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
	if !strings.Contains(string(figure.Drawing.AppendInlineSVG(nil, "")), `class="target"`) {
		t.Errorf("%s points to no square", figure.Title)
	}
}

func TestExamples(t *testing.T) {
	for _, kind := range kinds.All {
		for _, offer := range kind.Offers {
			p, figures, err := Example(kind.Name, offer.Size, wordfile.Builtin())
			if err != nil {
				t.Fatal(err)
			}
			if _, err := puzzle.Prove(t.Context(), p); err != nil || len(figures) != exampleFigures {
				t.Errorf("%s: %d figures, proof: %v", kind.Name, len(figures), err)
			}
			for _, figure := range figures {
				checkFigure(t, figure)
			}
		}
	}
}

func TestExamplesShowWhatSetsAKindApart(t *testing.T) {
	for kind, want := range map[string]string{"killer": "cage", "sandwich": "between the 1 and the 9", "jigsaw": "in the region", "diagonal": "in the diagonal"} {
		_, figures, err := Example(kind, 0, wordfile.Builtin())
		if err != nil || !slices.ContainsFunc(figures, func(f Figure) bool { return strings.Contains(f.Caption, want) }) {
			t.Errorf("no figure of a %s speaks of %q: %v", kind, want, err)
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
