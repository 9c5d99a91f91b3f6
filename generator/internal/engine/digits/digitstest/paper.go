// Package digitstest checks hints as a doubtful reader would. The reader has only the
// digits that a step says it needs, knows no technique, and believes a reason only after
// trying every case among the squares and units that it names.
package digitstest

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"fleetpress/generator/internal/grid"
)

// Rules is what the reader knows of a board.
type Rules struct {
	Side  int
	Units map[grid.Unit][]uint8 // cages too
	Sums  map[grid.Unit]int     // of the lines that have one
	// Allows reports whether a reason that is not a plain one leaves room for a digit in a square.
	Allows func(p *Paper, r grid.Reason, assumed grid.Mark) bool
}

// Paper is the reader's pencil marks.
type Paper struct {
	*Rules
	can  [81][10]bool
	sees *[81][81]bool
}

// CheckTrace returns an error unless each step is right, needs only earlier steps, and
// follows from those. It returns the digits that the steps reach.
func (rules *Rules) CheckTrace(trace grid.Trace, givens, solution [81]uint8) ([81]uint8, error) {
	var sees [81][81]bool
	for _, unit := range rules.Units {
		for _, a := range unit {
			for _, b := range unit {
				sees[a][b] = a != b
			}
		}
	}
	r := reading{blank: Paper{Rules: rules, sees: &sees}, givens: givens, board: givens, solution: solution}
	hardest := grid.Easy
	for i, step := range trace.Steps {
		if err := r.take(step); err != nil {
			return r.board, fmt.Errorf("step %d: %w: %+v", i+1, err, step)
		}
		hardest = max(hardest, step.Tier)
	}
	if r.board != solution {
		hardest = grid.Beyond
	}
	if hardest != trace.Level {
		return r.board, fmt.Errorf("the trace is %s, but its steps are %s", trace.Level, hardest)
	}
	return r.board, nil
}

// reading is a trace part-way through being checked.
type reading struct {
	blank                   Paper
	givens, board, solution [81]uint8
	struck                  []grid.Mark
}

func (r *reading) take(step grid.Step) error {
	known := r.givens
	for _, need := range step.Needs {
		if known[need.Square] != 0 || r.board[need.Square] != uint8(need.Value) {
			return fmt.Errorf("it needs %v, which is no earlier step", need)
		}
		known[need.Square] = uint8(need.Value)
	}
	if slices.ContainsFunc(step.NeedsStruck, func(m grid.Mark) bool { return !slices.Contains(r.struck, m) }) {
		return errors.New("it needs a candidate gone that no earlier step struck")
	}
	if len(step.Strikes)+len(step.Candidates) > 0 {
		if err := r.paper(r.board, r.struck).checkShown(step); err != nil {
			return err
		}
	}
	if err := r.paper(known, step.NeedsStruck).follow(step); err != nil {
		return err
	}
	right := func(m grid.Mark) bool { return uint8(m.Value) == r.solution[m.Square] }
	switch {
	case len(step.Marks) == 0 && len(step.Strikes) > 0 && !slices.ContainsFunc(step.Strikes, right):
		r.struck = append(r.struck, step.Strikes...)
	case len(step.Marks) == 1 && len(step.Strikes) == 0 && right(step.Marks[0]) && r.board[step.Marks[0].Square] == 0:
		r.board[step.Marks[0].Square] = uint8(step.Marks[0].Value)
	default:
		return errors.New("it is wrong, or nothing new")
	}
	return nil
}

func (r *reading) paper(digits [81]uint8, struck []grid.Mark) *Paper {
	p := r.blank
	p.write(digits)
	for _, m := range struck {
		p.can[m.Square][m.Value] = false
	}
	return &p
}

func (p *Paper) write(digits [81]uint8) {
	for square := range p.Side * p.Side {
		for digit := 1; digit <= p.Side; digit++ {
			p.can[square][digit] = digits[square] == 0 || int(digits[square]) == digit
		}
		for other, digit := range digits {
			if p.sees[square][other] {
				p.can[square][digit] = false
			}
		}
	}
}

func (p *Paper) follow(step grid.Step) error {
	switch {
	case step.Reveals():
		return nil
	case len(step.Links) > 0:
		return p.checkSupposing(step)
	}
	for i, r := range step.Reasons {
		if len(r.Targets) == 0 {
			return fmt.Errorf("reason %d has no targets", i+1)
		}
		after := p.can
		for _, target := range r.Targets {
			for _, option := range p.Options(target) {
				after[target][option.Value] = p.allows(r, option)
			}
		}
		p.can = after
	}
	for _, struck := range step.Strikes {
		if p.can[struck.Square][struck.Value] {
			return fmt.Errorf("the reasons leave %v", struck)
		}
	}
	for _, mark := range step.Marks {
		if left := p.Options(mark.Square); !slices.Equal(left, step.Marks) {
			return fmt.Errorf("the reasons leave %v", left)
		}
	}
	return nil
}

func (p *Paper) allows(r grid.Reason, assumed grid.Mark) bool {
	var demands [][]grid.Mark
	switch name := string(r.Technique); {
	case !strings.HasPrefix(name, "digits.") || name == "digits.leftovers":
		return p.Allows(p, r, assumed)
	case strings.HasPrefix(name, "digits.naked") || strings.HasPrefix(name, "digits.xy"):
		return p.CanFill(r.Squares, assumed, func([]uint8) bool { return true })
	}
	for _, unit := range r.Units {
		for _, digit := range r.Digits {
			demands = append(demands, p.Places(digit, p.Units[unit]))
		}
	}
	return p.CanMeet(demands, []grid.Mark{assumed}, func([]grid.Mark) bool { return true })
}

// Options returns the digits that a square might hold.
func (p *Paper) Options(square uint8) (options []grid.Mark) {
	for digit, can := range p.can[square] {
		if can {
			options = append(options, grid.Mark{Square: square, Value: grid.Value(digit)})
		}
	}
	return options
}

// Places returns those of squares that might hold a digit.
func (p *Paper) Places(digit uint8, squares []uint8) (places []grid.Mark) {
	for _, square := range squares {
		if p.can[square][digit] {
			places = append(places, grid.Mark{Square: square, Value: grid.Value(digit)})
		}
	}
	return places
}

// CanFill reports whether squares can take digits that suit, beside an assumed one.
func (p *Paper) CanFill(squares []uint8, assumed grid.Mark, suits func(digits []uint8) bool) bool {
	demands, digits := make([][]grid.Mark, len(squares)), make([]uint8, len(squares))
	for i, square := range squares {
		demands[i] = p.Options(square)
	}
	return p.CanMeet(demands, []grid.Mark{assumed}, func(chosen []grid.Mark) bool {
		for i, mark := range chosen[1:] {
			digits[i] = uint8(mark.Value)
		}
		return suits(digits)
	})
}

// CanMeet reports whether one mark of each demand can join those chosen, with no clash, in a way that suits.
func (p *Paper) CanMeet(demands [][]grid.Mark, chosen []grid.Mark, suits func([]grid.Mark) bool) bool {
	if len(demands) == 0 {
		return suits(chosen)
	}
	return slices.ContainsFunc(demands[0], func(a grid.Mark) bool {
		clashes := func(b grid.Mark) bool {
			return a.Square == b.Square && a.Value != b.Value || a.Value == b.Value && p.sees[a.Square][b.Square]
		}
		return !slices.ContainsFunc(chosen, clashes) && p.CanMeet(demands[1:], append(chosen, a), suits)
	})
}
