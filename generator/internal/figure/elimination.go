package figure

import (
	"slices"

	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/puzzle"
)

// A hint names only the candidates that its move rests on. A picture in which others outlive the
// same argument would puzzle its reader, so a figure works out all that a reason rules out.

// pencil has some digits for each square, in rising order.
type pencil [][]uint8

// elimination is what a figure pencils in.
type elimination struct {
	// reason names exactly what is struck.
	reason       grid.Reason
	kept, struck pencil
}

// holders picks, for the techniques that prove a digit to be in one of a few squares, those squares.
var holders = map[grid.Technique]func(squares []uint8) []uint8{
	"digits.pointing":   func(squares []uint8) []uint8 { return squares },
	"digits.claiming":   func(squares []uint8) []uint8 { return squares },
	"digits.xyz-wing":   func(squares []uint8) []uint8 { return squares },
	"digits.xy-wing":    func(squares []uint8) []uint8 { return squares[1:] },
	"digits.skyscraper": func(squares []uint8) []uint8 { return squares[:2] },
	"digits.colouring":  func(squares []uint8) []uint8 { return []uint8{squares[0], squares[len(squares)-1]} },
}

// pencilling is a position whose candidates are being worked out.
type pencilling struct {
	elimination
	units      []grid.Group
	highest    int
	digits     string
	candidates pencil
}

// RuledOut lists the candidates that a reason rules out on a board with some marks made.
func RuledOut(p *puzzle.Puzzle, made []grid.Mark, reason grid.Reason) (candidates []grid.Mark) {
	shape := p.Clues.Shape()
	at := newPosition(shape.Start, moment{before: []grid.Step{{Marks: made}}})
	for square, digits := range eliminationOf(shape, string(at.digits), reason).struck {
		for _, digit := range digits {
			candidates = append(candidates, grid.Mark{Square: uint8(square), Value: grid.Value(digit)})
		}
	}
	return candidates
}

func eliminationOf(shape puzzle.Shape, digits string, reason grid.Reason) elimination {
	p := pencilling{
		elimination: elimination{reason: reason, kept: make(pencil, len(digits)), struck: make(pencil, len(digits))},
		units:       shape.Units, highest: shape.Digits, digits: digits, candidates: make(pencil, len(digits)),
	}
	for square := range uint8(len(digits)) {
		if digits[square] != puzzle.Empty {
			continue
		}
		peers := p.seeing(square)
		for digit := uint8(1); int(digit) <= shape.Digits; digit++ {
			if !slices.ContainsFunc(peers, func(peer uint8) bool { return digits[peer] == '0'+digit }) {
				p.candidates[square] = append(p.candidates[square], digit)
			}
		}
	}
	p.work(&reason)
	p.reason.Targets = nil
	for square, struck := range p.struck {
		if len(struck) > 0 {
			p.reason.Targets = append(p.reason.Targets, uint8(square))
		}
		p.kept[square] = without(p.kept[square], struck)
	}
	return p.elimination
}

