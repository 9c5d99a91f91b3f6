package puzzle

import (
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
type ExplainedReason struct{ Technique, Why string }

// Explain words every step that human techniques take through a puzzle.
func Explain(p *Puzzle, table *words.Table) []Explanation {
	n := newNarrator(p, table)
	var halves []Explanation
	for _, t := range p.kind().traces(p) {
		half := Explanation{Half: t.half, Complete: t.Level != grid.Beyond}
		for _, step := range t.Steps {
			explained := Explained{Move: n.move(step.Marks, n.squareNames)}
			for i, reason := range step.Reasons {
				explained.Reasons = append(explained.Reasons, ExplainedReason{
					Technique: table.Say(string(reason.Technique) + ".name"),
					Why:       string(n.appendWhy(nil, step.Reasons[i:i+1])),
				})
			}
			half.Steps = append(half.Steps, explained)
		}
		halves = append(halves, half)
	}
	return halves
}
