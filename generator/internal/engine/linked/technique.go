package linked

import (
	"fleetpress/generator/internal/engine/digits"
	"fleetpress/generator/internal/grid"
)

// technique is an index into Techniques.
type technique uint8

const (
	onlyPlace technique = iota
	oneWay
	onlyLabel
	labelOverlap
	squareOverlap
	noLabel
	labelDigits
	squareDigits
	shadow
)

// Techniques lists the techniques that join the two halves, easiest first. Traces
// also use those of packages digits and fleet.
var Techniques = []grid.Technique{
	onlyPlace:     "linked.only-place",
	oneWay:        "linked.one-way",
	onlyLabel:     "linked.only-label",
	labelOverlap:  "linked.label-overlap",
	squareOverlap: "linked.square-overlap",
	noLabel:       "linked.no-label",
	labelDigits:   "linked.label-digits",
	squareDigits:  "linked.square-digits",
	shadow:        "linked.shadow",
}

func (t technique) named() digits.Technique {
	return digits.Technique{Name: Techniques[t], Tier: t.tier()}
}

func (t technique) tier() grid.Level {
	switch {
	case t <= onlyLabel:
		return grid.Easy
	case t <= squareOverlap:
		return grid.Medium
	case t <= squareDigits:
		return grid.Hard
	}
	return grid.Expert
}
