package fleet

import (
	"slices"
	"testing"

	"fleetpress/generator/internal/grid"
)

func marksOf(claims []grid.Claim) (marks []grid.Mark) {
	for _, claim := range claims {
		marks = append(marks, claim.Mark)
	}
	return marks
}

// checkWhatIf checks that each link follows from the clues, the step's needs and the earlier links that
// it names, and that no link or mark is idle.
func checkWhatIf(t *testing.T, c *Clues, step grid.Step) {
	t.Helper()
	supposed, end := step.Links[0].Then, step.Links[len(step.Links)-1]
	if len(supposed) != 1 || len(end.Then) != 0 || step.Marks[0].Square != supposed[0].Square || step.Marks[0] == supposed[0].Mark {
		t.Fatalf("%+v: malformed what-if %+v", c, step)
	}
	claimed, idle := slices.Clone(supposed), slices.Clone(supposed)
	for i, link := range step.Links[1:] {
		if len(link.From) == 0 || slices.ContainsFunc(link.From, func(c grid.Claim) bool { return !slices.Contains(claimed, c) }) {
			t.Fatalf("%+v: link %d of %+v does not rest on earlier ones", c, i+2, step)
		}
		if !newModel(c, slices.Concat(step.Needs, marksOf(link.From))...).bearsOut(link) {
			t.Fatalf("%+v: link %d of %+v does not follow", c, i+2, step)
		}
		idle = slices.DeleteFunc(idle, func(c grid.Claim) bool { return slices.Contains(link.From, c) })
		claimed, idle = append(claimed, link.Then...), append(idle, link.Then...)
	}
	if len(idle) > 0 {
		t.Fatalf("%+v: nothing in %+v rests on %v", c, step, idle)
	}
}

func (m *model) bearsOut(link grid.Link) bool {
	if len(link.Then) == 0 {
		return m.breaksRule(link.Reason)
	}
	var follows verdicts
	switch at := slices.Index(Techniques, link.Technique); {
	case at >= int(fullLength):
		follows = m.agreementAbout(link.Reason)
	case at >= int(spareSquare):
		follows = m.counting(link.Units).wholeLines()
	default:
		follows = m.counting(link.Units).countsAndCorners()
	}
	return !slices.ContainsFunc(link.Then, func(c grid.Claim) bool { return follows[int(c.Square)] != c.Value })
}

// counting hides the counts of all lines but some. Within a what-if, others may say the opposite.
func (m *model) counting(lines []grid.Unit) *model {
	c := *m.Clues
	c.Rows, c.Cols = slices.Repeat([]int{Hidden}, c.Height), slices.Repeat([]int{Hidden}, c.Width)
	for _, line := range lines {
		[...][]int{grid.Row: c.Rows, grid.Column: c.Cols}[line.Kind][line.Index] = m.lineOf(line).count
	}
	return &model{&c, m.known}
}

// agreementAbout is fleetReasoning for just the square or the ship that a reason names.
func (m *model) agreementAbout(r grid.Reason) verdicts {
	var places []verdicts
	for length := 1; length <= slices.Max(m.Fleet); length++ {
		places = append(places, m.placesLeft(length)...)
	}
	covering := func(square uint8) []verdicts {
		return slices.DeleteFunc(slices.Clone(places), func(place verdicts) bool { return place[int(square)] != grid.Ship })
	}
	v := verdicts{}
	switch r.Technique {
	case Techniques[onlyPlace], Techniques[overlap], Techniques[crowded]:
		v.agreement(m.placesLeft(r.Length))
	case Techniques[noRoom]:
		for _, square := range r.Targets {
			if len(covering(square)) == 0 {
				v.set(grid.Water, int(square))
			}
		}
	default:
		v.agreement(covering(r.Squares[0]))
	}
	return v
}

// breaksRule reports whether the board shows the contradiction that a reason names.
func (m *model) breaksRule(r grid.Reason) bool {
	var named []int
	for _, square := range r.Squares {
		named = append(named, int(square))
	}
	allShip := len(m.holding(named, grid.Ship)) == len(named)
	switch r.Technique {
	case shipsTouch:
		return allShip && slices.Contains(m.corners(named[0]), named[1])
	case countPassed:
		line := m.lineOf(r.Units[0])
		return len(m.holding(line.squares, grid.Ship)) > line.count && line.count == r.Count
	case countTooHigh:
		line := m.lineOf(r.Units[0])
		return len(line.squares)-len(m.holding(line.squares, grid.Water)) < line.count && line.count == r.Count
	case middleBlocked:
		s := named[0]
		across, down := []int{m.move(s, 0, -1), m.move(s, 0, 1)}, []int{m.move(s, -1, 0), m.move(s, 1, 0)}
		return m.letter(s) == 'M' && len(m.holding(across, grid.Water)) > 0 && len(m.holding(down, grid.Water)) > 0
	case runTooLong:
		inLine := slices.Equal(named, m.run(named[0], len(named), 0, 1)) || slices.Equal(named, m.run(named[0], len(named), 1, 0))
		return allShip && inLine && len(named) > slices.Max(m.Fleet)
	case oneTooMany:
		return m.missing(r.Length) < 0
	case noPlace:
		return m.missing(r.Length) > 0 && len(m.placesLeft(r.Length)) == 0
	}
	covers := func(length int) bool {
		return slices.ContainsFunc(m.placesLeft(length), func(place verdicts) bool { return place[named[0]] == grid.Ship }) ||
			slices.ContainsFunc(m.everyPlace(length), func(s modelShip) bool { return m.isFinished(s) && slices.Contains(s.body, named[0]) })
	}
	return r.Technique == noShip && allShip && !slices.ContainsFunc(m.Fleet, covers)
}

func (m *model) lineOf(unit grid.Unit) modelLine {
	if i := int(unit.Index); unit.Kind == grid.Row {
		return modelLine{m.run(i*m.Width, m.Width, 0, 1), m.Rows[i]}
	}
	return modelLine{m.run(int(unit.Index), m.Height, 1, 0), m.Cols[unit.Index]}
}

func (m *model) missing(length int) int {
	finished := slices.DeleteFunc(m.everyPlace(length), func(s modelShip) bool { return !m.isFinished(s) })
	return len(slices.DeleteFunc(slices.Clone(m.Fleet), func(l int) bool { return l != length })) - len(finished)
}

// Random clues often have several answers, between which only a revealed square can choose.
func TestEveryLinkFollows(t *testing.T) {
	r := grid.NewRandom("test", "links")
	unmet := []grid.Technique{
		supposeShip, supposeWater, thenCorners, thenMet, thenFilled, shipsTouch, countPassed, countTooHigh,
		runTooLong, oneTooMany, noPlace, noShip, grid.Reveal,
	}
	meet := func(r grid.Reason) {
		unmet = slices.DeleteFunc(unmet, func(name grid.Technique) bool { return name == r.Technique })
	}
	for range 400 {
		c, answer := randomClues(r, 9, 9)
		board := newModel(&c)
		for _, step := range LongTrace(&c, answer) {
			checkStep(t, board, step, answer)
			meet(step.Reasons[0])
			for _, link := range step.Links {
				meet(link.Reason)
			}
		}
		for square, letter := range answer {
			if letter == '#' && board.known[square] != grid.Ship {
				t.Fatalf("%+v: the trace does not mark square %d", c, square)
			}
		}
	}
	if len(unmet) > 0 {
		t.Errorf("nothing used %v", unmet)
	}
}
