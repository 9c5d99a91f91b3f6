package hint

import (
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
// sentence is its place among the board's sentences.
type packer struct {
	narrator  Narrator
	sentences sentenceList
	bytes     []byte
}

// packers gives each worker one of its own, whose sentences then need no lock.
var packers = sync.Pool{New: func() any {
	return &packer{sentences: sentenceList{simple: map[simpleKey]*simpleSentence{}}}
}}

func newPacker(n Narrator) *packer {
	p := packers.Get().(*packer)
	p.narrator = n
	p.sentences.nextBoard()
	return p
}

// release ends the use of the packer, and of its sentences.
func (p *packer) release() { packers.Put(p) }

func (p *packer) pack(steps []grid.Step) string {
	p.bytes = p.bytes[:0]
	for i := range steps {
		p.step(&steps[i])
	}
	return string(p.bytes)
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
	if len(p.bytes) > 0 {
		p.bytes = append(p.bytes, ' ')
	}
	p.bytes = strconv.AppendInt(p.bytes, int64(n), 10)
}

func (p *packer) marks(marks []grid.Mark) {
	p.number(len(marks))
	for _, mark := range marks {
		p.number(int(mark.Square)*16 + int(mark.Value))
	}
}

func (p *packer) squares(set grid.Squares) {
	p.number(set.Len())
	for square := range set.All {
		p.number(square)
	}
}
