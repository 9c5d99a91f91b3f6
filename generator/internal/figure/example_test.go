package figure

import (
	"testing"

	"fleetpress/generator/internal/kinds"
	"fleetpress/generator/internal/wordfile"
)

func TestAnExampleShowsNoTechniqueThreeTimes(t *testing.T) {
	for _, kind := range kinds.All {
		for _, offer := range kind.Offers {
			_, figures, err := Example(kind.Name, offer.Size, wordfile.Builtin())
			if err != nil {
				t.Fatal(err)
			}
			shown := map[string]int{}
			for _, figure := range figures {
				if shown[figure.Title]++; shown[figure.Title] == 3 {
					t.Errorf("%s at size %d shows %s three times", kind.Name, offer.Size, figure.Title)
				}
			}
			if offer.Size > 4 && len(figures) < 3 {
				t.Errorf("%s at size %d has only %d figures", kind.Name, offer.Size, len(figures))
			}
		}
	}
}
