package hint

import (
	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/puzzle"
	"fleetpress/generator/internal/words"
)

// Explanation is the way through one half of a puzzle, or through both together.
type Explanation struct {
	Half     string // "digits", "fleet" or "both"
	Steps    []Explained
	Complete bool // false if the techniques stop short
}

// Explained is one step in words.
type Explained struct {
	Reasons []ExplainedReason
	Move    string
}

// ExplainedReason is a technique's name, and what it finds in this step.
type ExplainedReason struct {
	Technique, Why string
	// Evidence names the squares that a page would highlight.
	Evidence string
}

// Explain words every step that human techniques take through a puzzle.
func Explain(p *puzzle.Puzzle, table *words.Table) []Explanation {
	n := NewNarrator(p, table)
	var halves []Explanation
	for _, t := range p.Clues.Traces() {
		half := Explanation{Half: t.Half, Complete: t.Level != grid.Beyond}
		for _, step := range t.Steps {
			explained := Explained{Move: n.Move(step.Marks)}
			for i := range step.Reasons {
				explained.Reasons = append(explained.Reasons, n.explain(&step.Reasons[i]))
			}
			half.Steps = append(half.Steps, explained)
		}
		halves = append(halves, half)
	}
	return halves
}

// explain has no picture to point at, so it also says where to look if the reason does not.
func (n Narrator) explain(r *grid.Reason) ExplainedReason {
	explained := ExplainedReason{Technique: n.Name(r), Why: n.Why(r)}
	if n.namedIn(n.sentence(r, ".why"), r).places.Len() == 0 {
		explained.Why = n.Look(r) + " " + explained.Why
	}
	if len(r.Evidence) > 0 {
		explained.Evidence = n.SquareNames(r.Evidence)
	} else if len(r.Squares) > 0 {
		explained.Evidence = n.SquareNames(r.Squares)
	}
	return explained
}
