package puzzle

import (
	"strings"
	"testing"

	"fleetpress/generator/internal/words"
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
	for _, kind := range KindNames() {
		p, figures, err := Example(kind, words.Builtin())
		if err != nil {
			t.Fatal(err)
		}
		if _, err := Prove(t.Context(), p); err != nil || len(figures) != exampleFigures {
			t.Errorf("%s: %d figures, proof: %v", kind, len(figures), err)
		}
		for _, figure := range figures {
			checkFigure(t, figure)
		}
	}
}
