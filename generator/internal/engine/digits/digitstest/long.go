package digitstest

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"fleetpress/generator/internal/grid"
)

// checkSupposing believes a chain or a what-if only if each link follows from the paper and the
// earlier claims that it names, no link is idle, and together they rule the step's strikes out.
func (p *Paper) checkSupposing(step grid.Step) error {
	var claimed []grid.Claim
	for i, link := range step.Links {
		if slices.ContainsFunc(link.From, func(c grid.Claim) bool { return !slices.Contains(claimed, c) }) {
			return fmt.Errorf("link %d rests on %v, which no earlier link claims", i+1, link.From)
		}
		if !p.assuming(link.From...).bearsOut(link, i == 0) {
			return fmt.Errorf("link %d does not follow", i+1)
		}
		uses := func(later grid.Link) bool { return slices.Contains(later.From, link.Then[0]) }
		if i < len(step.Links)-1 && !slices.ContainsFunc(step.Links[i+1:], uses) {
			return fmt.Errorf("nothing rests on link %d", i+1)
		}
		claimed = append(claimed, link.Then...)
	}
	supposed, end := step.Links[0].Then[0], step.Links[len(step.Links)-1].Then
	for _, struck := range step.Strikes {
		rulesOut := func(m grid.Mark) bool { return !p.assuming(grid.Claim{Mark: m}).can[struck.Square][struck.Value] }
		refuted := len(end) == 0 && supposed == grid.Claim{Mark: struck}
		if !refuted && (len(end) == 0 || !supposed.Not || end[0].Not || !rulesOut(supposed.Mark) || !rulesOut(end[0].Mark)) {
			return fmt.Errorf("the links do not rule out %v", struck)
		}
	}
	return nil
}

// assuming returns a copy on which some claims hold.
func (p *Paper) assuming(claims ...grid.Claim) *Paper {
	after := *p
	for _, c := range claims {
		if c.Not {
			after.can[c.Square][c.Value] = false
			continue
		}
		after.can[c.Square] = [10]bool{}
		for other := range after.can {
			after.can[other][c.Value] = other == int(c.Square) || after.can[other][c.Value] && !p.sees[c.Square][other]
		}
	}
	return &after
}

// bearsOut reports whether the paper shows just what a link's sentence says.
func (p *Paper) bearsOut(link grid.Link, first bool) bool {
	sentence := strings.TrimPrefix(string(link.Technique), "digits.link.")
	switch sentence {
	case "no-sum":
		return len(link.Then) == 0 && len(p.optionsBySum(link.Units[0], link.Squares[0])) == 0
	case "no-digit":
		return len(link.Then) == 0 && len(p.Options(link.Squares[0])) == 0
	case "no-place":
		return len(link.Then) == 0 && len(p.Places(link.Digits[0], p.Units[link.Units[0]])) == 0
	}
	named := grid.Mark{Square: link.Squares[0], Value: grid.Value(link.Digits[0])}
	says := func(not bool) bool { return slices.Equal(link.Then, []grid.Claim{{Mark: named, Not: not}}) }
	switch sentence {
	case "suppose", "suppose-not":
		return first && says(sentence == "suppose-not")
	case "square-taken", "sees-digit":
		return says(true) && !p.can[named.Square][named.Value] && (link.From[0].Square == named.Square) == (sentence == "square-taken")
	case "sum-digit":
		return says(false) && !slices.ContainsFunc(p.optionsBySum(link.Units[0], named.Square), func(m grid.Mark) bool { return m != named })
	case "other-digit", "last-digit":
		return says(false) && slices.Equal(p.Options(named.Square), []grid.Mark{named})
	}
	return says(false) && slices.Equal(p.Places(link.Digits[0], p.Units[link.Units[0]]), []grid.Mark{named})
}

func (p *Paper) optionsBySum(unit grid.Unit, square uint8) []grid.Mark {
	clue := grid.Reason{Units: []grid.Unit{unit}, Sums: []int{p.Sums[unit]}}
	return slices.DeleteFunc(p.Options(square), func(m grid.Mark) bool { return !p.Allows(p, clue, m) })
}

// checkShown compares the candidates that a step shows with those of the whole board.
func (p *Paper) checkShown(step grid.Step) error {
	var want []grid.Mark
	for i, shown := range step.Candidates {
		if i == 0 || step.Candidates[i-1].Square != shown.Square {
			want = append(want, p.Options(shown.Square)...)
		}
	}
	if !slices.Equal(step.Candidates, want) {
		return fmt.Errorf("its candidates should be %v", want)
	}
	spokenOf := slices.Clone(step.Strikes)
	for _, link := range step.Links {
		for _, claim := range link.Then {
			spokenOf = append(spokenOf, claim.Mark)
		}
	}
	if slices.ContainsFunc(spokenOf, func(m grid.Mark) bool { return !slices.Contains(want, m) }) {
		return errors.New("it speaks of a candidate that it does not show")
	}
	return nil
}
