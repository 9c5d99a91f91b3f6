package hint

import (
	"slices"

	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/lists"
	"fleetpress/generator/internal/puzzle"
	"fleetpress/generator/internal/words"
)

// LongTrace is the steps to the end of a half that the tiers do not finish, as
// static/js/play/rules/long-hints.js reads them. They are loaded only when a player
// has used up the page's own, so they are plain JSON.
type LongTrace struct {
	Half  string     `json:"half"`
	Steps []longStep `json:"steps"`
}

type longStep struct {
	Tier        int          `json:"tier"`
	Marks       []int        `json:"marks"`
	Needs       []int        `json:"needs"`
	Strikes     []int        `json:"strikes"`
	NeedsStruck []int        `json:"needsStruck"`
	Candidates  []int        `json:"candidates"`
	Look        string       `json:"look"`
	At          []int        `json:"at,omitempty"`
	Reasons     []longReason `json:"reasons"`
	Struck      string       `json:"struck,omitempty"`
	Reveals     bool         `json:"reveals,omitempty"`
}

// A longReason is one page of a hint: a reason, or a link of a chain.
type longReason struct {
	playTechnique
	Why  string `json:"why"`
	On   []int  `json:"on,omitempty"`
	From []int  `json:"from,omitempty"`
	Then []int  `json:"then,omitempty"`
}

// LongTraces returns a board's long hints, in words.
func LongTraces(p *puzzle.Puzzle, table *words.Table) []LongTrace {
	n, traces := NewNarrator(p, table), []LongTrace{}
	for _, trace := range puzzle.LongTraces(p.Clues, p.Solution) {
		if trace.Level == grid.Beyond {
			traces = append(traces, LongTrace{trace.Half, listOf(trace.Steps, n.longStep)})
		}
	}
	return traces
}

// ChainData is a further field for PlayData: the one long step that a lesson's position asks for.
func ChainData(p *puzzle.Puzzle, step grid.Step, table *words.Table) any {
	return map[string]longStep{"chain": NewNarrator(p, table).longStep(step)}
}

func (n Narrator) longStep(step grid.Step) longStep {
	first := &step.Reasons[0]
	long := longStep{
		Tier: int(step.Tier), Marks: listOf(step.Marks, markNumber), Needs: listOf(step.Needs, markNumber),
		Strikes: listOf(step.Strikes, markNumber), NeedsStruck: listOf(step.NeedsStruck, markNumber),
		Candidates: listOf(step.Candidates, markNumber), Struck: n.Strike(step.Strikes),
		Look: n.Look(first), Reasons: []longReason{}, Reveals: step.Reveals(),
	}
	if long.Reveals {
		return long
	}
	long.At = slices.Collect(n.lookedAt(n.namedIn(n.sentence(first, ".look"), first), &step).All)
	for _, link := range step.Links {
		page := n.longReason(&link.Reason)
		page.Why = n.Link(&link)
		page.From, page.Then = lists.Map(link.From, claimNumber), lists.Map(link.Then, claimNumber)
		long.Reasons = append(long.Reasons, page)
	}
	for i := range step.Reasons {
		long.Reasons = append(long.Reasons, n.longReason(&step.Reasons[i]))
	}
	if len(step.Links) > 0 {
		// Each page bears the name of the whole.
		for i := range long.Reasons {
			long.Reasons[i].playTechnique = n.technique(first)
		}
	}
	return long
}

func (n Narrator) longReason(r *grid.Reason) longReason {
	on := spokenOf(n.namedIn(n.sentence(r, ".why"), r), r)
	return longReason{playTechnique: n.technique(r), Why: n.Why(r), On: slices.Collect(on.All)}
}

// claimNumber is the claim's mark, below zero if the claim denies it.
func claimNumber(claim grid.Claim) int {
	if claim.Not {
		return -markNumber(claim.Mark)
	}
	return markNumber(claim.Mark)
}

// listOf is lists.Map for JSON, in which a nil list would be null.
func listOf[From, To any](items []From, convert func(From) To) []To {
	return append([]To{}, lists.Map(items, convert)...)
}