func (p *pencilling) work(r *grid.Reason) {
	inSets, ends := slices.Concat(r.Sets...), []uint8{1, uint8(p.highest)}
	switch r.Technique {
	case "digits.pointing", "digits.claiming", "digits.skyscraper", "digits.colouring":
		p.keep(p.everywhere(), r.Digits[:1])
		p.strike(p.seeingAll(holders[r.Technique](r.Squares)), r.Digits[:1])
	case "digits.xy-wing", "digits.xyz-wing":
		p.strike(p.seeingAll(holders[r.Technique](r.Squares)), r.Digits[:1])
		p.keepAll(r.Squares)
	case "digits.x-wing", "digits.swordfish":
		p.keep(p.everywhere(), r.Digits)
		p.strike(without(p.crossing(r), r.Squares), r.Digits)
	case "digits.naked-pair", "digits.naked-triple":
		p.keepAll(p.unit(r.Units[0]))
		p.strike(without(p.unit(r.Units[0]), r.Squares), r.Digits)
	case "digits.hidden-pair", "digits.hidden-triple":
		p.keepAll(p.unit(r.Units[0]))
		p.strikeAllBut(r.Squares, r.Digits)
	case "digits.leftovers":
		p.keepAll(slices.Concat(r.Squares, r.Evidence))
		p.strikeAllBut(r.Evidence, p.possibleIn(r.Squares))
		p.nameStruck()
	case "killer.one-set", "killer.sets", "killer.claiming", "sandwich.filling", "sandwich.outside":
		p.keepAll(r.Squares)
		p.strikeAllBut(r.Squares, inSets)
		p.nameStruck()
	case "killer.needed-digit":
		p.keep(r.Squares, inSets)
		p.strikeAllBut(r.Targets, r.Digits)
	case "killer.pointing":
		p.keep(r.Squares, inSets)
		for _, digit := range r.Digits {
			places := slices.DeleteFunc(slices.Clone(r.Squares), func(square uint8) bool { return !slices.Contains(p.candidates[square], digit) })
			p.strike(without(p.seeingAll(places), r.Squares), []uint8{digit})
		}
	case "sandwich.sure-end":
		p.keep(r.Targets, ends)
		p.strikeAllBut(r.Targets, ends)
	case "sandwich.two-ends":
		p.keep(r.Squares, ends)
		p.strikeAllBut(r.Squares, ends)
		p.strike(without(r.Targets, r.Squares), ends)
		p.nameStruck()
	default:
		// These rest on sums or labels, and other pencil marks would only distract.
		p.strike(r.Targets, r.Digits)
		p.nameStruck()
	}
}

func (p *pencilling) keep(squares, digits []uint8) {
	for _, square := range squares {
		p.kept[square] = among(p.candidates[square], digits)
	}
}

func (p *pencilling) keepAll(squares []uint8) {
	for _, square := range squares {
		p.kept[square] = p.candidates[square]
	}
}

func (p *pencilling) strike(squares, digits []uint8) {
	for _, square := range squares {
		p.struck[square] = among(p.candidates[square], slices.Concat(p.struck[square], digits))
	}
}

func (p *pencilling) strikeAllBut(squares, digits []uint8) {
	for _, square := range squares {
		p.struck[square] = without(p.candidates[square], digits)
	}
}

// nameStruck is for a reason whose Digits are those that it rules out.
func (p *pencilling) nameStruck() {
	p.reason.Digits = slices.Compact(slices.Sorted(slices.Values(slices.Concat(p.struck...))))
}

// possibleIn is the digits that some squares hold or may hold.
func (p *pencilling) possibleIn(squares []uint8) (digits []uint8) {
	for _, square := range squares {
		if digits = append(digits, p.candidates[square]...); p.digits[square] != puzzle.Empty {
			digits = append(digits, p.digits[square]-'0')
		}
	}
	return digits
}

func (p *pencilling) everywhere() []uint8 {
	squares := make([]uint8, len(p.candidates))
	for i := range squares {
		squares[i] = uint8(i)
	}
	return squares
}

func (p *pencilling) unit(name grid.Unit) []uint8 {
	return p.units[slices.IndexFunc(p.units, func(unit grid.Group) bool { return unit.Unit == name })].Squares
}

// seeing is the other squares of a square's units. It may list one twice.
func (p *pencilling) seeing(square uint8) (peers []uint8) {
	for _, unit := range p.units {
		if slices.Contains(unit.Squares, square) {
			peers = append(peers, unit.Squares...)
		}
	}
	return without(peers, []uint8{square})
}

func (p *pencilling) seeingAll(squares []uint8) []uint8 {
	common := p.everywhere()
	for _, square := range squares {
		common = among(common, p.seeing(square))
	}
	return common
}

// crossing is the squares of the lines that cross those of a fish at its places.
func (p *pencilling) crossing(r *grid.Reason) (squares []uint8) {
	for _, unit := range p.units {
		if unit.Kind <= grid.Column && unit.Kind != r.Units[0].Kind && len(among(unit.Squares, r.Squares)) > 0 {
			squares = append(squares, unit.Squares...)
		}
	}
	return squares
}

func among(items, wanted []uint8) []uint8 {
	return slices.DeleteFunc(slices.Clone(items), func(item uint8) bool { return !slices.Contains(wanted, item) })
}

func without(items, unwanted []uint8) []uint8 {
	return slices.DeleteFunc(slices.Clone(items), func(item uint8) bool { return slices.Contains(unwanted, item) })
}
