package killer

import (
	"fleetpress/generator/internal/engine/digits"
	"fleetpress/generator/internal/grid"
)

// total compares an area with some cages: the squares that only the area has, less those
// that only the cages have, make up the difference between the two sums.
type total struct {
	area    *area
	layout  *digits.Layout
	tier    grid.Level // the lowest at which it is used
	squares digits.Squares
	out     digits.Squares // those of squares that are outies
	cageSum int
}

// tierByOpenSquares is where a sum of so many innies, or of so many outies, comes in.
var tierByOpenSquares = [maxLeftOver + 1]grid.Level{grid.Beyond, grid.Easy, grid.Hard, grid.Hard, grid.Expert, grid.Beyond, grid.Beyond}

func (t *total) apply(b *digits.Board, tier grid.Level) {
	open := t.squares.And(b.Open()).Len()
	if t.out.Any() && t.out != t.squares {
		if tier == grid.Expert && open > 0 && open <= maxPartners {
			b.Argue(difference, balance{t})
		}
		return
	}
	if tier != max(t.tier, tierByOpenSquares[open]) {
		return
	}
	one, several := innie, innies
	if t.out.Any() {
		one, several = outie, outies
	}
	if open > 1 {
		b.Argue(digits.Technique{Name: several.Name, Tier: tier}, hiddenCage{t})
		return
	}
	rest := t.rest(&b.Position)
	b.Conclude(digits.Technique{Name: one.Name, Tier: tier}, int(rest.Open[0]), rest.Sum, t.squares, func() grid.Reason {
		return t.reason(&rest, 1<<rest.Sum)
	})
}

func (t *total) Reads() digits.Squares { return t.squares }

func (t *total) areaSum() int { return len(t.area.units) * unitSum(t.layout.Side) }

// rest is for a total of innies alone, or of outies alone.
func (t *total) rest(p *digits.Position) (rest digits.Rest) {
	sum := t.areaSum() - t.cageSum
	if t.out.Any() {
		sum = -sum
	}
	rest.Read(p, t.squares, sum)
	return rest
}

// reason has the sums of the area, of the cages, and of the open squares. Its Count is 1
// if none of the squares left over is filled, and the sentence need not allow for that.
func (t *total) reason(rest *digits.Rest, named digits.Set) grid.Reason {
	return grid.Reason{
		Units:    t.area.units,
		Squares:  rest.Squares(),
		Evidence: t.squares.List(),
		Digits:   named.List(),
		Sums:     []int{t.areaSum(), t.cageSum, rest.Sum},
		Count:    1 + t.squares.Len() - rest.Count,
	}
}

// hiddenCage treats a few innies, or a few outies, as a cage that is not drawn.
type hiddenCage struct{ *total }

func (a hiddenCage) Strike(p *digits.Position, s *digits.Strikes) {
	rest := a.rest(p)
	strikeMisfits(a.layout, &rest, s)
}

func (a hiddenCage) Reason(p *digits.Position, _ digits.Squares, lost digits.Set) grid.Reason {
	rest := a.rest(p)
	return a.reason(&rest, lost)
}

// balance is a total with both innies and outies.
type balance struct{ *total }

// sides returns the group with the greater sum, the other, and the gap between the sums.
func (a balance) sides() (greater, lesser digits.Squares, gap int) {
	greater, lesser, gap = a.squares.Without(a.out), a.out, a.areaSum()-a.cageSum
	if gap < 0 {
		return lesser, greater, -gap
	}
	return greater, lesser, gap
}

func (a balance) Strike(p *digits.Position, s *digits.Strikes) {
	greater, lesser, gap := a.sides()
	var more, less digits.Rest
	more.Read(p, greater, gap)
	less.Read(p, lesser, 0)
	// Counting each of the lesser squares as 10 less its digit turns the difference into a sum.
	sum, can := more.Sum-less.Sum+10*less.Count, more.Can
	for i, own := range less.Can[:less.Count] {
		can[more.Count+i] = complements(own, 10)
	}
	f := fitting{count: more.Count + less.Count}
	if f.count == 1 {
		f.fits[0] = complements(1<<1, sum+1)
	} else {
		f.try(0, [4]digits.Set(can[:4]), sum)
	}
	for i, square := range more.Open[:more.Count] {
		s.Add(int(square), more.Can[i]&^f.fits[i])
	}
	for i, square := range less.Open[:less.Count] {
		s.Add(int(square), less.Can[i]&^complements(f.fits[more.Count+i], 10))
	}
}

// Reason has a Count of 1 if the two groups have the same sum.
func (a balance) Reason(_ *digits.Position, _ digits.Squares, lost digits.Set) grid.Reason {
	greater, lesser, gap := a.sides()
	return grid.Reason{
		Units:    a.area.units,
		Squares:  greater.List(),
		Evidence: lesser.List(),
		Digits:   lost.List(),
		Sums:     []int{a.areaSum(), a.cageSum, gap},
		Count:    1 + min(gap, 1),
	}
}
