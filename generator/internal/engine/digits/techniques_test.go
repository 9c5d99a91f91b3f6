package digits

import (
	"fmt"
	"testing"

	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/wordfile"
)

// In each position the first hint begins with the technique. What it finds is
// written as its digits, its pattern and its targets.
var positions = map[Technique]struct{ digits, finds string }{
	hiddenSingle: {"671....5..98.35......967841...316..7..2...9..7..892...325681......45.23..4....518", "[1] [12] [12]"},
	nakedSingle:  {"..3.62..4815347962..69....3782695341164273..95394187263.7..64...5....6376..73.2..", "[1] [23] [23]"},
	pointing:     {"...8..7..8....763..47.5..827..2.64.846..8..27.287.4.63.9..3827.28147.3.6.7...28..", "[5] [39 41] [42]"},
	claiming:     {"7.269.84.568.1...99.4..8.....3.21.7.2.1.6.48..7..8.1.....1..5..3..8...1.145.39..8", "[3] [15 24] [16]"},
	nakedPair:    {"4275813963....712..9132...7.62..57....8.4.2...4387296....2.9.1..197....223..1..79", "[1 9] [27 30] [31]"},
	hiddenPair:   {"...9.....5..6.71...7.34...9681732..49351648277248593614...76.1...2..8..6.67..3...", "[3 8] [56 62] [56]"},
	nakedTriple:  {"2.645.98...12.9...495..82....4572698752896.4...9143572.47...826..8.247...23.8....", "[1 3 7] [8 26 44] [71]"},
	hiddenTriple: {"...85..7.5..17..23..7..3.15..6..5..1925381..74..9..5.....63.15.65..1.....8.594...", "[2 3 7] [33 69 78] [33]"},
	xWing:        {"6.49.581..8.461.95159..7....45.....1...512.....1.4.53....154629496273158512698374", "[2] [9 15 27 33] [24]"},
	skyscraper:   {"..825679192.37...57..94.2..5.27146.9..953217...7689..2...8239.787.195.2.29.467...", "[6] [16 71 11 65] [61]"},
	xyWing:       {"6742591381283....9...871624...9.72.37625384913..4.....81769.3.....78391....1.58.7", "[2 5 6] [53 62 50] [59]"},
	xyzWing:      {"82.91.746..1...589.698.7...61...987.98..7...5..2.8496.2374916581.8...29..96..8.1.", "[3 1 4] [42 53 38] [43]"},
	swordfish:    {"...1...5....9...1.1.3.7.6.93.679.1..7...21..5..1.384..4.2.6.8.1.3..1.....1...9...", "[5] [19 21 23 28 32 55 57 59] [48]"},
	colouring:    {".7.23..4.2.4.75..63..468..7.2...4.7.43.796..1.1782346.7.23..6.414.6.79.2.6..4271.", "[9] [55 59 5 12] [10]"},
}

func TestEachTechniqueFindsItsPattern(t *testing.T) {
	for technique, position := range positions {
		name := technique.Name
		t.Run(string(name), func(t *testing.T) {
			givens := ParseGrid(position.digits)
			step := nine(givens).Trace().Steps[0]
			r := step.Reasons[0]
			if finds := fmt.Sprintf("%d %d %d", r.Digits, r.Squares, r.Targets); r.Technique != name || finds != position.finds {
				t.Errorf("%s found %s, want %s", r.Technique, finds, position.finds)
			}
			if step.Tier != technique.Tier || nine(givens).Try(step.Tier-1).Level != grid.Beyond {
				t.Errorf("the step is %s, or the tier below finishes the board", step.Tier)
			}
			tally, _ := Count(t.Context(), Boxes(9), &givens, 1)
			checkTrace(t, givens, tally.First)
		})
	}
}

func TestEachTechniqueHasWords(t *testing.T) {
	for _, name := range Techniques {
		for _, part := range []string{".name", ".look", ".why"} {
			if !wordfile.Builtin().Has(string(name) + part) {
				t.Errorf("%s%s is missing", name, part)
			}
		}
	}
}
