package grid

// Claim says that a square holds a value or, if Not is set, that it cannot hold a digit.
type Claim struct {
	Mark
	Not bool
}

// Link is one sentence of a chain or a what-if. The first link supposes something, and each
// later one follows from the board and the links before it. Nothing that a link claims is
// known to be true: it holds only while the supposition does.
type Link struct {
	// Reason fills the link's sentence, which is the "why" of its Technique.
	Reason
	// From is the claims of earlier links that this one rests on.
	From []Claim
	// Then is what is supposed or follows. It is empty in the link that ends a what-if,
	// whose Reason shows the contradiction.
	Then []Claim
}

// Reveal stands in for the technique of a step that gives a square of the answer away.
const Reveal Technique = "hints.reveal"

// Reveals reports whether the step gives a square away, because no reasoning finds one.
func (s *Step) Reveals() bool { return s.Reasons[0].Technique == Reveal }

// Revealing returns the step that gives a mark away.
func Revealing(mark Mark) Step {
	square := []uint8{mark.Square}
	return Step{Marks: []Mark{mark}, Reasons: []Reason{{Technique: Reveal, Squares: square, Targets: square}}, Tier: Beyond}
}
