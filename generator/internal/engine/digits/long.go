package digits

import "fleetpress/generator/internal/grid"

// The techniques beyond the tiers. They explain, and never grade.
var (
	chainTechnique  = Technique{"digits.chain", grid.Beyond}
	whatIfTechnique = Technique{"digits.what-if", grid.Beyond}
)

// The sentences of their links.
const (
	supposeNot  grid.Technique = "digits.link.suppose-not"
	otherDigit  grid.Technique = "digits.link.other-digit"
	otherPlace  grid.Technique = "digits.link.other-place"
	squareTaken grid.Technique = "digits.link.square-taken"
	seesDigit   grid.Technique = "digits.link.sees-digit"

	suppose   grid.Technique = "digits.link.suppose"
	lastDigit grid.Technique = "digits.link.last-digit"
	lastPlace grid.Technique = "digits.link.last-place"
	sumDigit  grid.Technique = "digits.link.sum-digit"
	noSum     grid.Technique = "digits.link.no-sum"
	noDigit   grid.Technique = "digits.link.no-digit"
	noPlace   grid.Technique = "digits.link.no-place"
)

// refutation is a chain or a what-if, and the candidates that it rules out.
type refutation struct {
	Why
	digit   int
	targets Squares
}

// refute makes the elimination of the shortest chain or what-if. Length is counted in the digits
// that must be held in mind, of which a chain has one in every second link. It wins a tie,
// since each of its links rests on just the one before.
func (b *Board) refute() bool {
	technique, best := chainTechnique, b.shortestChain()
	limit := maxWhatIf
	if best.targets.Any() {
		limit = len(best.links)/2 - 1
	}
	if limit > 1 { // whatever one digit contradicts, the tiers rule out
		if shorter := b.shortestWhatIf(limit); shorter.targets.Any() {
			technique, best = whatIfTechnique, shorter
		}
	}
	return b.Remove(technique, 1<<best.digit, best.targets, func() Why { return best.Why })
}

// LongTrace returns steps that finish a puzzle which has one answer. They begin with those of
// Trace, go on by chains and what-ifs, and reveal a square wherever even those stop.
func (p *Puzzle) LongTrace(answer *Grid) []grid.Step {
	steps, j := p.Trace().Steps, newJournal(p.Board())
	for _, step := range steps {
		j.write(int(step.Marks[0].Square), int(step.Marks[0].Value))
	}
	for j.board.open.Any() {
		if j.findMove(grid.Beyond) {
			steps = j.appendMove(steps, &j.best)
			j.make(&j.best)
			continue
		}
		mark := j.scratch.worthRevealing(answer)
		steps = append(steps, grid.Revealing(mark))
		j.write(int(mark.Square), int(mark.Value))
	}
	return steps
}

// worthRevealing returns the digit of the answer after which the tiers fill the most squares.
func (b *Board) worthRevealing(answer *Grid) (mark grid.Mark) {
	fewest := len(answer)
	for square := range b.open.All() {
		trial := *b
		trial.journal, trial.touched = nil, b.layout.all
		trial.place(square, int(answer[square]))
		if left := trial.finish(grid.Expert).Open.Len(); left < fewest {
			mark, fewest = grid.Mark{Square: uint8(square), Value: grid.Value(answer[square])}, left
		}
	}
	return mark
}
