// Package ladder puts a kind's techniques in the order in which a player meets them, and says
// at which levels they belong. `needs`, the lessons and the levels table all go by it.
package ladder

import (
	"cmp"
	"slices"
	"strings"

	"fleetpress/generator/internal/grid"
	"fleetpress/generator/internal/kinds"
)

// firstOfTier has the technique with which each tier of an engine's list begins. The tests
// hold it, and the tables below, to the steps that the engines really take.
var firstOfTier = map[grid.Technique]grid.Level{
	"digits.hidden-single": grid.Easy, "digits.naked-single": grid.Medium, "digits.pointing": grid.Hard, "digits.x-wing": grid.Expert,
	"digits.leftovers": grid.Hard,
	"fleet.empty-line": grid.Easy, "fleet.spare-square": grid.Medium, "fleet.full-length": grid.Hard,
	"linked.only-place": grid.Easy, "linked.label-overlap": grid.Medium, "linked.no-label": grid.Hard, "linked.shadow": grid.Expert,
	"killer.last-square": grid.Easy, "killer.sets": grid.Medium, "killer.pointing": grid.Hard, "killer.difference": grid.Expert,
	"sandwich.last-square": grid.Easy, "sandwich.no-end": grid.Medium, "sandwich.outside": grid.Hard, "sandwich.arrangements": grid.Expert,
}

// narrowing is the kinds whose clues work by narrowing a square's candidates, so that a naked single is easy.
var narrowing = []string{"killer", "sandwich"}

// growing is the techniques that return at higher tiers, over more units or more squares.
var growing = []grid.Technique{"killer.innie", "killer.outie", "killer.innies", "killer.outies"}

// shapes is the techniques that read a shaped clue. The dealer gives those to one kind.
var shapes = []grid.Technique{"fleet.submarine", "fleet.end", "fleet.middle", "fleet.line-middle"}

const shapedKind = "battleships"

var listed = kinds.Techniques()

var tiers = func() map[grid.Technique]grid.Level {
	tiers, tier := map[grid.Technique]grid.Level{}, grid.Level(0)
	for _, kind := range kinds.All {
		for _, technique := range kind.Techniques {
			tier = cmp.Or(firstOfTier[technique], tier)
			tiers[technique] = tier
		}
	}
	return tiers
}()

// Family is the engine that a technique belongs to: "digits" for "digits.x-wing".
func Family(technique grid.Technique) string {
	family, _, _ := strings.Cut(string(technique), ".")
	return family
}

// Tier is the lowest level at which a kind's boards may use a technique. It is Beyond for one that no dealt board uses.
func Tier(kind string, technique grid.Technique) grid.Level {
	if technique == "digits.naked-single" && slices.Contains(narrowing, kind) {
		return grid.Easy
	}
	return cmp.Or(tiers[technique], grid.Beyond)
}

// Compare orders techniques by their tier on a kind's boards, and within a tier as the engines list them.
func Compare(kind string, a, b grid.Technique) int {
	return cmp.Or(cmp.Compare(Tier(kind, a), Tier(kind, b)), cmp.Compare(slices.Index(listed, a), slices.Index(listed, b)))
}

// Sorted returns techniques in the order of Compare.
func Sorted(kind string, techniques []grid.Technique) []grid.Technique {
	return slices.SortedFunc(slices.Values(techniques), func(a, b grid.Technique) int { return Compare(kind, a, b) })
}

// Of lists the techniques that a kind's dealt boards may use, in order.
func Of(kind string) []grid.Technique {
	k, err := kinds.Find(kind)
	if err != nil {
		return nil
	}
	return slices.DeleteFunc(Sorted(kind, k.Techniques), func(technique grid.Technique) bool {
		return kind != shapedKind && slices.Contains(shapes, technique)
	})
}

// At lists the techniques that may be the hardest on a kind's boards of one level, in order.
func At(kind string, level grid.Level) []grid.Technique {
	return slices.DeleteFunc(Of(kind), func(technique grid.Technique) bool {
		tier := Tier(kind, technique)
		return level != tier && (level != tier+1 || !returns(kind, technique))
	})
}

// returns reports whether a technique also belongs a tier higher. An expert fleet takes the
// techniques of a hard one, in more rounds; but a linked board of that level has no counts for them.
func returns(kind string, technique grid.Technique) bool {
	inRounds := Family(technique) == "fleet" && tiers[technique] == grid.Hard && kind != "linked"
	return inRounds || slices.Contains(growing, technique)
}

// After lists the techniques of the same family that come later than one.
func After(kind string, technique grid.Technique) []grid.Technique {
	all := Of(kind)
	return slices.DeleteFunc(all[slices.Index(all, technique)+1:], func(other grid.Technique) bool {
		return Family(other) != Family(technique)
	})
}
