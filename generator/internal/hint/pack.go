package hint

import (
	"bytes"
	"strconv"
	"sync"

	"fleetpress/generator/internal/grid"
)

// A packer writes a board's steps as numbers with spaces between, which static/js/play/rules/unpack.js
// reads. As JSON objects they would make a page a quarter larger, and a build slower.
//
//	step:   tier, marks, needs, the sentence and squares to look at, the number of reasons, each reason
//	reason: its sentence, its squares
//
// A list is its length and then its items. A mark is its square × 16 + its value, and a
// sentence is its place among the board's sentences. A square is its distance from the one
// before it in the list: those are mostly one digit, in patterns that gzip well.
type packer struct {
	narrator  Narrator
	sentences sentenceList
	bytes     []byte
}

// packedSteps is a string in JSON, without being copied into one first.
type packedSteps []byte

func (s packedSteps) MarshalText() ([]byte, error) { return s, nil }

// packers gives each worker one of its own, whose sentences then need no lock.
var packers = sync.Pool{New: func() any {
	return &packer{sentences: sentenceList{simple: map[simpleKey]*simpleSentence{}}}
}}

func newPacker(n Narrator) *packer {
	p := packers.Get().(*packer)
	p.narrator, p.bytes = n, p.bytes[:0]
	p.sentences.nextBoard()
	return p
}

// release ends the use of the packer, and of all that it has returned.
func (p *packer) release() { packers.Put(p) }

func (p *packer) pack(steps []grid.Step) packedSteps {
	start := len(p.bytes)
	for i := range steps {
		p.step(&steps[i])
	}
	return bytes.TrimSpace(p.bytes[start:])
}

func (p *packer) step(step *grid.Step) {
	n := p.narrator
	p.number(int(step.Tier))
	p.marks(step.Marks)
	p.marks(step.Needs)
	look := n.sentence(&step.Reasons[0], ".look")
	p.number(p.sentences.add(n, look, &step.Reasons[0]))
	p.squares(n.lookedAt(look, step))
	p.number(len(step.Reasons))
	for i := range step.Reasons {
		r := &step.Reasons[i]
		why := n.sentence(r, ".why")
		p.number(p.sentences.add(n, why, r))
		p.squares(n.spokenOf(why, r))
	}
}

func (p *packer) number(n int) {
	if n < 10 {
		p.bytes = append(p.bytes, '0'+byte(n), ' ')
	} else {
		p.bytes = append(strconv.AppendInt(p.bytes, int64(n), 10), ' ')
	}
}

func (p *packer) marks(marks []grid.Mark) {
	p.number(len(marks))
	for _, mark := range marks {
		p.number(int(mark.Square)*16 + int(mark.Value))
	}
}

func (p *packer) squares(set grid.Squares) {
	p.number(set.Len())
	last := 0
	for square := range set.All {
		p.number(square - last)
		last = square
	}
}
