package config

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/kinds"
	"fleetpress/generator/internal/problem"
)

const usualAhead = 14

var weekdays = [7]string{"mon", "tue", "wed", "thu", "fri", "sat", "sun"}

func seriesKeys(s *Series) keys {
	return keys{
		"title":        func(v value) { s.Title = v.oneLine() },
		"kind":         func(v value) { s.Kind = v.kind() },
		"size":         func(v value) { s.Size = v.size() },
		"symbols":      func(v value) { s.Symbols = v.symbols() },
		"needs":        func(v value) { s.Needs = v.technique() },
		"online":       func(v value) { s.Online = v.yesOrNo() },
		"count":        func(v value) { s.Count = v.counts() },
		"start":        func(v value) { s.Start = v.date() },
		"end":          func(v value) { s.End = v.date() },
		"levels":       func(v value) { s.Levels = v.weekLevels() },
		"ahead":        func(v value) { s.Ahead = v.number(0, maxAhead) },
		"from":         func(v value) { s.From = distinct(v.items(), value.file) },
		"days":         func(v value) { s.Days = v.days() },
		"credits":      func(v value) { s.HideCredits = !v.yesOrNo() },
		"allow-beyond": func(v value) { s.AllowBeyond = v.yesOrNo() },
	}
}

func readAllSeries(v value) []*Series {
	var all []*Series
	boards := 0
	for _, entry := range v.named("series", "play", seriesKeys(nil), siteFolders) {
		s := readSeries(entry)
		all = append(all, s)
		before := boards
		for _, count := range s.Count {
			boards += count
		}
		if before <= MaxBoards && boards > MaxBoards {
			entry.fail("with `%s` the site has %d boards, over the limit of %d: lower the counts", s.Name, boards, MaxBoards)
		}
	}
	return all
}

func readSeries(v value) *Series {
	s := &Series{Name: v.name, Line: v.line, Online: true}
	if v.node.Kind != yaml.MappingNode {
		v.fail("`%s` is taken as the name of a series, but has no settings: put lines such as `kind: sudoku` below the name, indented further than it", v.name)
		return s
	}
	lines := v.settings(seriesKeys(s))
	if lines["kind"] == 0 {
		v.fail("the series `%s` has no `kind`: add one, such as `kind: %s`", s.Name, kinds.Names()[0])
	}
	v.checkOffered(s, lines)
	v.checkSupply(s, lines)
	v.checkSymbols(s, lines["symbols"])
	v.checkNeeds(s, lines["needs"])
	if s.Dated() && lines["ahead"] == 0 {
		s.Ahead = usualAhead
	}
	if s.Dated() && s.Own() && lines["days"] == 0 {
		s.Days = [7]bool{true, true, true, true, true, true, true}
	}
	if s.End != 0 && s.End < s.Start {
		v.report(lines["end"], "the series ends on %s, before it starts on %s: change one of the dates", s.End, s.Start)
	}
	return s
}

// checkSupply makes sure that the series gets its boards in exactly one way.
func (r *reader) checkSupply(s *Series, lines map[string]int) {
	ways := slices.DeleteFunc([]string{"count", "start", "from"}, func(key string) bool { return lines[key] == 0 })
	if slices.Equal(ways, []string{"start", "from"}) && lines["start"] > 0 {
		ways = ways[1:]
	}
	switch {
	case slices.ContainsFunc(ways, func(key string) bool { return lines[key] == mistyped }):
		return
	case len(ways) == 0 && lines["levels"] > 0:
		r.report(s.Line, "the series `%s` has `levels` but no `start`: add its first day, such as `start: 2027-01-04`", s.Name)
		return
	case len(ways) == 0:
		r.report(s.Line, "the series `%s` has no boards: add `count: {easy: 25}`, or `start` and `levels` for a board a day, or `from` and a file of your own puzzles", s.Name)
		return
	case len(ways) > 1:
		r.report(max(lines[ways[0]], lines[ways[1]]), "a series cannot have both `%s` and `%s`: remove one, or make two series", ways[0], ways[1])
		return
	case ways[0] == "start" && lines["days"] > 0:
		r.report(lines["days"], "`days` goes with `from`: for boards that are dealt, name the days in `levels`, such as `levels: {mon: easy, sat: hard}`")
		return
	case ways[0] == "from" && lines["levels"] > 0:
		r.report(lines["levels"], "your own puzzles are graded, so `levels` does not go with `from`: remove it, and choose the weekdays with `days`, such as `days: [sat]`")
		return
	case ways[0] == "start" && lines["levels"] == 0:
		r.report(s.Line, "the series `%s` has `start` but no `levels`: add `levels: easy`, or a level for each day, such as `levels: {mon: easy, sat: hard}`", s.Name)
	}
	for key, needs := range map[string]string{"end": "start", "levels": "start", "ahead": "start", "days": "start", "allow-beyond": "from", "credits": "from"} {
		if lines[key] > 0 && lines[needs] == 0 {
			r.report(lines[key], "`%s` goes with `%s`, and this series has `%s`: remove the line", key, needs, ways[0])
		}
	}
}

