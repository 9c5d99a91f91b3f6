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
func AppendSteps(text []byte, p *puzzle.Puzzle, answer puzzle.Solution, english *words.Table) []byte {
	n := NewNarrator(p, english)
	for _, t := range puzzle.LongTraces(p.Clues, answer) {
		text = fmt.Appendf(text, "%s\n\n", halfTitles[t.Half])
		for i := range t.Steps {
			if t.Steps[i].Reveals() {
				text = append(text, "     The techniques go no further: the rest was found by search.\n"...)
				break
			}
			text = n.appendStep(text, i+1, &t.Steps[i])
		}
		text = append(text, '\n')
	}
	return text
}

func (n Narrator) appendStep(text []byte, number int, step *grid.Step) []byte {
	lead := fmt.Sprintf("%d.", number)
	for _, r := range step.Reasons {
		text, lead = fmt.Appendf(text, "%4s %s: ", lead, n.Name(&r)), ""
		if len(step.Links) == 0 {
			text = fmt.Appendf(text, "%s\n", n.unpictured(&r))
			continue
		}
		text = fmt.Appendf(text, "%s\n", n.Look(&r))
		for i := range step.Links {
			text = fmt.Appendf(text, "     - %s\n", n.withHighlighted(n.Link(&step.Links[i]), &step.Links[i].Reason))
		}
		text = fmt.Appendf(text, "     %s\n", n.Why(&r))
	}
	if len(step.Marks) == 0 {
		return fmt.Appendf(text, "     %s\n", n.Strike(step.Strikes))
	}
	return fmt.Appendf(text, "     %s\n", n.Move(step.Marks))
}

// unpictured is Why with no picture to point at. It also says where to look if the reason
// does not, and names the squares that a page would highlight.
func (n Narrator) unpictured(r *grid.Reason) string {
	why := n.Why(r)
	if n.namedIn(n.sentence(r, ".why"), r).places.Len() == 0 {
		why = n.Look(r) + " " + why
	}
	return n.withHighlighted(why, r)
}

func (n Narrator) withHighlighted(why string, r *grid.Reason) string {
	highlighted := r.Evidence
	if len(highlighted) == 0 {
		highlighted = r.Squares
	}
	if strings.Contains(why, "highlighted") && len(highlighted) > 0 {
		why += "\n     (Highlighted: " + n.SquareNames(highlighted) + ".)"
	}
	return why
}
