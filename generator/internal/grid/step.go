package grid

import "math/bits"

// Value is what a mark says: a digit from 1 to 9, Ship or Water.
type Value uint8

// The values that are not digits.
const (
	Ship  Value = 10
	Water Value = 11
)

// Mark is a value written in a square.
type Mark struct {
	Square uint8
	Value  Value
}

// UnitKind tells the sorts of unit apart.
type UnitKind uint8

// The kinds of unit.
const (
	Row UnitKind = iota
	Column
	Box
	Region   // counted in the order of their first squares
	Diagonal // 0 falls from the top left, and 1 rises from the bottom left
	Cage     // counted as the clues list them
)

// Unit names a group of squares in which no digit repeats, or a line of a fleet's grid. Each sort is counted from 0.
type Unit struct {
	Kind  UnitKind
	Index uint8
}

// Technique names a way of reasoning. It is also the key of its words: for
// "digits.x-wing" those are digits.x-wing.name, .look and .why.
type Technique string

// Reason is one use of a technique, with all that its sentence may mention.
// The comments give the placeholders that each field fills.
type Reason struct {
	Technique Technique
	Units     []Unit    // {unit} and {unit2} are the first two, {units} all
	Digits    []uint8   // {digit}, {digit2} and {digit3} are the first three, {digits} all; {choices} is "1, 5 or 9"
	Squares   []uint8   // the pattern: {square}, {square2} and {square3} are the first three, {squares} all
	Targets   []uint8   // {targets}: the squares that lose a candidate or gain a mark
	Evidence  []uint8   // {evidence}: further squares to highlight, which few sentences name
	Length    int       // {ship}: the name of a ship of this length; {length}
	Count     int       // {count}
	Label     string    // {label}: the digits that a numbered ship carries
	Sums      []int     // {sum}, {sum2} and {sum3} are the first three
	Sets      [][]uint8 // {sets}: sets of digits, as in "1+5 or 2+4"
}

// Step is one deduction that ends in visible marks or, in a long trace, in candidates ruled out.
type Step struct {
	// Marks is what the step settles. It is empty if, and only if, Strikes is not.
	Marks []Mark
	// Needs is the earlier marks that the step rests on. It follows on any
	// correct board that holds the clues and these, whatever else is filled in.
	Needs []Mark
	// Reasons is the eliminations that the step rests on, in order, and last
	// the reason for the marks themselves.
	Reasons []Reason
	// Tier is that of the hardest technique among the reasons: Beyond for a chain, a what-if or a revealed square.
	Tier Level

	// Only the steps of a long trace have the rest.

	// Links is a chain or a what-if, to be shown one link at a time. The step then has a
	// single reason, whose "look" comes before the links and whose "why" sums them up.
	Links []Link
	// Strikes is the candidates that the step rules out.
	Strikes []Mark
	// NeedsStruck is the Strikes of earlier steps that this one rests on, besides its Needs.
	NeedsStruck []Mark
	// Candidates is what is left, before the step, in the open squares that it speaks of, in
	// reading order. A hint shows these, since the player may have no pencil marks.
	Candidates []Mark
}

// Trace is the steps that human techniques take through a board, or through one
// independent half of it.
type Trace struct {
	Steps []Step
	// Level is the lowest tier that finishes, or Beyond if the steps stop short.
	Level Level
}

// Grade is what a trace comes to, for callers that do not need its steps.
type Grade struct {
	// Level is the lowest tier that finishes, or Beyond.
	Level Level
	// Techniques lists each technique that was used, once.
	Techniques []Technique
}

// Chosen returns those of an engine's techniques whose bits are set.
func Chosen(all []Technique, set uint32) []Technique {
	chosen := make([]Technique, 0, bits.OnesCount32(set))
	for ; set != 0; set &= set - 1 {
		chosen = append(chosen, all[bits.TrailingZeros32(set)])
	}
	return chosen
}
