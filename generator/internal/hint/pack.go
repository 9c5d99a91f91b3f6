package hint

import (
	"slices"
	"strconv"
	"strings"

	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/words"
)

// A packer writes a board's units and steps as numbers with spaces between, which static/js/play/rules/unpack.js
// reads. As JSON objects they would make a page a quarter larger.
//
//	unit:   its squares
//	step:   tier, marks, needs, the sentence and squares to look at, the number of reasons, each reason
//	reason: its place among the board's techniques, its sentence, its squares
//
// A list is its length and then its items. A mark is its square × 16 + its value, and a
// sentence is its place among the board's sentences × 10 + the digit for its {digit}. A square is its
// distance from the one before it in the list: those are mostly one digit, in patterns that gzip well.
type packer struct {
	narrator   Narrator
	sentences  []string
	techniques []playTechnique
	numbers    []byte
}

// take returns what has been packed since it was last called.
func (p *packer) take() string {
	packed := strings.TrimSpace(string(p.numbers))
	p.numbers = p.numbers[:0]
	return packed
}

func (p *packer) units(units []grid.Group) string {
	for _, unit := range units {
		p.squares(with(grid.Squares{}, unit.Squares))
	}
	return p.take()
}

func (p *packer) steps(steps []grid.Step) string {
	for i := range steps {
		p.step(&steps[i])
	}
	return p.take()
}

func (p *packer) step(step *grid.Step) {
	p.number(int(step.Tier))
	p.marks(step.Marks)
	p.marks(step.Needs)
	p.squares(p.narrator.lookedAt(p.sentence(&step.Reasons[0], ".look"), step))
	p.number(len(step.Reasons))
	for i := range step.Reasons {
		r := &step.Reasons[i]
		p.number(placeIn(&p.techniques, p.narrator.technique(r)))
		p.squares(spokenOf(p.sentence(r, ".why"), r))
	}
}

// sentence packs one stage of a reason's words, and returns the squares that they name.
func (p *packer) sentence(r *grid.Reason, stage string) named {
	s := p.narrator.sentence(r, stage)
	filling, digit := *r, 0
	// A lone {digit} is left for the script to fill, which halves the sentences on a page.
	if len(r.Digits) == 1 && namesOnlyFirstDigit(s) {
		filling.Digits, digit = nil, int(r.Digits[0])
	}
	p.number(placeIn(&p.sentences, p.narrator.fill(s, &filling))*10 + digit)
	return p.narrator.namedIn(s, r)
}

// namesOnlyFirstDigit reports whether a plain {digit} is all that a sentence says of its reason's digits.
func namesOnlyFirstDigit(s words.Sentence) bool {
	return !slices.ContainsFunc(s, func(p words.Piece) bool {
		return p.Name == "choices" || strings.HasPrefix(p.Name, "digit") && p.Placeholder != words.Placeholder{Name: "digit"}
	})
}

// placeIn finds an item in a list, to which it is added if it is new.
func placeIn[T comparable](list *[]T, item T) int {
	if place := slices.Index(*list, item); place >= 0 {
		return place
	}
	*list = append(*list, item)
	return len(*list) - 1
}

func (p *packer) number(n int) { p.numbers = append(strconv.AppendInt(p.numbers, int64(n), 10), ' ') }

func markNumber(mark grid.Mark) int { return int(mark.Square)*16 + int(mark.Value) }

func (p *packer) marks(marks []grid.Mark) {
	p.number(len(marks))
	for _, mark := range marks {
		p.number(markNumber(mark))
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
