package config

import (
	"slices"

	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/kinds"
	"fleetpress/generator/internal/needs"
)

func (v value) technique() string {
	word, _ := v.word("x-wing")
	return fold(word)
}

// Technique is what the series' dealt boards must need, or "" if any will do.
func (s *Series) Technique() grid.Technique {
	if s.Needs == "" {
		return ""
	}
	technique, _ := needs.Find(s.Kind, 0, s.Needs) // checkNeeds has reported a name that is none
	return technique
}

// checkNeeds makes sure that each of the series' levels has the technique.
func (r *reader) checkNeeds(s *Series, line int) {
	if _, err := kinds.Find(s.Kind); s.Needs == "" || err != nil && !s.Own() {
		return
	}
	if s.Own() {
		r.report(line, "`needs` chooses among boards that are dealt, and this series has your own: remove the line")
		return
	}
	for _, level := range grid.Levels {
		if s.Count[level] == 0 && !slices.Contains(s.Levels[:], level) {
			continue
		}
		if _, err := needs.Find(s.Kind, level, s.Needs); err != nil {
			r.report(line, "%v", err)
			return
		}
	}
}