func (v value) kind() string {
	word, ok := v.word(kinds.Names()[0])
	if !ok {
		return ""
	}
	kind, err := kinds.Find(word)
	if err != nil {
		v.fail("there is no kind of puzzle called `%s`: %s", word, problem.Suggest(fold(word), kinds.Names()))
		return ""
	}
	return kind.Name
}

// size reads any number: which ones will do depends on the kind, which may come later.
func (v value) size() int {
	word, ok := v.word("8")
	size, isSize := parseSize(word)
	if ok && !isSize {
		v.fail("`size` cannot be `%s`: write the number of squares along one side, such as 8", word)
	}
	return size
}

// checkOffered makes sure that the kind deals boards of the series' size, levels and number.
func (r *reader) checkOffered(s *Series, lines map[string]int) {
	kind, err := kinds.Find(s.Kind)
	if err != nil || lines["from"] > 0 {
		return
	}
	if _, err := kind.Offer(s.Size); err != nil {
		r.report(lines["size"], "%v", err)
		return
	}
	for _, level := range grid.Levels {
		if s.Count[level] == 0 && !slices.Contains(s.Levels[:], level) {
			continue
		}
		if err := kind.CheckOffered(s.Size, level, s.Count[level]); err != nil {
			r.report(max(lines["count"], lines["levels"]), "%v", err)
		}
	}
}

func (v value) counts() map[grid.Level]int {
	if v.node.Kind != yaml.MappingNode || len(v.node.Content) == 0 {
		v.fail("`count` takes a number for each level: write it like `count: {easy: 25, hard: 10}`")
		return nil
	}
	counts, levels := map[grid.Level]int{}, keys{}
	for _, level := range grid.Levels {
		levels[level.String()] = func(v value) {
			if count := v.number(0, MaxBoards); count > 0 {
				counts[level] = count
			}
		}
	}
	v.settings(levels)
	return counts
}

func (v value) weekLevels() (week [7]grid.Level) {
	if v.node.Kind == yaml.SequenceNode {
		v.fail("`levels` takes one level, or one for each day: write `levels: easy` or `levels: {mon: easy, sat: hard}`")
		return week
	}
	if v.node.Kind == yaml.ScalarNode {
		return [7]grid.Level(slices.Repeat([]grid.Level{v.level(grid.Levels[:])}, len(week)))
	}
	days := keys{}
	for i, name := range weekdays {
		days[name] = func(v value) {
			if fold(v.node.Value) != "none" {
				week[i] = v.level(grid.Levels[:])
			}
		}
	}
	mistakes := len(v.problems)
	if v.settings(days); week == [7]grid.Level{} && len(v.problems) == mistakes {
		v.fail("no day has a level: give at least one, such as `levels: {mon: easy}`")
	}
	return week
}

func (v value) days() (week [7]bool) {
	for _, item := range v.words() {
		word, ok := item.word("sat")
		if i := slices.Index(weekdays[:], cmp.Or(otherSpellings[fold(word)], fold(word))); i >= 0 {
			week[i] = true
		} else if ok {
			item.fail("`%s` is not a day of the week: %s", word, problem.Suggest(word, weekdays[:]))
		}
	}
	return week
}

// parseSize reads 8 or 8x8.
func parseSize(word string) (int, bool) {
	width, height, square := strings.Cut(strings.NewReplacer(" ", "", "×", "x", "X", "x").Replace(word), "x")
	size, err := strconv.Atoi(width)
	if err != nil || size < 1 || square && width != height {
		return 0, false
	}
	return size, true
}
