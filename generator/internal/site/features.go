package site

import (
	"fmt"
	"slices"

	"fleetpress/generator/internal/kinds"
	"fleetpress/generator/internal/problem"
	"fleetpress/generator/internal/site/links"
)

// Has reports whether the site has any of the features: a kind's name, or
// digits, fleet, dealt, hand-made, dailies, books, sea-battle, url or report.
func (s *Site) Has(features ...string) (bool, error) {
	has := map[string]bool{
		"dailies": s.Daily() != nil, "books": len(s.Books) > 0, "url": s.URL != "", "report": s.config.Report != "",
		"sea-battle": !s.isOff("sea-battle"), "digits": false, "fleet": false,
		"dealt": false, "hand-made": false,
	}
	for _, name := range kinds.Names() {
		has[name] = false
	}
	for _, kind := range s.Kinds {
		has[kind.Name] = true
	}
	for _, series := range s.Series {
		has["dealt"], has["hand-made"] = has["dealt"] || !series.handMade, has["hand-made"] || series.handMade
		has["digits"] = has["digits"] || slices.ContainsFunc(series.boards, (*Board).HasDigits)
		has["fleet"] = has["fleet"] || slices.ContainsFunc(series.boards, (*Board).HasFleet)
	}
	found := false
	for _, feature := range features {
		present, known := has[links.Fold(feature)]
		if !known {
			return false, fmt.Errorf("`%s` is not something that a site can have: %s", feature, problem.Suggest(feature, sortedKeys(has)))
		}
		found = found || present
	}
	return found, nil
}
