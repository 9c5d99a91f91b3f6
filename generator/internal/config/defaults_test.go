package config

import "testing"

func TestBooksForSaleAndPanelsStayOffTheSite(t *testing.T) {
	for online, books := range map[bool][][]string{
		true:  {{}, {"printer: home"}, {"printer: kdp", "online: true"}, {"isbn: 978-3-16-148410-0", "online: yes"}},
		false: {{"printer: kdp"}, {"printer: lulu"}, {"printer: other", "spine: 1cm"}, {"isbn: 978-3-16-148410-0"}, {"every: day", "panel: true"}},
	} {
		for _, lines := range books {
			if got := mustLoad(t, inBook(append(lines, "series: daily")...)).Books[0].Online; got != online {
				t.Errorf("%q: online is %v", lines, got)
			}
		}
	}
}

func TestHouseRules(t *testing.T) {
	for text, want := range map[string]Battle{
		"title: Quay":      {Fleet: FiveShips},
		"sea-battle: true": {Fleet: FiveShips},
		"sea-battle: {fleet: Ten, another shot: yes}": {Fleet: TenShips, AnotherShot: true, Stated: true},
		"sea-battle: {fleet: small, touching: true}":  {Fleet: SmallFleet, Touching: true, Stated: true},
	} {
		site := mustLoad(t, text)
		same(t, site.Battle, want)
		same(t, site.SeaBattle, true)
	}
}

func TestSymbols(t *testing.T) {
	for word, want := range map[string]Symbols{"digits": {}, "Shapes": {Set: Shapes}, "letters": {Set: Letters}, "Käse": {Word: "KÄSE"}} {
		same(t, mustLoad(t, inSeries(sudoku, "size: 4", "count: {easy: 1}", "symbols: "+word)).Series[0].Symbols, want)
	}
}
