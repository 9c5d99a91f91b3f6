package digits

import "fleetpress/generator/internal/grid"

// The plain techniques.
var (
	hiddenSingle = Technique{"digits.hidden-single", grid.Easy}
	nakedSingle  = Technique{"digits.naked-single", grid.Medium}
	pointing     = Technique{"digits.pointing", grid.Hard}
	claiming     = Technique{"digits.claiming", grid.Hard}
	nakedPair    = Technique{"digits.naked-pair", grid.Hard}
	hiddenPair   = Technique{"digits.hidden-pair", grid.Hard}
	nakedTriple  = Technique{"digits.naked-triple", grid.Hard}
	hiddenTriple = Technique{"digits.hidden-triple", grid.Hard}
	leftovers    = Technique{"digits.leftovers", grid.Hard}
	xWing        = Technique{"digits.x-wing", grid.Expert}
	skyscraper   = Technique{"digits.skyscraper", grid.Expert}
	xyWing       = Technique{"digits.xy-wing", grid.Expert}
	xyzWing      = Technique{"digits.xyz-wing", grid.Expert}
	swordfish    = Technique{"digits.swordfish", grid.Expert}
	colouring    = Technique{"digits.colouring", grid.Expert}
)

// Techniques lists those that any layout may need, easiest first.
var Techniques = Names(hiddenSingle, nakedSingle, pointing, claiming, nakedPair, hiddenPair, nakedTriple, hiddenTriple,
	xWing, skyscraper, xyWing, xyzWing, swordfish, colouring)

// JigsawTechniques lists those that only regions allow.
var JigsawTechniques = Names(leftovers)

// eliminate makes one elimination, by the easiest technique of a tier that finds any.
func (b *Board) eliminate(tier grid.Level) bool {
	b.left.update(b)
	switch tier {
	case grid.Hard:
		return b.lock() || b.compareLeftovers() || b.subset()
	case grid.Beyond:
		return b.refute()
	}
	return b.fish(xWing, 2, &b.left.xWing) || b.skyscraper() || b.wing(xyWing, 2) ||
		b.wing(xyzWing, 3) || b.fish(swordfish, 3, &b.left.swordfish) || b.colour()
}

// Why is the justification of a deduction.
type Why struct {
	// Reason words it. The trace fills in the Technique, and the Targets of an elimination.
	grid.Reason
	// RestsOn is the candidates that had to be gone already. The trace works out
	// which digits and eliminations took them away.
	RestsOn Candidates
	// Needs is any further marks that it rests on, such as ships and water.
	Needs []grid.Mark

	links []grid.Link // of a chain or a what-if
}

// Remove rules digits out of squares, and reports whether that is news. Only a trace
// calls why, and does so before anything changes.
func (b *Board) Remove(t Technique, digits Set, squares Squares, why func() Why) bool {
	var losers Squares
	for digit := range digits.All() {
		losers = losers.Or(b.places[digit].And(squares))
	}
	if !losers.Any() {
		return false
	}
	for square := range losers.All() {
		b.strikes.Add(square, digits)
	}
	b.note(t)
	if b.journal == nil {
		return b.takeStrikes()
	}
	e := elimination{technique: t, fixed: new(why())}
	b.takeStrikes()
	b.journal.eliminations = append(b.journal.eliminations, e)
	return true
}

func (b *Board) everyDigit() Set { return UpTo(b.layout.Side) }
