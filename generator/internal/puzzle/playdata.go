package puzzle

import (
	"strconv"

	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/words"
)

// AppendPlayData appends all that the play page's script knows of a puzzle, as JSON that
// is safe inside a <script> element. A key that the puzzle does not use is absent.
//
//	key, width, height, box, givens, fleet, rows, cols, labels, solution
//	shown   every square that the clues make ship or water
//	frame   the size of Board's drawing and the corner of its grid, in squares
//	traces  for each half: half, complete, and steps of
//	        marks, needs  each a square × 16 + a grid.Value
//	        tier          1 to 4
//	        look, at      the first stage of a hint, and the squares that it lights
//	        why, on       the second stage
func AppendPlayData(data []byte, p *Puzzle, table *words.Table) []byte {
	n := newNarrator(p, table)
	traces := p.kind().traces(p)
	j := jsonText(data).raw(`{"key":`).text([]byte(p.Key()))
	j = j.raw(`,"width":`).number(n.width).raw(`,"height":`).number(n.height)
	if p.HasDigits() {
		j = j.raw(`,"box":3,"givens":`).text([]byte(p.Givens))
	}
	if p.HasFleet() {
		j = j.fleet(p)
	}
	j = j.raw(`,"solution":{`)
	if p.HasDigits() {
		j = j.raw(`"digits":`).text([]byte(p.Solution.Digits)).raw(",")
	}
	if p.HasFleet() {
		j = j.raw(`"ships":`).text([]byte(p.Solution.Ships))
	}
	frame := newCanvas(p)
	j = j.end('}').raw(`,"frame":{"width":`).length(frame.Width).raw(`,"height":`).length(frame.Height)
	j = j.raw(`,"x":`).length(frame.Grid.X).raw(`,"y":`).length(frame.Grid.Y).raw(`},"traces":[`)
	for _, t := range traces {
		j = j.trace(t, n).raw(",")
	}
	return j.end(']').raw("}")
}

func (j jsonText) fleet(p *Puzzle) jsonText {
	ships := p.fleetList()
	j = j.raw(`,"fleet":[`)
	for _, listed := range ships {
		j = j.number(listed.length).raw(",")
	}
	j = j.end(']')
	if len(p.Labels) > 0 {
		j = j.raw(`,"labels":[`)
		for _, listed := range ships {
			j = j.text([]byte(listed.label)).raw(",")
		}
		j = j.end(']')
	}
	j = appendCounts(j.raw(`,"rows":`), p.Rows)
	j = appendCounts(j.raw(`,"cols":`), p.Cols)
	fixed := p.kind().fixed(p)
	if fixed == "" {
		fixed = p.blank()
	}
	return j.raw(`,"shown":`).text([]byte(fixed))
}

func (j jsonText) trace(t trace, n narrator) jsonText {
	j = j.raw(`{"half":"`).raw(t.half).raw(`","complete":`).raw(strconv.FormatBool(t.Level != grid.Beyond)).raw(`,"steps":[`)
	sentences := make([]byte, 0, 1024)
	for _, step := range t.Steps {
		j = j.raw(`{"marks":`).marks(step.Marks).raw(`,"needs":`).marks(step.Needs).raw(`,"tier":`).number(int(step.Tier))
		first := &step.Reasons[0]
		at, on := n.lookedAt(&step), mattering(step.Reasons)
		j = j.raw(`,"look":`).text(n.appendSentence(sentences, n.look(first), first)).raw(`,"at":`).squares(&at)
		j = j.raw(`,"why":`).text(n.appendWhy(sentences, step.Reasons)).raw(`,"on":`).squares(&on).raw("},")
	}
	return j.end(']').raw("}")
}

func (j jsonText) marks(marks []grid.Mark) jsonText {
	j = j.raw("[")
	for _, mark := range marks {
		j = j.number(int(mark.Square)*16 + int(mark.Value)).raw(",")
	}
	return j.end(']')
}

func (j jsonText) squares(lit *squareSet) jsonText {
	j = j.raw("[")
	for square := range lit.all {
		j = j.number(square).raw(",")
	}
	return j.end(']')
}
