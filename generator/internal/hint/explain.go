package hint

import (
	"fmt"
	"strings"

	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/puzzle"
	"fleetpress/generator/internal/words"
)

var halfTitles = map[string]string{
	puzzle.DigitsHalf: "The digits", puzzle.FleetHalf: "The fleet", puzzle.BothHalves: "Digits and fleet together",
}

// AppendSteps writes out every step that human techniques take through a puzzle, for a terminal.
func AppendSteps(text []byte, p *puzzle.Puzzle, english *words.Table) []byte {
	n := NewNarrator(p, english)
	for _, t := range p.Clues.Traces() {
		text = fmt.Appendf(text, "%s\n\n", halfTitles[t.Half])
		for i, step := range t.Steps {
			number := fmt.Sprintf("%d.", i+1)
			for _, r := range step.Reasons {
				text, number = fmt.Appendf(text, "%4s %s: %s\n", number, n.Name(&r), n.unpictured(&r)), ""
			}
			text = fmt.Appendf(text, "     %s\n", n.Move(step.Marks))
		}
		if t.Level == grid.Beyond {
			text = append(text, "     The techniques go no further: the rest was found by search.\n"...)
		}
		text = append(text, '\n')
	}
	return text
}

// unpictured is Why with no picture to point at. It also says where to look if the reason
// does not, and names the squares that a page would highlight.
func (n Narrator) unpictured(r *grid.Reason) string {
	why, highlighted := n.Why(r), r.Evidence
	if n.namedIn(n.sentence(r, ".why"), r).places.Len() == 0 {
		why = n.Look(r) + " " + why
	}
	if len(highlighted) == 0 {
		highlighted = r.Squares
	}
	if strings.Contains(why, "highlighted") && len(highlighted) > 0 {
		why += "\n     (Highlighted: " + n.SquareNames(highlighted) + ".)"
	}
	return why
}
