package puzzle

import (
	"slices"

	"fleetpress/generator/internal/grid"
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
func Explain(p *Puzzle, table *words.Table) []Explanation {
	n := newNarrator(p, table)
	var halves []Explanation
	for _, t := range p.kind().traces(p) {
		half := Explanation{Half: t.half, Complete: t.Level != grid.Beyond}
		for _, step := range t.Steps {
			explained := Explained{Move: n.move(step.Marks, n.squareNames)}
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
func (n narrator) explain(r *grid.Reason) ExplainedReason {
	var why []byte
	if !slices.ContainsFunc(n.why(r), func(p piece) bool {
		return len(namedSquares(p.placeholder, r))+len(namedUnits(p.placeholder, r)) > 0
	}) {
		why = append(n.appendSentence(why, n.look(r), r), ' ')
	}
	explained := ExplainedReason{Technique: n.table.Say(string(r.Technique) + ".name"), Why: string(n.appendSentence(why, n.why(r), r))}
	if len(r.Evidence) > 0 {
		explained.Evidence = n.squareNames(r.Evidence)
	} else if len(r.Squares) > 0 {
		explained.Evidence = n.squareNames(r.Squares)
	}
	return explained
}
