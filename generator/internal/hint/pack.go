package hint

import (
	"bytes"
	"strconv"
	"sync"

	"fleetpress/generator/internal/grid"
)

// A packer writes a board's units and steps as numbers with spaces between, which static/js/play/rules/unpack.js
// reads. As JSON objects they would make a page a quarter larger, and a build slower.
//
//	unit:   its squares
//	step:   tier, marks, needs, the sentence and squares to look at, the number of reasons, each reason
//	reason: its sentence, its squares
//
// A list is its length and then its items. A mark is its square × 16 + its value, and a
// sentence is its place among the board's sentences × 10 + the digit for its {digit}. A square is its
// distance from the one before it in the list: those are mostly one digit, in patterns that gzip well.
type packer struct {
	narrator  Narrator
	sentences sentenceList
	bytes     []byte
}

// packed is a string in JSON, without being copied into one first.
type packed []byte

func (s packed) MarshalText() ([]byte, error) { return s, nil }

// packers gives each worker one of its own, whose sentences then need no lock.
var packers = sync.Pool{New: func() any {
	return &packer{sentences: sentenceList{simple: map[simpleKey]*listed{}}}
}}

func newPacker(n Narrator) *packer {
	p := packers.Get().(*packer)
	p.narrator, p.bytes = n, p.bytes[:0]
	p.sentences.nextBoard()
	return p
}

// release ends the use of the packer, and of all that it has returned.
func (p *packer) release() { packers.Put(p) }

func (p *packer) units(units []grid.Group) packed {
	start := len(p.bytes)
	for _, unit := range units {
		p.squares(with(grid.Squares{}, unit.Squares))
	}
	return bytes.TrimSpace(p.bytes[start:])
}

func (p *packer) steps(steps []grid.Step) packed {
	start := len(p.bytes)
	for i := range steps {
		p.step(&steps[i])
	}
	return bytes.TrimSpace(p.bytes[start:])
}

func (p *packer) step(step *grid.Step) {
	p.number(int(step.Tier))
	p.marks(step.Marks)
	p.marks(step.Needs)
	p.squares(p.narrator.lookedAt(p.sentence(&step.Reasons[0], ".look"), step))
	p.number(len(step.Reasons))
	for i := range step.Reasons {
		r := &step.Reasons[i]
		p.squares(spokenOf(p.sentence(r, ".why"), r))
	}
}

func (p *packer) sentence(r *grid.Reason, stage string) named {
	listed, digit := p.sentences.add(p.narrator, p.narrator.sentence(r, stage), r), 0
	if listed.wantsDigit {
		digit = int(r.Digits[0])
	}
	p.number(listed.place*10 + digit)
	return listed.named
}

func (p *packer) number(n int) { p.bytes = append(strconv.AppendInt(p.bytes, int64(n), 10), ' ') }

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
