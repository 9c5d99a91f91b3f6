package battlesheet

import (
	"slices"

	"fleetpress/generator/internal/book/typeset"
	"fleetpress/generator/internal/config"
)

// ship has its name in the table of words. A fleet may have several that are alike.
type ship struct {
	name          string
	length, count int
}

// fleet is what each player hides, longest ship first, and the side of the grid that it goes on.
type fleet struct {
	size  int
	ships []ship
}

// fleets are the same as in static/js/sea-battle/rules.js.
var fleets = map[string]fleet{
	config.FiveShips:  {10, []ship{{"carrier", 5, 1}, {"cruiser", 4, 1}, {"frigate", 3, 1}, {"submarine", 3, 1}, {"destroyer", 2, 1}}},
	config.TenShips:   {10, []ship{{"cruiser", 4, 1}, {"frigate", 3, 2}, {"destroyer", 2, 3}, {"boat", 1, 4}}},
	config.SmallFleet: {7, []ship{{"cruiser", 4, 1}, {"frigate", 3, 1}, {"destroyer", 2, 2}}},
}

// Download is a file of sheets that the Sea Battle page offers.
type Download struct {
	name  string // after the paper's
	rules config.Battle
}

// Downloads lists a file for each set of rules that a player can choose. The two short names,
// which pages link to, have the fleet and the turns that the site starts with.
func Downloads(site config.Battle) []Download {
	var all []Download
	for _, fleet := range []string{config.FiveShips, config.TenShips, config.SmallFleet} {
		for _, turns := range []string{"one-shot", "another-shot"} {
			for _, touching := range []bool{false, true} {
				rules := config.Battle{Fleet: fleet, AnotherShot: turns == "another-shot", Touching: touching}
				name := touchRule(rules)
				if rules.Fleet != site.Fleet || rules.AnotherShot != site.AnotherShot {
					name += "-" + fleet + "-" + turns
				} else if fleet == config.TenShips && touching {
					rules.Fleet = config.FiveShips // so that the short name still leads somewhere
				}
				all = append(all, Download{name, rules})
			}
		}
	}
	return slices.DeleteFunc(all, func(d Download) bool { return d.rules.Fleet == config.TenShips && d.rules.Touching })
}

// touchRule is the rule's name in addresses and in the table of words.
func touchRule(rules config.Battle) string {
	if rules.Touching {
		return "touching"
	}
	return "apart"
}

// ruleLines says the rules that the grids and the lists of ships do not show.
func ruleLines(s *typeset.Styles, rules config.Battle) []string {
	lines := []string{s.Say("sea-battle." + touchRule(rules))}
	if rules.AnotherShot {
		lines = append(lines, s.Say("sea-battle.another-shot"))
	}
	return lines
}
