package fleet

import (
	"slices"

	"fleetpress/generator/internal/engine/fleet/bitboard"
	"fleetpress/generator/internal/grid"
)

// Trace returns the steps that find every ship square, or as many as the
// techniques can take. Its level is that of Grade.
func Trace(c *Clues) grid.Trace {
	t := NewTracer(c)
	var steps []grid.Step
	for !t.Done() {
		step, ok := t.Next(grid.Expert)
		if !ok {
			break
		}
		steps = append(steps, step)
	}
	return grid.Trace{Steps: Prune(steps), Level: t.outcome()}
}

// Prune drops, in place, the steps above the first tier that only mark water on
// which no later step rests. A win does not ask for water, so they lead nowhere.
func Prune(steps []grid.Step) []grid.Step {
	var needed [grid.MaxSide * grid.MaxSide]bool
	matters := func(m grid.Mark) bool { return m.Value != grid.Water || needed[m.Square] }
	first := len(steps)
	for _, step := range slices.Backward(steps) {
		if step.Tier > grid.Easy && len(step.Marks) > 0 && !slices.ContainsFunc(step.Marks, matters) {
			continue
		}
		for _, mark := range step.Needs {
			needed[mark.Square] = needed[mark.Square] || mark.Value == grid.Water
		}
		first--
		steps[first] = step
	}
	return steps[first:]
}

// Tracer is a Board that is solved one explained step at a time.
type Tracer struct {
	Board
	// roundStart is the board on which the latest round of fleet reasoning began.
	roundStart Board
}

// NewTracer returns a tracer whose board holds only the clues.
func NewTracer(c *Clues) *Tracer { return &Tracer{Board: NewBoard(c)} }

// deduction is a step before it is written down. Its fields are those of grid.Step
// and grid.Reason.
type deduction struct {
	technique   technique
	ship, water bitboard.Set
	needs       bitboard.Set
	lines       bitboard.LineSet
	squares     bitboard.Set
	evidence    bitboard.Set
	length      int
	count       int
}

// Next takes the easiest step that the techniques up to a tier allow.
func (t *Tracer) Next(tier grid.Level) (grid.Step, bool) {
	var d deduction
	level := grid.Easy
	switch {
	case t.explainShape(&d) || t.explainCorners(&d) || t.explainCount(&d):
	case tier >= grid.Medium && t.explainLine(&d):
		level = grid.Medium
	case tier >= grid.Hard && t.explainRound(&d, tier):
		level = t.roundStart.roundTier()
	default:
		return grid.Step{}, false
	}
	d.ship, d.water = d.ship.And(t.open), d.water.And(t.open).Minus(d.ship)
	step := t.write(&d, level)
	t.apply(d.technique, d.ship, d.water)
	t.level = max(t.level, level)
	return step, true
}

func (t *Tracer) write(d *deduction, tier grid.Level) grid.Step {
	reasons := []grid.Reason{t.reason(Techniques[d.technique], d)}
	return grid.Step{Marks: t.marks(d.ship.Or(d.water), d.ship), Needs: t.Needs(d.needs), Reasons: reasons, Tier: tier}
}

func (t *Tracer) reason(name grid.Technique, d *deduction) grid.Reason {
	targets := d.ship.Or(d.water)
	return grid.Reason{
		Technique: name,
		Units:     t.units(d.lines),
		Squares:   t.Squares(d.squares),
		Targets:   t.Squares(targets),
		Evidence:  t.Squares(d.evidence.And(t.all).Minus(d.squares).Minus(targets)),
		Length:    d.length,
		Count:     d.count,
	}
}

// Needs returns the marks in some settled squares, leaving out the clues.
func (t *Tracer) Needs(cells bitboard.Set) []grid.Mark {
	return t.marks(cells.And(t.all).Minus(t.shownShip).Minus(t.shownWater), t.ship)
}

// Squares lists some cells as a step does.
func (t *Tracer) Squares(cells bitboard.Set) []uint8 {
	list := make([]uint8, 0, cells.Len())
	for cell := range cells.Cells() {
		list = append(list, uint8(cell.Square(t.width)))
	}
	return list
}

func (t *Tracer) marks(cells, ship bitboard.Set) []grid.Mark {
	list := make([]grid.Mark, 0, cells.Len())
	for cell := range cells.Cells() {
		value := grid.Water
		if ship.Has(cell) {
			value = grid.Ship
		}
		list = append(list, grid.Mark{Square: uint8(cell.Square(t.width)), Value: value})
	}
	return list
}

func (t *Tracer) units(lines bitboard.LineSet) []grid.Unit {
	list := make([]grid.Unit, 0, lines.Len())
	for line := range lines.All() {
		list = append(list, line.Unit())
	}
	return list
}
