package fleet

import "fleetpress/generator/internal/grid"

// technique is an index into Techniques.
type technique uint8

const (
	// Counts and corners.
	emptyLine technique = iota
	corners
	countMet
	countFilled
	submarineShape
	endShape
	middleShape

	// Whole lines.
	spareSquare
	longRun
	lineWays
	lineSides
	lineMiddle

	// Fleet reasoning.
	fullLength
	onlyPlace
	onlyShip
	mustGrow
	overlap
	clearance
	crowded
	noRoom
)

// Techniques lists every technique, easiest first.
var Techniques = []grid.Technique{
	emptyLine:      "fleet.empty-line",
	corners:        "fleet.corners",
	countMet:       "fleet.count-met",
	countFilled:    "fleet.count-filled",
	submarineShape: "fleet.submarine",
	endShape:       "fleet.end",
	middleShape:    "fleet.middle",
	spareSquare:    "fleet.spare-square",
	longRun:        "fleet.long-run",
	lineWays:       "fleet.line-ways",
	lineSides:      "fleet.line-sides",
	lineMiddle:     "fleet.line-middle",
	fullLength:     "fleet.full-length",
	onlyPlace:      "fleet.only-place",
	onlyShip:       "fleet.only-ship",
	mustGrow:       "fleet.must-grow",
	overlap:        "fleet.overlap",
	clearance:      "fleet.clearance",
	crowded:        "fleet.crowded",
	noRoom:         "fleet.no-room",
}
